"""The steps that undo and redo walk along.

A change is one small integer: a layer, a cell and the bits that flip. So it is its own opposite,
and a long game leaves MicroPython no objects to collect.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

_BITS = 17
_CELL_BITS = 8


def change_of(layer: int, cell: int, bits: int) -> int:
    return (layer << _CELL_BITS | cell) << _BITS | bits


def parts_of(change: int) -> tuple[int, int, int]:
    """Layer, cell and bits."""
    place = change >> _BITS
    return place >> _CELL_BITS, place & (1 << _CELL_BITS) - 1, change & (1 << _BITS) - 1


class History:
    def __init__(self) -> None:
        self._changes: list[int] = []
        # Where each step's changes begin, and last where they all end.
        self._bounds = [0]
        self._done = 0

    def can_undo(self) -> bool:
        return self._done > 0

    def can_redo(self) -> bool:
        return self._done < len(self._bounds) - 1

    def add(self, step: list[int]) -> None:
        """What could have been redone is dropped."""
        if self.can_redo():
            del self._changes[self._bounds[self._done] :]
            del self._bounds[self._done + 1 :]
        # One at a time, because MicroPython's `extend` leaves no room to grow.
        for change in step:
            self._changes.append(change)
        self._bounds.append(len(self._changes))
        self._done += 1

    def undo(self) -> list[int]:
        if not self.can_undo():
            return []
        self._done -= 1
        return self._step(self._done)

    def redo(self) -> list[int]:
        if not self.can_redo():
            return []
        self._done += 1
        return self._step(self._done - 1)

    def backwards(self) -> Iterator[list[int]]:
        """The steps that led here, latest first."""
        for index in range(self._done - 1, -1, -1):
            yield self._step(index)

    def _step(self, index: int) -> list[int]:
        return self._changes[self._bounds[index] : self._bounds[index + 1]]
