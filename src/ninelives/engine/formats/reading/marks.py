"""Pencil marks: as forums write them, and as a part of the board where they are the puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.characters import (
    DIGITS,
    LETTERS,
    capitals,
    count_of,
    made_of,
    words_of,
)
from ninelives.engine.formats.reading.found import clues_of, on_board
from ninelives.engine.formats.reading.symbols import are_candidates, are_hex_candidates

if TYPE_CHECKING:
    from ninelives.engine.formats.reading.found import Finding

_ANNOTATIONS = "#*-+@^%$&~'()[]{}<>" + LETTERS
_MOST_ANNOTATIONS = 4  # in a cell
_LONGEST_ROW = 400


def pencilled_row(text: str) -> list[str]:
    """The cells of a 16×16 row of marks, or of a 9×9 one with a forum's annotations; or none."""
    if len(text) > _LONGEST_ROW:
        return []
    words = words_of(capitals(text), "|!")
    if len(words) == 16:
        is_pencilled = max(map(len, words)) > 1 and count_of("".join(words), LETTERS) > 0
        return words if is_pencilled and all(map(are_hex_candidates, words)) else []
    if words == [DIGITS[1:]] * 9:
        return words
    # Nine words of nine symbols are a whole puzzle, and -1 is an empty cell.
    if len(words) != 9 or count_of(text, "|!") < 2 or "-1" in words or min(map(len, words)) == 9:
        return []
    if made_of("".join(words), DIGITS + "."):
        return []
    cells = []
    for word in words:
        cell = "".join([symbol for symbol in word if symbol not in _ANNOTATIONS])
        if not are_candidates(cell, 9) or len(word) - len(cell) > _MOST_ANNOTATIONS:
            return []
        cells.append(cell)
    return cells if max(map(len, cells)) > 1 else []


def masks_of(given: object, count: int) -> list[int] | None:
    """From each cell's candidates as a list or as digits, whole or row by row. None allow all."""
    if not isinstance(given, list):
        return None
    if len(given) ** 2 == count and all(isinstance(row, list) for row in given):
        given = [cell for row in given for cell in row]
    if len(given) != count:
        return None
    values = [str(value) for value in range(1, round(count**0.5) + 1)]
    masks = []
    for cell in given:
        marks = {str(it) for it in cell} if isinstance(cell, list) else set(str(cell or ""))
        masks.append(sum([1 << at for at, value in enumerate(values) if value in marks]) or -1)
    return masks


def on_its_marks(found: Finding) -> Finding:
    """The same clues, on a board whose cells keep to the marks."""
    board, cells = clues_of(found)
    values = range(1, board.size + 1)
    marks = [[it for it in values if mask >> it - 1 & 1] for mask in found.marks or []]
    definition = board.definition.copy()
    definition["marks"] = [
        [] if clue or len(its) == board.size else its for clue, its in zip(cells, marks)
    ]
    return on_board(found.line, definition, cells)
