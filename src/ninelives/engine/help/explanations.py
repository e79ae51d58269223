"""What the coach, a hint and a review all start from, and what they all answer with."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.techniques.family import SINGLES
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import Ladder
from ninelives.engine.techniques.technique import TAUGHT

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.techniques.protocol import Explanation, Told

SINGLES_LADDER = Ladder([TAUGHT], [SINGLES])


def grid_of(
    board: Board, cells: list[int], struck: list[int], clues: list[int] | None = None
) -> Grid:
    """The true candidates of a game's right cells, less those that the coach has struck."""
    return Grid(board, cells, [~mask for mask in struck], True, clues)


def explanation(grid: Grid, told: Told) -> Explanation:
    candidates = [list(members(mask)) for mask in grid.candidates]
    return {"position": {"cells": grid.cells[:], "candidates": candidates}, "step": told}
