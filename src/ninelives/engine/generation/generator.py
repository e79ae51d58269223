"""The puzzle behind a recipe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.errors import EngineError
from ninelives.engine.generation.digging import dig_for_singles
from ninelives.engine.generation.filling import fill_board
from ninelives.engine.puzzle import Puzzle
from ninelives.engine.work import reporting

if TYPE_CHECKING:
    from ninelives.engine.puzzle import Recipe
    from ninelives.engine.work import Work

_BOARD_BUDGET = 2000
# A board's chance is the same each time, so the bar closes a share of its gap for each.
_GAP_LEFT = 0.7


def generate(recipe: Recipe) -> Work[Puzzle]:
    """Fill and dig boards until one reaches the level."""
    geometry = recipe.geometry
    stream = recipe.stream("puzzle")
    for board in range(_BOARD_BUDGET):
        solution = yield from fill_board(geometry, stream)
        if solution is None:
            continue
        if recipe.rules == "deal":
            order = stream.shuffled(range(geometry.cell_count))
            clues = yield from dig_for_singles(geometry, solution, order, recipe.level.clues)
        else:
            from ninelives.engine.generation.levels import dig_for_level

            dig = dig_for_level(recipe, solution, stream)
            clues = yield from reporting(1 - _GAP_LEFT ** (board + 1), dig)
        if clues is not None:
            return Puzzle(recipe, clues, solution)
    raise EngineError("error-no-puzzle")
