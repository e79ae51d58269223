"""Lays a booklet out: pages of puzzles, then pages of solutions."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from ninelives.booklet import art, labels
from ninelives.booklet.boards import LEGEND_HEIGHT, draw_board, draw_legend, legend_of
from ninelives.booklet.canvas import ACCENT, CENTRE, LINE, RIGHT, SOFT, WHITE, Pen, Type
from ninelives.booklet.contents import PAPER_SIZES, Design, Item, Style
from ninelives.booklet.pdf import PdfCanvas
from ninelives.booklet.words import Words
from ninelives.engine.game.spec import LEVELS

_MARGIN = 16
_TOP = 32
_BOTTOM = 22
_GUTTER = 10
_BLANKS_HEIGHT = 12
_RULE_HEIGHT = 4.6
_CATS_AT_THE_HEAD = 4
_SMALL = Type(2.9, SOFT)


class _Grid(NamedTuple):
    """How boards share a page. A caption is `caption` high, and above its board or beside it."""

    columns: int
    rows: int
    caption: float
    beside: bool = False

    @property
    def slots(self) -> int:
        return self.columns * self.rows


_PUZZLE_GRIDS = {
    1: _Grid(1, 1, 13),
    2: _Grid(1, 2, 11, beside=True),
    4: _Grid(2, 2, 9),
    6: _Grid(2, 3, 7.5),
}
_SOLUTION_GRIDS = (_PUZZLE_GRIDS[2], _PUZZLE_GRIDS[4], _PUZZLE_GRIDS[6], _Grid(3, 4, 6.5))


def _solution_grid(items: list[Item]) -> _Grid:
    """The roomiest that needs only one page, or else the tightest that can still be read."""
    is_fine = any(item.size > (6 if item.board.cages else 9) for item in items)
    legible = _SOLUTION_GRIDS[:-1] if is_fine else _SOLUTION_GRIDS
    return next((grid for grid in legible if grid.slots >= len(items)), legible[-1])


def _levels_of(item: Item) -> list[str]:
    if item.game and not item.board.is_classic:
        return list(LEVELS[:3])
    return [level for level in LEVELS if level != "expert" or item.game == "sudoku"]


class Booklet:
    def __init__(self, design: Design) -> None:
        self._canvas = canvas = PdfCanvas(*PAPER_SIZES[design.paper], design.style, design.font)
        self._is_plain = design.style is Style.PLAIN
        self._words = Words(design.language)
        self._grid = _PUZZLE_GRIDS[design.per_page]
        untitled = self._words.say("game-name-sudoku") if self._is_plain else "Nine Lives"
        title = labels.tidy_title(design.title) or untitled
        self._title = labels.spell_out(canvas, title)
        self.lacking = labels.lacking(canvas, title)
        canvas.document.set_title(title)
        canvas.document.set_lang(design.language)
        if not self._is_plain:
            canvas.document.set_creator("Nine Lives")

    def draw(self, items: list[Item]) -> Iterator[int]:
        """Draw every page, and yield its number."""
        back = _solution_grid(items)
        first_solutions = ceil(len(items) / self._grid.slots) + 1
        for grid, solved in ((self._grid, False), (back, True)):
            for start in range(0, len(items), grid.slots):
                shown = items[start : start + grid.slots]
                last = start + len(shown) - 1
                pages = sorted({first_solutions + index // back.slots for index in (start, last)})
                if solved or start:
                    self._canvas.document.add_page()
                if start == 0:
                    section = "booklet-solutions" if solved else "booklet-puzzles"
                    self._canvas.document.start_section(self._words.say(section))
                self._draw_frame(shown, None if solved else pages)
                self._draw_boards(shown, start + 1, grid, solved)
                yield self._canvas.document.page

    def finish(self) -> bytes:
        return self._canvas.finish()

    def _draw_frame(self, items: list[Item], solution_pages: list[int] | None) -> None:
        canvas = self._canvas
        right, foot = canvas.width - _MARGIN, canvas.height - 13
        heading = self._title if solution_pages else self._words.say("booklet-solutions")
        cats = 0 if self._is_plain else _CATS_AT_THE_HEAD
        canvas.put(heading, _MARGIN, 19, Type(8, bold=True), room=right - _MARGIN - 13 * cats)
        for value in range(1, cats + 1):
            canvas.stamp(art.cat(value), right - 5.5 - (_CATS_AT_THE_HEAD - value) * 12, 19, 11)
        canvas.line(_MARGIN, 26, right, 26, Pen(ACCENT, 0.4))
        if solution_pages:
            note = labels.puzzles_note(self._words, items, solution_pages)
        else:
            note = labels.clues_note(self._words, items)
        canvas.put(note, _MARGIN, foot, _SMALL, room=right - _MARGIN - 27)
        if not self._is_plain:
            canvas.put("Nine Lives", right - 9, foot, _SMALL, RIGHT)
        canvas.put(str(canvas.document.page), right, foot, Type(3.4, bold=True), RIGHT)

    def _draw_boards(self, items: list[Item], first: int, grid: _Grid, solved: bool) -> None:
        canvas = self._canvas
        width, height = canvas.width - 2 * _MARGIN, canvas.height - _TOP - _BOTTOM
        rules = [] if solved else labels.variant_rules(self._words, items)
        height -= _RULE_HEIGHT * len(rules)
        self._draw_rules(rules, _TOP + height + 7.5)
        if not solved and legend_of(self._words, items):
            height -= LEGEND_HEIGHT
            draw_legend(canvas, self._words, items, _MARGIN, _TOP + height + 2.5, width)
        above = 0 if grid.beside else grid.caption * 1.28
        row_gap = _GUTTER if grid.beside else 4.5
        slot_width = (width + _GUTTER) / grid.columns
        slot_height = (height + row_gap) / grid.rows
        side = min(slot_width - _GUTTER, slot_height - row_gap - above)
        spare = slot_height - row_gap - above - side
        blanks = _BLANKS_HEIGHT if spare >= _BLANKS_HEIGHT and not solved else 0
        gap = (width - grid.columns * side) / (grid.columns + 1)
        inset = 0 if grid.beside or gap < _GUTTER else gap * 0.8
        stride = (width - 2 * inset - side) / max(1, grid.columns - 1)
        for index, item in enumerate(items):
            row, column = divmod(index, grid.columns)
            x = _MARGIN + inset + column * stride
            y = _TOP + row * slot_height + (spare - blanks) / 2
            if grid.beside:
                left = x + side + 8
                room = _MARGIN + width - left
                self._draw_side_panel(item, first + index, left, y, room)
                if not solved:
                    self._draw_blank("booklet-name", left, y + side - 13, room)
                    self._draw_blank("fact-time", left, y + side, room)
            else:
                self._draw_caption(item, first + index, x, y, side, grid.caption)
            draw_board(canvas, item, x, y + above, side, solved)
            if blanks:
                line = y + above + side + blanks - 2
                self._draw_blank("booklet-name", x, line, side * 0.58)
                self._draw_blank("fact-time", x + side * 0.63, line, side * 0.37)

    def _draw_rules(self, rules: list[tuple[str, str]], y: float) -> None:
        canvas, bold = self._canvas, Type(3.2, ACCENT, bold=True)
        left = _MARGIN + 2.5 + max((canvas.measure(name, bold) for name, _ in rules), default=0)
        for index, (name, rule) in enumerate(rules):
            line = y + index * _RULE_HEIGHT
            canvas.put(name, _MARGIN, line, bold)
            canvas.put(rule, left, line, Type(3.2), room=canvas.width - _MARGIN - left)

    def _draw_caption(
        self, item: Item, number: int, x: float, y: float, width: float, height: float
    ) -> None:
        self._draw_number(number, x, y, height)
        left = x + height * 1.28
        self._draw_words(item, left, y, x + width - left, height)
        name = self._canvas.measure(self._name_of(item), Type(height * 0.46, bold=True))
        if item.level and width > max(7.5 * height, name + 3.2 * height):
            left = x + width - height * (0.36 * len(_levels_of(item)) - 0.14)
            self._draw_level(item, left, y + height * self._name_line(item), height)

    def _draw_side_panel(self, item: Item, number: int, x: float, y: float, width: float) -> None:
        self._draw_number(number, x, y, 14)
        self._draw_words(item, x, y + 18, width, 12)
        if item.level:
            self._draw_level(item, x, y + 35, 12)

    def _draw_number(self, number: int, x: float, y: float, side: float) -> None:
        canvas = self._canvas
        canvas.disc(x, y, side, ACCENT)
        look = Type(side * 0.56, WHITE, bold=True)
        canvas.put(str(number), x + side / 2, y + side / 2, look, CENTRE, side * 0.74)

    def _name_of(self, item: Item) -> str:
        """Our games' names mean nothing in a plain booklet."""
        return labels.name_of(self._words, item._replace(game=None) if self._is_plain else item)

    def _draw_words(self, item: Item, x: float, y: float, room: float, height: float) -> None:
        canvas = self._canvas
        name = Type(height * 0.46, bold=True)
        canvas.put(self._name_of(item), x, y + height * self._name_line(item), name, room=room)
        if self._hides_origin(item):
            return
        look = Type(max(2.6, height * 0.32), SOFT)
        canvas.put(
            labels.origin_of(self._words, canvas, item, look, room),
            x,
            y + height * 0.79,
            look,
            room=room,
        )

    def _hides_origin(self, item: Item) -> bool:
        """A seed is of use only with our game."""
        return self._is_plain and item.seed is not None

    def _name_line(self, item: Item) -> float:
        """How far down its caption a puzzle's name stands."""
        return 0.5 if self._hides_origin(item) else 0.27

    def _draw_level(self, item: Item, x: float, y: float, scale: float) -> None:
        """A dot for each level, of which a harder one fills more."""
        canvas = self._canvas
        dot = scale * 0.22
        levels = _levels_of(item)
        for index in range(len(levels)):
            fill = ACCENT if item.level in levels[index:] else WHITE
            canvas.disc(x + index * scale * 0.36, y - dot / 2, dot, fill, Pen(ACCENT, 0.2))

    def _draw_blank(self, message_id: str, x: float, y: float, width: float) -> None:
        canvas, label = self._canvas, self._words.say(message_id)
        canvas.put(label, x, y - 1.2, _SMALL)
        canvas.line(x + canvas.measure(label, _SMALL) + 2, y, x + width, y, Pen(LINE, 0.2))
