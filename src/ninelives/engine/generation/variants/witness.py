"""Proof that a puzzle needs its variant's rule."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream


def find_witness(board: Board, solution: list[int], stream: Stream) -> list[int] | None:
    """A rectangle's corners, whose two values could swap but for a region, diagonal or window.

    So long as none of them is a clue, the clues have a second solution without that rule.
    """
    size = board.size
    for top in stream.shuffled(range(0, board.cell_count, size)):
        row = solution[top : top + size]
        for bottom in range(top + size, board.cell_count, size):
            for left in range(size):
                right = row.index(solution[bottom + left])
                if right > left and solution[bottom + right] == row[left]:
                    corners = [top + left, top + right, bottom + left, bottom + right]
                    units = [unit for cell in corners for unit in board.units_of[cell]]
                    broken = [board.kinds[unit] for unit in units if units.count(unit) == 1]
                    if broken and "box" not in broken:
                        return corners
    return None
