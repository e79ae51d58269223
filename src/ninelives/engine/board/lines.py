"""Puzzle lines: one character for each cell, and a dot for an empty one."""

from __future__ import annotations

from ninelives.engine.board.board import BOXES
from ninelives.engine.core.errors import EngineError

_SIZES = {size * size: size for size in BOXES}


def _alphabet(size: int) -> str:
    """The characters of the values from 0 (empty) upward."""
    return ".0123456789ABCDEF" if size == 16 else ".123456789ABCDEF"[: size + 1]


def write_line(size: int, cells: list[int]) -> str:
    alphabet = _alphabet(size)
    return "".join([alphabet[value] for value in cells])


def read_line(line: str) -> tuple[int, list[int]]:
    """Return the size that the line's length stands for, and the cells."""
    size = _SIZES.get(len(line))
    if size is None:
        raise EngineError("error-line-length", length=len(line))
    return size, read_cells(size, line)


def read_cells(size: int, line: str) -> list[int]:
    """Letters may be lower case, and 0 is empty where it is no symbol."""
    values = {"0": 0}
    for value, symbol in enumerate(_alphabet(size)):
        values[symbol] = values[symbol.lower()] = value
    cells = [values.get(symbol, -1) for symbol in line]
    if -1 in cells:
        cell = cells.index(-1)
        raise EngineError("error-line-symbol", given=line[cell], position=cell + 1, size=size)
    return cells
