"""Thirty puzzles of each variant, size and level: one solution by SAT, the rule, and the Coach."""

import sys
from concurrent.futures import ProcessPoolExecutor

from benchmarks.support.figures import Figure
from tests.engine.variant_levels import RECIPES, faults_of, generate
from tests.micropython.conftest import CPython

SEEDS = 30


def measure() -> list[Figure]:
    with ProcessPoolExecutor() as pool:
        return list(pool.map(_figure, RECIPES))


def _figure(recipe: tuple[str, int, str, str]) -> Figure:
    variant, size, rules, level = recipe
    name, engine, sound = f"{variant} {size}×{size}, {rules} {level}", CPython(), 0
    for seed in range(SEEDS):
        faults = faults_of(engine, generate(engine, *recipe, seed))
        if faults:
            print(f"{name}, seed {seed}: {', '.join(faults)}", file=sys.stderr)
        sound += not faults
    return Figure(f"{name}: as promised", sound, "puzzles", least=SEEDS)
