"""Counts a puzzle's solutions, up to two, as an exact cover.

A candidate is a value in a cell. It meets these constraints: its cell is filled, and each of the
cell's units gets the value. A step is one guess, with all the singles that follow from it.

Cages are no part of the cover. A board that has any gets the search that prunes by their sums.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.solving.search import Search

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work

    class AnySearch(Protocol):
        solutions: list[list[int]]

        def run(self, steps: range, step_limit: int) -> Work[bool]: ...


STEP_LIMIT = 200_000
_FIRST_RUN_STEPS = 300


def solve(
    board: Board,
    cells: list[int],
    step_limit: int = STEP_LIMIT,
    new_search: Callable[[Board, list[int], list[int]], AnySearch] = Search,
) -> Work[list[list[int]] | None]:
    """Return no, one or two solutions, or None if the step limit came before the verdict.

    `new_search` is for boards without cages or marks.
    """
    held = [0] * len(board.units)
    for cell, value in enumerate(cells):
        if value:
            for unit in board.units_of[cell]:
                if held[unit] >> value & 1:
                    return []
                held[unit] |= 1 << value
    if board.banned:
        if board.against_marks(cells):
            return []
        new_search = Search
    if board.cages:
        from ninelives.engine.solving.cage_search import CageSearch

        new_search = CageSearch
    search = new_search(board, cells, held)
    # An unlucky early choice can hide all solutions for ages, so runs start over, ever longer.
    spent, allowance = 0, _FIRST_RUN_STEPS
    while spent < step_limit:
        if (yield from search.run(range(spent, min(spent + allowance, step_limit)), step_limit)):
            return search.solutions
        spent += allowance
        allowance *= 2
    return None
