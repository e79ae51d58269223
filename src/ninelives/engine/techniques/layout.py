"""The tables of a board that only techniques need."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board


class Layout:
    def __init__(self, board: Board) -> None:
        size, width, height = board.size, board.box_width or 0, board.box_height or 0
        self.rows = range(size)
        self.columns = range(size, 2 * size)
        self.lines = range(2 * size)
        self.boxes = range(2 * size, 3 * size)
        self.boxes_first = list(self.boxes) + list(self.lines)
        self.values = range(1, size + 1)
        self.all_values = (2 << size) - 2
        # For each cell: its row, its seat there as a bit, and the same for its column and box.
        self.seats: list[tuple[int, int, int, int, int, int]] = []
        for cell, (row, column, box) in enumerate(board.units_of):
            in_box = row % height * width + cell % width
            self.seats.append((row, 1 << cell % size, column, 1 << row, box, 1 << in_box))
        # For each unit: (seats in it, the box or line that shares those cells, their seats there).
        self.crossings: list[list[tuple[int, int, int]]] = [[] for _ in board.units]
        for box in self.boxes:
            shared: dict[int, tuple[int, int]] = {}
            for cell in board.units[box]:
                row, row_seat, column, column_seat, _, box_seat = self.seats[cell]
                for line, seat in ((row, row_seat), (column, column_seat)):
                    box_seats, line_seats = shared.get(line, (0, 0))
                    shared[line] = (box_seats | box_seat, line_seats | seat)
            for line in sorted(shared):
                box_seats, line_seats = shared[line]
                self.crossings[box].append((box_seats, line, line_seats))
                self.crossings[line].append((line_seats, box, box_seats))
        # For each cell, a bit for each of its units: peers have one in common.
        self.unit_bits = [1 << row | 1 << column | 1 << box for row, column, box in board.units_of]
        # The seats that each box takes up in a row, and in a column.
        self.stacks = [((1 << width) - 1) << seat for seat in range(0, size, width)]
        self.bands = [((1 << height) - 1) << seat for seat in range(0, size, height)]
        self._overlaps: list[list[int]] = []

    def overlaps(self) -> list[list[int]]:
        """For two units, the seats in the first of the cells that they share."""
        if not self._overlaps:
            self._overlaps = [[0] * len(self.crossings) for _ in self.crossings]
            for row, row_seat, column, column_seat, box, box_seat in self.seats:
                for unit, seat in ((row, row_seat), (column, column_seat), (box, box_seat)):
                    for other in (row, column, box):
                        self._overlaps[unit][other] |= seat
        return self._overlaps


_built: dict[Board, Layout] = {}


def layout_of(board: Board) -> Layout:
    if board not in _built:
        _built[board] = Layout(board)
    return _built[board]
