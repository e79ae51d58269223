"""The share of HoDoKu's cases that each of our techniques gets wrong."""

import sys
from pathlib import Path

from benchmarks.support.figures import Figure
from benchmarks.support.hodoku import CODES, cases_of
from tools.layout import ROOT

PUZZLES = Path(ROOT).parent / "shared" / "puzzles"
MOST_MISSED_PERCENT = 5


def measure() -> list[Figure]:
    if not PUZZLES.is_dir():
        print("Skipped: no outside puzzle collections in ../shared/puzzles.", file=sys.stderr)
        return []
    figures = []
    for technique in CODES:
        results = [case.passes() for case in cases_of(technique, PUZZLES)]
        what = f"{technique}: missed, of {len(results)} HoDoKu cases"
        missed = 100 * results.count(False) / len(results)
        figures.append(Figure(what, missed, "%", MOST_MISSED_PERCENT, decimals=1))
    return figures
