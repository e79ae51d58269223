"""Generating variants beside Simon Tatham's Solo, in processor time."""

import json
from time import process_time

from benchmarks.support.figures import Figure
from benchmarks.support.races import cpu_ms, find_peer
from ninelives.engine.core.work import finish
from ninelives.engine.game.puzzle import Recipe, generated_puzzle

# Solo's Trivial, Basic and Intermediate.
SOLO_LEVELS = {"easy": "dt", "medium": "db", "hard": "di"}
# (name, variant, size, Solo's board with the same symmetry, limit, each level's puzzles)
BOARDS = (
    ("Diagonal", "x", 9, "3x3x", 2, (4000, 2500, 600)),
    ("Jigsaw", "jigsaw", 9, "9j", 2, (300, 300, 200)),
    ("Jigsaw 6×6", "jigsaw", 6, "6ja", 2, (1500, 1000, 800)),
    ("Killer", "killer", 9, "3x3k", 10, (1000, 150, 80)),
    ("Killer 6×6", "killer", 6, "2x3k", 10, (2500, 300, 80)),
)


def measure() -> list[Figure]:
    solo = find_peer("Generating variants", "sgt-solo")
    if not solo:
        return []
    figures = []
    for name, variant, size, board, limit, counts in BOARDS:
        for level, count in zip(SOLO_LEVELS, counts, strict=True):
            what = f"Generating {name} {level.title()}"
            ours = _ours_ms(variant, size, level, count)
            command = [solo, "--generate", str(count), f"{board}{SOLO_LEVELS[level]}#1"]
            theirs = cpu_ms(command, "", count)
            figures += [
                Figure(f"{what}, a puzzle", ours / count, "ms", decimals=1),
                Figure("The same by Solo", theirs / count, "ms", decimals=1),
                Figure(f"{what}, against Solo", ours / theirs, "×", limit, decimals=1),
            ]
    return figures


def _ours_ms(variant: str, size: int, level: str, count: int) -> float:
    order = {"rules": "paper", "variant": variant, "size": size, "level": level}
    start = process_time()
    for seed in range(count):
        json.dumps(finish(generated_puzzle(Recipe(order | {"seed": str(seed)}))).describe())
    return 1000 * (process_time() - start)
