"""Where things go on a page: its margins, and how boards share it."""

from typing import NamedTuple

from ninelives.booklet.contents import PAPER_SIZES, Design, Item, Paper

TOP, BOTTOM = 32, 22
_MARGIN = 16
_BOOK_GUTTER = 6
# A narrower page is laid out larger and printed smaller, but not so that small type suffers.
_FULL_WIDTH, _LEAST_SCALE = 190, 0.8
_POCKET_WIDTH = 170


class Sheet:
    """A page, in units of `scale` millimetres. `inner` is the width between its margins."""

    def __init__(self, design: Design) -> None:
        width, height = PAPER_SIZES[design.paper]
        self.is_book = design.paper not in (Paper.A4, Paper.LETTER)
        self.is_pocket = width < _POCKET_WIDTH
        self.scale = min(1, max(_LEAST_SCALE, width / _FULL_WIDTH))
        self.width, self.height = width / self.scale, height / self.scale
        gutter = _BOOK_GUTTER * self.is_book if design.gutter is None else design.gutter
        self._gutter = gutter / self.scale
        self.inner = self.width - 2 * _MARGIN - self._gutter

    def is_left_hand(self, page: int) -> bool:
        """Only pages with a gutter face each other. The first is on the right."""
        return self._gutter > 0 and page % 2 == 0

    def left(self, page: int) -> float:
        return _MARGIN + (0 if self.is_left_hand(page) else self._gutter)


class Grid(NamedTuple):
    """How boards share a page. A caption is `caption` high, and above its board or beside it."""

    columns: int
    rows: int
    caption: float
    beside: bool = False

    @property
    def slots(self) -> int:
        return self.columns * self.rows


def _grids(sheet: Sheet) -> dict[int, Grid]:
    is_narrow = sheet.is_pocket or sheet.inner < 165
    two = Grid(1, 2, 9) if is_narrow else Grid(1, 2, 11, beside=True)
    grids = (Grid(1, 1, 13), two, Grid(2, 2, 9), Grid(2, 3, 7.5), Grid(3, 4, 6.5))
    return {grid.slots: grid for grid in grids}


def _is_fine(item: Item) -> bool:
    return item.size > (6 if item.board.cages else 9)


def puzzle_grid(sheet: Sheet, items: list[Item], per_page: int | None) -> Grid:
    """By default, as many on a page as leave room for a pencil."""
    if sheet.is_pocket:
        most = 1 if any(map(_is_fine, items)) else 2
    else:
        most = 2 if any(item.size > 9 for item in items) else 4
    return _grids(sheet)[per_page or (min(len(items), most) if len(items) <= 2 else most)]


def solution_grid(sheet: Sheet, items: list[Item]) -> Grid:
    """The roomiest that needs only one page, or else the tightest that can still be read."""
    fine, coarse = (2, 6) if sheet.is_pocket else (6, 12)
    most = fine if any(map(_is_fine, items)) else coarse
    legible = [grid for slots, grid in _grids(sheet).items() if 2 <= slots <= most]
    return next((grid for grid in legible if grid.slots >= len(items)), legible[-1])
