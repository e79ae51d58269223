"""Puzzle lines: one character for each cell, and a dot for an empty one."""

from __future__ import annotations

from ninelives.engine.core.errors import EngineError

# For each size, the characters of the values from 0 (empty) upward.
_ALPHABETS = {4: ".1234", 9: ".123456789", 16: ".0123456789ABCDEF"}
_SIZES = {size * size: size for size in _ALPHABETS}


def write_line(size: int, cells: list[int]) -> str:
    alphabet = _ALPHABETS[size]
    return "".join([alphabet[value] for value in cells])


def read_line(line: str) -> tuple[int, list[int]]:
    """Return size and cells. Letters may be lower case, and 0 is empty where it is no symbol."""
    size = _SIZES.get(len(line))
    if size is None:
        raise EngineError("error-line-length", length=len(line))
    values = {"0": 0}
    for value, symbol in enumerate(_ALPHABETS[size]):
        values[symbol] = values[symbol.lower()] = value
    cells = [values.get(symbol, -1) for symbol in line]
    if -1 in cells:
        cell = cells.index(-1)
        raise EngineError("error-line-symbol", given=line[cell], position=cell + 1, size=size)
    return size, cells
