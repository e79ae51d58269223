"""Fifty Sudokus of each size and level: one solution by SAT, symmetry, and their reasoning."""

import sys

import ninelives
from benchmarks.support.figures import Figure
from tests.engine.sudoku_levels import RECIPES, faults_of

SEEDS = 50


def measure() -> list[Figure]:
    figures = []
    for size, level in RECIPES:
        sound = 0
        for seed in range(SEEDS):
            faults = faults_of(ninelives.generate("paper", size, level, seed))
            if faults:
                print(f"{size}×{size} {level}, seed {seed}: {', '.join(faults)}", file=sys.stderr)
            sound += not faults
        figures.append(
            Figure(f"Sudoku {size}×{size} {level}: as promised", sound, "puzzles", least=SEEDS)
        )
    return figures
