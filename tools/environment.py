"""The checkout's own virtual environment, filled by uv one dependency group at a time."""

import importlib.util
import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

from tools import layout
from tools.layout import CACHE, PYTHON, ROOT, VENV, WINDOWS, SetupError
from tools.steps import exclusive, step

# Each group holds those before it. "base" is the project's own dependencies.
GROUPS = {"base": "the command line", "page": "Node.js", "dev": "the development tools"}


def install(group: str) -> None:
    with exclusive("environment"):
        if layout.is_installed(group):
            return
        wanted = layout.requirements()
        try:
            project = tomllib.loads(wanted.decode("utf-8-sig"))
        except ValueError as error:
            raise SetupError(f"pyproject.toml cannot be read: {error}") from error
        if not os.path.exists(PYTHON):
            venv.create(VENV, clear=True, symlinks=not WINDOWS)
        uv = _find_or_install_uv(project["dependency-groups"]["installer"])
        command = [uv, "pip", "install", "--python", PYTHON, "--requirements", "pyproject.toml"]
        if group != "base":
            command += ["--group", group]
        step(f"Installing {GROUPS[group]}", command)
        packages = next(Path(VENV).glob("Lib/site-packages" if WINDOWS else "lib/*/site-packages"))
        _link_sources(packages)
        _precompile(packages)
        for name in GROUPS:
            Path(layout.group_stamp(name)).write_bytes(wanted)
            if name == group:
                break


def _link_sources(packages: Path) -> None:
    """Make src/ importable. An editable install would build the page, which not all need."""
    # Relative, so that a moved or copied checkout runs its own sources.
    sources = os.path.relpath(Path(ROOT, "src"), packages)
    (packages / "ninelives-checkout.pth").write_text(sources + "\n")


def _precompile(packages: Path) -> None:
    """Compile what every command imports, for systems where Python keeps no bytecode itself."""
    folders = [packages / "typer", packages / "fluent", Path(ROOT, "src"), Path(ROOT, "tools")]
    subprocess.run([PYTHON, "-m", "compileall", "-q", *folders], capture_output=True)


def _find_or_install_uv(pins: list[str]) -> str:
    home = Path(CACHE, "uv")
    if uv := _uv_in(home) or _recent_uv_on_path():
        return uv
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        target = Path(scratch, "uv")
        step(
            "Installing uv",
            [_python_with_pip(scratch), "-m", "pip", "install", "-t", target, *pins],
        )
        shutil.rmtree(home, ignore_errors=True)
        target.rename(home)
    if uv := _uv_in(home):
        return uv
    raise SetupError("pip gave no uv program for this system. Install uv, then run this again.")


def _uv_in(folder: Path) -> str | None:
    return shutil.which("uv", path=os.pathsep.join(str(folder / f) for f in ("bin", "Scripts")))


def _recent_uv_on_path() -> str | None:
    """The user's uv, unless it is from before dependency groups."""
    uv = shutil.which("uv")
    if uv is None:
        return None
    usage = subprocess.run([uv, "pip", "install", "--help"], capture_output=True).stdout
    return uv if b"--group" in usage else None


def _python_with_pip(scratch: str) -> str:
    if importlib.util.find_spec("pip"):
        return sys.executable
    if not importlib.util.find_spec("ensurepip"):
        raise SetupError(
            "This Python came without pip. Install pip or uv, then run this again.\n"
            "On Debian and Ubuntu: sudo apt install python3-venv"
        )
    folder = os.path.join(scratch, "pip")
    step("Preparing pip", [sys.executable, "-m", "venv", folder])
    return os.path.join(folder, os.path.relpath(PYTHON, VENV))
