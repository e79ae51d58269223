"""The share of HoDoKu's cases that each of our techniques gets wrong."""

import sys
from pathlib import Path

from benchmarks.support.figures import Figure
from benchmarks.support.hodoku import CODES, case_lines, cases_of
from tools.layout import ROOT

PUZZLES = Path(ROOT).parent / "shared" / "puzzles"
MOST_MISSED_PERCENT = 5
FEWEST_PASSED = 950


def measure() -> list[Figure]:
    if not PUZZLES.is_dir():
        print("Skipped: no outside puzzle collections in ../shared/puzzles.", file=sys.stderr)
        return []
    figures, passed = [], set()
    for technique in CODES:
        cases = cases_of(technique, PUZZLES)
        results = [case.passes() for case in cases]
        passed |= {case.line for case, result in zip(cases, results, strict=True) if result}
        what = f"{technique}: missed, of {len(results)} HoDoKu cases"
        missed = 100 * results.count(False) / len(results)
        figures.append(Figure(what, missed, "%", MOST_MISSED_PERCENT, decimals=1))
    in_all = [line in passed for line in case_lines(PUZZLES)]
    what = f"Passed, of all {len(in_all):,} HoDoKu cases"
    return [*figures, Figure(what, sum(in_all), "cases", least=FEWEST_PASSED)]
