"""A puzzle whose variant is a matter of units: diagonals, windows or regions."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import Board
from ninelives.engine.generation.variants.filling import fill_any
from ninelives.engine.generation.variants.witness import find_witness

if TYPE_CHECKING:
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.difficulty import Made

_DIGS_PER_BOARD = 5
# Each recipe brings a new board, whose tables would take longer to make than an easy puzzle.
_first_boards: dict[str, Board] = {}


def try_units(given: Board, level: str | None, most: int, stream: Stream) -> Work[Made | None]:
    """A classic board asks for a jigsaw. With no `level`, singles solve it from `most` clues."""
    # A symmetric 6×6 has only some dozens of layouts, and seldom needs more than hidden singles.
    symmetric = given.size > 6
    if given.is_classic:
        from ninelives.engine.generation.variants.regions import draw_regions

        board = shown = Board({"regions": (yield from draw_regions(given, symmetric, stream))})
    else:
        board, shown = _first_boards.setdefault(given.variant, given), given
    solution = yield from fill_any(board, stream)
    if solution is None or (given.is_classic and given.is_solved(solution)):
        return None
    corners = find_witness(board, solution, stream)
    if corners is None:
        return None
    if level:
        from ninelives.engine.generation.variants.giving import Giver

        clues = yield from Giver(board, solution, corners, symmetric).clues(level, most, stream)
    else:
        clues = yield from _dig(board, solution, corners, most, stream)
    return None if clues is None else (shown, clues, solution)


def _dig(
    board: Board, solution: list[int], corners: list[int], count: int, stream: Stream
) -> Work[list[int] | None]:
    from ninelives.engine.generation.v1.digging import dig_for_singles

    others = [cell for cell in range(board.cell_count) if cell not in corners]
    for _ in range(_DIGS_PER_BOARD):
        order = corners + stream.shuffled(others)
        clues = yield from dig_for_singles(board, solution, order, count)
        if clues and not any(clues[cell] for cell in corners):
            return clues
    return None
