"""Draws a booklet: pages of puzzles, then of solutions, then of tiles."""

from collections.abc import Iterator
from math import ceil

from fpdf.enums import PageLayout

from ninelives.booklet import art, labels
from ninelives.booklet.boards import LEGEND_HEIGHT, draw_board, draw_legend, legend_of
from ninelives.booklet.canvas import ACCENT, LEFT, RIGHT, Pen, Type
from ninelives.booklet.captions import SMALL, Captions
from ninelives.booklet.contents import Design, Item, Style
from ninelives.booklet.layout import BOTTOM, TOP, Grid, Sheet, puzzle_grid, solution_grid
from ninelives.booklet.pdf import PdfCanvas
from ninelives.booklet.tiles import draw_strip, tile_pages
from ninelives.booklet.words import Words

_GAP = 10
_BLANKS_HEIGHT = 12
_RULE_HEIGHT = 4.6
_NOTE_HEIGHT = 3.7
_CATS_AT_THE_HEAD = 4


class Booklet:
    def __init__(self, design: Design) -> None:
        self._design = design
        self._sheet = sheet = Sheet(design)
        self._canvas = canvas = PdfCanvas(
            sheet.width, sheet.height, design.style, design.font, sheet.scale
        )
        self._is_plain = design.style is Style.PLAIN
        self._words = Words(design.language)
        self._captions = Captions(canvas, self._words, self._is_plain)
        self._page = 0
        # What the open page has between its head and its foot.
        self._height = 0.0
        self._cell_sides: list[float] = []
        untitled = self._words.say("game-name-sudoku") if self._is_plain else "Nine Lives"
        title = labels.tidy_title(design.title) or untitled
        self._title = labels.spell_out(canvas, title)
        self.lacking = labels.lacking(canvas, title)
        canvas.document.set_title(title)
        canvas.document.set_lang(design.language)
        if sheet.is_left_hand(2):
            canvas.document.page_layout = PageLayout.TWO_PAGE_RIGHT
        if not self._is_plain:
            canvas.document.set_creator("Nine Lives")

    def draw(self, items: list[Item]) -> Iterator[int]:
        """Draw every page, and yield its number."""
        words, sheet = self._words, self._sheet
        front, back = puzzle_grid(sheet, items, self._design.per_page), solution_grid(sheet, items)
        first_solutions = ceil(len(items) / front.slots) + 1
        for start in range(0, len(items), front.slots):
            shown = items[start : start + front.slots]
            pages = [first_solutions + at // back.slots for at in range(start, start + len(shown))]
            note = labels.puzzles_note(words, shown, pages)
            yield self._open_page(self._title, note, "" if start else words.say("sheet-puzzles"))
            self._draw_boards(shown, start + 1, front, solved=False)
        heading = words.say("sheet-solutions")
        for start in range(0, len(items), back.slots):
            shown = items[start : start + back.slots]
            yield self._open_page(
                heading, labels.clues_note(words, shown), "" if start else heading
            )
            self._draw_boards(shown, start + 1, back, solved=True)
        if self._design.tiles:
            yield from self._draw_tiles(items)

    def finish(self) -> bytes:
        return self._canvas.finish()

    def _draw_tiles(self, items: list[Item]) -> Iterator[int]:
        heading, note = self._words.say("booklet-tiles"), self._words.say("booklet-tiles-help")
        room = self._sheet.inner, self._sheet.height - TOP - BOTTOM - _NOTE_HEIGHT
        for index, strips in enumerate(tile_pages(items, self._cell_sides, *room)):
            yield self._open_page(heading, note, "" if index else heading)
            for strip in strips:
                draw_strip(self._canvas, strip, self._left, TOP)

    @property
    def _left(self) -> float:
        return self._sheet.left(self._page)

    def _open_page(self, heading: str, note: str, section: str) -> int:
        """A `section` that begins here gets a bookmark."""
        if self._page:
            self._canvas.document.add_page()
        self._page += 1
        if section:
            self._canvas.document.start_section(section)
        self._draw_head(heading)
        self._draw_foot(note)
        return self._page

    def _draw_head(self, heading: str) -> None:
        canvas, left, width = self._canvas, self._left, self._sheet.inner
        cats = 0 if self._is_plain else _CATS_AT_THE_HEAD
        canvas.put(heading, left, 19, Type(8, bold=True), room=width - 13 * cats)
        for value in range(1, cats + 1):
            canvas.stamp(art.cat(value), left + width - 5.5 - (cats - value) * 12, 19, 11)
        canvas.line(left, 26, left + width, 26, Pen(ACCENT, 0.4))

    def _draw_foot(self, note: str) -> None:
        """The page's number is at the outer edge, and the note at the inner one."""
        canvas, y = self._canvas, self._sheet.height - 13
        edges = [(self._left, LEFT), (self._left + self._sheet.inner, RIGHT)]
        if self._sheet.is_left_hand(self._page):
            edges.reverse()
        (inner, note_side), (outer, side) = edges
        room = self._sheet.inner - (10 if self._is_plain else 27)
        lines = canvas.wrap(note, SMALL, room)
        self._height = self._sheet.height - TOP - BOTTOM - _NOTE_HEIGHT * (len(lines) - 1)
        for index, line in enumerate(lines, 1):
            canvas.put(line, inner, y - (len(lines) - index) * _NOTE_HEIGHT, SMALL, note_side, room)
        if not self._is_plain:
            canvas.put("Nine Lives", outer + (9 if side == LEFT else -9), y, SMALL, side)
        canvas.put(str(self._page), outer, y, Type(3.4, bold=True), side)

    def _draw_boards(self, items: list[Item], first: int, grid: Grid, solved: bool) -> None:
        canvas, captions, left = self._canvas, self._captions, self._left
        width, height = self._sheet.inner, self._height
        if not solved:
            height -= self._draw_rules(labels.variant_rules(self._words, items), TOP + height + 3)
        if not solved and legend_of(self._words, items):
            height -= LEGEND_HEIGHT
            draw_legend(canvas, self._words, items, left, TOP + height + 2.5, width)
        above = 0 if grid.beside else grid.caption * 1.28
        row_gap = _GAP if grid.beside else 4.5
        slot_width = (width + _GAP) / grid.columns
        slot_height = (height + row_gap) / grid.rows
        side = min(slot_width - _GAP, slot_height - row_gap - above)
        spare = slot_height - row_gap - above - side
        # A loose sheet is handed in, and a book is not.
        is_signed = not (solved or self._sheet.is_book)
        blanks = _BLANKS_HEIGHT if spare >= _BLANKS_HEIGHT and is_signed else 0
        gap = (width - grid.columns * side) / (grid.columns + 1)
        inset = 0 if grid.beside or gap < _GAP else gap * 0.8
        if grid.columns == 1 and not grid.beside:
            inset = gap
        stride = (width - 2 * inset - side) / max(1, grid.columns - 1)
        for index, item in enumerate(items):
            row, column = divmod(index, grid.columns)
            x = left + inset + column * stride
            y = TOP + row * slot_height + (spare - blanks) / 2
            if grid.beside:
                panel, room = x + side + 8, width - side - 8
                captions.draw_beside(item, first + index, panel, y, room)
                if is_signed:
                    captions.draw_blank("sheet-name", panel, y + side - 13, room)
                    captions.draw_blank("fact-time", panel, y + side, room)
            else:
                captions.draw_above(item, first + index, x, y, side, grid.caption)
            draw_board(canvas, item, x, y + above, side, solved)
            if blanks:
                line = y + above + side + blanks - 2
                captions.draw_blank("sheet-name", x, line, side * 0.58)
                captions.draw_blank("fact-time", x + side * 0.63, line, side * 0.37)
            if not solved:
                self._cell_sides.append(side / item.size)

    def _draw_rules(self, rules: list[tuple[str, str]], last: float) -> float:
        """Write them so that they end on the line at `last`, and return their height."""
        canvas, bold, look = self._canvas, Type(3.2, ACCENT, bold=True), Type(3.2)
        indent = 2.5 + max((canvas.measure(name, bold) for name, _ in rules), default=0)
        room = self._sheet.inner - indent
        lines = [
            ("" if index else name, line)
            for name, rule in rules
            for index, line in enumerate(canvas.wrap(rule, look, room))
        ]
        for index, (name, line) in enumerate(lines, 1):
            y = last - (len(lines) - index) * _RULE_HEIGHT
            canvas.put(name, self._left, y, bold)
            canvas.put(line, self._left + indent, y, look, room=room)
        return len(lines) * _RULE_HEIGHT
