"""Digging clues out of a solved board in pairs, each cell with its opposite."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.solving.singles import RightCells

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board


class Dig:
    """A puzzle in the making. A *pair* is named by its first cell; the centre pairs with itself."""

    def __init__(self, board: Board, solution: list[int]) -> None:
        self.position = RightCells.of(board, solution, solution)
        # Latest first: the order in which singles are likely to refill them.
        self.holes: list[int] = []
        self._last = board.cell_count - 1

    def clue_count(self) -> int:
        return self._last + 1 - len(self.holes)

    def cells_of(self, pair: int) -> list[int]:
        return [pair] if 2 * pair == self._last else [pair, self._last - pair]

    def take(self, pair: int) -> None:
        for cell in self.cells_of(pair):
            self.position.clear(cell)
            self.holes.insert(0, cell)

    def give(self, pair: int) -> None:
        for cell in self.cells_of(pair):
            self.position.fill(cell)
            self.holes.remove(cell)

    def is_plain(self, pair: int, naked: bool) -> bool:
        """Whether both cells of a taken pair are hidden singles, or `naked` ones if asked."""
        is_single = self.position.is_single if naked else self.position.is_hidden
        return is_single(pair) and is_single(self._last - pair)

    def reach(self, naked: bool) -> RightCells:
        """The position once such singles have filled all that they can."""
        reached = self.position.copy()
        reached.fill_singles(self.holes, None, naked)
        return reached

    def stall(self, pair: int, naked: bool) -> RightCells | None:
        """The same, or None as soon as they have won back a taken pair."""
        reached, holes = self.position.copy(), self.holes
        is_single = reached.is_single if naked else reached.is_hidden
        for cell in self.cells_of(pair):
            if not reached.cells[cell] and not is_single(cell):
                reached.fill_singles(holes, cell, naked)
                if not reached.cells[cell] and not is_single(cell):
                    return reached
                holes = [hole for hole in holes if not reached.cells[hole]]
        return None

    def top_up(self, pairs: list[int], naked: bool, most: int) -> None:
        """Give back pairs that singles would fill anyway, so that they stall where they did."""
        reached, cells = self.reach(naked).cells, self.position.cells
        for pair in pairs:
            fits = self.clue_count() + len(self.cells_of(pair)) <= most
            if fits and not cells[pair] and reached[pair] and reached[self._last - pair]:
                self.give(pair)
