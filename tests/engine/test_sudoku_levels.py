"""Sudoku's puzzles. `python3 run.py bench levels` puts fifty of each through the same checks."""

import hashlib
from functools import cache

import pytest

import ninelives
from ninelives.engine.game.daily import daily_puzzle
from ninelives.engine.game.presets import find_preset
from ninelives.engine.game.puzzle import Recipe, generated_puzzle
from ninelives.engine.game.spec import LEVELS as ALL_LEVELS
from tests.engine.sudoku_levels import LEVELS, RECIPES, faults_of

DIGESTS = {
    4: "884b398e4050bd04",
    6: "aea88623e88198d8",
    9: "a516f652d405d830",
    12: "cfcc1d2e3b819b6e",
    16: "456961c38d64d3a1",
}


@cache
def puzzles(size, level):
    count = 20 if level == "easy" else 8 if size == 9 else 3
    return [ninelives.generate("paper", size, level, seed) for seed in range(count)]


@pytest.mark.parametrize(("size", "level"), RECIPES)
def test_one_solution_symmetry_and_the_reasoning_of_the_level(size, level):
    for made in puzzles(size, level):
        assert faults_of(made) == [], made


def test_the_checks_can_fail():
    made = puzzles(9, "extreme")[0]
    assert faults_of(made | {"level": "expert"}) == ["reasoning"]
    assert "symmetry" in faults_of(ninelives.generate("free", 9, "hard", 1))
    assert "one solution" in faults_of(puzzles(4, "easy")[0] | {"puzzle": "1" + "." * 15})


@pytest.mark.parametrize("size", LEVELS)
def test_a_seed_keeps_its_puzzle(size):
    """If this fails, shared seeds would change: make the change a new generator version."""
    lines = [made["puzzle"] for level in LEVELS[size] for made in puzzles(size, level)]
    assert hashlib.sha256("".join(lines).encode()).hexdigest()[:16] == DIGESTS[size]


@pytest.mark.parametrize("level", LEVELS[9])
def test_grade_names_the_level(level):
    for made in puzzles(9, level):
        assert ninelives.grade(made["puzzle"], rules="paper")["level"] == level
    assert ninelives.grade(made["puzzle"])["level"] == level.replace("expert", "extreme")


def test_explain_needs_a_chain_for_extreme_and_no_other():
    for level, ratings in (("expert", (3.2, 4.4)), ("extreme", (6.5, 8.0))):
        for made in puzzles(9, level)[:4]:
            steps = ninelives.explain(made["puzzle"])["steps"]
            assert ratings[0] <= max(step["rating"] for step in steps) <= ratings[1]
            assert not any("forcing" in step["technique"] for step in steps)


@pytest.mark.parametrize("size", LEVELS)
def test_a_level_that_a_size_lacks_is_refused_by_name(size):
    assert {row[0]: row[1] for row in find_preset("paper", size).levels} == LEVELS[size]
    for level in set(ALL_LEVELS) - set(LEVELS[size]):
        with pytest.raises(ValueError, match=f"“{level}”.*: {', '.join(LEVELS[size])}\\.$"):
            ninelives.generate("paper", size, level)


def test_the_daily_begins_on_its_own_day_and_only_for_nine():
    assert daily_puzzle("sudoku", "2026-12-27") == ("expert", "daily-2026-12-27", 1)
    with pytest.raises(ValueError, match="problem-daily-date"):
        daily_puzzle("sudoku", "2026-12-24")
    with pytest.raises(ValueError, match="error-no-daily"):
        daily_puzzle("sudoku-6", "2026-12-27")


def test_kids_on_six_keeps_its_puzzles():
    assert (
        ninelives.generate("deal", 6, "hard", "kitten")["puzzle"]
        == "......1.4..32.36..56........3.3..254"
    )


def test_progress_rises_all_the_way():
    recipe = Recipe({"rules": "paper", "size": 6, "level": "expert", "seed": "1"})
    reports = list(generated_puzzle(recipe))
    assert reports == sorted(set(reports))
    assert 0 < reports[0] < reports[-1] < 1
