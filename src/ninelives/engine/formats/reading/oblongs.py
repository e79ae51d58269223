"""Grids of 6×6 and 12×12, whose boxes are oblong.

A table of so many columns may as well be a 4×4 or 9×9 grid with labels and spare separators, and
that reading comes first. So such rows wait here until their run ends, and then go one way or the
other together.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.found import refusal
from ninelives.engine.formats.reading.grids import Grids, is_counting
from ninelives.engine.formats.reading.symbols import OBLONG_SIZES, Decoder

if TYPE_CHECKING:
    from collections.abc import Generator

    from ninelives.engine.formats.reading.found import Effort, Finding
    from ninelives.engine.formats.reading.rows import Row

# A whole number of grids of every size that the rows could stand for.
_HELD_ROWS = 396
_MISTYPED_CELLS = 1
_HIGHEST = {6: ("5", "6"), 12: ("A", "B", "C", "10", "11", "12")}


class Oblongs:
    """Takes rows and gaps as `Grids` does, and passes on all that make no oblong grid."""

    def __init__(self, decoder: Decoder, found: list[Finding], others: Grids) -> None:
        self._decoder = decoder
        self._found = found
        self._others = others
        self._rows: list[Row] = []
        # The same, with None for each gap.
        self._held: list[Row | None] = []

    def settle(self) -> Effort:
        """End the run, and leave the other grids as they would be without this stage."""
        rows, held = self._rows, self._held
        if not rows:
            return
        size = len(rows[0].cells)
        grids = _without_extras(rows, size)
        if _could_be_grids(grids, size) and not (yield from self._read_as_other()):
            yield from self._others.close()
            self._others.last_size = size
            while grids:
                count = size if len(grids) >= 2 * size - 1 else len(grids)
                self._found.append(self._read(grids[:count], size))
                grids = grids[count:]
                yield size * size
        else:
            yield from _feed(self._others, held)
        self._rows, self._held = [], []

    def add(self, row: Row) -> Effort:
        if self._rows and not self._continues(row):
            yield from self.settle()
        if self._rows or (len(row.cells) in OBLONG_SIZES and not self._others.is_open()):
            self._rows.append(row)
            self._held.append(row)
            if len(self._rows) == _HELD_ROWS:
                yield from self.settle()
        else:
            yield from self._others.add(row)

    def gap(self) -> Effort:
        """A blank line ends a grid that is whole. In any other it may only part the bands."""
        if self._rows:
            size = len(self._rows[0].cells)
            is_whole = len(self._rows) >= size
            if is_whole or len(self._held) > _HELD_ROWS or (yield from self._read_as_other()):
                yield from self.settle()
        if self._rows:
            self._held.append(None)
        else:
            yield from self._others.gap()

    def close(self) -> Effort:
        yield from self.settle()
        yield from self._others.close()

    def _continues(self, row: Row) -> bool:
        size = len(self._rows[0].cells)
        off = abs(len(row.cells) - size)
        return off == 0 or (off <= _MISTYPED_CELLS and len(self._rows) % size > 0)

    def _read_as_other(self) -> Generator[int, None, bool]:
        found: list[Finding] = []
        trial = Grids(Decoder(), found)
        yield from _feed(trial, self._held)
        yield from trial.close()
        return any(each.puzzle for each in found)

    def _read(self, rows: list[Row], size: int) -> Finding:
        if len(rows) != size:
            return refusal(rows[0].line, "error-grid-rows", size=size, count=len(rows))
        for row in rows:
            if len(row.cells) != size:
                return refusal(row.line, "error-grid-row", size=size, count=len(row.cells))
        cells = [cell for row in rows for cell in row.cells]
        return self._decoder.decode(cells, [row.line for row in rows])


def _feed(grids: Grids, held: list[Row | None]) -> Effort:
    for row in held:
        yield from grids.gap() if row is None else grids.add(row)
        yield len(row.cells) if row else 1


def _could_be_grids(rows: list[Row], size: int) -> bool:
    if len(rows) < size - 1:
        return False
    # Rows that speak for no other size are a grid of this one, even if damaged.
    if not any(row.size for row in rows):
        return True
    # A proper puzzle has clues of all its values but one, which no damaged smaller table has.
    highest = _HIGHEST[size]
    return len(rows) % size == 0 and all(
        any(cell in highest for row in rows[start : start + size] for cell in row.filled)
        for start in range(0, len(rows), size)
    )


def _without_extras(rows: list[Row], size: int) -> list[Row]:
    """Drop blank rows and a header, where the count shows that they are not the grid's own."""
    solid = [row for row in rows if row.hollow is None]
    if not solid or (len(rows) % size and len(solid) % size < 2):
        rows = solid
    if len(rows) % size == 1 and (rows[0].hollow is not None or is_counting(rows[0].cells)):
        return rows[1:]
    return rows
