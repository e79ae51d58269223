"""A puzzle line from a grid that a program holds as a list of rows."""

from __future__ import annotations

import re
from collections.abc import Sequence
from math import isnan, isqrt
from operator import index
from statistics import mode
from typing import Any

from ninelives.engine.board.board import BOXES
from ninelives.engine.board.lines import read_cells, write_line
from ninelives.engine.core.errors import EngineError, excerpt
from ninelives.messages import NineLivesError, say

_BLANKS = ("", ".", "-", "_", "*")
_DRAWN_SIZES = range(4, 17)


def line_of(grid: Any, is_drawn: bool) -> str:
    """Only a board that `is_drawn`, by its regions, can have an unusual size."""
    rows, sizes = _listed(grid), _DRAWN_SIZES if is_drawn else BOXES
    if not isinstance(rows, Sequence) or isinstance(rows, bytes | bytearray) or not rows:
        raise EngineError("error-puzzle")
    rows, side = [_listed(row) for row in rows], isqrt(len(rows))
    if side in sizes and side * side == len(rows) and all(map(_is_cell, rows)):
        rows = [rows[start : start + side] for start in range(0, len(rows), side)]
    rows = [_cells_in(row) for row in rows]
    size = next((it for it in (mode(map(len, rows)), len(rows)) if it in sizes), 9)
    # Hex has the symbols 0 to F, unless its cells are written as the numbers up to 16.
    texts = [cell.strip() for row in rows for cell in row if isinstance(cell, str)]
    by_number = size < 16 or any(len(text) > 1 for text in texts)
    cells = []
    for number, row in enumerate(rows, 1):
        try:
            if len(row) != size:
                raise EngineError("error-grid-row", size=size, count=len(row))
            cells += [_value(cell, size, by_number) for cell in row]
        except EngineError as error:
            reason = say(error.message_id, **error.arguments)
            raise NineLivesError("error-on-line", {"line": number, "reason": reason}) from None
    if len(rows) != size:
        raise EngineError("error-grid-rows", size=size, count=len(rows))
    return write_line(size, cells)


def _listed(given: Any) -> Any:
    """NumPy's arrays and numbers as Python's."""
    return given.tolist() if hasattr(given, "tolist") else given


def _is_cell(item: object) -> bool:
    return len(item) <= 2 if isinstance(item, str) else not isinstance(item, Sequence)


def _cells_in(row: object) -> Sequence[object]:
    if not isinstance(row, str):
        return row if isinstance(row, Sequence) else [row]
    words = re.findall(r"[^\s,|]+", row)
    # Three words or fewer are boxes, not cells.
    return words if len(words) > 3 and max(map(len, words)) <= 2 else "".join(words)


def _value(cell: Any, size: int, by_number: bool) -> int:
    text = cell.strip() if isinstance(cell, str) else None
    # NumPy's arrays and pandas' tables hold floats by default, with NaN for a blank.
    if isinstance(cell, float) and (cell.is_integer() or isnan(cell)):
        cell = 0 if isnan(cell) else int(cell)
    if cell is None or text in _BLANKS:
        return 0
    try:
        if text is None:
            value = -1 if isinstance(cell, bool) else index(cell)
        elif by_number and re.fullmatch(r"[0-9]{1,2}", text):
            value = int(text)
        else:
            (value,) = read_cells(size, text)
    except (TypeError, ValueError):
        value = -1
    if not 0 <= value <= size:
        raise EngineError("error-grid-symbol", given=excerpt(cell), size=size)
    return value
