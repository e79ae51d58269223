"""Gathers rows into grids, so that a row too many or too few spoils only its own grid."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import BOXES, classic_board
from ninelives.engine.core.errors import excerpt
from ninelives.engine.formats.reading.characters import DIGITS, made_of
from ninelives.engine.formats.reading.found import Finding, refusal
from ninelives.engine.formats.reading.symbols import (
    BLANKS,
    SIZES,
    SMALLEST,
    Decoder,
    lacks_zeros,
    wrong_length,
)
from ninelives.engine.solving.diagnosis import clashes

if TYPE_CHECKING:
    from collections.abc import Generator

    from ninelives.engine.formats.reading.found import Effort
    from ninelives.engine.formats.reading.rows import Row

# Grids with nothing between them are cut apart once this many rows wait.
_HELD_ROWS = 400
# So many grids' rows stay behind then, for finding where the next grid starts.
_GRIDS_HELD_BACK = 3
# A row that is only so many cells off is a mistyped one of the same grid.
_MISTYPED_CELLS = 3
# Rows after a gap are a new grid if they are this many times as many as those before it lack.
_NEW_GRID_FACTOR = 2
# A line of digits that is too short for a row numbers the grid below. One above a grid of more than
# the smallest size may have this many.
_LONGEST_NUMBER = 6
_CELL_EFFORT = 2
_VALUES = set(DIGITS[1:])
_BAND = 3  # rows, in a 9×9 grid
_DATE_PARTS = [2, 2, 4]  # digits, in any order


class Grids:
    """Takes rows and the gaps between them, and adds what they make to `found`."""

    def __init__(self, decoder: Decoder, found: list[Finding]) -> None:
        self.declared_size = 0
        self.last_size = 9
        self._decoder = decoder
        self._found = found
        self._rows: list[Row] = []
        self._before_gap = 0  # How many of the rows came before the latest gap.
        self._gap_lines = 0
        self._widest_gap = 0  # among the rows that wait
        self._last_puzzle = ""
        self._numbering: Row | None = None
        # From a grid whose columns clash onwards. If they end a band short, that one lost it.
        self._doubted: list[list[Row]] = []

    def is_open(self) -> bool:
        """Whether a grid has begun and lacks rows."""
        rows, size = _without_rules(self._rows)
        solid = [row for row in rows if row.hollow is None and row.size == size]
        return size > 0 and len(solid) > 1 and len(rows) < size

    def add(self, row: Row) -> Effort:
        if self._gap_lines or not self._rows:
            yield from self._end_gap()
        rows = self._rows
        if rows and rows[-1].size != row.size and (row.hollow is None or row.size):
            yield len(rows)
            kept, size = _without_rules(rows)
            if len(rows) == len(kept) == 1 and row.size and _is_numbering(kept[0], row.size):
                self._numbering, self._before_gap = rows.pop(), 0
            elif row.hollow is None and row.size != size and _are_whole_grids(kept, size):
                yield from self._end_grid()
        self._rows.append(row)
        if len(self._rows) > _HELD_ROWS:
            yield from self._part_at_gap()
            rows, size = _without_rules(self._rows)
            rows = _without_spacers(rows, size)
            self._rows = yield from self._cut(rows, size, _GRIDS_HELD_BACK * size)
            self._before_gap = 0

    def gap(self) -> Effort:
        """A blank line ends a grid that is whole. In any other it may only part the bands."""
        self._gap_lines += 1
        if len(self._rows) > self._before_gap:
            yield from self._part_at_gap()
            rows, size = _without_rules(self._rows)
            self._before_gap = len(self._rows)
            if size and len(rows) >= size:
                yield from self._end_grid()
                first = self._doubted[0] if self._doubted else []
                if first and first[-1].line - first[0].line < len(first):
                    yield from self._settle_doubt()

    def _end_gap(self) -> Effort:
        """Where all rows stand apart, a wider gap in the middle of a band ends the grid."""
        if self._gap_lines > self._widest_gap > 0:
            rows, size = _without_rules(self._rows)
            if size and len(rows) % BOXES[size][1] and len(rows) > size // 2:
                yield from self._end_grid()
        self._widest_gap = max(self._widest_gap, self._gap_lines) if self._rows else 0
        self._gap_lines = 0

    def close(self) -> Effort:
        yield from self._end_grid()
        if self._doubted:
            yield from self._settle_doubt()

    def _end_grid(self) -> Effort:
        if not self._rows:
            return
        yield from self._part_at_gap()
        rows, self._rows, self._before_gap = self._rows, [], 0
        yield from self._finish(rows)

    def _part_at_gap(self) -> Effort:
        """Give up on the rows before the latest gap if those after it do not complete them."""
        if not self._before_gap:
            return
        yield len(self._rows)
        earlier, later = self._rows[: self._before_gap], self._rows[self._before_gap :]
        rows, size = _without_rules(self._rows)
        after = len(set(rows) & set(later))
        lacking = size - (len(rows) - after)
        if _has_header(rows, size) and after < size and len(rows) == size + 1:
            return
        parts = [_without_rules(part) for part in (earlier, later)]
        other_size = any(
            kept and its_size != size and abs(len(kept[0].cells) - size) > _MISTYPED_CELLS
            for kept, its_size in (parts if len(later) > 1 else parts[:1])
        )
        if (
            after >= size
            or after >= _NEW_GRID_FACTOR * lacking
            or (other_size and len(rows) != size)
        ):
            self._rows, self._before_gap = later, 0
            yield from self._finish(earlier)

    def _finish(self, rows: list[Row]) -> Effort:
        rows, size = _without_rules(rows)
        if len(rows) == 1 and _is_numbering(rows[0], 0):
            return
        rows = _without_spacers(rows, size)
        # What looked like a grid's number was its first row, short of its leading zeros.
        if self._numbering and len(rows) == size - 1 and self._numbering.line + 1 == rows[0].line:
            rows.insert(0, self._numbering)
        if size and len(rows) % size == 1 and _has_heading(rows, size):
            rows = rows[1:]
        yield from self._cut(rows, size, 0)

    def _cut(self, rows: list[Row], size: int, keep: int) -> Generator[int, None, list[Row]]:
        """Read grids from the front until at most `keep` rows are left, and return those."""
        while len(rows) > keep:
            count = size or 1
            if size and (keep or len(rows) % size):
                count = _first_grid_length(rows, size)
                yield count * size * _CELL_EFFORT
            yield from self._take(rows[:count], size)
            rows = rows[count:]
            yield count * (size or SMALLEST) * _CELL_EFFORT
        return rows

    def _take(self, rows: list[Row], size: int) -> Effort:
        is_banded = size == 9 and len(rows) % _BAND == 0
        if is_banded and (self._doubted or (len(rows) == size and _columns_clash(rows))):
            self._doubted.append(rows)
            if len(rows) != size or len(self._doubted) * size > _HELD_ROWS:
                yield from self._settle_doubt()
            return
        if self._doubted:
            yield from self._settle_doubt()
        self._read(rows, size)

    def _settle_doubt(self) -> Effort:
        grids, self._doubted = self._doubted, []
        rows = [row for grid in grids for row in grid]
        short = len(rows) % 9
        if short and not _columns_clash(rows[:short]) and not _columns_clash(rows[short:][:9]):
            grids = [rows[:short]] + [rows[at : at + 9] for at in range(short, len(rows), 9)]
        for grid in grids:
            self._read(grid, 9)
            yield 81 * _CELL_EFFORT

    def _read(self, rows: list[Row], size: int) -> None:
        line = rows[0].line
        small = len([row for row in rows if could_be_small_puzzle(row.cells)])
        if size == 16 and self.declared_size != 16:
            if small == len(rows) == size and any(set(row.filled) & set("1234") for row in rows):
                self._found.append(refusal(line, "error-rows-or-puzzles"))
                return
            mostly_small = 2 * small >= len(rows)
            if len(rows) < size and (mostly_small or len(rows) == 1):
                size = 0
        # Lines that look like rows of 81 pencil marks are puzzles, unless there are nine.
        if len(rows) != size and all(len(row.text) == 81 and " " not in row.text for row in rows):
            size = 0
        if not size or len(rows) == 1:
            self._found.extend([self._whole(row) for row in rows])
        elif len(rows) != size:
            self._found.append(refusal(line, "error-grid-rows", size=size, count=len(rows)))
        else:
            self.last_size = size
            self._read_grid(rows, size)

    def _whole(self, row: Row) -> Finding:
        if len(row.text) == 81 and made_of(row.text, DIGITS + "."):
            return Finding(row.line, row.text.replace("0", "."))
        if len(row.cells) == 16:
            return self._decoder.decode(row.cells, [row.line])
        if row.size == len(row.cells) > SMALLEST:
            return refusal(row.line, "error-grid-rows", size=row.size, count=1)
        return wrong_length(row.line, row.text, len(row.cells))

    def _read_grid(self, rows: list[Row], size: int) -> None:
        cells: list[str] = []
        for row, fitted in zip(rows, _fitted(rows, size)):
            if len(fitted) != size:
                self._found.append(_misfit(row, size))
                return
            cells += fitted
        found = self._decoder.decode(cells, [row.line for row in rows])
        last, self._last_puzzle = self._last_puzzle, found.puzzle or ""
        # Simple Sudoku copies a puzzle as its grid followed by its pencil marks.
        if size < 16 and found.puzzle and max(map(len, cells)) > 1:
            self._last_puzzle = ""
            if len(last) == len(cells) and all(a in (".", b) for a, b in zip(last, found.puzzle)):
                found.puzzle, found.repeats_last = last, True
        self._found.append(found)


def could_be_small_puzzle(cells: list[str]) -> bool:
    return len(cells) == 16 and all(len(cell) < 2 and cell in "1234" + BLANKS for cell in cells)


def _columns_clash(rows: list[Row]) -> bool:
    for column in zip(*[row.cells for row in rows]):
        clues = [cell for cell in column if cell in _VALUES]
        if len(set(clues)) < len(clues):
            return True
    return False


def _are_whole_grids(rows: list[Row], size: int) -> bool:
    return size > 0 and len(rows) % size == 0


def _misfit(row: Row, size: int) -> Finding:
    if lacks_zeros(row.text, size) and "0" in row.text:
        return refusal(row.line, "error-spreadsheet", given=excerpt(row.text))
    return refusal(row.line, "error-grid-row", size=size, count=len(row.cells))


def _is_numbering(row: Row, next_size: int) -> bool:
    """Whether a row on its own is a number, a date or a size that stands above a grid."""
    text = "".join(row.filled)
    if len(text) < SMALLEST or (len(text) <= _LONGEST_NUMBER and next_size > SMALLEST):
        return True
    parts = row.text.replace("/", "-").replace(".", "-").split("-")
    return sorted(map(len, parts)) == _DATE_PARTS and made_of("".join(parts), DIGITS)


def _without_rules(rows: list[Row]) -> tuple[list[Row], int]:
    """The size that most rows have, and the rows without hollow ones of a mark that none uses."""
    solid = [row for row in rows if row.hollow is None]
    sizes = [row.size for row in solid if row.size]
    size = max([(sizes.count(each), each) for each in SIZES])[1] if sizes else 0
    if len(solid) == len(rows) or not size:
        return solid, size
    marks: set[str | None] = {None}
    for row in solid:
        marks.update(row.filled)
        if len(row.filled) < size <= len(row.cells):
            marks.add("")
    return [row for row in rows if row.hollow in marks and (row.size or not row.hollow)], size


def _without_spacers(rows: list[Row], size: int) -> list[Row]:
    """Drop hollow rows where the count shows that they are blank lines, not empty rows."""
    solid: list[Row] = []
    between_grids = True
    for row in rows:
        if row.hollow is None:
            solid.append(row)
        elif len(solid) % size:
            between_grids = False
    if len(solid) == len(rows):
        return rows
    if len(solid) % size == 0 and (between_grids or len(rows) % size):
        return solid
    if between_grids and len(rows) > _HELD_ROWS:
        return solid
    first, last = rows.index(solid[0]), rows.index(solid[-1])
    if last - first < size < len(rows):
        if first == 0:
            return rows[:size]
        if last == len(rows) - 1:
            return rows[-size:]
    return rows


def _first_grid_length(rows: list[Row], size: int) -> int:
    """Among grids with nothing between them, the next one starts where its clues do not clash."""
    if len(rows) < 2 * size - 1:
        return len(rows)
    for count in (size, size - 1, size + 1):
        following = rows[count : count + size]
        cells = [cell for fitted in _fitted(following, size) for cell in fitted]
        if len(cells) == size * size:
            values = [0 if cell in BLANKS else sum(map(ord, cell)) for cell in cells]
            if not clashes(classic_board(size), values):
                return count
    return size


def _fitted(rows: list[Row], size: int) -> list[list[str]]:
    """The rows' cells without labels and spare columns. A row that does not fit stays too long."""
    table = [row.cells for row in rows]
    if len(set(map(len, table))) == 1 and len(table[0]) > size:
        if is_counting([cells[0] for cells in table]):
            table = [cells[1:] for cells in table]
        used = [at for at in range(len(table[0])) if any(cells[at] for cells in table)]
        # Where empty columns on both sides leave the grid's place open, it stays unread.
        if used and used[-1] - used[0] < size:
            starts = range(max(0, used[-1] + 1 - size), min(used[0], len(table[0]) - size) + 1)
            if len(starts) == 1:
                return [cells[starts[0] : starts[0] + size] for cells in table]
    return [row.filled if len(row.filled) == size else cells for row, cells in zip(rows, table)]


def _has_header(rows: list[Row], size: int) -> bool:
    return len(rows) > size and is_counting(rows[0].filled)


def _has_heading(rows: list[Row], size: int) -> bool:
    return _has_header(rows, size) or (len(rows) > size and _is_numbering(rows[0], 0))


def is_counting(labels: list[str]) -> bool:
    """Whether these could number rows or columns: 1 to 9, r1 to r9, A to J."""
    keys = [(len(label), label) for label in labels]
    return len(keys) >= SMALLEST and all(labels) and all(a < b for a, b in zip(keys, keys[1:]))
