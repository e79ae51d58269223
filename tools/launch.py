"""What run.py does: set up just what a command needs, then become that command."""

import os
import sys

from tools import layout
from tools.layout import PYTHON, WINDOWS, SetupError

TASKS = ("bench", "browsers", "build", "check", "format", "test")
PAGE_COMMANDS = ("play", "export")
INTERRUPTED = 130


def needs_page(args: list[str]) -> bool:
    if "--help" in args or "-h" in args:
        return False
    return not args or args[0] in PAGE_COMMANDS or args[0].startswith("-")


def main(args: list[str]) -> int:
    try:
        if args and args[0] in TASKS:
            _require("page" if args[0] in ("build", "browsers") else "dev")
            from tools import tasks

            return tasks.run(args[0], args[1:])
        if needs_page(args):
            _require_page()
        _require("base")
        # -P keeps files in the user's folder from being imported.
        return _become([PYTHON, "-P", "-m", "ninelives", *args])
    except (SetupError, OSError) as error:
        print(f"run.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print(file=sys.stderr)
        return INTERRUPTED


def _require(group: str) -> None:
    if not layout.is_installed(group):
        from tools import environment

        environment.install(group)
    # Clearing the mark would not last: iCloud sets it again.
    if not layout.finds_sources():
        os.environ["PYTHONPATH"] = layout.python_path(os.path.join(layout.ROOT, "src"))


def _require_page() -> None:
    from tools import page

    if not page.is_current():
        _require("page")
        page.build(PYTHON)


def _become(command: list[str]) -> int:
    if not WINDOWS:
        os.execv(command[0], command)
    import signal
    import subprocess

    # Windows cannot replace a process. The child gets Ctrl-C too, and decides what it means.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)
