"""The levels of every graded game are the same on both interpreters, and fit in memory."""

import pytest

from tests.engine.sudoku_levels import RECIPES
from tests.engine.variant_levels import RECIPES as VARIANTS


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "extreme"])
def test_puzzles(both, level):
    for seed in ("kitten", "1", "2"):
        both.result("generate", rules="free", size=9, level=level, seed=seed)
    assert both.micropython.memory() < 64e6


@pytest.mark.parametrize(("size", "level"), RECIPES)
def test_sudokus(both, size, level):
    both.result("generate", rules="paper", size=size, level=level, seed="1")
    assert both.micropython.memory() < 64e6


@pytest.mark.parametrize("variant", ["x", "windoku", "jigsaw", "killer"])
def test_variants(both, variant):
    for name, size, rules, level in VARIANTS:
        if name == variant and (rules == "paper" or (rules, level) == ("deal", "hard")):
            both.result("generate", variant=name, rules=rules, size=size, level=level, seed="1")
    assert both.micropython.memory() < 64e6
