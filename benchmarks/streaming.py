"""`solve` over 100,000 puzzles: memory against a short run, and speed against one core."""

import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import ninelives
from benchmarks.support.figures import Figure

FEW, MANY = 10_000, 100_000
# A process that is started small, because a child's peak memory counts its parent's.
LAUNCHER = """
import os, resource, subprocess, sys
os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[: int(sys.argv[1])])
command = [sys.executable, "-m", "ninelives", "solve", sys.argv[2]]
subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def measure() -> list[Figure]:
    if not hasattr(os, "sched_getaffinity"):
        print("Skipped: this needs Linux.", file=sys.stderr)
        return []
    cores = len(os.sched_getaffinity(0))
    puzzles = [ninelives.generate("deal", 9, "hard", seed)["puzzle"] for seed in range(100)]
    _, few_kb = _solve(puzzles, FEW, cores)
    seconds, many_kb = _solve(puzzles, MANY, cores)
    alone, _ = _solve(puzzles, MANY, 1)
    return [
        Figure(f"Peak memory of a process, {MANY:,} puzzles", many_kb / 1024, "MB"),
        Figure(f"The same, against {FEW:,} puzzles", many_kb / few_kb, "×", 1.1, decimals=2),
        Figure(f"Speed on {cores} cores, against one", alone / seconds, "×", decimals=2),
    ]


def _solve(puzzles: list[str], count: int, cores: int) -> tuple[float, int]:
    """The seconds that a run takes, and the peak memory of its largest process in KB."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "puzzles.txt"
        path.write_text("\n".join(islice(cycle(puzzles), count)))
        start = time.perf_counter()
        peak = subprocess.check_output([sys.executable, "-c", LAUNCHER, str(cores), path])
        return time.perf_counter() - start, int(peak)
