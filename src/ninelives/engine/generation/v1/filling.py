"""A random solved board. This shares nothing with the solver, so tuning that changes no seed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import BOXES

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work

_ROW_BUDGET = 2000
_ROWS_PER_SLICE = 12


def fill_board(board: Board, stream: Stream) -> Work[list[int] | None]:
    """Fill row by row in shuffled order. None means that the budget ran out.

    A row that cannot be filled backtracks to the top of its band of boxes. That is far enough:
    after whole bands, the rest of a board can always be filled.
    """
    size = board.size
    cells: list[int] = []
    used = [0] * len(board.units)
    band_used = used[:]
    for attempt in range(1, _ROW_BUDGET + 1):
        if attempt % _ROWS_PER_SLICE == 0:
            yield 0.0
        units_of = board.units_of[len(cells) : len(cells) + size]
        row = _match_row([used[column] | used[box] for _, column, box in units_of], stream)
        band_cells = len(cells) % (size * BOXES[size][1])
        if band_cells == 0:
            band_used = used[:]
        if row is None:
            cells = cells[: len(cells) - band_cells]
            used = band_used[:]
            continue
        for place, (_, column, box) in enumerate(units_of):
            used[column] |= 1 << row[place]
            used[box] |= 1 << row[place]
        cells += row
        if len(cells) == board.cell_count:
            return cells
    return None


def _match_row(barred: list[int], stream: Stream) -> list[int] | None:
    """Give each column a different value whose bit is not among its `barred` ones."""
    size = len(barred)
    row = [0] * size
    spare = stream.shuffled(range(1, size + 1))
    for column in stream.shuffled(range(size)):
        if not _seat(column, row, spare, barred):
            return None
    return row


def _seat(column: int, row: list[int], spare: list[int], barred: list[int]) -> bool:
    """Find a column a value: a spare one, or one from a chain of columns that ends in a spare."""
    gives_to = {column: -1}
    queue = [column]
    for taker in queue:
        bar = barred[taker]
        for value in spare:
            if not bar >> value & 1:
                spare.remove(value)
                link, passed = taker, value
                while link >= 0:
                    row[link], passed = passed, row[link]
                    link = gives_to[link]
                return True
        for giver, value in enumerate(row):
            if value and not bar >> value & 1 and giver not in gives_to:
                gives_to[giver] = taker
                queue.append(giver)
    return False
