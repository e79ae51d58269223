"""The review of a finished game, under both sets of rules."""

import random

import pytest

import ninelives
from tests.engine.coaching import Seat, fishy
from tests.engine.reference import singles
from tests.micropython.conftest import CPython


def played_back(review):
    cells = review["clues"][:]
    for moment in review["moments"]:
        for cell, value in moment["changes"]:
            cells[cell] = value
    return cells


def assert_refutes(fault, moment, solution):
    """It gives the right value, and its proof ends on the very cell that was wrong."""
    cell, step = moment["cell"], fault["explanation"]["step"]
    assert fault["right"] == solution[cell]
    assert all(solution[at] == value for at, value in step["place"])
    assert all(solution[at] != value for at, value in step["remove"])
    barred = {"value": {"value": moment["value"]}, "cells": {"cells": [cell]}}
    assert (
        (step["technique"] == "clash" and step["cells"]["pattern"] == [cell])
        or [cell, solution[cell]] in step["place"]
        or [cell, moment["value"]] in step["remove"]
        or step["lines"][-1] == {"id": "tell-link-peers", "args": barred}
    )


@pytest.mark.parametrize(("size", "level"), [(4, "hard"), (9, "easy"), (9, "hard"), (16, "hard")])
def test_every_lost_life_has_a_provable_place(size, level):
    dice = random.Random(size)
    seat, boards = Seat(CPython(), ninelives.generate("deal", size, level, "kitten")), []
    while seat.view["status"] == "playing":
        view, value = seat.view, seat.view["piece"].get("value")
        wrong = [cell for cell in seat.holes() if seat.solution[cell] != value]
        if view["piece_waits"]:
            seat.act("tick", 3000)
        elif value and wrong and dice.random() < 0.3:
            boards.append((view["cells"], value))
            if view["deadline_ms"] and not view["timeouts"] and not view["curse_ms_left"]:
                seat.act("tick", view["piece_ms_left"])
            else:
                seat.act("place", cell=dice.choice(wrong))
        else:
            seat.place(next(c for c in seat.holes() if value in (None, seat.solution[c])))
    review = seat.ask("review", save=seat.save)
    assert played_back(review) == seat.view["cells"]
    assert review["moments"][-1]["lives"] == seat.view["lives"]
    assert boards
    for (cells, value), (moment, fault) in zip(boards, seat.faults(), strict=True):
        cell = fault["belongs"][0]
        assert moment["piece"] == {"value": value}
        assert fault["belongs"] == [cell, value] == [cell, seat.solution[cell]]
        assert (fault["explanation"]["position"]["cells"] == cells) != fault["later"]
        assert any(cell in found for found in singles(cells))
        step = fault["explanation"]["step"]
        if "cell" in moment:
            assert_refutes(fault, moment, seat.solution)
        for said in step["lines"]:
            named = said["args"].get("blockers", {"cells": []})["cells"]
            assert set(named) <= set(step["cells"]["blocker"]), "what is told must be drawn"


def test_a_game_lost_by_waiting_is_reviewed_cats_and_all():
    seat = Seat(CPython(), ninelives.generate("deal", 9, "easy", 3))
    while seat.view["piece"].get("cat") not in ("joker", "spy"):
        value = seat.view["piece"].get("value")
        seat.place(next(c for c in seat.holes() if value in (None, seat.solution[c])))
    seat.act("tick", 10**7)
    faults = seat.faults()
    assert len(faults) == seat.view["timeouts"] >= 3
    assert faults[0][1] == {"explanation": None, "right": None, "belongs": None, "later": False}


def test_wrong_placements_are_explained_without_each_other():
    seat, kinds = Seat(CPython(), fishy()), set()
    seat.to_first_pattern()
    board = seat.view["cells"]
    seat.act("place", cell=seat.holes()[-1], value=seat.solution[seat.holes()[-1]] % 9 + 1)
    for cell in seat.holes()[:3]:
        for value in set(range(1, 10)) - {seat.solution[cell]}:
            seat.act("place", cell=cell, value=value)
            seat.act("undo")
    seat.act("undo")
    seat.finish()
    assert played_back(seat.ask("review", save=seat.save)) == seat.solution
    for moment, fault in seat.faults():
        assert_refutes(fault, moment, seat.solution)
        assert (fault["explanation"]["position"]["cells"] == board) or fault["later"]
        kinds.add("later" if fault["later"] else fault["explanation"]["step"]["technique"])
    assert {"clash", "later"} <= kinds


def test_a_wrong_cell_that_was_a_single_is_proved_by_that_single():
    seat = Seat(CPython(), ninelives.generate("free", 9, "easy", "kitten"))
    cells = seat.view["cells"]
    plain = sorted({cell for found in singles(cells) for cell in found})
    for cell in plain:
        for value in set(range(1, 10)) - {seat.solution[cell]}:
            seat.act("place", cell=cell, value=value)
            seat.act("undo")
    seat.finish()
    steps = [(moment["cell"], fault["explanation"]["step"]) for moment, fault in seat.faults()]
    proofs = [(cell, step["place"]) for cell, step in steps if step["technique"] != "clash"]
    assert len(proofs) > 5
    assert all(place == [[cell, seat.solution[cell]]] for cell, place in proofs)


def test_the_three_longest_thinks_are_marked():
    for spans, marked in [
        ({3: 9000, 7: 6000, 8: 7000, 20: 5500}, [3, 7, 8]),
        ({3: 4999, 7: 5000, 8: 1001}, [7]),
        ({}, []),
    ]:
        seat = Seat(CPython(), fishy())
        for turn, cell in enumerate(seat.holes()):
            seat.act("note", 0, cell=cell, value=1)
            seat.place(cell, spans.get(turn, 1000))
        moments = seat.ask("review", save=seat.save)["moments"]
        assert [turn for turn, moment in enumerate(moments) if moment["long"]] == marked
        assert moments[3]["think_ms"] == spans.get(3, 1000)


def test_only_a_game_that_cannot_be_won_is_reviewed():
    seat = Seat(CPython(), fishy("extreme"))

    def refusal(method, **args):
        return seat.engine.ask(method, **args)["error"]["id"]

    seat.act("place", cell=1, value=3)
    assert refusal("review", save=seat.save) == "error-review-unfinished"
    assert refusal("review_fault", save=seat.save, moment=0) == "error-review-unfinished"
    for cell in seat.holes()[:5]:
        seat.place(cell)
    assert len(seat.faults()) == 1
    assert refusal("review_fault", save=seat.save, moment=6) == "error-moment"
    assert refusal("review", save=seat.save | {"at_ms": 1}) == "error-save-damaged"
