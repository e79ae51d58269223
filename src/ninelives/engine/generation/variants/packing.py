"""All of a board's candidates in one integer, so that a few operations find every single.

It has a *field* for each value and unit, with a bit for each seat, and above those one for each
cell, with a bit for each value. A bit is set once its candidate is struck. Over each field lies a
spare bit, its *flag*: adding 1 to a field that is all struck carries into it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board


_STRIDE = 16
_powers: list[int] = []


def _bit_length(number: int) -> int:
    """For MicroPython, whose integers lack it. Comparing allocates nothing, unlike shifting."""
    if not _powers:
        _powers.extend([1 << bits for bits in range(0, 4096, _STRIDE)])
    low, high = 0, len(_powers)
    while high - low > 1:
        middle = (low + high) // 2
        if number >= _powers[middle]:
            low = middle
        else:
            high = middle
    length = low * _STRIDE
    number >>= length
    while number:
        number >>= 1
        length += 1
    return length


bit_length = getattr(int, "bit_length", _bit_length)


def _repeated(step: int, times: int) -> int:
    """So many bits, a step apart."""
    return ((1 << step * times) - 1) // ((1 << step) - 1)


class Packing:
    """For `Board.table`. Values count from 0 here."""

    def __init__(self, board: Board) -> None:
        size = self._size = board.size
        width = self.width = size + 1
        self._span = len(board.units) * width
        # The number of the first cell's field.
        self.first_cell = size * len(board.units)
        self._top = top = self.first_cell * width
        self.ones = _repeated(width, self.first_cell + board.cell_count)
        self.flags = self.ones << size
        self.unit_ones = self.ones & (1 << top) - 1
        self._units_of = board.units_of
        # For each cell, its bits and its flags among the first value's fields.
        seats = self._seats = [0] * board.cell_count
        flags = self._flags = seats[:]
        for unit, cells in enumerate(board.units):
            bit, flag = 1 << unit * width, 1 << unit * width + size
            for cell in cells:
                seats[cell] |= bit
                flags[cell] |= flag
                bit <<= 1
        # For each unit, its cells' bits for the first value: in units' fields, and in their own.
        self._in_units = [sum([seats[cell] for cell in cells]) for cells in board.units]
        self._in_cells = [sum([1 << cell * width for cell in cells]) for cells in board.units]
        self._each_value = _repeated(self._span, size)
        self._moves: list[tuple[int, int] | None] = [None] * (board.cell_count * size)

    def candidate(self, cell: int, value: int) -> int:
        return self._seats[cell] << value * self._span | 1 << self._top + cell * self.width + value

    def move(self, cell: int, value: int) -> tuple[int, int]:
        """What filling a cell strikes, itself included, and the flags of the fields it meets."""
        move = self._moves[cell * self._size + value]
        if move is None:
            in_units = in_cells = 0
            for unit in self._units_of[cell]:
                in_units |= self._in_units[unit]
                in_cells |= self._in_cells[unit]
            shift, own = value * self._span, 1 << cell * self.width + self._size
            in_cells = in_cells << value | own - (own >> self._size)
            move = self._moves[cell * self._size + value] = (
                in_cells << self._top | in_units << shift | self._seats[cell] * self._each_value,
                own << self._top | self._flags[cell] << shift,
            )
        return move
