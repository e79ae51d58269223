"""Where things are in a checkout, and whether its environment is up to date.

Every command passes through here, so this module imports only what Python has already loaded.
"""

import os

WINDOWS = os.name == "nt"
ROOT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
CACHE = os.path.join(ROOT, ".build_cache")
VENV = os.path.join(ROOT, ".venv")
SCRIPTS = os.path.join(VENV, "Scripts" if WINDOWS else "bin")
PYTHON = os.path.join(SCRIPTS, "python.exe" if WINDOWS else "python")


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
    """The file that keeps the pyproject.toml from which a group was installed."""
    return os.path.join(VENV, "installed-" + group)


def is_installed(group: str) -> bool:
    return os.path.exists(PYTHON) and read(group_stamp(group)) == requirements()
