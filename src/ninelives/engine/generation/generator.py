"""The puzzle behind a recipe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.work import reporting
from ninelives.engine.game.puzzle import Puzzle
from ninelives.engine.generation.v1.digging import dig_for_singles
from ninelives.engine.generation.v1.filling import fill_board

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.game.puzzle import Recipe

_BOARD_BUDGET = 2000
# A board's chance is the same each time, so the bar closes a share of its gap for each.
_GAP_LEFT = 0.7


def generate(recipe: Recipe) -> Work[Puzzle]:
    """Fill and dig boards until one reaches the level."""
    board = recipe.board
    stream = recipe.stream("puzzle")
    for attempt in range(_BOARD_BUDGET):
        solution = yield from fill_board(board, stream)
        if solution is None:
            continue
        if recipe.rules == "deal":
            order = stream.shuffled(range(board.cell_count))
            clues = yield from dig_for_singles(board, solution, order, recipe.level.clues)
        else:
            from ninelives.engine.generation.v1.levels import dig_for_level

            dig = dig_for_level(recipe, solution, stream)
            clues = yield from reporting(1 - _GAP_LEFT ** (attempt + 1), dig)
        if clues is not None:
            return Puzzle(recipe, clues, solution)
    raise EngineError("error-no-puzzle")
