"""Writing a file whole or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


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
    return target


@contextmanager
def drafted(target: Path, content: bytes) -> Iterator[Path]:
    """A full copy beside `target`, ready to replace it. Unless it does, it is removed."""
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".ninelives-{os.urandom(6).hex()}.tmp")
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
