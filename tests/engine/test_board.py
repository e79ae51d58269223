"""Boards as data: their tables, their description, and definitions that cannot be trusted."""

import json

import pytest

from ninelives.engine.board.board import Board, classic_board
from ninelives.engine.board.definitions import read_board
from ninelives.engine.board.facts import describe
from ninelives.engine.core.errors import EngineError

REGIONS = [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3]
DIAGONAL = {"kind": "diagonal", "cells": [0, 5, 10, 15]}
SOLVED = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]


def test_a_classic_board_describes_itself():
    data = describe(classic_board(4))
    assert (data["size"], data["box_width"], data["box_height"]) == (4, 2, 2)
    assert [unit["kind"] for unit in data["units"]] == ["row"] * 4 + ["column"] * 4 + ["box"] * 4
    assert data["units"][9] == {"kind": "box", "number": 1, "cells": [2, 3, 6, 7]}
    assert classic_board(4).peers()[0] == [1, 2, 3, 4, 5, 8, 12]


def test_regions_and_extra_units_make_peers():
    board = read_board({"regions": REGIONS, "extra_units": [DIAGONAL]})
    data = describe(board)
    assert (data["box_width"], data["box_height"]) == (None, None)
    assert data["units"][9] == {"kind": "region", "number": 1, "cells": [3, 6, 7, 11]}
    assert data["units"][12:] == [DIAGONAL | {"number": 0}]
    assert board.peers()[5] == [0, 1, 2, 4, 6, 7, 9, 10, 13, 15]


def test_a_cage_makes_peers_and_must_be_met():
    def caged(cells, total):
        return read_board({"box": [2, 2], "cages": [{"cells": cells, "sum": total}]})

    assert 6 in caged([1, 2, 6], 6).peers()[1]
    assert caged([1, 2, 6], 6).is_solved(SOLVED)
    assert not caged([1, 2, 6], 7).is_solved(SOLVED)
    assert not caged([0, 1, 2, 6], 10).is_solved(SOLVED)
    assert not caged([2, 4], 3).is_solved(SOLVED), "both are 3"


def test_an_extra_unit_must_be_met():
    assert classic_board(4).is_solved(SOLVED)
    assert not Board({"box": [2, 2], "extra_units": [DIAGONAL]}).is_solved(SOLVED)


@pytest.mark.parametrize(
    "definition", [{"box": [3, 2]}, {"regions": REGIONS, "extra_units": [DIAGONAL]}]
)
def test_a_definition_survives_a_save(definition):
    board = Board(definition)
    assert describe(read_board(json.loads(json.dumps(board.definition)))) == describe(board)


def test_the_usual_board_is_built_once():
    assert read_board({"box": [3, 3], "cages": []}) is classic_board(9)


@pytest.mark.parametrize(
    ("given", "field"),
    [
        (None, "box"),
        ({}, "box"),
        ({"box": [2, 2], "regions": REGIONS}, "box"),
        ({"box": [5, 5]}, "box"),
        ({"box": [1, 9]}, "box"),
        ({"box": [3.0, 3]}, "box"),
        ({"regions": []}, "regions"),
        ({"regions": REGIONS[1:]}, "regions"),
        ({"regions": [1, *REGIONS[1:]]}, "regions"),
        ({"box": [2, 2], "extra_units": None}, "extra_units"),
        ({"box": [2, 2], "extra_units": [DIAGONAL | {"kind": "row"}]}, "extra_units"),
        ({"box": [2, 2], "extra_units": [DIAGONAL | {"cells": [0, 5, 5, 15]}]}, "extra_units"),
        ({"box": [2, 2], "extra_units": [DIAGONAL | {"cells": [0, 5, 10, 16]}]}, "extra_units"),
        ({"box": [2, 2], "extra_units": [DIAGONAL] * 5}, "extra_units"),
        ({"box": [2, 2], "cages": [{"cells": [], "sum": 0}]}, "cages"),
        ({"box": [2, 2], "cages": [{"cells": [0, 1], "sum": 8}]}, "cages"),
        ({"box": [2, 2], "cages": [{"cells": [0, 1, 2, 3, 4], "sum": 15}]}, "cages"),
        ({"box": [2, 2], "thermometers": [[0, 1]]}, "thermometers"),
    ],
)
def test_a_bad_definition_is_refused_by_its_field(given, field):
    with pytest.raises(EngineError) as refusal:
        read_board(given)
    assert refusal.value.arguments == {"field": field}
