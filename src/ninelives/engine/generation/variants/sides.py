"""Which cells touch, for growing regions and cages."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board


def sides_of(board: Board) -> list[list[int]]:
    """For `Board.table`: for each cell, those that it shares a side with."""
    size = board.size
    return [
        [near for near in board.around(cell, 1) if abs(near - cell) in (1, size)]
        for cell in range(board.cell_count)
    ]
