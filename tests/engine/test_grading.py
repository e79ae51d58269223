"""`grade` and the whole ladder, on a seeded sample of what the `ladder` benchmark measures."""

import random

import pytest

import ninelives
from benchmarks.support import ratings
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.grading import rated_steps
from ninelives.engine.techniques.ladder import Budget, climb
from tests.engine.test_chains import BEYOND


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
    assert ratings.spearman(pairs) >= 0.95
    assert ratings.share_the_same(pairs) >= 0.9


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
