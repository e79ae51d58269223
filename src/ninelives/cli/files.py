"""Writing a file whole or not at all."""

import os
import re
import shutil
import signal
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_DRAFT = re.compile(r"\.ninelives-(?:([0-9]{1,9})-)?[0-9a-f]{12}\.tmp")
# No run that is alive keeps a draft for so long.
_DRAFT_SECONDS = 60
_STOPS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")


def writable(path: str | Path) -> Path:
    """The file that `path` leads to. An OSError says why it could not be written."""
    target = Path(os.path.realpath(path))
    for parent in target.parents:
        if parent.exists() and not parent.is_dir():
            raise OSError(f"{parent} is a file, not a folder")
    if target.exists():
        if not target.is_file():
            raise OSError("it is a folder" if target.is_dir() else "it is not an ordinary file")
        if not os.access(target, os.W_OK):
            raise OSError("it is read-only")
    # Only trying tells: permissions say nothing of a read-only disk or a virtual folder.
    tempfile.TemporaryFile(dir=next(filter(Path.exists, target.parents))).close()
    return target


def _remove_abandoned_drafts(folder: Path) -> None:
    """A run that was killed outright could not remove its own."""
    for draft in folder.glob(".ninelives-*.tmp"):
        with suppress(OSError):
            found = _DRAFT.fullmatch(draft.name)
            if found and (time.time() - draft.stat().st_mtime > _DRAFT_SECONDS or _died(found[1])):
                draft.unlink()


def _died(process: str | None) -> bool:
    # On Windows, signal 0 is Ctrl-C and no question.
    if process and os.name == "posix":
        try:
            os.kill(int(process), 0)
        except ProcessLookupError:
            return True
    return False


@contextmanager
def stops_deferred() -> Iterator[None]:
    """A request to stop takes effect only afterwards, so that it leaves no work half done."""
    received: list[int] = []
    stops = [getattr(signal, name) for name in _STOPS if hasattr(signal, name)]
    before = [signal.signal(stop, lambda number, _: received.append(number)) for stop in stops]
    try:
        yield
    finally:
        for stop, handler in zip(stops, before, strict=True):
            signal.signal(stop, handler)
        for number in received:
            signal.raise_signal(number)


@contextmanager
def drafted(target: Path, content: bytes) -> Iterator[Path]:
    """A full copy beside `target`, ready to replace it. Unless it does, it is removed."""
    target.parent.mkdir(parents=True, exist_ok=True)
    _remove_abandoned_drafts(target.parent)
    draft = target.with_name(f".ninelives-{os.getpid()}-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        yield draft
    finally:
        draft.unlink(missing_ok=True)
