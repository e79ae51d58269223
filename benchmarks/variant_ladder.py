"""`explain` on other programs' variants: soundness, reach and time. No browser."""

import sys
import time

import ninelives
from benchmarks.support import ratings
from benchmarks.support.figures import Figure


def measure() -> list[Figure]:
    if not ratings.COLLECTIONS.is_dir():
        print("Variants are skipped: no puzzle collections in ../shared/puzzles.", file=sys.stderr)
        return []
    paths = sorted((ratings.COLLECTIONS / "variants").glob("*.tsv"))
    return [figure for path in paths for figure in _explained(path.stem)]


def _explained(name: str) -> list[Figure]:
    unsound = unfinished = 0
    seconds = []
    for row in ratings.collection(f"variants/{name}.tsv"):
        puzzle, solution = row.split("\t")[:2]
        start = time.process_time()
        try:
            explained = ninelives.explain(puzzle)
        except ninelives.NineLivesError:
            # Most of these have a rule that we lack.
            if name != "fpuzzles":
                raise
            continue
        values = [int(symbol, 17) for symbol in solution]
        seconds.append(time.process_time() - start)
        unfinished += not explained["solved"]
        unsound += sum(
            any(values[cell] != value for cell, value in step["place"])
            or any(values[cell] == value for cell, value in step["remove"])
            for step in explained["steps"]
        )
    what = f"{name}.tsv, {len(seconds)} puzzles"
    return [
        Figure(f"{what}: unsound", unsound, "steps", 0),
        Figure(f"{what}: unfinished", unfinished, "puzzles", 0),
        Figure(f"{what}: mean time", sum(seconds) / len(seconds), "s", decimals=2),
        Figure(f"{what}: slowest", max(seconds), "s", decimals=2),
    ]
