"""Digging clues out of a solved board in pairs, each cell with its opposite."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.solving.singles import RightCells

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work

_GLANCES_PER_SLICE = 16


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

    def by_singles(self, pairs: list[int], naked: bool, enough: int) -> Work[list[int]]:
        """Take each pair that singles win back, down to `enough` clues. Returns those that stay."""
        position = self.position
        is_single = position.is_single if naked else position.is_hidden
        kept: list[int] = []
        for tried, pair in enumerate(pairs):
            if self.clue_count() <= enough:
                return kept + pairs[tried:]
            if tried % _GLANCES_PER_SLICE == 0:
                yield 0.0
            self.take(pair)
            if is_single(pair) and is_single(self._last - pair):
                continue
            yield 0.0
            if not position.copy().fill_singles(self.holes, None, naked):
                self.give(pair)
                kept.append(pair)
        return kept


def dig_in_pairs(
    board: Board, solution: list[int], stream: Stream, level: str, most: int
) -> Work[list[int] | None]:
    """At most so many clues that need the level's reasoning, or None if this board has none."""
    dig = Dig(board, solution)
    pairs = stream.shuffled(range((board.cell_count + 1) // 2))
    yield from dig.by_singles(pairs, level != "easy", most)
    return dig.position.cells if dig.clue_count() <= most else None
