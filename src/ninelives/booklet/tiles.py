"""The cats or colours that a puzzle lacks, to cut out and lay on its empty cells."""

from collections.abc import Iterator
from typing import NamedTuple

from ninelives.booklet.boards import STAMPS
from ninelives.booklet.canvas import SOFT, Canvas, Dash, Pen
from ninelives.booklet.captions import draw_number
from ninelives.booklet.contents import Item
from ninelives.engine.board.lines import read_cells

# A tile leaves its cell's lines in sight.
_SHARE_OF_CELL = 0.94
_NUMBER, _INDENT, _GAP = 7, 10, 6
_CUT = Pen(SOFT, 0.2, Dash(1.2, 1.2))


class Strip(NamedTuple):
    """A row of a puzzle's tiles, `y` below its page's first. An `opening` one is numbered."""

    item: Item
    number: int
    values: list[int]
    side: float
    y: float
    opening: bool


def tile_pages(
    items: list[Item], cell_sides: list[float], width: float, height: float
) -> Iterator[list[Strip]]:
    """A puzzle's tiles share a page if they can. They are sorted, and so give nothing away."""
    page: list[Strip] = []
    y = 0.0
    for number, (item, cell_side) in enumerate(zip(items, cell_sides, strict=True), 1):
        solution = read_cells(item.size, item.solution)
        values = sorted(it for it, clue in zip(solution, item.clues, strict=True) if not clue)
        side = cell_side * _SHARE_OF_CELL
        across = int((width - _INDENT) / side)
        rows = [values[start : start + across] for start in range(0, len(values), across)]
        for index, row in enumerate(rows):
            if page and y + side * (1 if index else len(rows)) > height:
                yield page
                page, y = [], 0
            page.append(Strip(item, number, row, side, y, not (index and page)))
            y += side
        y += _GAP * bool(rows)
    if page:
        yield page


def draw_strip(canvas: Canvas, strip: Strip, left: float, top: float) -> None:
    """Neighbours share a line, so that one cut parts them."""
    x, y, side = left + _INDENT, top + strip.y, strip.side
    right = x + side * len(strip.values)
    if strip.opening:
        draw_number(canvas, strip.number, left, y, _NUMBER)
        canvas.line(x, y, right, y, _CUT)
    canvas.line(x, y + side, right, y + side, _CUT)
    for index in range(len(strip.values) + 1):
        canvas.line(x + index * side, y, x + index * side, y + side, _CUT)
    for index, value in enumerate(strip.values):
        stamp = STAMPS[strip.item.symbols](value)
        canvas.stamp(stamp, x + (index + 0.5) * side, y + side / 2, side * 0.8)
