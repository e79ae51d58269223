"""`grade` and the whole ladder, on a seeded sample of what the `ladder` benchmark measures."""

import random

import pytest

import ninelives
from benchmarks.support import ratings
from ninelives.engine.board.definitions import read_board
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.family import families_named
from ninelives.engine.techniques.grading import rated_steps
from ninelives.engine.techniques.ladder import Budget, climb
from tests.engine import boards
from tests.engine.test_chains import BEYOND
from tests.engine.test_sets import sprinkled
from tests.engine.test_variant_reasoning import killer, scattered_cages


def assert_solves_soundly(puzzle, solver):
    grid = ratings.grid_of(puzzle)
    steps = finish(solver(grid, budget=Budget()))
    assert not ratings.count_unsound(puzzle, [(step.place, step.remove) for step in steps])
    assert not grid.empty_count
    return steps


def test_ratings_agree_with_explainer(shared_puzzles):
    pairs = [
        (theirs, max(step.rating for step in assert_solves_soundly(puzzle, rated_steps)) / 10)
        for puzzle, theirs in random.Random(5).sample(ratings.rated(), 50)
    ]
    assert ratings.spearman(pairs) >= 0.99
    assert sum(theirs == ours for theirs, ours in pairs) >= 0.9 * len(pairs)


@pytest.mark.parametrize(
    ("number", "rating", "hardest"),
    [
        (558, 4.3, "turbot-fish"),  # An XY-Wing would do, but is tried later.
        (822, 5.4, "x-chain"),
        (930, 5.7, "x-chain"),  # Three strong links with groups.
        (1322, 7.1, "aic"),  # A UVWXYZ-Wing would do.
        (1564, 7.9, "nishio"),
        (1692, 8.3, "cell-forcing-chain"),  # A shorter one starts in a cell of two candidates.
    ],
)
def test_explainers_order_and_counting_decide_a_rating(shared_puzzles, number, rating, hardest):
    puzzle, theirs = ratings.rated()[number]
    row = ninelives.grade(puzzle)
    assert (theirs, row["rating"], row["hardest"]) == (rating, rating, hardest)


def test_the_forms_that_only_rate_are_sound_on_any_board():
    dice, met = random.Random(3), set()
    rungs = [
        it
        for family in families_named("rated-links", "rated-forcing")
        for it in family.techniques()
    ]
    for name, caged in [("6x6", False), ("6x6", True), ("jigsaw", True), ("diagonal", False)]:
        shape, _, line = boards.OWN[name]
        solution = boards.values_of(line)
        cages = scattered_cages(dice, solution) if caged else []
        board = killer(*cages, solution=solution, **shape) if caged else read_board(shape)
        grid = sprinkled(board, solution, dice, (1, 2, 2, 3))
        for step in (step for rung in rungs for step in rung.steps(grid)):
            assert all(solution[cell] == value for cell, value in step.place)
            assert all(solution[cell] != value for cell, value in step.remove)
            met.add(step.technique)
    assert met == {rung.id for rung in rungs}


@pytest.mark.parametrize(
    ("name", "among", "count"),
    [("rated.tsv", 2015, 12), ("seventeen.txt", 1000, 8), ("hard.txt", 95, 3), ("hex.txt", 99, 2)],
)
def test_the_ladder_finishes_by_sound_steps(shared_puzzles, name, among, count):
    for line in random.Random(name).sample(ratings.collection(name)[:among], count):
        assert_solves_soundly(line.split()[0], climb)


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "extreme"])
def test_our_puzzles_get_their_own_level(level):
    for seed in range(3):
        assert (
            ninelives.grade(ninelives.generate("free", 9, level, seed)["puzzle"])["level"] == level
        )


@pytest.mark.parametrize(
    ("puzzle", "known"),
    [
        ("123434122143432.", {"rating": 1.0, "hardest": "full-house", "level": "easy"}),
        ("1234341221434321", {"rating": 0.0, "level": "easy"}),
        ("1...............", {"solutions": 2}),
        ("11..............", {"solutions": 0}),
    ],
)
def test_rows(puzzle, known):
    blank = dict.fromkeys(["rating", "hardest", "level", "beyond"])
    assert ninelives.grade(puzzle) == {
        "puzzle": puzzle,
        "variant": "classic",
        "solutions": 1,
        **blank,
        **known,
    }


def test_a_puzzle_that_takes_forcing_chains_has_no_level_and_may_reach_the_limit(shared_puzzles):
    puzzle = next(puzzle for puzzle, rating in ratings.rated() if rating == 8.9)
    row = ninelives.grade(puzzle)
    assert (row["rating"] >= 8, row["level"], row["beyond"]) == (True, None, None)
    row = ninelives.grade(puzzle, step_limit=500)
    assert (row["solutions"], row["rating"], row["beyond"]) == (1, None, "budget")


@pytest.mark.parametrize("arguments", [(None,), ("123",), (BEYOND, 0)])
def test_bad_input_is_refused(arguments):
    with pytest.raises(ninelives.NineLivesError):
        ninelives.grade(*arguments)
