"""Cages, the rule of 45 and leftovers: sound on any candidates, and told so that they add up."""

import random
import re

import pytest

from ninelives.engine.board.board import classic_board
from ninelives.engine.board.definitions import read_board
from ninelives.engine.core.work import finish
from ninelives.engine.help import proofs
from ninelives.engine.solving.singles import RightCells
from ninelives.engine.techniques.grading import grade
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, climb, next_step
from ninelives.engine.techniques.telling import tell
from ninelives.messages import LANGUAGES
from ninelives.wording import Wording
from tests.engine.boards import OWN, outside, values_of
from tests.engine.test_telling import assert_well_told, english  # noqa: F401 (a fixture)

SOLUTION = values_of(OWN["6x6"][2])  # 625314 134562 251436 346125 412653 563241


def killer(*cages, solution=SOLUTION, **shape):
    caged = [{"cells": cells, "sum": sum(solution[cell] for cell in cells)} for cells in cages]
    return read_board((shape or {"box": [3, 2]}) | {"cages": caged})


def filled(board, *cells):
    return Grid(board, [value * (cell in cells) for cell, value in enumerate(SOLUTION)])


def text_of(grid, technique):
    step = finish(next_step(grid, LADDER.only(technique)))
    return Wording("en", grid.board).text(tell(step, grid)["lines"])


def scattered_cages(dice, solution):
    """Cages of up to five cells that snake over a 6×6 board, and leave some cells out."""
    free, cages = set(range(36)), []
    while len(free) > dice.choice([0, 0, 0, 4]):
        cage = [min(free)]
        for _ in range(dice.randint(1, 4)):
            near = [cage[-1] + 6] + [cage[-1] + 1] * (cage[-1] % 6 < 5)
            held = [solution[cell] for cell in cage]
            if near := [cell for cell in near if cell in free and solution[cell] not in held]:
                cage.append(dice.choice(near))
        free -= set(cage)
        cages.append(cage)
    return cages


@pytest.mark.parametrize("name", ["6x6", "jigsaw"])
def test_every_technique_is_sound_and_told_among_cages(name, english):  # noqa: F811
    shape, _, line = OWN[name]
    dice, solution, met, said = random.Random(name), values_of(line), set(), {}
    for _ in range(25):
        board = killer(*scattered_cages(dice, solution), solution=solution, **shape)
        masks = [
            1 << value | sum(1 << it for it in dice.sample(range(1, 7), dice.randint(1, 4)))
            for value in solution
        ]
        grid = Grid(board, [value * (dice.random() < 0.15) for value in solution], masks, True)
        for technique in LADDER.on(board):
            for step, _ in zip(technique.steps(grid), range(6), strict=False):
                assert all(solution[cell] == value for cell, value in step.place)
                assert all(solution[cell] != value for cell, value in step.remove)
                assert_well_told(step, grid, english)
                met.add(step.technique)
                for told in tell(step, grid)["lines"]:
                    said[told["id"]] = (board, told)
                    assert_adds_up(told)
    assert met >= {"cage-last", "cage-must-hold", "innies", "outies", "innies-outies", "aic"}
    assert ("leftovers" in met) == (name == "jigsaw")
    assert not any(it.startswith(("finned", "unique", "bug")) for it in met)
    assert {"tell-link-sum", "tell-cage-claimed", "tell-filled-outside"} <= set(said)
    for board, told in said.values():
        assert all("{" not in Wording(language, board).text([told]) for language in LANGUAGES)
        assert name != "jigsaw" or "box" not in Wording("en", board).text([told])


def assert_adds_up(told):
    for argument in told["args"].values():
        if isinstance(argument, str) and "=" in argument and "\u00d7" not in argument:
            terms, result = argument.replace("\u2212 ", "-").split("=")
            assert sum(map(int, re.findall(r"-?\d+", terms))) == int(result)


