"""The mean time for a puzzle made to order, on one core."""

import time

import ninelives
from benchmarks.support.figures import Figure

SEEDS = 10
LIMIT_SECONDS = 5
BANDS = [f"{whole}.0-{whole}.9" for whole in range(2, 9)]
TECHNIQUES = [
    *("x-wing", "swordfish", "finned-x-wing", "xy-wing", "xyz-wing", "w-wing"),
    *("unique-rectangle-1", "unique-rectangle-2", "unique-rectangle-3", "unique-rectangle-4"),
]


def measure() -> list[Figure]:
    return [_timed(rating=it) for it in BANDS] + [_timed(technique=it) for it in TECHNIQUES]


def _timed(rating: str | None = None, technique: str | None = None) -> Figure:
    start = time.process_time()
    for seed in range(SEEDS):
        ninelives.generate(seed=seed, rating=rating, technique=technique)
    mean = (time.process_time() - start) / SEEDS
    return Figure(f"Order for {rating or technique}: mean", mean, "s", LIMIT_SECONDS, decimals=2)
