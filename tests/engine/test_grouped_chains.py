"""Chains through groups: by example, and against the solution on boards of every kind."""

import random
from itertools import islice

import pytest

import ninelives
from ninelives.engine.board.lines import read_line
from ninelives.engine.game.puzzle import read_clues
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER
from ninelives.engine.techniques.telling import tell
from ninelives.wording import Wording
from tests.engine.drawing import grouped_example, instances


def test_a_group_is_true_if_any_of_its_places_is():
    grid = grouped_example()
    assert instances("aic", grid) == []
    step = instances("grouped-aic", grid)[0]
    told = tell(step, grid)
    assert (told["remove"], told["groups"]) == ([(72, 1)], [[(3, 1), (4, 1)]])
    assert Wording("en", grid.board).text(told["lines"]) == (
        "Suppose 1 does not go in r1c1."
        " Then 1 must go in one of r1c4 and r1c5, its last places in row 1."
        " That keeps 1 out of r3c6. Then 1 must go in r9c6, its last place in column 6."
        " So 1 goes in r1c1, or 1 goes in r9c6. Whatever clashes with both is wrong."
        " So rule out 1 in r9c1."
    )


@pytest.mark.parametrize("technique", ["remote-pair", "aic", "grouped-aic", "als-aic"])
@pytest.mark.parametrize("variant", ["classic", "x", "windoku", "jigsaw", "killer"])
def test_no_step_contradicts_the_solution_whatever_the_candidates(technique, variant):
    made = ninelives.generate("paper", 9, "easy", 1, variant=variant)
    board, solution = read_clues(made)[0], read_line(made["solution"])[1]
    chance, [rung] = random.Random(1), LADDER.only(technique)
    # Values that go in twos make remote pairs; stray ones make groups.
    masks = [1 << value | 1 << (value ^ 1 or 2) for value in solution]
    for cell in chance.sample(range(81), 20 if technique == "remote-pair" else 81):
        masks[cell] |= chance.getrandbits(10) & chance.getrandbits(10) & ~1
    grid = Grid(board, [0] * 81, masks)
    steps = list(islice(rung.steps(grid), 1500))
    assert steps
    for step in steps:
        assert step.place or step.remove
        assert all(solution[cell] == value for cell, value in step.place)
        assert all(solution[cell] != value for cell, value in step.remove)
    for step in chance.sample(steps, min(len(steps), 40)):
        assert Wording("en", board).text(tell(step, grid)["lines"])
