"""From a seed's address to its drawn board in a running page, and any freeze meanwhile."""

import time

from benchmarks.support.figures import Figure, p95
from benchmarks.support.player import open_game, puzzle_of
from benchmarks.support.rig import Rig
from ninelives.engine.game.presets import PRESETS

SEEDS = 50
FREEZE_MS = 100
# (name, rules, size, each level's limit in ms)
GAMES: tuple[tuple[str, str, int, dict[str, int]], ...] = (
    ("Hex", "deal", 16, {"easy": 1000, "medium": 1000, "hard": 1000}),
    ("Colours", "free", 9, {"easy": 100, "medium": 1000, "hard": 1000, "extreme": 5000}),
    (
        "Sudoku",
        "paper",
        9,
        {"easy": 1000, "medium": 1000, "hard": 1000, "expert": 5000, "extreme": 5000},
    ),
    *(
        (f"Sudoku {it.size}×{it.size}", "paper", it.size, {str(row[0]): 5000 for row in it.levels})
        for it in PRESETS
        if it.family == "sudoku" != it.id
    ),
)


def measure(rig: Rig) -> list[Figure]:
    return [figure for game in GAMES for figure in measure_game(rig, *game)]


def measure_game(
    rig: Rig, name: str, rules: str, size: int, limits: dict[str, int]
) -> list[Figure]:
    figures: list[Figure] = []
    frames: list[float] = []
    with rig.tab() as page:
        page.goto(rig.url)
        for level, limit in limits.items():
            in_page, in_cpython = [], []
            for number in range(SEEDS):
                start = time.perf_counter()
                puzzle = puzzle_of(rules, size, level, f"{name.lower()}-{number}")
                in_cpython.append(1000 * (time.perf_counter() - start))
                times = open_game(page, puzzle)
                in_page.append(times["ms"])
                frames.append(times["longestFrame"])
            figures += [
                Figure(
                    f"{name} {level}: address to drawn board, p95 of {SEEDS} seeds",
                    p95(in_page),
                    "ms",
                    limit,
                ),
                Figure(f"{name} {level}: the same puzzles on CPython, p95", p95(in_cpython), "ms"),
            ]
    return [
        *figures,
        Figure(
            f"{name}: longest frame while a puzzle is made and drawn, p95",
            p95(frames),
            "ms",
            FREEZE_MS,
        ),
        Figure(f"{name}: longest frame of all", max(frames), "ms"),
    ]
