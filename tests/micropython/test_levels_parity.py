"""The levels of Colours are the same on both interpreters, and within the worker's memory."""

import pytest


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "extreme"])
def test_puzzles(both, level):
    for seed in ("kitten", "1", "2"):
        both.result("generate", rules="free", size=9, level=level, seed=seed)
    assert both.micropython.memory() < 64e6
