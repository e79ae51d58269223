"""The tables of a board that only techniques need."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ninelives.engine.board.board import Board

_BLOCK_KINDS = ("box", "region", "window")


class Layout:
    """Here a *block* is a box, a region or a window, and a *line* is any other unit."""

    def __init__(self, board: Board) -> None:
        size, units = board.size, range(len(board.units))
        self.rows = range(size)
        self.blocks = [unit for unit in units if board.kinds[unit] in _BLOCK_KINDS]
        self.lines = [unit for unit in units if board.kinds[unit] not in _BLOCK_KINDS]
        self.blocks_first = self.blocks + self.lines
        self.values = range(1, size + 1)
        self.all_values = (2 << size) - 2
        # For each cell and each of its units, blocks first: the unit, and its seat there as a bit.
        self.seats: list[list[tuple[int, int]]] = [[] for _ in board.units_of]
        # For each cell, a bit for each of its units and for its cage: peers have one in common.
        self.unit_bits = [0] * board.cell_count
        # For two units, the seats in the first of the cells that they share.
        overlaps = self.overlaps = [[0] * len(units) for _ in units]
        for unit in self.blocks_first:
            shared, bit = overlaps[unit], 1 << unit
            for seat, cell in enumerate(board.units[unit]):
                self.seats[cell].append((unit, 1 << seat))
                self.unit_bits[cell] |= bit
                for other in board.units_of[cell]:
                    shared[other] |= 1 << seat
        # For each cell, the others of its cage.
        self.mates: list[Sequence[int]] = [()] * board.cell_count
        for number, cage in enumerate(board.cages):
            for cell in cage["cells"]:
                self.unit_bits[cell] |= 1 << len(units) + number
                self.mates[cell] = [mate for mate in cage["cells"] if mate != cell]
        # For each unit: (seats in it, another that shares those several cells, their seats there).
        self.crossings = [
            [
                (seats, other, overlaps[other][unit])
                for other, seats in enumerate(overlaps[unit])
                if seats & (seats - 1) and other != unit
            ]
            for unit in units
        ]
        self.widest_crossing = max(
            [1] + [count(crossing[0]) for crossings in self.crossings for crossing in crossings]
        )
