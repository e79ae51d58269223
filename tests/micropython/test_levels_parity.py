"""The levels of Colours and Sudoku are the same on both interpreters, and fit in memory."""

import pytest

from tests.engine.sudoku_levels import RECIPES


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "extreme"])
def test_puzzles(both, level):
    for seed in ("kitten", "1", "2"):
        both.result("generate", rules="free", size=9, level=level, seed=seed)
    assert both.micropython.memory() < 64e6


@pytest.mark.parametrize(("size", "level"), RECIPES)
def test_sudokus(both, size, level):
    both.result("generate", rules="paper", size=size, level=level, seed="1")
    assert both.micropython.memory() < 64e6
