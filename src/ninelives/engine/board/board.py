"""The shape of a board as tables. A set of cells is an integer with one bit for each cell."""

from __future__ import annotations

from ninelives.engine.game.presets import BOXES


class Board:
    """Cells and units. Units are numbered rows first, then columns, then boxes."""

    def __init__(self, box_width: int, box_height: int) -> None:
        size = box_width * box_height
        self.box_width = box_width
        self.box_height = box_height
        self.size = size
        self.cell_count = size * size
        self.cell_bits = [1 << cell for cell in range(self.cell_count)]
        self.all_cells = (1 << self.cell_count) - 1
        self.units_of: list[tuple[int, int, int]] = []
        self.units: list[list[int]] = [[] for _ in range(3 * size)]
        self.unit_sets = [0] * (3 * size)
        for cell, bit in enumerate(self.cell_bits):
            row, column = divmod(cell, size)
            box = row // box_height * box_height + column // box_width
            units = (row, size + column, 2 * size + box)
            self.units_of.append(units)
            for unit in units:
                self.units[unit].append(cell)
                self.unit_sets[unit] |= bit
        sets = self.unit_sets
        # For each cell, every cell but itself and its peers.
        self.strangers = [
            self.all_cells ^ (sets[row] | sets[column] | sets[box])
            for row, column, box in self.units_of
        ]

    def around(self, cell: int, reach: int) -> list[int]:
        """The cells within `reach` rows and columns of a cell, itself included."""
        size = self.size
        row, column = divmod(cell, size)
        return [
            near_row * size + near_column
            for near_row in range(max(0, row - reach), min(size, row + reach + 1))
            for near_column in range(max(0, column - reach), min(size, column + reach + 1))
        ]

    def is_solved(self, cells: list[int]) -> bool:
        """Whether every unit holds every value."""
        values = set(range(1, self.size + 1))
        return all({cells[cell] for cell in unit} == values for unit in self.units)


_built: dict[int, Board] = {}


def classic_board(size: int) -> Board:
    """The tables for one size, built when first needed."""
    if size not in _built:
        _built[size] = Board(*BOXES[size])
    return _built[size]
