"""Patterns of uniqueness beyond the four plain rectangles."""

import pytest

import ninelives
from ninelives.engine.board.board import classic_board
from ninelives.engine.board.lines import read_line
from ninelives.engine.core.work import finish
from ninelives.engine.solving.solver import solve
from ninelives.engine.techniques.family import FAMILIES
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import Ladder, next_step
from ninelives.engine.techniques.technique import PATTERN_TIER, TAUGHT
from tests.engine.coaching import Seat, fishy
from tests.engine.drawing import drawn, instances
from tests.engine.test_patterns import said
from tests.engine.test_telling import assert_well_told, english  # noqa: F401
from tests.micropython.conftest import CPython


def struck(step):
    """As value, row, column."""
    return " ".join(sorted(f"{value}{at // 9 + 1}{at % 9 + 1}" for at, value in step.remove))


@pytest.mark.parametrize(
    ("last_row", "rating", "removed", "last_reason"),
    [
        ("(123) .  .  | .  .  .  | (12)  .  .", 46, "131 231", "one-way-out"),
        ("(123) -3 -3 | -3 -3 .  | (123) -3 -3", 46, "336", "at-least-one"),
        ("(123) -3 (34) | -34 -34 -34 | (124) -34 -34", 47, "432", "way-out-subset"),
        ("(123) -1 -1 | -1 -1 -1 | (124) -1 -1", 46, "231 237", "way-out-locked"),
    ],
)
def test_the_four_types_of_a_loop(last_row, rating, removed, last_reason):
    grid = drawn("(12) . . (12) . . . . .   . . . (12) . . (12) . . " + last_row)
    assert instances("unique-loop", grid) == []
    grid.unique = True
    [step] = [it for it in instances("unique-loop", grid) if len(it.cells["pattern"]) == 6]
    assert sorted(step.cells["pattern"]) == [0, 3, 12, 15, 18, 24]
    assert (step.rating, struck(step)) == (rating, removed)
    assert said(step, grid)[-2:] == [last_reason, "remove"]


def test_a_loop_with_one_cell_in_a_box_proves_nothing():
    grid = drawn(
        "(12) . . (12) . . . . .   . . . (12) . . (12) . ." + " ." * 9 + " (123) . . . . . (12)"
    )
    grid.unique = True
    assert instances("unique-loop", grid) == []


@pytest.fixture(scope="module")
def rated(shared_puzzles):
    by_rating = {}
    for row in (shared_puzzles / "rated.tsv").read_text("utf-8").splitlines():
        puzzle, rating = row.split()
        by_rating.setdefault(float(rating), []).append(puzzle)
    return by_rating


@pytest.mark.parametrize(
    ("rating", "index", "technique"),
    [
        (4.6, 0, "unique-loop"),
        (4.7, 2, "unique-loop"),
        (4.8, 0, "unique-loop"),
        (5.0, 7, "unique-loop"),
        (5.7, 0, "bug-type-2"),
        (5.8, 0, "bug-type-3"),
        (6.0, 1, "bug-type-3"),
    ],
)
def test_loops_and_graves_are_rated_as_explainer_does(rated, rating, index, technique):
    graded = ninelives.grade(rated[rating][index])
    assert (graded["rating"], graded["hardest"]) == (rating, technique)


def test_every_instance_is_sound_and_well_told(rated, english):  # noqa: F811
    rungs = list(Ladder([TAUGHT], [it for it in FAMILIES if it.lesson == "uniqueness"]))
    patterns, board, met = Ladder([PATTERN_TIER]), classic_board(9), set()
    for puzzle in [it for rating in (4.6, 4.8, 5.7, 5.8) for it in rated[rating][:6]] + [
        rated[5.7][17]
    ]:
        cells = read_line(puzzle)[1]
        [solution] = finish(solve(board, cells))
        grid = Grid(board, cells, unique=True, clues=cells)
        while grid.empty_count and (taken := finish(next_step(grid, patterns))):
            for step in [] if taken.place else [it for rung in rungs for it in rung.steps(grid)]:
                assert all(solution[cell] != value for cell, value in step.remove)
                assert_well_told(step, grid, english)
                met.add(step.technique)
            grid.apply(taken)
    assert met >= {"unique-loop", "bug-type-2", "bug-type-3", "bug-type-4", "hidden-rectangle"}


@pytest.mark.parametrize(
    ("technique", "picture", "removed", "reasons"),
    [
        (
            "unique-rectangle-5",
            "(12) . -3 (123) -3 -3 . . .   (123) -3 -3 (12) -3 -3 . . .",
            "312",
            "rectangle way-out at-least-one",
        ),
        (
            "unique-rectangle-6",
            "(12) -1 -1 (123) -1 -1 -1 -1 -1   (124) -1 -1 (12) -1 -1 -1 -1 -1",
            "114 121",
            "rectangle only-places only-places rectangle-forced rectangle-forced",
        ),
        (
            "hidden-rectangle",
            "(12) . . . . . . . .   . -1 -1 . -1 -1 -1 -1 -1" + " . . . -1 . . . . ." * 7,
            "224",
            "rectangle only-places only-places rectangle-forced",
        ),
        (
            "avoidable-rectangle-1",
            "1 . . 2 . . . . .   2",
            "124",
            "no-clues rectangle one-way-out",
        ),
        (
            "avoidable-rectangle-2",
            "1 . . 2 . . . . .   (23) -3 -3 (13) -3 -3 . -3 -3",
            "327",
            "no-clues rectangle way-out at-least-one",
        ),
    ],
)
def test_further_rectangles(technique, picture, removed, reasons, english):  # noqa: F811
    grid = drawn(picture)
    grid.clues = [0] * 81
    assert instances(technique, grid) == []
    grid.unique = True
    [step] = instances(technique, grid)
    assert (struck(step), said(step, grid)) == (removed, [*reasons.split(), "remove"])
    assert_well_told(step, grid, english)
    for cell in step.cells["pattern"]:
        if grid.cells[cell]:
            for clues in (None, [it * (at == cell) for at, it in enumerate(grid.cells)]):
                grid.clues = clues
                assert instances(technique, grid) == []


AVOIDABLE = "3.82.15.77..8.6..2.........6..7.3..1.8.4.5.9..3.....5.8..172..5...........1...4.."


def test_explain_the_coach_and_the_review_know_the_clues():
    name = "avoidable-rectangle-1"
    assert name in [step["technique"] for step in ninelives.explain(AVOIDABLE)["steps"]]
    solution = ninelives.solve(AVOIDABLE)["solution"]
    seat = Seat(CPython(), fishy() | {"puzzle": AVOIDABLE, "solution": solution})
    while (step := seat.to_first_pattern())["technique"] != name:
        seat.follow(step)
    [(cell, value)] = step["remove"]
    seat.act("place", cell=cell, value=value)
    seat.act("undo")
    seat.finish()
    [(_, fault)] = seat.faults()
    assert fault["explanation"]["step"]["technique"] == name
