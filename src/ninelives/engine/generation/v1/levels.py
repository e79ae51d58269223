"""Digging for a level of free rules, which fixes the reasoning as well as the number of clues."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.generation.v1.reasoning import (
    CHAINS,
    HIDDEN_SINGLES,
    SINGLES,
    SUBSETS,
    reach,
    wins_back,
)
from ninelives.engine.generation.v1.rivals import Rivals
from ninelives.engine.solving.singles import RightCells

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work

# level: (is solved by, is not solved by)
_REASONING = {
    "easy": (HIDDEN_SINGLES, None),
    "medium": (SINGLES, HIDDEN_SINGLES),
    "hard": (SUBSETS, SINGLES),
    "extreme": (CHAINS, SUBSETS),
}
_TRADES = 40
_GLANCES_PER_SLICE = 24


def dig_for_level(
    board: Board, solution: list[int], stream: Stream, level: str, clue_count: int
) -> Work[list[int] | None]:
    """Return the clues, or None if this board cannot reach the level."""
    dig = _Dig(board, solution, stream, level, clue_count)
    cells = list(range(len(solution)))
    if level != "extreme":
        return (yield from dig.through(stream.shuffled(cells)))
    clues = yield from dig.through(dig.scarce_first(cells))
    # Most digs end a clue or two short of Extreme. A clue given back often frees others, and that
    # is several times quicker than starting on a fresh board.
    for _ in range(_TRADES):
        if clues is not None:
            break
        clues = yield from dig.trade()
    return clues


class _Dig:
    def __init__(
        self, board: Board, solution: list[int], stream: Stream, level: str, clue_count: int
    ) -> None:
        self._stream = stream
        self._wanted = board.cell_count - clue_count
        self._enough, self._too_little = _REASONING[level]
        self._position = RightCells.of(board, solution, solution)
        self._rivals = Rivals(board, solution)
        self._boxes = [units[2] % board.size for units in board.units_of]
        # Latest first: the order in which singles are likely to refill them.
        self._holes: list[int] = []

    def through(self, order: Iterable[int]) -> Work[list[int] | None]:
        """Try each of these clues once. Returns the puzzle as soon as there is one.

        Few puzzles need their level's reasoning at the moment when they reach its count. So
        digging goes on until the easier reasoning stalls, and then gives back clues which that
        would have filled anyway. It still stalls at the same place.
        """
        position, holes = self._position, self._holes
        is_single = position.is_single if self._enough >= SINGLES else position.is_hidden
        for tried, cell in enumerate(order):
            if tried % _GLANCES_PER_SLICE == 0:
                yield 0.0
            if self._rivals.is_known(position.cells, cell):
                continue
            position.clear(cell)
            if not is_single(cell) and not (
                yield from wins_back(position, holes, cell, self._enough, self._rivals)
            ):
                position.fill(cell)
                continue
            holes.insert(0, cell)
            owed = len(holes) - self._wanted
            if owed < 0:
                continue
            if self._too_little is None:
                return position.cells
            yield 0.0
            reached = yield from reach(position, holes, self._too_little)
            if 0 in reached:
                spare = [hole for hole in holes if reached[hole]]
                if len(spare) >= owed and (yield from self._is_within_level()):
                    for hole in self._stream.shuffled(spare)[:owed]:
                        position.fill(hole)
                    return position.cells
                position.fill(holes.pop(0))
        return None

    def _is_within_level(self) -> Work[bool]:
        """Every other reasoning has been tried after each clue, but chains are left to the end."""
        if self._enough != CHAINS:
            return True
        return 0 not in (yield from reach(self._position, self._holes, CHAINS))

    def trade(self) -> Work[list[int] | None]:
        """Give back a clue, likelier of a plentiful value in a full box, and try the others."""
        position, holes = self._position, self._holes
        clues = [cell for cell, value in enumerate(position.cells) if value]
        tallies = self._tallies(clues)
        given = holes.pop(self._draw(self._weights(holes, tallies)))
        position.fill(given)
        before = len(holes)
        weights = self._weights(clues, tallies)
        scarcest_first = sorted([(weights[index], cell) for index, cell in enumerate(clues)])
        found = yield from self.through([cell for _, cell in scarcest_first])
        if found is None and len(holes) == before:
            position.clear(given)
            holes.insert(0, given)
        return found

    def scarce_first(self, clues: list[int]) -> Iterator[int]:
        """Draw each clue once, the likelier the more holes its value and its box have by then."""
        position = self._position
        by_value, by_box = tallies = self._tallies(self._holes)
        untried = clues[:]
        while untried:
            cell = untried.pop(self._draw(self._weights(untried, tallies)))
            yield cell
            if not position.cells[cell]:
                by_value[position.solution[cell]] += 1
                by_box[self._boxes[cell]] += 1

    def _tallies(self, cells: list[int]) -> tuple[list[int], list[int]]:
        """For each value and each box, one more than the number of these cells that it has."""
        board = self._position.board
        by_value, by_box = [1] * (board.size + 1), [1] * board.size
        for cell in cells:
            by_value[self._position.solution[cell]] += 1
            by_box[self._boxes[cell]] += 1
        return by_value, by_box

    def _weights(self, cells: list[int], tallies: tuple[list[int], list[int]]) -> list[int]:
        (by_value, by_box), solution, boxes = tallies, self._position.solution, self._boxes
        # Gentler powers leave little trace: by the end of a dig every tally is high.
        by_value = [tally * tally * tally for tally in by_value]
        by_box = [tally * tally for tally in by_box]
        return [by_value[solution[cell]] * by_box[boxes[cell]] for cell in cells]

    def _draw(self, weights: list[int]) -> int:
        ticket, index = self._stream.below(sum(weights)), 0
        while ticket >= weights[index]:
            ticket -= weights[index]
            index += 1
        return index
