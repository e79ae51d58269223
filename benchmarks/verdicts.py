"""Whether every outside puzzle gets its right verdict, and how many steps that takes."""

import re
import sys
from bisect import bisect_left
from collections.abc import Callable, Iterator

import ninelives
from benchmarks.support.figures import Figure
from benchmarks.support.ratings import COLLECTIONS, collection
from ninelives.engine.board.board import classic_board
from ninelives.engine.board.lines import read_line
from ninelives.engine.core.work import finish
from ninelives.engine.solving.solver import STEP_LIMIT, solve

_COUNT_OF = {"none": 0, "one": 1, "several": 2}


def measure() -> list[Figure]:
    if not COLLECTIONS.is_dir():
        print("Skipped: no outside puzzle collections in ../shared/puzzles.", file=sys.stderr)
        return []
    cases = list(_cases())
    figures = []
    for where, count in (("`solve`", _count_by_command), ("the page's search", _count_by_engine)):
        wrong, most_steps = 0, 1
        for puzzle, expected in cases:
            found = count(puzzle, most_steps)
            if found is None:
                most_steps = _steps_needed(count, puzzle)
                found = count(puzzle, most_steps)
            wrong += found != expected
        figures += [
            Figure(f"Wrong or missing verdicts of {where}, in {len(cases):,}", wrong, "puzzles", 0),
            Figure(f"Longest search of {where}", most_steps, "steps", STEP_LIMIT),
        ]
    return figures


def _cases() -> Iterator[tuple[str, int]]:
    for name in ("hard.txt", "seventeen.txt", "hex.txt"):
        yield from ((puzzle, 1) for puzzle in collection(name))
    for puzzle, total in map(str.split, collection("counts.tsv")):
        yield puzzle, min(int(total), 2)
    reports = (COLLECTIONS.parent / "PITFALLS.md").read_text("utf-8")
    for puzzle, word in re.findall(r"`([.\d]{81})` \| (\w+)", reports):
        yield puzzle, _COUNT_OF[word]


def _count_by_command(puzzle: str, step_limit: int) -> int | None:
    solutions: int | None = ninelives.solve(puzzle, step_limit)["solutions"]
    return solutions


def _count_by_engine(puzzle: str, step_limit: int) -> int | None:
    size, cells = read_line(puzzle)
    found = finish(solve(classic_board(size), cells, step_limit))
    return None if found is None else len(found)


def _steps_needed(count: Callable[[str, int], int | None], puzzle: str) -> int:
    """The lowest step limit that gives a verdict, or else the default."""
    return bisect_left(range(STEP_LIMIT), True, 1, key=lambda it: count(puzzle, it) is not None)
