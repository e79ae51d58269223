"""A jigsaw's regions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.variants.jigsaw import in_reading_order
from ninelives.engine.core.masks import count
from ninelives.engine.generation.variants.sides import sides_of

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work

_CELLS_PER_TRADE = 5


def draw_regions(boxes: Board, symmetric: bool, stream: Stream) -> Work[list[int]]:
    """Start from the boxes, and let neighbours trade cells until nothing is plain."""
    layout, trades = _Layout(boxes, symmetric), 0
    while True:
        # Most trades of a cell that has just moved would only take it back.
        is_new = [True] * boxes.cell_count
        for cell in stream.shuffled(range(boxes.cell_count)):
            offer = layout.trade(cell, is_new, stream) if is_new[cell] else None
            if offer is not None:
                is_new[cell] = is_new[offer] = False
                trades += 1
                if trades * _CELLS_PER_TRADE >= boxes.cell_count and not layout.is_plain():
                    return in_reading_order(layout.regions)
                yield 0.0


class _Layout:
    """If it is `symmetric` under a half turn, region `r` lies opposite region `size - 1 - r`."""

    def __init__(self, boxes: Board, symmetric: bool) -> None:
        self._symmetric = symmetric
        size = self._size = boxes.size
        self._sides = boxes.table(sides_of)
        self.regions = [units[2] - 2 * size for units in boxes.units_of]
        self._cells = boxes.units[2 * size :]

    def trade(self, cell: int, is_new: list[bool], stream: Stream) -> int | None:
        """Swap a cell for a new one of a neighbour, and return that, if the shapes allow."""
        regions, sides, last = self.regions, self._sides, len(self.regions) - 1
        one = regions[cell]
        others = [regions[near] for near in sides[cell] if regions[near] != one]
        if not others:
            return None
        pool, pick = divmod(stream.draw(), len(others))
        other = others[pick]
        offers = [
            offer
            for offer in self._cells[other]
            if is_new[offer]
            for near in sides[offer]
            if regions[near] == one and near != cell
        ]
        if not offers:
            return None
        offer = offers[pool % len(offers)]
        traded, top = regions[:], self._size - 1
        traded[cell], traded[offer] = other, one
        if self._symmetric:
            if last in (2 * cell, 2 * offer):
                return None
            traded[last - cell], traded[last - offer] = top - other, top - one
        first = self._shape(traded, offer)
        second = first and self._shape(traded, cell)
        if not second:
            return None
        self.regions = traded
        for region, cells in ((one, first), (other, second)):
            self._cells[region] = cells
            if self._symmetric:
                self._cells[top - region] = [last - it for it in cells]
        return offer

    def _shape(self, regions: list[int], gained: int) -> list[int]:
        """A cell's region, or nothing if that is in pieces or has over two thirds of a line."""
        size, sides = self._size, self._sides
        region, found = regions[gained], [gained]
        for cell in found:
            for near in sides[cell]:
                if regions[near] == region and near not in found:
                    found.append(near)
        if len(found) < size:
            return []
        row, column = divmod(gained, size)
        across = regions[row * size : (row + 1) * size].count(region)
        down = [cell % size for cell in found].count(column)
        return found if 3 * max(across, down) <= 2 * size else []

    def is_plain(self) -> bool:
        """Whether a region is a rectangle, or a wall runs straight across the board."""
        size = self._size
        # The gaps between rows, and then between columns, that some region reaches across.
        crossed = 0
        for cells in self._cells:
            rows = columns = 0
            for cell in cells:
                rows |= 1 << cell // size
                columns |= 1 << cell % size
            if count(rows) * count(columns) == size:
                return True
            crossed |= (rows & rows >> 1) << size | columns & columns >> 1
        return count(crossed) < 2 * (size - 1)
