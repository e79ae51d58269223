"""Disguises for a puzzle: moves of its cells and values that leave its reasoning as it is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import Board
from ninelives.engine.core.masks import members

if TYPE_CHECKING:
    from ninelives.engine.board.protocol import BoardDefinition, Cage
    from ninelives.engine.core.streams import Stream


class Symmetry:
    """One of a board's symmetries, drawn from a stream. `board` is the board after it.

    Cages, regions and further units must keep their shape, so their boards are only turned and
    mirrored. Without `may_turn` rows stay rows, which oblong boxes need.
    Sums allow one relabelling alone: 9 for 1, 8 for 2 and so on.
    """

    def __init__(self, board: Board, stream: Stream, may_turn: bool = True) -> None:
        size = board.size
        if board.is_classic:
            width, height = board.definition["box"]
            rows, columns = _by_bands(stream, width, height), _by_bands(stream, height, width)
        else:
            rows, columns = _mirrored(stream, size), _mirrored(stream, size)
        down, across = (1, size) if may_turn and stream.below(2) else (size, 1)
        # For each cell, the one whose content it gets.
        self._sources = [row * down + column * across for row in rows for column in columns]
        values = _mirrored(stream, size) if board.cages else stream.shuffled(range(size))
        self._values = [0] + [value + 1 for value in values]
        self.board = self._moved(board) if board.cages or "regions" in board.definition else board

    def cells(self, cells: list[int]) -> list[int]:
        return [self._values[cells[source]] for source in self._sources]

    def masks(self, masks: list[int]) -> list[int]:
        values = self._values
        return [sum([1 << values[it] for it in members(masks[source])]) for source in self._sources]

    def _moved(self, board: Board) -> Board:
        if board.cages:
            cages = [self._cage(cage) for cage in board.cages]
            cages.sort(key=lambda cage: cage["cells"][0])
            return Board({"box": board.definition["box"], "cages": cages})
        regions = [board.definition["regions"][source] for source in self._sources]
        # Regions are numbered in reading order.
        order = sorted(range(board.size), key=regions.index)
        definition: BoardDefinition = {"regions": [order.index(region) for region in regions]}
        return Board(definition)

    def _cage(self, cage: Cage) -> Cage:
        cells = sorted([self._sources.index(cell) for cell in cage["cells"]])
        is_relabelled = self._values[1] != 1
        total = len(self._values) * len(cells) - cage["sum"] if is_relabelled else cage["sum"]
        return {"cells": cells, "sum": total}


def _by_bands(stream: Stream, count: int, depth: int) -> list[int]:
    bands = stream.shuffled(range(count))
    return [depth * band + line for band in bands for line in stream.shuffled(range(depth))]


def _mirrored(stream: Stream, size: int) -> list[int]:
    return list(range(size - 1, -1, -1) if stream.below(2) else range(size))
