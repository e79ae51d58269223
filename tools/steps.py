"""Running set-up steps: one process at a time, with progress on standard error."""

import itertools
import os
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from tools.layout import CACHE, ROOT, SetupError

Command = Sequence[str | Path]


def say(text: str, end: str = "\n") -> None:
    print(text, end=end, file=sys.stderr, flush=True)


def step(
    title: str, command: Command, cwd: str | Path = ROOT, env: Mapping[str, str] | None = None
) -> None:
    """Run a command, showing its title and time. Its output is shown only if it fails."""
    started = time.monotonic()
    say(f"{title} ...", end="")
    try:
        process = subprocess.Popen(
            command,
            cwd=cwd,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
        )
    except OSError as error:
        say(" failed")
        raise SetupError(f"{title} failed: {error}") from error
    with process:
        output = _wait_with_spinner(process)
    if process.returncode:
        say(" failed")
        raise SetupError(f"{output.decode(errors='replace').rstrip()}\n{title} failed.")
    say(f" done in {time.monotonic() - started:.1f} s")


def _wait_with_spinner(process: "subprocess.Popen[bytes]") -> bytes:
    frames = itertools.cycle("|/-\\")
    while True:
        try:
            return process.communicate(timeout=0.15)[0]
        except subprocess.TimeoutExpired:
            if sys.stderr.isatty():
                say(f" {next(frames)}\b\b", end="")


@contextmanager
def exclusive(name: str) -> Iterator[None]:
    """Hold a lock of this checkout. The system frees it even if the process is killed."""
    os.makedirs(CACHE, exist_ok=True)
    with open(os.path.join(CACHE, f"{name}.lock"), "ab") as file:
        if not _try_lock(file.fileno()):
            say(f"Waiting for another run to set up the {name} ...")
            while not _try_lock(file.fileno()):
                time.sleep(0.1)
        yield


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    return True
