"""Solving, grading and explaining on boards that are given only as data."""

import random

import pytest

from ninelives.engine.board.board import classic_board
from ninelives.engine.board.definitions import read_board
from ninelives.engine.core.work import finish
from ninelives.engine.help import proofs
from ninelives.engine.solving.diagnosis import diagnose
from ninelives.engine.solving.search import Search
from ninelives.engine.solving.singles import RightCells
from ninelives.engine.solving.solver import solve
from ninelives.engine.techniques.grading import grade
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, climb
from ninelives.engine.techniques.telling import tell
from ninelives.explaining import explain_board
from ninelives.messages import LANGUAGES
from ninelives.packed_search import PackedSearch
from tests.engine.boards import OUTSIDE, OWN, WINDOWS, outside, values_of

SEARCHES = [Search, PackedSearch]


def opened(definition, puzzle, solution):
    return read_board(definition), values_of(puzzle), values_of(solution)


def assert_agrees(place, remove, solution):
    assert all(solution[cell] == value for cell, value in place)
    assert all(solution[cell] != value for cell, value in remove)


def assert_solved_graded_and_explained(board, clues, solution):
    for search in SEARCHES:
        assert finish(solve(board, clues, new_search=search)) == [solution]
    graded = finish(grade(board, clues))
    assert graded["rating"] >= 1
    steps, beyond = explain_board(board, clues, "en")
    assert beyond is None
    for step in steps:
        assert_agrees(step["place"], step["remove"], solution)
    assert sum(len(step["place"]) for step in steps) == clues.count(0)
    return graded, " ".join(step["text"] for step in steps)


@pytest.mark.parametrize(
    ("name", "hardest", "words"),
    [
        ("6x6", "wxyz-wing", "in box "),
        ("jigsaw", "x-chain", "in region "),
        ("diagonal", "aic", "on diagonal 2"),
    ],
)
def test_a_board_is_solved_graded_and_explained(name, hardest, words):
    graded, text = assert_solved_graded_and_explained(*opened(*OWN[name]))
    assert (graded["hardest"], graded["level"]) == (hardest, "extreme")
    assert words in text


@pytest.mark.parametrize("name", OUTSIDE)
def test_other_programs_puzzles(shared_puzzles, name):
    for puzzle in outside(shared_puzzles, name)[::-6]:
        assert_solved_graded_and_explained(*opened(*puzzle))


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_names_the_new_units(language):
    for name in ("jigsaw", "diagonal"):
        board, clues, _ = opened(*OWN[name])
        assert not [it for it in explain_board(board, clues, language)[0] if "unit-" in it["text"]]


@pytest.mark.parametrize("search", SEARCHES)
def test_boards_of_one_size_share_no_tables(search):
    def transposed(cells):
        return [cells[column * 6 + row] for row in range(6) for column in range(6)]

    wide, clues, solution = opened(*OWN["6x6"])
    assert finish(solve(wide, clues, new_search=search)) == [solution]
    tall = read_board({"box": [2, 3]})
    assert finish(solve(tall, transposed(clues), new_search=search)) == [transposed(solution)]


def test_an_extra_unit_counts_everywhere():
    board, clues, solution = opened(*OWN["diagonal"])
    assert len(finish(solve(classic_board(9), clues))) == 2

    corners = [1] + [0] * 79 + [1]
    assert finish(diagnose(board, corners)) == {
        "verdict": "clash",
        "cells": [0, 80],
        "solution": None,
    }
    clash = finish(proofs.prove_wrong(Grid(board, [1] + [0] * 80), (80, 1), solution))
    assert clash["units"] == {"base": [27]}

    on_diagonal = [value if cell % 10 == 0 < cell else 0 for cell, value in enumerate(solution)]
    right = RightCells.of(board, solution, on_diagonal)
    assert (right.is_naked(0), right.is_hidden(0), right.singles_reach([0])) == (True, True, True)
    assert not RightCells.of(classic_board(9), solution, on_diagonal).is_single(0)


@pytest.mark.parametrize("search", SEARCHES)
def test_a_cage_rules_solutions_out(search):
    clues = values_of(".2.4.4.221434321")
    assert len(finish(solve(classic_board(4), clues))) == 2
    caged = read_board({"box": [2, 2], "cages": [{"cells": [0, 1], "sum": 5}]})
    assert finish(solve(caged, clues, new_search=search)) == [values_of("3214143221434321")]


def test_uniqueness_is_not_assumed_where_another_rule_may_decide():
    """The same candidates hold a unique rectangle, or not, by the board's rules alone."""
    masks = [0b110 if cell in (0, 1, 27) else -1 for cell in range(81)]
    [rectangle] = LADDER.only("unique-rectangle-1")

    def found(board):
        return list(rectangle.steps(Grid(board, [0] * 81, masks, unique=True)))

    assert found(classic_board(9))
    assert not found(read_board({"box": [3, 3], "extra_units": WINDOWS}))
    assert not found(read_board({"box": [3, 3], "cages": [{"cells": [0, 9], "sum": 5}]}))


@pytest.mark.parametrize("name", OWN)
def test_every_technique_is_sound_and_told_on_any_candidates_that_hold_the_solution(name):
    board, _, solution = opened(*OWN[name])
    dice, values, met = random.Random(name), range(1, board.size + 1), set()
    for _ in range(12):
        masks = [
            1 << value | sum(1 << it for it in dice.sample(values, dice.choice([1, 1, 2, 3])))
            for value in solution
        ]
        grid = Grid(board, [0] * len(solution), masks)
        for technique in LADDER:
            for step, _ in zip(technique.steps(grid), range(30), strict=False):
                assert_agrees(step.place, step.remove, solution)
                assert tell(step, grid)["lines"]
                met.add(step.technique)
    assert met >= {"direct-pointing", "claiming", "x-wing", "empty-rectangle", "aic", "nishio"}
    assert ("finned-x-wing" in met) == board.is_classic


def test_the_masks_of_a_grid_stay_true_with_extra_units():
    board, clues, _ = opened(*OWN["diagonal"])
    grid = Grid(board, clues)
    for step in finish(climb(grid.copy())):
        grid.apply(step)
        assert vars(grid) == vars(grid.copy())
