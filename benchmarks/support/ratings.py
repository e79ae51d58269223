"""Outside collections of puzzles, and what the ladder's benchmark and its tests ask of them."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from statistics import correlation

import ninelives
from ninelives.engine.board.board import classic_board
from ninelives.engine.board.lines import read_line
from ninelives.engine.techniques.grid import Grid
from tools.layout import ROOT

COLLECTIONS = Path(ROOT).parent / "shared" / "puzzles"
# Up to this rating come the patterns that need no argument from uniqueness.
SAME_UP_TO = 4.4

Candidates = Iterable[Sequence[int]]


def collection(name: str) -> list[str]:
    return (COLLECTIONS / name).read_text(encoding="ascii").splitlines()


def rated() -> list[tuple[str, float]]:
    return [(line.split()[0], float(line.split()[1])) for line in collection("rated.tsv")]


def grid_of(puzzle: str) -> Grid:
    size, cells = read_line(puzzle)
    return Grid(classic_board(size), cells, unique=True)


def count_unsound(puzzle: str, steps: Iterable[tuple[Candidates, Candidates]]) -> int:
    """How many steps, each as (place, remove), contradict the solution that search finds."""
    _, solution = read_line(ninelives.solve(puzzle)["solution"] or "")
    return sum(
        any(solution[cell] != value for cell, value in place)
        or any(solution[cell] == value for cell, value in remove)
        for place, remove in steps
    )


def spearman(pairs: Sequence[tuple[float, float]]) -> float:
    return correlation(_ranks([one for one, _ in pairs]), _ranks([other for _, other in pairs]))


def share_the_same(pairs: Sequence[tuple[float, float]]) -> float:
    """Of the pairs (Explainer's rating, ours) up to `SAME_UP_TO`, the share that agree."""
    agreements = [theirs == ours for theirs, ours in pairs if theirs <= SAME_UP_TO]
    return sum(agreements) / len(agreements)


def _ranks(ratings: list[float]) -> list[float]:
    """Ties share their mean rank."""
    ordered = sorted(ratings)
    rank = {each: ordered.index(each) + (ordered.count(each) + 1) / 2 for each in set(ratings)}
    return [rank[each] for each in ratings]
