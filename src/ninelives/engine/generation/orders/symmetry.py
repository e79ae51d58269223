"""The symmetries of a puzzle's clues."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

# Where a row and a column go, given the number of the last of them.
SYMMETRIES: dict[str, Callable[[int, int, int], tuple[int, int]]] = {
    "half-turn": lambda row, column, last: (last - row, last - column),
    "quarter-turn": lambda row, column, last: (column, last - row),
    "mirror": lambda row, column, last: (row, last - column),
    "flip": lambda row, column, last: (last - row, column),
    "diagonal": lambda row, column, _: (column, row),
    "anti-diagonal": lambda row, column, last: (last - column, last - row),
    "none": lambda row, column, _: (row, column),
}


def orbits_of(symmetry: str, size: int) -> list[list[int]]:
    """The sets of cells that are all clues or all empty."""
    orbits = []
    for first in range(size * size):
        orbit = [first]
        for cell in orbit:
            row, column = SYMMETRIES[symmetry](cell // size, cell % size, size - 1)
            if row * size + column != first:
                orbit.append(row * size + column)
        if first == min(orbit):
            orbits.append(orbit)
    return orbits
