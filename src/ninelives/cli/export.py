"""`ninelives export`: write the game where it plays without this program."""

import itertools
import os
import shutil
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from ninelives.cli.built_page import TITLE, fail, read_page, read_site
from ninelives.cli.files import drafted, stops_deferred, writable
from ninelives.messages import printable

PAGE_SUFFIXES = (".html", ".htm")
SIGNS_OF_THE_GAME = (TITLE, b'<div id="app"></div>')
# How the worker and the manifest of every export begin.
OUR_OPENINGS = (b"// Nine Lives ", b'{\n  "name": "Nine Lives",')


def export(
    path: Annotated[str, typer.Argument(help="A file ending in .html, or a folder.")],
) -> None:
    """Write the game as one file that needs no server, or as a site that installs as an app."""
    if not path:
        fail("the path is empty. Give a file ending in .html, or a folder.")
    if path.lower().endswith(PAGE_SUFFIXES):
        files = {Path(path): read_page()}
    else:
        files = {Path(path, name): content for name, content in read_site().items()}
    _write_all(files)
    print(printable(f"Wrote {Path(path)}"))


def _write_all(files: dict[Path, bytes]) -> None:
    """Nothing is replaced until every file has been drafted in full."""
    drafts: dict[Path, tuple[Path, Path]] = {}
    try:
        with stops_deferred(), ExitStack() as stack:
            for target, content in files.items():
                real = writable(target)
                drafts[target] = real, stack.enter_context(drafted(real, content))
            for target, (real, draft) in drafts.items():
                if real.exists() and (kept := _keep_unless_ours(real, files[target])):
                    print(printable(f"{target} held something else, which is now in {kept}"))
                draft.replace(real)
    except OSError as error:
        fail(f"cannot write {target}: {error.strerror or error}.")


def _keep_unless_ours(target: Path, new: bytes) -> Path | None:
    old = target.read_bytes()
    is_page = all(sign in old for sign in SIGNS_OF_THE_GAME)
    if is_page or old in (b"", new) or old.startswith(OUR_OPENINGS):
        return None
    names = (f"{target.name}.bak{number or ''}" for number in itertools.count())
    backup = next(path for path in map(target.with_name, names) if not os.path.lexists(path))
    shutil.copy2(target, backup)
    return backup
