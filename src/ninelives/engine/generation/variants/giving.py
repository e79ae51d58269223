"""Giving clues to an empty board, each with its opposite, until a level's reasoning solves it.

Reasoning goes on from where it stalled, so a whole try costs little more than one solve. Digging
would solve once for each clue.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.solving.singles import RightCells

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.variants.notes import Notes


class _Singles:
    """How far hidden singles get, with `naked` ones if asked."""

    def __init__(self, position: RightCells, holes: list[int], naked: bool) -> None:
        self._position = position
        self._naked = naked
        self.holes = holes

    def given(self, clues: list[int]) -> Work[_Singles]:
        position = self._position.copy()
        cells = position.cells
        for cell in clues:
            if not cells[cell]:
                position.fill(cell)
        holes = [cell for cell in self.holes if not cells[cell]]
        position.fill_singles(holes, None, self._naked)
        yield 0.0
        return _Singles(position, [cell for cell in holes if not cells[cell]], self._naked)


class _Basics:
    """How far singles, locked candidates, pairs and triples get."""

    def __init__(self, board: Board, solution: list[int], start: Notes | None = None) -> None:
        from ninelives.engine.generation.variants.notes import Notes

        self._board, self._solution = board, solution
        self._notes = Notes(board, solution)
        if start:
            self._notes.masks = start.masks[:]
        self.holes = self._notes.holes

    def given(self, clues: list[int]) -> Work[_Basics]:
        from ninelives.engine.generation.variants.notes import BASICS

        further = _Basics(self._board, self._solution, self._notes)
        for cell in clues:
            further._notes.fill(cell)
        yield from further._notes.settle(BASICS)
        further.holes = further._notes.holes
        return further


def give_clues(
    board: Board, solution: list[int], pairs: list[list[int]], level: str, most: int
) -> Work[list[int] | None]:
    """At most so many cells of these pairs, as clues that need the level's reasoning."""
    empty, cells = RightCells(board, solution), list(range(board.cell_count))
    own: _Singles | _Basics = _Singles(empty, cells, level == "medium")
    if level == "hard":
        own = _Basics(board, solution)
    below = _Singles(empty, cells, level == "hard")
    blind = most // 3
    clues = [cell for pair in pairs[:blind] for cell in pair]
    own = yield from own.given(clues)
    # How many of the clues `below` has had.
    known = 0
    for pair in pairs[blind:]:
        if own.holes and pair[0] not in own.holes and pair[-1] not in own.holes:
            continue
        if len(clues) + len(pair) > most:
            return None
        further = yield from own.given(pair)
        if further.holes:
            own, clues = further, clues + pair
            continue
        stalled: list[int] = []
        if level != "easy":
            if known < len(clues):
                below, known = (yield from below.given(clues[known:])), len(clues)
            if not below.holes:
                return None
            stalled = (yield from below.given(pair)).holes
            if not stalled:
                continue
        return _topped_up(clues + pair, pairs, stalled, most)
    return None


def _topped_up(
    clues: list[int], pairs: list[list[int]], stalled: list[int], most: int
) -> list[int]:
    """With pairs that the easier reasoning would fill anyway, so that it stalls where it did."""
    barred = set(clues + stalled)
    for pair in pairs:
        if len(clues) + len(pair) <= most and pair[0] not in barred and pair[-1] not in barred:
            clues += pair
    return clues
