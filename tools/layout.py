"""Where things are in a checkout, and whether its environment is up to date.

Every command passes through here, so this module imports only what Python has already loaded.
"""

import os
import stat
import sys

WINDOWS = os.name == "nt"
ROOT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
CACHE = os.path.join(ROOT, ".build_cache")
VENV = os.path.join(ROOT, ".venv")
SCRIPTS = os.path.join(VENV, "Scripts" if WINDOWS else "bin")
PYTHON = os.path.join(SCRIPTS, "python.exe" if WINDOWS else "python")
SOURCES_LINK = "ninelives-checkout.pth"


class SetupError(Exception):
    """A step failed; the message says which, and what to do."""


def read(path: str) -> bytes:
    """A file's content, or nothing if it does not exist."""
    try:
        with open(path, "rb") as file:
            return file.read()
    except FileNotFoundError:
        return b""


def requirements() -> bytes:
    return read(os.path.join(ROOT, "pyproject.toml"))


def group_stamp(group: str) -> str:
    """The file that keeps for which Python, and from which pyproject.toml, a group came."""
    return os.path.join(VENV, "installed-" + group)


def interpreter() -> bytes:
    """Changes when the system's Python does, to which the environment only links."""
    try:
        program = os.stat(PYTHON)
    except OSError:
        return b"missing"
    return b"%d.%d %d %d\n" % (*sys.version_info[:2], program.st_size, program.st_mtime)


def is_installed(group: str) -> bool:
    return read(group_stamp(group)) == interpreter() + requirements()


def finds_sources() -> bool:
    """Whether the environment's link to src/ works. Python skips a .pth file that is hidden."""
    library = os.path.join(VENV, "Lib" if WINDOWS else "lib")
    try:
        folder = library if WINDOWS else os.path.join(library, max(os.listdir(library)))
        link = os.lstat(os.path.join(folder, "site-packages", SOURCES_LINK))
    except (OSError, ValueError):
        return False
    return not (
        getattr(link, "st_flags", 0) & stat.UF_HIDDEN
        or getattr(link, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    )


def python_path(folder: str) -> str:
    """PYTHONPATH with this folder in front."""
    return os.pathsep.join(filter(None, [folder, os.environ.get("PYTHONPATH")]))
