"""Boards given only as data are solved, graded and explained alike on both interpreters."""

import pytest

from tests.engine.boards import OWN, outside, values_of
from tests.engine.coaching import Seat


def assert_solved_graded_and_explained(both, definition, puzzle, solution, rules="free"):
    made = both.result("import", rules=rules, puzzle=puzzle, board=definition, generator=1)
    assert made["solution"] == solution
    assert both.result("grade", puzzle=puzzle, board=definition)["rating"] >= 1
    seat, values = Seat(both, made), values_of(solution)
    while seat.holes():
        step = seat.coach()["explanation"]["step"]
        assert all(values[cell] == value for cell, value in step["place"])
        assert all(values[cell] != value for cell, value in step["remove"])
        seat.follow(step)


@pytest.mark.parametrize("name", OWN)
def test_our_own(both, name):
    assert_solved_graded_and_explained(both, *OWN[name])


@pytest.mark.parametrize("name", ["andoku-jigsaw", "andoku-jigsaw-windoku"])
def test_the_hardest_of_another_programs(both, shared_puzzles, name):
    assert_solved_graded_and_explained(both, *outside(shared_puzzles, name)[-1])


def test_another_programs_hard_killer(both, shared_puzzles):
    assert_solved_graded_and_explained(both, *outside(shared_puzzles, "solo-killer")[-1], "paper")
