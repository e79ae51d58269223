"""What a board's rules draw on it: walls, tinted diagonals and windows, and cages."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import dist

from ninelives.booklet.canvas import (
    BLACK,
    DIAGONAL,
    DIAGONAL_IN_WINDOW,
    DIAGONAL_LINE,
    INK,
    WINDOW,
    Canvas,
    Dash,
    Pen,
    Type,
)
from ninelives.engine.board.board import Board

# As x and y, in cells from the board's top left.
Point = tuple[float, float]

_TINTS = {("diagonal",): DIAGONAL, ("window",): WINDOW, ("diagonal", "window"): DIAGONAL_IN_WINDOW}
_INSET = 0.09
_DASH_PERIOD = 0.135
_SUM_SIZE = 0.26


def is_tinted(board: Board) -> bool:
    return len(board.units) > 3 * board.size


def draw_tints(canvas: Canvas, board: Board, x: float, y: float, step: float) -> None:
    size = board.size
    for cell, units in enumerate(board.units_of):
        if kinds := tuple(sorted({board.kinds[unit] for unit in units[3:]})):
            canvas.square(x + cell % size * step, y + cell // size * step, step, _TINTS[kinds])
    if "window" in board.kinds:
        # Among windows, a tint alone would not show where a diagonal runs.
        pen = Pen(DIAGONAL_LINE, step / 40)
        for kind, unit in zip(board.kinds, board.units, strict=True):
            if kind == "diagonal":
                ends = [(cell % size + 0.5, cell // size + 0.5) for cell in (unit[0], unit[-1])]
                _line(canvas, ends[0], ends[1], x, y, step, pen)


def draw_walls(canvas: Canvas, board: Board, x: float, y: float, step: float, pen: Pen) -> None:
    """Each straight run between boxes or regions is one line, whose square ends make the joints."""
    size = board.size
    region = [units[2] for units in board.units_of]
    for index in range(1, size):
        for along, across in ((1, size), (size, 1)):
            cells = [index * across + place * along for place in range(size)]
            end = 0
            for is_wall, run in groupby(region[cell] != region[cell - across] for cell in cells):
                start, end = end, end + len(list(run))
                if is_wall and along == 1:
                    _line(canvas, (start, index), (end, index), x, y, step, pen)
                elif is_wall:
                    _line(canvas, (index, start), (index, end), x, y, step, pen)


def draw_cages(canvas: Canvas, board: Board, x: float, y: float, step: float) -> None:
    """Each side begins and ends in a dash, so corners are whole. The sum stands in a gap."""
    look = Type(step * _SUM_SIZE, BLACK, bold=True)
    for cage in board.cages:
        row, column = divmod(cage["cells"][0], board.size)
        text, left = str(cage["sum"]), column + _INSET - 0.015
        canvas.put(text, x + left * step, y + (row + 0.17) * step, look)
        for loop in outlines(board.size, cage["cells"], _INSET):
            path = [*loop, loop[0]]
            if loop[0] == (column + _INSET, row + _INSET):
                path[0] = (left + canvas.measure(text, look) / step + 0.05, row + _INSET)
                path[-1] = (column + _INSET, row + 0.33)
            for start, end in pairwise(path):
                length = dist(start, end)
                period = step * length / max(1, round(length / _DASH_PERIOD))
                pen = Pen(INK, 0.08 + step / 130, Dash(period * 0.44, period * 0.56, period * 0.22))
                _line(canvas, start, end, x, y, step, pen)


def outlines(size: int, cells: list[int], inset: float) -> Iterator[list[Point]]:
    """The corners of each loop round some cells or a hole in them, from its top left corner."""
    inside = {(cell % size, cell // size) for cell in cells}
    # Each edge is its start and its direction, and has the inside on its right.
    edges = {
        (column + start_x, row + start_y, dx, dy)
        for column, row in inside
        for start_x, start_y, dx, dy in ((0, 0, 1, 0), (1, 0, 0, 1), (1, 1, -1, 0), (0, 1, 0, -1))
        if (column + dy, row - dx) not in inside
    }
    unseen = set(edges)
    while unseen:
        edge, corners = min(unseen, key=lambda it: (it[1], it[0])), []
        while edge in unseen:
            unseen.remove(edge)
            x, y, dx, dy = edge
            # Turning right first keeps cells apart that touch only at a corner.
            turns = ((x + dx, y + dy, *turn) for turn in ((-dy, dx), (dx, dy), (dy, -dx)))
            edge = x, y, next_dx, next_dy = next(it for it in turns if it in edges)
            if (next_dx, next_dy) != (dx, dy):
                corners.append((x - inset * (dy + next_dy), y + inset * (dx + next_dx)))
        yield corners[-1:] + corners[:-1]


def _line(
    canvas: Canvas, start: Point, end: Point, x: float, y: float, step: float, pen: Pen
) -> None:
    canvas.line(x + start[0] * step, y + start[1] * step, x + end[0] * step, y + end[1] * step, pen)
