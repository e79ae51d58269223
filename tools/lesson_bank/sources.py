"""Seeded puzzles to look through: the games' own, and those made to need a technique."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.seeds import fnv1a
from ninelives.engine.core.streams import Stream
from ninelives.engine.core.work import finish
from ninelives.engine.game.puzzle import Recipe, generated_puzzle
from ninelives.engine.generation.orders.goals import Band, Goal, Needs
from ninelives.engine.generation.orders.search import Search
from ninelives.engine.solving.solver import solve
from ninelives.engine.techniques.family import FAMILIES
from ninelives.engine.techniques.grid import Grid

if TYPE_CHECKING:
    from collections.abc import Callable

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.difficulty import Made

VARIANT_OF = {
    technique.id: next(it for it in ("classic", "killer", "jigsaw") if family.suits(it))
    for family in FAMILIES
    for technique in family.techniques()
}
_LEVELS = {
    "classic": ["extreme"],
    "killer": ["easy", "medium", "hard"],
    "jigsaw": ["hard"],
    "x": ["easy"],
    "windoku": ["easy"],
}
_BANDS = [(72, 80), (83, 90), (72, 83), (88, 90), (89, 90)]
# An order stops digging at so many clues.
_ENOUGH = 30


def generated(variant: str, seed: int) -> Grid:
    levels = _LEVELS[variant]
    board, clues, _ = finish(_made(variant, levels[seed % len(levels)], seed))
    return Grid(board, clues, unique=True, clues=clues)


def ordered(name: str, seed: int, step_limit: int) -> Grid:
    """A puzzle that needs the technique, or else the nearest to one."""
    return _nearest(
        VARIANT_OF[name], lambda it: Needs(it, name, False), f"{name} {seed}", step_limit
    )


def hard(seed: int, step_limit: int) -> Grid:
    """One that is past the games' hardest level."""
    band = _BANDS[seed % len(_BANDS)]
    return _nearest("classic", lambda it: Band(it, *band), f"hard {seed}", step_limit)


def _nearest(variant: str, goal: Callable[[Board], Goal], seed: str, step_limit: int) -> Grid:
    stream = Stream(fnv1a(seed))
    search = Search(lambda: _made(variant, "easy", stream.draw()), goal, solve, _ENOUGH)
    finish(search.run("none", stream, step_limit))
    board, clues, _ = search.nearest()
    return Grid(board, clues, unique=True, clues=clues)


def _made(variant: str, level: str, seed: int) -> Work[Made]:
    fields = {"rules": "free", "size": 9, "level": level, "seed": str(seed), "generator": 1}
    if variant != "classic":
        fields |= {"rules": "paper", "variant": variant}
    puzzle = yield from generated_puzzle(Recipe(fields))
    return puzzle.recipe.board, puzzle.clues, puzzle.solution
