"""`explain` on all of hard.txt, most of which takes nested chains. No browser."""

import sys
import time

import ninelives
from benchmarks.support import ratings
from benchmarks.support.figures import Figure

LIMIT_S = 10


def measure() -> list[Figure]:
    if not ratings.COLLECTIONS.is_dir():
        print("Nothing is measured: ../shared/puzzles is absent.", file=sys.stderr)
        return []
    seconds, unfinished, unsound = [], 0, 0
    for puzzle in ratings.collection("hard.txt"):
        start = time.process_time()
        row = ninelives.explain(puzzle)
        seconds.append(time.process_time() - start)
        unfinished += not row["solved"]
        steps = [(step["place"], step["remove"]) for step in row["steps"]]
        unsound += ratings.count_unsound(puzzle, steps)
    what = f"`explain`, {len(seconds)} of hard.txt"
    return [
        Figure(f"{what}: unfinished", unfinished, "puzzles", 0),
        Figure(f"{what}: unsound", unsound, "steps", 0),
        Figure(f"{what}: mean time", sum(seconds) / len(seconds), "s", LIMIT_S, decimals=1),
        Figure(f"{what}: slowest", max(seconds), "s", decimals=1),
    ]
