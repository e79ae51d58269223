"""From a Hex address to its drawn board in a running page, and any freeze meanwhile."""

import time

from benchmarks.support.figures import Figure, p95
from benchmarks.support.player import deal_puzzle, open_game
from benchmarks.support.rig import Rig

SEEDS = 50
FREEZE_MS = 100


def measure(rig: Rig) -> list[Figure]:
    figures: list[Figure] = []
    frames: list[float] = []
    with rig.tab() as page:
        page.goto(rig.url)
        for level in ("easy", "medium", "hard"):
            in_page, in_cpython = [], []
            for number in range(SEEDS):
                start = time.perf_counter()
                puzzle = deal_puzzle(16, level, f"hex-{number}")
                in_cpython.append(1000 * (time.perf_counter() - start))
                times = open_game(page, puzzle)
                in_page.append(times["ms"])
                frames.append(times["longestFrame"])
            figures += [
                Figure(
                    f"Hex {level}: address to drawn board, p95 of {SEEDS} seeds",
                    p95(in_page),
                    "ms",
                    1000,
                ),
                Figure(f"Hex {level}: the same puzzles on CPython, p95", p95(in_cpython), "ms"),
            ]
    return [
        *figures,
        Figure(
            "Hex: longest frame while a puzzle is made and drawn, p95", p95(frames), "ms", FREEZE_MS
        ),
        Figure("Hex: longest frame of all", max(frames), "ms"),
    ]
