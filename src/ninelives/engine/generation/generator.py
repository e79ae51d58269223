"""The puzzle behind a recipe."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.errors import EngineError
from ninelives.engine.generation.digging import dig_for_singles
from ninelives.engine.generation.filling import fill_board
from ninelives.engine.puzzle import Puzzle

if TYPE_CHECKING:
    from ninelives.engine.puzzle import Recipe
    from ninelives.engine.work import Work

_BOARD_BUDGET = 200


def generate(recipe: Recipe) -> Work[Puzzle]:
    """Fill and dig boards until one reaches the level's exact number of clues."""
    geometry = recipe.geometry
    stream = recipe.stream("puzzle")
    for _ in range(_BOARD_BUDGET):
        solution = yield from fill_board(geometry, stream)
        if solution is None:
            continue
        order = stream.shuffled(range(geometry.cell_count))
        clues = yield from dig_for_singles(geometry, solution, order, recipe.level.clues)
        if clues is not None:
            return Puzzle(recipe, clues, solution)
    raise EngineError("error-no-puzzle")
