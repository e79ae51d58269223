"""Digging towards a level of Sudoku.

A pair goes if the level's reasoning still solves the puzzle. Most digs end too easy, but close to
puzzles that are not, so they go on by trading pairs before a fresh board is tried.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.generation.symmetric.digging import Dig
from ninelives.engine.generation.v1.filling import fill_board
from ninelives.engine.generation.v1.rivals import Rivals

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work

_BOARD_BUDGET = 2000
_TRADES = 30
# With fewer, most trades lead back to the puzzle that they began with.
_PAIRS_GIVEN = 3


def generate(
    board: Board, stream: Stream, level: str, most: int
) -> Work[tuple[list[int], list[int]]]:
    """Clues and solution, from the first board that gives a puzzle of the level."""
    for _ in range(_BOARD_BUDGET):
        solution = yield from fill_board(board, stream)
        clues = solution and (yield from _dig(board, solution, stream, level, most))
        if solution and clues:
            return clues, solution
    raise EngineError("error-no-puzzle")


def _dig(
    board: Board, solution: list[int], stream: Stream, level: str, most: int
) -> Work[list[int] | None]:
    """At most so many clues that need the level's reasoning, or None if this board gives none."""
    dig = Dig(board, solution)
    pairs = stream.shuffled(range((board.cell_count + 1) // 2))
    if level == "easy":
        return (yield from _dig_easy(dig, pairs, most))
    search = _Search(dig, level, most)
    is_found = yield from search.through(pairs)
    cells = dig.position.cells
    for _ in range(_TRADES):
        if is_found:
            break
        kept = [pair for pair in pairs if cells[pair]]
        taken = [pair for pair in pairs if not cells[pair]]
        given = [taken.pop(stream.below(len(taken))) for _ in range(_PAIRS_GIVEN)]
        for pair in given:
            dig.give(pair)
        is_found = yield from search.through(kept + given)
    if not is_found:
        return None
    dig.top_up(pairs, search.naked, most)
    return cells


def _dig_easy(dig: Dig, pairs: list[int], most: int) -> Work[list[int] | None]:
    for pair in pairs:
        dig.take(pair)
        if not dig.is_plain(pair, False):
            yield 0.0
            if dig.stall(pair, False):
                dig.give(pair)
        if dig.clue_count() <= most:
            return dig.position.cells
    return None


class _Search:
    def __init__(self, dig: Dig, level: str, most: int) -> None:
        self._dig = dig
        self._level = level
        self._most = most
        self._rivals = Rivals(dig.position.board, dig.position.solution)
        # Whether naked singles are among those that must not suffice.
        self.naked = level != "medium"
        # Whether singles may fail to solve the puzzle as it stands.
        self._is_past_singles = False

    def through(self, pairs: list[int]) -> Work[bool]:
        """Try each of these pairs once. True as soon as the puzzle is as wanted."""
        dig = self._dig
        for pair in pairs:
            if self._keeps_out_a_rival(pair):
                continue
            yield 0.0
            dig.take(pair)
            is_at_level = yield from self._judge(pair)
            if is_at_level is None:
                dig.give(pair)
            elif is_at_level and dig.clue_count() <= self._most:
                return True
        return False

    def _keeps_out_a_rival(self, pair: int) -> bool:
        """Most pairs of a trade fail for a reason found before, which is quicker than a take."""
        cells = self._dig.position.cells
        other = len(cells) - 1 - pair
        values = cells[pair], cells[other]
        cells[pair] = cells[other] = 0
        is_known = self._rivals.is_known(cells, pair) or self._rivals.is_known(cells, other)
        cells[pair], cells[other] = values
        return is_known

    def _judge(self, pair: int) -> Work[bool | None]:
        """Whether the puzzle needs the level's reasoning now, or None if that does not solve it."""
        dig, rivals, naked = self._dig, self._rivals, self.naked
        if not self._is_past_singles and dig.is_plain(pair, naked):
            return False
        cells, taken = dig.position.cells, dig.cells_of(pair)
        for cell in taken:
            if rivals.can_swap(cells, cell):
                return None
        reached = dig.reach(naked) if self._is_past_singles else dig.stall(pair, naked)
        if reached is None or 0 not in reached.cells:
            self._is_past_singles = False
            return False
        yield 0.0
        if naked:
            from ninelives.engine.generation.symmetric.reasoning import judge

            verdict = yield from judge(reached, taken, self._level, rivals)
        else:
            left = [hole for hole in dig.holes if not reached.cells[hole]]
            verdict = reached.fill_singles(left, None, True) or None
        if verdict is not None:
            self._is_past_singles = True
        return verdict
