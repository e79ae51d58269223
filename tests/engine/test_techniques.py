"""Each technique on a board drawn as text, and the ladder on whole puzzles."""

import json
import random
import subprocess
import sys

import pytest

import ninelives
from benchmarks.support.hodoku import CODES, cases_of
from ninelives.engine.board.board import classic_board
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, climb
from ninelives.engine.techniques.telling import tell
from tests.engine.drawing import drawn, instances
from tests.engine.reference import cells_of, sat_solutions

PATTERNS = [rung for rung in LADDER if rung.rating < 60]


def without(cells, values):
    return [(cell, value) for cell in cells for value in values]


def test_full_house():
    [step] = instances("full-house", drawn("1 2 3 | 4 . 6 | 7 8 9"))
    assert (step.place, step.units, step.rating) == ([(4, 5)], {"base": [0]}, 10)


def test_hidden_single_names_just_the_blockers_that_it_needs():
    grid = drawn("""
        . 2 3 | . . . | . . .
        . . . | 1 . . | . . .
        . . . | . . . | 1 . .
        . 1 . | . . . | . . .""")
    in_box, in_row = instances("hidden-single", grid)
    assert in_box.place == in_row.place == [(0, 1)]
    assert (in_box.rating, in_row.rating) == (12, 15)
    assert (in_box.units, in_row.units) == ({"base": [18]}, {"base": [0]})
    assert in_box.cells == in_row.cells == {"pattern": [0], "blocker": [12, 24]}


def test_naked_single():
    grid = drawn("""
        . . . | 1 2 3 | 4 . .
        . 5 6 | . . . | . . .
        . . 7 | . . . | . . .
        8 . . | . . . | . . .""")
    [step] = instances("naked-single", grid)
    assert (step.place, step.cells["blocker"]) == ([(0, 9)], [3, 4, 5, 6, 10, 11, 20, 27])


def test_pointing():
    grid = drawn("""
        . . 2 | . . . | . . .
        3 4 5 | . . . | . . .
        . . . | . . . | . 1 .""")
    [step] = instances("pointing", grid)
    told = json.loads(json.dumps(tell(step, grid)))
    assert [said["id"] for said in told.pop("lines")] == [
        "tell-only-places",
        "tell-locked",
        "tell-remove",
    ]
    assert told == {
        "technique": "pointing",
        "rating": 2.6,
        "values": [1],
        "place": [],
        "remove": [[3, 1], [4, 1], [5, 1]],
        "units": {"base": [18], "cover": [0]},
        "cells": {"pattern": [0, 1]},
        "candidates": {"pattern": [[0, 1], [1, 1]]},
        "links": [],
        "look": {"id": "look-unit", "args": {"in_unit": {"in_unit": 18}}},
    }


def test_claiming():
    [step] = instances("claiming", drawn(". . -1 | -1 -1 -1 | -1 -1 -1"))
    assert step.remove == without([9, 10, 11, 18, 19, 20], [1])
    assert step.units == {"base": [0], "cover": [18]}


@pytest.mark.parametrize(
    ("technique", "row", "cells", "values"),
    [
        ("naked-pair", "   (12)  .     .     | (12)  .     .     | .    .     .", [0, 3], [1, 2]),
        (
            "naked-triple",
            " (12)  .     .     | (23)  .     .     | (13) .     .",
            [0, 3, 6],
            [1, 2, 3],
        ),
        (
            "naked-quad",
            "   (12)  (23)  .     | (34)  .     .     | (14) .     .",
            [0, 1, 3, 6],
            [1, 2, 3, 4],
        ),
        ("hidden-pair", "  .     -12   -12   | .     -12   -12   | -12  -12   -12", [0, 3], [1, 2]),
        (
            "hidden-triple",
            "-3    -123  -123  | -1    -123  -123  | -2   -123  -123",
            [0, 3, 6],
            [1, 2, 3],
        ),
        (
            "hidden-quad",
            "  -34   -14   -1234 | -12   -1234 -1234 | -23  -1234 -1234",
            [0, 1, 3, 6],
            [1, 2, 3, 4],
        ),
    ],
)
def test_subsets(technique, row, cells, values):
    grid = drawn(row)
    [step] = instances(technique, grid)
    if technique.startswith("naked"):
        assert step.remove == without([at for at in range(9) if at not in cells], values)
    else:
        assert step.remove == without(cells, range(len(values) + 1, 10))
    assert (step.cells, list(step.values)) == ({"pattern": cells}, values)
    assert step.technique == technique
    grid.apply(step)
    assert instances(technique, grid) == []


def test_an_empty_board_is_stuck_but_not_contradictory():
    grid = drawn("")
    assert (finish(climb(grid)), grid.is_contradictory()) == ([], False)


@pytest.mark.parametrize("row", ["1 1", "1 (1)", "-1 -1 -1 | -1 -1 -1 | -1 -1 -1", "(1) (1)"])
def test_contradictions(row):
    grid = drawn(row)
    finish(climb(grid))
    assert grid.is_contradictory()


@pytest.mark.parametrize(("rules", "size"), [("deal", 4), ("free", 9), ("deal", 16)])
def test_the_ladder_solves_by_sound_steps_and_keeps_its_masks(rules, size):
    for seed in range(1 if size == 16 else 5):
        made = ninelives.generate(rules, size, "hard", seed)
        grid, solution = (
            Grid(classic_board(size), cells_of(made["puzzle"])),
            cells_of(made["solution"]),
        )
        for count, step in enumerate(finish(climb(grid.copy()))):
            if count % 10 == 0:
                for found in (found for rung in PATTERNS for found in rung.steps(grid)):
                    assert all(solution[cell] == value for cell, value in found.place)
                    assert all(solution[cell] != value for cell, value in found.remove)
                assert vars(grid) == vars(grid.copy())
            grid.apply(step)
        assert [grid.cells] == sat_solutions(made["puzzle"])


@pytest.mark.parametrize("technique", CODES)
def test_hodoku_cases(shared_puzzles, technique):
    cases = cases_of(technique, shared_puzzles)
    sample = random.Random(1).sample(cases, min(len(cases), 20))
    assert sample
    # 95% of all must pass, so no sample may hold more misses than that leaves.
    assert sum(not case.passes() for case in sample) <= 0.05 * len(cases)


def test_a_deal_game_imports_none_of_this():
    program = "import sys, ninelives; ninelives.new_game('deal', 9, 'hard', 1); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert "generation.v1.digging" in loaded
    assert "techniques" not in loaded
    assert "generation.v1.levels" not in loaded
