"""Every step is told in whole sentences, and says what it really does."""

import random

import pytest

import ninelives
from ninelives.engine.board.board import classic_board
from ninelives.engine.board.lines import read_line
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, next_step
from ninelives.engine.techniques.step import line
from ninelives.engine.techniques.telling import ruled_out, tell
from ninelives.wording import Wording
from tests.test_locales import Parts, messages


@pytest.fixture(scope="module")
def english():
    return {name: Parts(message).variables for name, message in messages("en").items()}


def assert_well_told(step, grid, english):
    told = tell(step, grid)
    for said in [told["look"], *told["lines"]]:
        assert said["args"].keys() >= english[said["id"]], said
        assert all(
            [] not in argument.values()
            for argument in said["args"].values()
            if isinstance(argument, dict)
        ), said
    # A direct form rules candidates out on its way, and keeps only the placement.
    if not step.technique.startswith("direct-"):
        assert pairs_in(told["lines"]) == set(step.remove), step.technique
    ending = ("tell-place",) if step.place else ("tell-remove", "tell-remove-also")
    assert told["lines"][-1]["id"] in ending


def pairs_in(lines):
    return {
        (cell, value)
        for said in lines
        if said["id"] in ("tell-remove", "tell-remove-also")
        for cell in said["args"]["cells"]["cells"]
        for value in said["args"]["values"]["values"]
    }


def tell_all(puzzle, english):
    """Tell each step, and the first of each rarer pattern on the way. Returns their techniques."""
    size, cells = read_line(puzzle)
    grid, seen = Grid(classic_board(size), cells, unique=True), set()
    patterns = [rung for rung in LADDER if rung.rating < 60]
    while grid.empty_count:
        step = finish(next_step(grid))
        others = [] if step.place else [rung for rung in patterns if rung.id not in seen]
        for found in filter(None, [step, *(next(rung.steps(grid), None) for rung in others)]):
            assert_well_told(found, grid, english)
            seen.add(found.technique)
        grid.apply(step)
    return seen


def test_every_technique_has_a_name(english):
    for rung in LADDER:
        assert f"technique-{rung.id}" in english


def test_every_step_of_our_puzzles_is_told(english):
    for recipe in [("deal", 4, "hard"), ("deal", 16, "hard"), ("free", 9, "hard")]:
        assert tell_all(ninelives.generate(*recipe, "kitten")["puzzle"], english)


def test_every_step_of_rated_puzzles_is_told(english, shared_puzzles):
    rows = (shared_puzzles / "rated.tsv").read_text("utf-8").splitlines()
    seen = set().union(*(tell_all(row.split()[0], english) for row in rows[::100]))
    assert len(seen) >= 30


def test_removals_are_grouped_without_gain_or_loss():
    dice = random.Random(1)
    for _ in range(100):
        pairs = {(dice.randrange(5), dice.randint(1, 4)) for _ in range(dice.randint(1, 9))}
        assert pairs_in(ruled_out(list(pairs))) == pairs
    assert len(ruled_out([(0, 1), (0, 2), (5, 1), (5, 2)])) == 1


def test_a_single_tells_what_the_board_shows_from_what_was_struck():
    grid = Grid(classic_board(4), [1, 2] + [0] * 14)
    grid.remove(2, 4)
    step = finish(next_step(grid, LADDER.only("naked-single")))
    assert Wording("en", grid.board).text(tell(step, grid)["lines"]) == (
        "The row, column and box of r1c3 already hold 1 and 2. Earlier steps ruled out 4 in r1c3."
        " So 3 goes in r1c3."
    )


def test_hex_values_are_told_by_their_symbols():
    said = line("tell-only-places", values=[1, 11, 16], in_unit=31, cells=[15, 255])
    assert Wording("en", classic_board(16)).text([said]) == (
        "The only places for 0, A and F in column 16 are r1c16 and r16c16."
    )
