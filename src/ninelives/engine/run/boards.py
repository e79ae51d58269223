"""A board that singles solve, and that the plainer singles do not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import Board
from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.work import creeping
from ninelives.engine.run.sight import BOX, LINE, NAKED, fill_up_to, sight_of
from ninelives.engine.solving.singles import RightCells

if TYPE_CHECKING:
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.difficulty import Made

_BOARD_BUDGET = 2000
_DIGS_PER_BOARD = 6
_SLICES_TO_HALF = 200
_SLICES_JOINED = 8


def make_board(given: Board, variant: str, count: int, needs: int, stream: Stream) -> Work[Made]:
    """A jigsaw takes only the size from `given`."""
    return creeping(_SLICES_TO_HALF, _SLICES_JOINED, _search(given, variant, count, needs, stream))


def _search(given: Board, variant: str, count: int, needs: int, stream: Stream) -> Work[Made]:
    for _ in range(_BOARD_BUDGET):
        board = given
        if variant == "jigsaw":
            from ninelives.engine.generation.variants.regions import draw_regions

            board = Board({"regions": (yield from draw_regions(given, given.size > 6, stream))})
        if board.is_classic:
            from ninelives.engine.generation.v1.filling import fill_board

            solution = yield from fill_board(board, stream)
        else:
            from ninelives.engine.generation.variants.filling import fill_any

            solution = yield from fill_any(board, stream)
        if solution is None or (board is not given and given.is_solved(solution)):
            continue
        for _ in range(_DIGS_PER_BOARD):
            clues = yield from _dig(RightCells.of(board, solution, solution), count, needs, stream)
            if clues:
                return board, clues, solution
    raise EngineError("error-no-puzzle")


def _dig(position: RightCells, count: int, needs: int, stream: Stream) -> Work[list[int] | None]:
    """Dig until the plainer singles get stuck, and then give back clues that leave them stuck."""
    cell_count = position.board.cell_count
    holes: list[int] = []
    for cell in stream.shuffled(range(cell_count)):
        position.clear(cell)
        if sight_of(position, cell) <= needs:
            holes.insert(0, cell)
        elif needs > BOX and position.copy().fill_singles(holes, cell, needs == NAKED):
            holes.append(cell)
        else:
            position.fill(cell)
        if needs == BOX and cell_count - len(holes) == count:
            return position.cells
        yield 0.0
    spare = count - (cell_count - len(holes))
    if needs == BOX or spare < 0 or _finishes(position, needs - 1):
        return None
    for pick in stream.shuffled(holes):
        if not spare:
            break
        position.fill(pick)
        if _finishes(position, needs - 1):
            position.clear(pick)
        else:
            spare -= 1
        yield 0.0
    # The dig counts every hidden single, and so may have leant on a diagonal or a window.
    is_fair = needs != LINE or _finishes(position, LINE)
    return position.cells if is_fair and not spare else None


def _finishes(position: RightCells, hardest: int) -> bool:
    return len(fill_up_to(position.copy(), hardest)) == position.cells.count(0)
