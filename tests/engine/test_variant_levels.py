"""Generated variants. `python3 run.py bench variant_levels` checks thirty of each in this way."""

import hashlib
import json
from functools import cache

import pytest

from ninelives.engine.board.board import Board, classic_board
from ninelives.engine.core.streams import Stream
from ninelives.engine.core.work import finish
from ninelives.engine.game.puzzle import Recipe, generated_puzzle
from ninelives.engine.generation.v1.filling import fill_board
from ninelives.engine.generation.variants.cages import Cutter
from ninelives.engine.generation.variants.packing import _bit_length
from ninelives.engine.generation.variants.sums import RULES, CageNotes
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import Ladder, climb
from ninelives.engine.techniques.technique import EASY, HARD, KILLER_MEDIUM, MEDIUM
from tests.engine.reference import cells_of
from tests.engine.variant_levels import RECIPES, faults_of, generate
from tests.micropython.conftest import CPython

DIGESTS = {
    "x": "767565f0b37efba8",
    "windoku": "b8fb663f897ba3d4",
    "jigsaw": "3f7f93f78fd87bcd",
    "killer": "048939cff53ffd36",
}


@cache
def puzzles(recipe):
    return [generate(CPython(), *recipe, seed) for seed in range(3)]


@pytest.mark.parametrize("recipe", RECIPES, ids=str)
def test_one_solution_that_needs_the_rule_and_the_reasoning_of_the_level(recipe):
    assert faults_of(CPython(), puzzles(recipe)[0]) == []


def test_the_checks_can_fail():
    made = puzzles(("x", 9, "deal", "easy"))[0]
    nearly_full = made | {"puzzle": "." + made["solution"][1:]}
    assert faults_of(CPython(), nearly_full) == ["needs the rule", "clues"]
    assert "one solution" in faults_of(CPython(), made | {"puzzle": "." * 81})
    killer = puzzles(("killer", 6, "paper", "hard"))[0]
    assert faults_of(CPython(), killer | {"level": "medium"}) == ["level"]


@pytest.mark.parametrize("variant", DIGESTS)
def test_a_seed_keeps_its_puzzle(variant):
    """If this fails, shared seeds would change: make the change a new generator version."""
    made = [it for recipe in sorted(RECIPES) if recipe[0] == variant for it in puzzles(recipe)]
    text = json.dumps([[it["puzzle"], it.get("regions"), it.get("cages")] for it in made])
    assert hashlib.sha256(text.encode()).hexdigest()[:16] == DIGESTS[variant]


def test_killers_have_givens_only_at_easy():
    for recipe in (it for it in RECIPES if it[0] == "killer"):
        assert {any(cells_of(it["puzzle"])) for it in puzzles(recipe)} == {recipe[3] == "easy"}


@pytest.mark.parametrize("size", [6, 9])
def test_jigsaws_differ_in_their_regions(size):
    made = [generate(CPython(), "jigsaw", size, "deal", "easy", seed) for seed in range(30)]
    assert len({tuple(it["regions"]) for it in made}) >= 28


@pytest.mark.parametrize(("size", "cuts"), [(6, 12), (9, 6)])
def test_the_generators_reasoning_stalls_where_the_ladder_does(size, cuts):
    """At Hard it may stall sooner, since no level above must resist it."""
    boxes, stream = classic_board(size), Stream(size)
    easy = [EASY, MEDIUM]
    scales = {"easy": easy, "medium": [*easy, KILLER_MEDIUM], "hard": [*easy, KILLER_MEDIUM, HARD]}
    for _ in range(cuts):
        solution, cages = finish(fill_board(boxes, stream)), None
        while not cages:
            cages = Cutter(boxes, solution, stream, (2, 2, 3, 4)).cut(list(range(size * size)))
        summed = [{"cells": sorted(it), "sum": sum(solution[at] for at in it)} for it in cages]
        grid = Grid(Board(boxes.definition | {"cages": summed}), [0] * size * size)
        notes = CageNotes(boxes, solution, cages)
        for level, rules in RULES.items():
            finish(climb(grid, Ladder(scales[level])))
            finish(notes.settle(rules))
            masks = zip(notes.masks, grid.candidates, strict=True)
            kept = [ours & theirs if level == "hard" else ours for ours, theirs in masks]
            assert kept == grid.candidates, level


def test_the_stand_in_for_bit_length():
    numbers = [(1 << bits) - less for bits in (*range(70), 3599, 3600) for less in (0, 1)]
    assert [_bit_length(it) for it in numbers] == [it.bit_length() for it in numbers]


def test_progress_rises_all_the_way():
    order = {"rules": "paper", "size": 9, "level": "hard", "seed": "1", "variant": "killer"}
    reports = list(generated_puzzle(Recipe(order)))
    assert reports == sorted(set(reports))
    assert 0 < reports[0] < reports[-1] < 1


@pytest.mark.parametrize(
    "change",
    [{"variant": "x+killer"}, {"variant": "x", "size": 16}, {"level": "expert"}],
    ids=str,
)
def test_a_recipe_without_a_generator_is_refused(change):
    order = {"rules": "paper", "size": 9, "level": "easy", "seed": "1", "variant": "jigsaw"}
    order |= {"clues": 30, "graded": True, "budgets": {"hints": None}}
    with pytest.raises(ValueError, match=r"error-no-puzzle|error-variant"):
        finish(generated_puzzle(Recipe(order | change)))
