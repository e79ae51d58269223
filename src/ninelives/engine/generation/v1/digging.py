"""Taking clues out of a solved board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.solving.singles import RightCells

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work

_GLANCES_PER_SLICE = 96
# The share of the progress bar for the quick first pass.
_FIRST_PASS = 0.2


def dig_for_singles(
    board: Board, solution: list[int], order: list[int], clue_count: int
) -> Work[list[int] | None]:
    """Dig down to `clue_count` clues, or return None if this board cannot get there.

    A clue goes only if singles win it back, which proves without any search that the solution
    stays unique. The first pass takes clues that are singles at once; the second, if needed,
    those that a chain of singles leads to.
    """
    position = RightCells.of(board, solution, solution)
    wanted = board.cell_count - clue_count
    holes: list[int] = []  # Latest first: the order in which singles are likely to refill them.
    kept = []
    for tried, cell in enumerate(order, 1):
        position.clear(cell)
        if position.is_single(cell):
            holes.insert(0, cell)
            if len(holes) == wanted:
                return position.cells
        else:
            position.fill(cell)
            kept.append(cell)
        if tried % _GLANCES_PER_SLICE == 0:
            yield _FIRST_PASS * tried / len(order)
    easy_holes = len(holes)
    for cell in kept:
        position.clear(cell)
        if position.singles_reach(holes, cell):
            holes.append(cell)
            if len(holes) == wanted:
                return position.cells
        else:
            position.fill(cell)
        yield _FIRST_PASS + (1 - _FIRST_PASS) * (len(holes) - easy_holes) / (wanted - easy_holes)
    return None
