"""A ghost's plays. Undo covers marks too, so they are what happened to the digits, and not how."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.rules.base import Play

_KINDS = ("place", "erase", "hint", "coach")


class Plays:
    def __init__(self) -> None:
        # A time, then a kind, a cell and a value as one number, and so on.
        self._numbers: list[int] = []

    def add(self, at_ms: int, kind: str, cell: int = 0, value: int = 0) -> None:
        self._numbers.append(at_ms)
        self._numbers.append(_KINDS.index(kind) << 13 | cell << 5 | value)

    def since(self, start: int) -> Iterator[Play]:
        for index in range(2 * start, len(self._numbers), 2):
            packed = self._numbers[index + 1]
            kind, cell, value = _KINDS[packed >> 13], packed >> 5 & 255, packed & 31
            yield self._numbers[index], kind, None if kind == "coach" else cell, value or None
