"""Giving clues to an empty board, each with its opposite, so that it needs a level's reasoning.

Reasoning goes on from where it stalled, so a whole try costs about one solve. Digging would solve
once for each clue.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.generation.variants.packing import Packing, bit_length

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work

    # What is struck, and the flags of the fields that no filled cell meets.
    Position = tuple[int, int]

JUMP = 8


class Giver:
    """The true candidates count as struck from the start, so a single's field is all struck."""

    def __init__(self, board: Board, solution: list[int]) -> None:
        self._board, self._solution = board, solution
        packing = self._packing = board.table(Packing)
        self._moves = [packing.move(cell, value - 1) for cell, value in enumerate(solution)]
        # For each field, counted from 1, the cell that meets it.
        homes = self._homes = [0] * (packing.first_cell + 1) + list(range(board.cell_count))
        truths, unit_count = 0, len(board.units)
        for cell, value in enumerate(solution):
            truths |= packing.candidate(cell, value - 1)
            for unit in board.units_of[cell]:
                homes[(value - 1) * unit_count + unit + 1] = cell
        self._empty = truths, packing.flags

    def give(self, pairs: list[list[int]], level: str, most: int) -> Work[list[int] | None]:
        """At most so many cells of these pairs, as clues that need the level's reasoning.

        Easy takes pairs until hidden singles finish. The others take all that leave the easier
        reasoning stalled, and then see whether their own finishes.
        """
        naked, moves = level == "hard", self._moves
        longest = self._board.cell_count if level == "easy" else JUMP
        position, clues, spare = self._empty, [], []
        for pair in pairs:
            if len(clues) + len(pair) > most:
                break
            if position[1] & moves[pair[0]][1] or position[1] & moves[pair[-1]][1]:
                further = self._advance(position, pair, naked, longest)
                if further:
                    position = further
                    clues += pair
                yield 0.0
            else:
                spare.append(pair)
        if not (yield from self._is_at(level, position)):
            return None
        # The easier reasoning fills these anyway, so it stalls where it did.
        for pair in spare:
            if len(clues) + len(pair) <= most:
                clues += pair
        return clues

    def _is_at(self, level: str, stalled: Position) -> Work[bool]:
        if level == "easy" or not stalled[1]:
            return level == "easy" and not stalled[1]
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
        for _ in range(longest + 1):
            singles = struck + ones & unmet
            if not singles:
                return struck, unmet
            strikes, met = moves[homes[bit_length(singles) // width]]
            struck |= strikes
            unmet ^= met
        return None
