"""CPython and MicroPython play the same paper games, and both agree with the model."""

import pytest

import ninelives
from tests.engine.coaching import FISHY
from tests.engine.paper_play import Desk, hold_against_the_model


@pytest.mark.parametrize("board", ["cages", "jigsaw", "diagonal", FISHY])
def test_random_games(both, board):
    hold_against_the_model(both, board, "both", 150)


def test_the_last_cell_and_value_of_the_largest_board(both):
    """They make the largest numbers in the history."""
    solution = ninelives.generate("deal", 16, "easy", "kitten")["solution"]
    line = solution[:-2] + ".."
    puzzle = {"rules": "paper", "imported": True, "puzzle": line, "solution": solution}
    now = both.result("start", puzzle=puzzle)
    for kind in ("note", "paint", "undo", "redo"):
        action = {"type": kind, "cell": 255, "value": 16, "colour": 9}
        now = both.result("act", game=now["game"], action=action, at_ms=0)
    assert (now["view"]["notes"][255], now["view"]["candidate_paints"]) == ([16], [[255, 16, 9]])


def test_the_coach_a_hint_and_the_copied_position(both):
    desk = Desk(both)
    desk.act("candidates", on=True)
    desk.follow(desk.to_first_pattern())
    desk.ask("why", game=desk.game, cell=desk.act("hint")[0]["cell"])
    for form in ("line", "marks"):
        desk.ask("position", game=desk.game, form=form)
    for fields in ({"colour": True}, {"colour": 1.5}, {"colour": 1, "cells": []}):
        action = {"type": "paint", "cell": 0} | fields
        assert "error" in both.ask("act", game=desk.game, action=action, at_ms=desk.at_ms)
    desk.reload()
