"""9×9 grids in which a space is an empty cell, and no bars show where the cells are.

One such row looks like a number, so lines of digits and spaces wait here until their run ends.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.characters import DIGITS, count_of

if TYPE_CHECKING:
    from ninelives.engine.formats.reading.found import Effort
    from ninelives.engine.formats.reading.text import Text

_SIZE = 9
_WIDEST = 2 * _SIZE - 1  # with a space between cells
_HELD_LINES = 396
_FEWEST_GAPPED_ROWS = 4
_LINE_EFFORT = 40


class Spaced:
    """Passes all lines on to `text`, those of such a grid with dots for their empty cells."""

    def __init__(self, text: Text) -> None:
        self._text = text
        self._held: list[tuple[int, str]] = []

    def add(self, line: int, text: str) -> Effort:
        is_blank = not text.strip(" ")
        could_be_row = len(text.rstrip(" ")) <= _WIDEST and not text.strip(DIGITS[1:] + " ")
        if is_blank and len(text) not in (_SIZE, _WIDEST):
            could_be_row, text = bool(self._held), ""
        if could_be_row and not (is_blank and len(self._held) >= _SIZE):
            self._held.append((line, text))
            if len(self._held) == _HELD_LINES:
                yield from self.settle()
            return
        if self._held:
            yield from self.settle()
        yield from self._text.add(line, text)

    def settle(self) -> Effort:
        held, self._held = self._held, []
        rows = _dotted([text for _, text in held])
        for (line, _), row in zip(held, rows):
            yield from self._text.add(line, row)
            yield _LINE_EFFORT


def _dotted(lines: list[str]) -> list[str]:
    rows = [line.rstrip(" ") for line in lines]
    # Smaller grids have no such values.
    if not count_of("".join(rows), "789"):
        return lines
    count = max([at for at, line in enumerate(lines) if line]) + 1
    if count % _SIZE == 1 and count > 1 and " " not in rows[0] and all(lines[:count]):
        return lines[:1] + _dotted(lines[1:])  # The first line numbers the grid.
    if max(map(len, rows)) > _SIZE:
        if any(row[at] != " " for row in rows for at in range(1, len(row), 2)):
            return lines
        rows = ["".join([row[at] for at in range(0, len(row), 2)]) for row in rows]
    if len([row for row in rows if " " in row]) < _FEWEST_GAPPED_ROWS:
        return lines
    # An empty line is an empty row only where the count says so, and it parts no bands.
    has_empty_rows = count == _SIZE and bool(lines[3] or lines[7])
    return [
        (row + " " * _SIZE)[:_SIZE].replace(" ", ".")
        if lines[at] or (has_empty_rows and at < count)
        else ""
        for at, row in enumerate(rows)
    ]
