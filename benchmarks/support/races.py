"""One of our commands against another program's, on one core."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterable
from statistics import median
from typing import NamedTuple

from benchmarks.support.figures import Figure
from benchmarks.support.ratings import COLLECTIONS, collection

TOP = 95
# As installed: Python keeps the bytecode that it has compiled.
_ENVIRONMENT = {name: it for name, it in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
_PACKAGES = {"qqwing": "qqwing", "sgt-solo": "sgt-puzzles"}


class Race(NamedTuple):
    """Two commands that do the same job. `{round}` in a command stands for a seed."""

    what: str
    limit: float
    ours: str
    theirs: str
    puzzles: int
    reads_puzzles: bool = False
    rounds: int = 3


def run_races(races: Iterable[Race]) -> list[Figure]:
    figures = []
    for race in races:
        if race.reads_puzzles and not COLLECTIONS.is_dir():
            _skip(race.what, "no outside puzzle collections in ../shared/puzzles")
        elif program := find_peer(race.what, race.theirs.split()[0]):
            figures += _run(race, program)
    return figures


def find_peer(what: str, peer: str) -> str | None:
    """The peer's program, or None once it has been said why `what` is skipped."""
    if not hasattr(os, "sched_setaffinity"):
        _skip(what, "this system cannot pin a command to one core")
        return None
    # Debian keeps games in a folder that not every PATH has.
    program = shutil.which(peer) or shutil.which(peer, path="/usr/games")
    if not program:
        _skip(what, f"{peer} is missing; on Debian, install the package {_PACKAGES[peer]}")
    return program


def _skip(what: str, reason: str) -> None:
    print(f"{what} is skipped: {reason}.", file=sys.stderr)


def _run(race: Race, program: str) -> list[Figure]:
    puzzles = "\n".join(collection("hard.txt")[:TOP]) + "\n" if race.reads_puzzles else ""
    ours, theirs = [], []
    for number in range(1, race.rounds + 1):
        arguments = race.ours.format(count=race.puzzles, round=number).split()
        ours.append(cpu_ms([sys.executable, "-m", "ninelives", *arguments], puzzles, race.puzzles))
        peer, *arguments = race.theirs.format(count=race.puzzles, round=number).split()
        theirs.append(cpu_ms([program, *arguments], puzzles, race.puzzles))
    ratio = median(one / other for one, other in zip(ours, theirs, strict=True))
    return [
        Figure(f"{race.what}, a puzzle", median(ours) / race.puzzles, "ms", decimals=1),
        Figure(f"The same by {peer}", median(theirs) / race.puzzles, "ms", decimals=1),
        Figure(f"{race.what}, against {peer}", ratio, "×", race.limit, decimals=2),
    ]


def cpu_ms(command: list[str], puzzles: str, count: int) -> float:
    """The processor time of a whole command, start-up included, which other load barely moves."""
    import resource

    core = max(os.sched_getaffinity(0))
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    done = subprocess.run(
        command,
        input=puzzles,
        stdout=subprocess.PIPE,
        text=True,
        env=_ENVIRONMENT,
        check=True,
        preexec_fn=lambda: os.sched_setaffinity(0, {core}),
    )
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    # qqwing adds a sentence about each count of solutions.
    answers = [line for line in done.stdout.splitlines() if len(line.split()) == 1]
    if len(answers) != count:
        raise RuntimeError(f"{' '.join(command)} gave {len(answers)} answers, not {count}.")
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)
