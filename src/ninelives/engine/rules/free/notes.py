"""The player's marks. The board may hide one, but only the player removes it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board


class Notes:
    """Sets of values are integers with one bit for each value."""

    def __init__(self, board: Board, clues: list[int]) -> None:
        self._board = board
        self._clues = clues
        self._marks = [0] * board.cell_count
        # For each unit, the values rightly filled in since the start. Clues are left out: a mark
        # that one of them hid could never be seen at all.
        self._filled = [0] * len(board.units)
        # For each cell, the values that the coach has ruled out.
        self.struck = [0] * board.cell_count

    def has(self, cell: int, value: int) -> bool:
        return bool(self._marks[cell] >> value & 1)

    def toggle(self, cell: int, value: int) -> None:
        self._marks[cell] ^= 1 << value

    def fill(self) -> bool:
        """Mark all that the clues allow, so that the marks are still complete after an undo.

        False means that no mark was missing.
        """
        board, clues, before = self._board, self._clues, self._marks[:]
        held = [sum({1 << clues[cell] for cell in unit}) for unit in board.units]
        all_values = (2 << board.size) - 2
        for cell, units in enumerate(board.units_of):
            if not clues[cell]:
                allowed = all_values
                for unit in units:
                    allowed &= ~held[unit]
                self._marks[cell] |= allowed
        return self._marks != before

    def is_ruled_out(self, cell: int, value: int) -> bool:
        return bool(self._ruled_out(cell) >> value & 1)

    def follow(self, cell: int, value: int) -> None:
        """Take in that a cell has just got its right value, or just lost it."""
        for unit in self._board.units_of[cell]:
            self._filled[unit] ^= 1 << value

    def visible(self, cells: list[int]) -> list[list[int]]:
        """For each cell of a board, the marks that show, ascending."""
        values = range(1, self._board.size + 1)
        notes = []
        for cell, marks in enumerate(self._marks):
            shown = marks & ~self._ruled_out(cell) if marks and not cells[cell] else 0
            notes.append([value for value in values if shown >> value & 1] if shown else [])
        return notes

    def _ruled_out(self, cell: int) -> int:
        values = self.struck[cell]
        for unit in self._board.units_of[cell]:
            values |= self._filled[unit]
        return values
