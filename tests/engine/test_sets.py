"""Almost locked sets, large wings, Sue de Coq and aligned exclusion."""

import random
from itertools import combinations, islice

import pytest

from benchmarks.support import hodoku, ratings
from ninelives.engine.board.board import classic_board
from ninelives.engine.board.definitions import read_board
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.almost_locked import almost_locked, values_of
from ninelives.engine.techniques.family import families_named
from ninelives.engine.techniques.grading import grade
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.telling import tell
from ninelives.wording import Wording
from tests.engine import boards
from tests.engine.drawing import drawn, instances
from tests.engine.test_telling import assert_well_told, english  # noqa: F401 (a fixture)
from tests.engine.test_variant_reasoning import killer, scattered_cages

FAMILIES = families_named("large-wings", "exclusion", "sue-de-coq", "linked-sets", "triplets")
RUNGS = [rung for family in FAMILIES for rung in family.techniques()]


def sprinkled(board, solution, dice, extra):
    """The solution's value and a few others in every cell."""
    values = range(1, board.size + 1)
    masks = [
        sum(1 << it for it in {value, *dice.sample(values, dice.choice(extra))})
        for value in solution
    ]
    return Grid(board, [0] * len(solution), masks)


def test_just_the_almost_locked_sets_are_found():
    definition, _, solution = boards.OWN["diagonal"]
    grid = sprinkled(read_board(definition), boards.values_of(solution), random.Random(1), (1, 3))
    for fewest, most in [(1, 8), (3, 3), (5, 6)]:
        expected = {
            cells
            for unit in grid.board.units
            for order in range(fewest, most + 1)
            for cells in combinations(sorted(unit), order)
            if values_of(grid, cells).bit_count() == order + 1
            and all(grid.candidates[cell].bit_count() > 1 for cell in cells)
        }
        found = finish(almost_locked(grid, fewest, most))
        assert sorted(map(tuple, found)) == sorted(expected)


def test_every_step_is_sound_and_told_on_any_board(english):  # noqa: F811
    dice, met = random.Random(2), set()
    for name, caged in [("6x6", False), ("6x6", True), ("jigsaw", True), ("diagonal", False)] * 2:
        shape, _, line = boards.OWN[name]
        solution = boards.values_of(line)
        cages = scattered_cages(dice, solution) if caged else []
        board = killer(*cages, solution=solution, **shape) if caged else read_board(shape)
        grid = sprinkled(board, solution, dice, (1, 2, 2, 3))
        for rung in RUNGS:
            for step in islice(rung.steps(grid), 60):
                assert step.remove
                for cell, value in step.remove:
                    assert grid.candidates[cell] >> value & 1
                    assert solution[cell] != value, rung.id
                assert_well_told(step, grid, english)
                met.add(rung.id)
    assert met == {rung.id for rung in RUNGS}


def told(technique, picture):
    grid = drawn(picture)
    step = instances(technique, grid)[0]
    return step.rating, Wording("en", grid.board).text(tell(step, grid)["lines"])


def test_a_wing_is_told_from_its_pivot():
    picture = """
        (123) . . (34) (24) . . . .
        .     . . .    .    . . . .
        (14)  . . .    .    . . . ."""
    assert told("wxyz-wing", picture) == (
        56,
        "The only candidates in r3c1 are 1 and 4."
        " The only candidates in r1c1, r1c4 and r1c5 are 1, 2, 3 and 4."
        " Each of these sets is almost locked: without one of its candidates, it needs all the"
        " others. Without 1, r3c1 must hold 4. With 1 there instead, it cannot go in r1c1."
        " Without 1, r1c1, r1c4 and r1c5 must hold 4."
        " So at least one of r1c4, r1c5 and r3c1 must be 4, and no cell that sees each of them can"
        " be. So rule out 4 in r1c2, r1c3, r3c4, r3c5 and r3c6.",
    )


def test_sue_de_coq_counts_a_value_for_each_cell():
    picture = """
        (1234) (1234) . (12) . . . . .
        (34)   .      . .    . . . . ."""
    assert (
        "In r1c1, r1c2 and r1c4, there is no room to repeat 1 and 2."
        " In r1c1, r1c2 and r2c1, there is no room to repeat 3 and 4. That is just enough"
    ) in told("sue-de-coq", picture)[1]


@pytest.mark.parametrize("technique", ["als-xz", "als-xy-wing", "death-blossom", "sue-de-coq"])
def test_hodokus_cases(technique, shared_puzzles):
    assert all(case.passes() for case in hodoku.cases_of(technique, shared_puzzles)[::3])


@pytest.mark.parametrize(
    ("rating", "technique"),
    [
        (5.5, "wxyz-wing"),
        (6.3, "vwxyz-wing"),
        (6.4, "vwxyz-wing"),
        (7.5, "aligned-triplet-exclusion"),
    ],
)
def test_ratings_are_explainers(rating, technique, shared_puzzles):
    puzzle = next(line for line, rated in reversed(ratings.rated()) if rated == rating)
    row = finish(grade(classic_board(9), [int(it) for it in puzzle.replace(".", "0")]))
    assert (row["rating"], row["hardest"]) == (rating, technique)