def test_the_cells_of_a_cage_are_peers():
    board = killer([8, 9, 10, 16])
    grid = filled(board, 8)
    assert not grid.candidates[16] >> 4 & 1
    placed = filled(board)
    assert (16, 4) in placed.seeing([8], 4)
    placed.place(8, 4)
    assert vars(placed) == vars(grid)


def test_a_cage_is_told():
    board = killer([4, 10, 11], [6, 12])
    assert text_of(filled(board), "cage-combinations") == (
        "The cage of r2c1 and r3c1 adds up to 3. With no repeat in the cage, 3 can only be 1+2."
        " So rule out 3, 4, 5 and 6 in r2c1 and r3c1."
    )
    assert text_of(filled(board, 4, 10), "cage-last") == (
        "The cage of 9 already holds 1 and 6. That leaves 9 \u2212 1 \u2212 6 = 2 for r2c6."
        " So 2 goes in r2c6."
    )


def test_the_rule_of_45_is_that_of_21_on_a_small_board():
    board = killer([0, 1], [2, 3, 4], [5, 11])
    opening = "The values in row 1 are 1 to 6, which add up to 21. "
    assert text_of(filled(board), "innies") == opening + (
        "The cages that lie wholly inside make 8 + 9 = 17. That leaves 21 \u2212 17 = 4 for r1c6."
        " So 4 goes in r1c6."
    )
    assert text_of(filled(board), "outies") == opening + (
        "Count any cages wholly inside, and each cage that crosses the edge at r1c6:"
        " 8 + 9 + 6 = 23. The surplus is what sticks out: 23 \u2212 21 = 2 in r2c6."
        " So 2 goes in r2c6."
    )


@pytest.mark.parametrize(
    ("known", "wrong", "text"),
    [
        ([2], (9, 5), "r2c4 cannot repeat 5, already in its cage. So rule out 5 in r2c4."),
        ([2, 3], (9, 1), "That leaves 10 \u2212 3 \u2212 5 = 2 for r2c4. So 2 goes in r2c4."),
        ([3], (2, 4), "7 can only be 1+6, 2+5. So rule out 4 in r1c3."),
    ],
)
def test_a_cage_proves_a_value_wrong(known, wrong, text):
    board = read_board({"box": [3, 2], "cages": [{"cells": [2, 3, 9], "sum": 10}]})
    told = finish(proofs.prove_wrong(filled(board, *known), wrong, SOLUTION))
    assert told["cages"] == [0]
    assert Wording("en", board).text(told["lines"]).endswith(text)


def test_a_hint_goes_where_a_sum_proves_it():
    board = killer([0, 1], [2, 3, 4], [5, 11])
    for known, expected in [([], [5, 11]), ([0], [1])]:
        grid = filled(board, *known)
        empty = [cell for cell in range(36) if cell not in known]
        assert RightCells.of(board, SOLUTION, grid.cells).plainest(empty) == expected
        for cell in expected:
            wish = (cell, SOLUTION[cell])
            assert finish(proofs.prove_place(grid, [[wish]]))["place"] == [wish]


def test_only_a_variant_is_rated_by_estimate():
    shape, line, _ = OWN["jigsaw"]
    assert finish(grade(read_board(shape), values_of(line)))["estimate"] is True
    assert "estimate" not in finish(grade(classic_board(6), values_of(OWN["6x6"][1])))


def test_a_classic_board_has_no_rung_of_a_variant():
    names = {rung.id for rung in LADDER} - {rung.id for rung in LADDER.on(classic_board(9))}
    assert {"cage-last", "innies", "leftovers"} <= names
    assert not names & {"aic", "pointing"}


@pytest.mark.parametrize("name", ["solo-killer", "solo-mixed", "solo-jigsaw"])
def test_the_ladder_finishes_another_programs_puzzles(shared_puzzles, name):
    for definition, line, solution in outside(shared_puzzles, name)[::-12]:
        grid = Grid(read_board(definition), values_of(line), unique=True)
        finish(climb(grid))
        assert grid.cells == values_of(solution)
