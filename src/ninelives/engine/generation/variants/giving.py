"""Giving clues to an empty board so that it needs a level's reasoning.

Reasoning goes on from where it stalled, so a whole try costs about one solve. Digging would solve
once for each clue.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.generation.variants.packing import Packing, bit_length

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work

    # What is struck, and the flags of the fields that no filled cell meets.
    Position = tuple[int, int]

_TRIES = 60
# By size: above Easy, a pair is passed over if it sets off more singles than this.
_LONGEST_RUN = {6: 3, 9: 6}


class Giver:
    """The true candidates count as struck from the start, so a single's field is all struck."""

    def __init__(
        self, board: Board, solution: list[int], barred: list[int], symmetric: bool
    ) -> None:
        """No `barred` cell becomes a clue. A *pair* is a cell, with its opposite if `symmetric`."""
        self._board, self._solution = board, solution
        packing = self._packing = board.table(Packing)
        self._moves = [packing.move(cell, value - 1) for cell, value in enumerate(solution)]
        # For each field, counted from 1, the cell that meets it.
        homes = self._homes = [0] * (packing.first_cell + 1) + list(range(board.cell_count))
        truths, unit_count, last = 0, len(board.units), board.cell_count - 1
        for cell, value in enumerate(solution):
            truths |= packing.candidate(cell, value - 1)
            first = (value - 1) * unit_count + 1
            for unit in board.units_of[cell]:
                homes[first + unit] = cell
        self._empty = truths, packing.flags
        cells = [cell for cell in range(last + 1) if cell not in barred]
        self._pairs = [
            [cell, last - cell] if symmetric and 2 * cell < last else [cell]
            for cell in cells
            if not symmetric or (2 * cell <= last and last - cell not in barred)
        ]

    def clues(self, level: str, most: int, stream: Stream) -> Work[list[int] | None]:
        """At most so many, or None if no try gives the level."""
        for _ in range(_TRIES):
            order = stream.shuffled(range(len(self._pairs)))
            given = yield from self._try(order, level, most)
            if given:
                clues = [0] * len(self._solution)
                for cell in given:
                    clues[cell] = self._solution[cell]
                return clues
        return None

    def _try(self, order: list[int], level: str, most: int) -> Work[list[int] | None]:
        """Easy takes pairs until hidden singles finish, and then others up to its count.

        The levels above take all that leave the easier reasoning stalled, and then try their own.
        """
        board, moves, naked = self._board, self._moves, level == "hard"
        longest = board.cell_count if level == "easy" else _LONGEST_RUN[board.size]
        position, spare = self._empty, []
        given: list[int] = []
        for index in order:
            pair = self._pairs[index]
            if len(given) + len(pair) > most:
                break
            if position[1] & moves[pair[0]][1] or position[1] & moves[pair[-1]][1]:
                further = self._advance(position, pair, naked, longest)
                if further:
                    position = further
                    given += pair
            else:
                spare.append(pair)
        yield 0.0
        if level != "easy":
            return given if position[1] and (yield from self._finishes(level, position)) else None
        for pair in spare:
            if len(given) + len(pair) <= most:
                given += pair
        return None if position[1] else given

    def _finishes(self, level: str, stalled: Position) -> Work[bool]:
        if level == "medium":
            further = self._advance(stalled, [], True, self._board.cell_count)
            return further is not None and not further[1]
        from ninelives.engine.generation.variants.notes import BASICS, Notes

        notes = Notes(self._board, self._solution)
        for cell, (_, met) in enumerate(self._moves):
            if not stalled[1] & met:
                notes.fill(cell)
        yield from notes.settle(BASICS)
        return not notes.holes

    def _advance(
        self, position: Position, clues: list[int], naked: bool, longest: int
    ) -> Position | None:
        """With these clues and the singles that follow, or None if there are over so many."""
        struck, unmet = position
        packing, moves, homes = self._packing, self._moves, self._homes
        for cell in clues:
            strikes, met = moves[cell]
            if unmet & met:
                struck |= strikes
                unmet ^= met
        ones, width = packing.ones if naked else packing.unit_ones, packing.width
        while True:
            singles = struck + ones & unmet
            if not singles:
                return struck, unmet
            if not longest:
                return None
            longest -= 1
            strikes, met = moves[homes[bit_length(singles) // width]]
            struck |= strikes
            unmet ^= met
