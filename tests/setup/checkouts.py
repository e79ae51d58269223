"""Fresh copies of the project, as a newcomer would have them."""

import os
import shutil
import subprocess
from pathlib import Path

from tools.layout import ROOT, SCRIPTS

MADE_BY_SET_UP = (".*_cache", ".git", ".hypothesis", ".venv", "__pycache__", "node_modules")
BUILT = ("dist", "web/generated", "src/ninelives/page")
UV = shutil.which("uv", path=SCRIPTS)


def copy_checkout(target):
    def leave_out(folder, names):
        built = {n for n in names if Path(folder, n).relative_to(ROOT).as_posix() in BUILT}
        return built | shutil.ignore_patterns(*MADE_BY_SET_UP)(folder, names)

    return shutil.copytree(ROOT, target, ignore=leave_out)


def newcomer_env():
    """This environment, without the tools and sources of this checkout."""
    folders = [f for f in os.get_exec_path() if f != SCRIPTS]
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("GIT_DIR", "GIT_INDEX"))}
    kept.pop("PYTHONPATH", None)
    return kept | {"PATH": os.pathsep.join(folders)}


def run(*command, **options):
    """Run a command that must succeed."""
    options.setdefault("env", newcomer_env())
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done
