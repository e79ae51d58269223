"""`ninelives export`: write the game where it plays without this program."""

import itertools
import os
import shutil
from pathlib import Path
from typing import Annotated

import typer

from ninelives.cli.built_page import fail, read_page
from ninelives.messages import printable

PAGE_SUFFIXES = (".html", ".htm")
SIGNS_OF_THE_GAME = (b"<title>Nine Lives</title>", b'<div id="app"></div>')


def export(
    path: Annotated[str, typer.Argument(help="A file ending in .html, or a folder.")],
) -> None:
    """Write the game as one file that needs no server and no network."""
    if not path:
        fail("the path is empty. Give a file ending in .html, or a folder.")
    page = read_page()
    target = Path(path) if path.lower().endswith(PAGE_SUFFIXES) else Path(path, "index.html")
    try:
        kept = _write(page, Path(os.path.realpath(target)))
    except OSError as error:
        fail(f"cannot write {target}: {error.strerror or error}.")
    if kept:
        print(printable(f"{target} held something else, which is now in {kept}"))
    print(printable(f"Wrote {target}"))


def _write(page: bytes, target: Path) -> Path | None:
    """Replace `target` whole or not at all. Returns where a file that was not the game went."""
    _make_room(target)
    draft = target.with_name(f".ninelives-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(page)
            file.flush()
            os.fsync(file.fileno())
        kept = None
        if target.exists():
            shutil.copymode(target, draft)
            kept = _keep_unless_game(target)
        draft.replace(target)
        return kept
    finally:
        draft.unlink(missing_ok=True)


def _make_room(target: Path) -> None:
    for parent in target.parents:
        if parent.exists() and not parent.is_dir():
            raise OSError(f"{parent} is a file, not a folder")
    if target.exists():
        if not target.is_file():
            raise OSError("it is a folder" if target.is_dir() else "it is not an ordinary file")
        if not os.access(target, os.W_OK):
            raise OSError("it is read-only")
    target.parent.mkdir(parents=True, exist_ok=True)


def _keep_unless_game(target: Path) -> Path | None:
    old = target.read_bytes()
    if not old or all(sign in old for sign in SIGNS_OF_THE_GAME):
        return None
    names = (f"{target.name}.bak{number or ''}" for number in itertools.count())
    backup = next(path for path in map(target.with_name, names) if not os.path.lexists(path))
    shutil.copy2(target, backup)
    return backup
