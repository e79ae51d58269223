"""The ladder on outside and generated puzzles: soundness, reach, ratings and time. No browser."""

import sys
import time
from collections.abc import Sequence

import ninelives
from benchmarks.support import ratings
from benchmarks.support.figures import Figure
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.ladder import climb

LIMIT_MS = 300
# (lowest rating, highest, the least share in percent that must be the same)
BANDS = ((2.5, 9.3, 85), (4.5, 6.9, None), (7.0, 9.3, None))
# (rules, size, puzzles of each level)
GENERATED = (
    ("deal", 4, {"easy": 250, "hard": 250}),
    ("deal", 9, {"easy": 300, "medium": 300, "hard": 300}),
    ("deal", 16, {"easy": 100, "medium": 100, "hard": 100}),
    ("free", 9, {"easy": 500, "medium": 500, "hard": 1300, "extreme": 1000}),
)


def measure() -> list[Figure]:
    if not ratings.COLLECTIONS.is_dir():
        print("Only generated puzzles are measured: ../shared/puzzles is absent.", file=sys.stderr)
        return measure_generated()
    return measure_grade() + measure_explain() + measure_collections() + measure_generated()


def measure_grade() -> list[Figure]:
    rated = ratings.rated()
    start = time.process_time()
    graded = [(theirs, ninelives.grade(puzzle)["rating"]) for puzzle, theirs in rated]
    mean_ms = 1000 * (time.process_time() - start) / len(rated)
    pairs = [(theirs, ours) for theirs, ours in graded if ours is not None]
    return [
        Figure("`grade`, rated.tsv: left unrated", len(rated) - len(pairs), "puzzles", 0),
        Figure(
            "`grade`: Spearman's correlation with Explainer",
            100 * ratings.spearman(pairs),
            "%",
            decimals=1,
            least=99,
        ),
        Figure(
            f"`grade`: same rating as Explainer, up to {ratings.SAME_UP_TO}",
            100 * ratings.share_the_same(pairs),
            "%",
            decimals=1,
            least=90,
        ),
        *(
            Figure(
                f"`grade`: same rating, {low} to {high}",
                _same(pairs, low, high),
                "%",
                decimals=1,
                least=least,
            )
            for low, high, least in BANDS
        ),
        Figure("`grade`: mean time a puzzle", mean_ms, "ms", LIMIT_MS),
    ]


def _same(pairs: list[tuple[float, float]], low: float, high: float) -> float:
    same = [theirs == ours for theirs, ours in pairs if low <= theirs <= high]
    return 100 * sum(same) / len(same)


def measure_explain() -> list[Figure]:
    rated = ratings.rated()
    seconds, unfinished, unsound = 0.0, 0, 0
    for puzzle, _ in rated:
        start = time.process_time()
        row = ninelives.explain(puzzle)
        seconds += time.process_time() - start
        unfinished += not row["solved"]
        steps = [(step["place"], step["remove"]) for step in row["steps"]]
        unsound += ratings.count_unsound(puzzle, steps)
    return [
        Figure("`explain`: mean time a puzzle", 1000 * seconds / len(rated), "ms", LIMIT_MS),
        *_figures("rated.tsv", len(rated), unsound, unfinished, 0),
    ]


def measure_collections() -> list[Figure]:
    return [
        *_climbed("seventeen.txt", ratings.collection("seventeen.txt")),
        *_climbed("hard.txt", ratings.collection("hard.txt")[:95]),
        *_climbed("hex.txt", ratings.collection("hex.txt")),
    ]


def measure_generated() -> list[Figure]:
    puzzles = [
        ninelives.generate(rules, size, level, f"ladder-{number}")["puzzle"]
        for rules, size, counts in GENERATED
        for level, count in counts.items()
        for number in range(count)
    ]
    return _climbed("Generated", puzzles, 0)


def _climbed(name: str, puzzles: Sequence[str], most_unfinished: int | None = None) -> list[Figure]:
    unfinished = unsound = 0
    for puzzle in puzzles:
        grid = ratings.grid_of(puzzle)
        steps = [(step.place, step.remove) for step in finish(climb(grid))]
        unsound += ratings.count_unsound(puzzle, steps)
        unfinished += grid.empty_count > 0
    return _figures(name, len(puzzles), unsound, unfinished, most_unfinished)


def _figures(
    name: str, count: int, unsound: int, unfinished: int, most_unfinished: int | None
) -> list[Figure]:
    return [
        Figure(f"{name}, {count:,} puzzles: unsound", unsound, "steps", 0),
        Figure(f"{name}, {count:,} puzzles: unfinished", unfinished, "puzzles", most_unfinished),
    ]
