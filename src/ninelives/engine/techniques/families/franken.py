"""Franken fish: boxes stand among the base lines, the cover lines or both.

As many covers as bases hold all the places of the bases but the fins, as in a plain fish.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.families.fish import is_classic, tell_fish
from ninelives.engine.techniques.step import BASE, COVER, FIN, PATTERN, Step
from ninelives.engine.techniques.technique import TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ninelives.engine.techniques.grid import Grid

_LARGEST = 4
_TRIES_PER_PAUSE = 150


class _Places:
    """One value's places, and the search for fish among them.

    A set of places is a mask, with a bit for each in turn, so that most masks stay small.
    """

    def __init__(self, grid: Grid, value: int) -> None:
        self._value, self._size = value, grid.board.size
        self._cells = [cell for cell, mask in enumerate(grid.candidates) if mask >> value & 1]
        self._in = [0] * len(grid.board.units)
        self._units = {1 << at: grid.board.units_of[cell] for at, cell in enumerate(self._cells)}
        for bit, units in self._units.items():
            for unit in units:
                self._in[unit] |= bit
        self._peers = {
            bit: (self._in[row] | self._in[column] | self._in[box]) ^ bit
            for bit, (row, column, box) in self._units.items()
        }
        self._tries = 0

    def _is_due(self) -> bool:
        self._tries += 1
        return not self._tries % _TRIES_PER_PAUSE

    def doomed(self) -> Generator[None, None, int]:
        """The places in no way to give each row the value. No fish strikes any other."""
        rows = [places for places in self._in[: self._size] if places]
        fit = 0
        for start in sorted(self._peers):
            ways = [] if start & fit else [(0, start, ~self._peers[start])]
            while ways:
                done, taken, free = ways.pop()
                if done == len(rows):
                    fit |= taken
                    break
                if self._is_due():
                    yield None
                left = rows[done] & free
                while left:
                    bit = left & -left
                    left ^= bit
                    ways.append((done + 1, taken | bit, free & ~self._peers[bit]))
        return (1 << len(self._cells)) - 1 & ~fit

    def fish(self, doomed: int, order: int, way: int, finned: bool) -> Iterator[Step | None]:
        """Bases are boxes and rows, or columns if `way` is 1. A place in two of them is a fin."""
        size = self._size
        units = [it for it, places in enumerate(self._in) if places and it // size != 1 - way]
        # The bases so far, where to go on among the units, their places, the fins, the targets.
        growing: list[tuple[list[int], int, int, int, int]] = [([], 0, 0, 0, doomed)]
        while growing:
            bases, first, places, fins, targets = growing.pop()
            if self._is_due():
                yield None
            if len(bases) == order:
                yield from self._covered(bases, 1 - way, places, fins, targets, finned)
                continue
            for index in range(first, len(units)):
                more = self._in[units[index]]
                shared, left = more & places, targets & ~more
                if shared and not finned:
                    continue
                for bit in self._bits(shared):
                    left &= self._peers[bit]
                if left:
                    longer = bases + [units[index]]
                    growing.append((longer, index + 1, places | more, fins | shared, left))

    def _covered(
        self, bases: list[int], way: int, places: int, shared: int, targets: int, finned: bool
    ) -> Iterator[Step | None]:
        """The first place still open gets its line or its box as a cover, or becomes a fin."""
        boxes, seen = 2 * self._size, []
        growing: list[tuple[list[int], int, int, int]] = [([], 0, 0, targets)]
        while growing:
            covers, covered, fins, targets = growing.pop()
            if self._is_due():
                yield None
            left = places & ~(covered | fins | shared)
            if not left:
                covers, fins = sorted(covers), fins | shared
                is_franken = len(covers) == len(bases) and max(bases + covers) >= boxes
                if is_franken and targets & covered and bool(fins) == finned and covers not in seen:
                    seen.append(covers)
                    yield self._step(bases, covers, places ^ fins, fins, targets & covered)
                continue
            bit = left & -left
            if finned and targets & self._peers[bit]:
                growing.append((covers, covered, fins | bit, targets & self._peers[bit]))
            if len(covers) < len(bases):
                for unit in (self._units[bit][2], self._units[bit][way]):
                    if unit not in bases and not self._in[unit] & fins:
                        growing.append((covers + [unit], covered | self._in[unit], fins, targets))

    def _bits(self, mask: int) -> list[int]:
        bits = []
        while mask:
            bits.append(mask & -mask)
            mask &= mask - 1
        return bits

    def _step(self, bases: list[int], covers: list[int], body: int, fins: int, lost: int) -> Step:
        def places(mask: int) -> list[tuple[int, int]]:
            return [(cell, self._value) for at, cell in enumerate(self._cells) if mask >> at & 1]

        step = Step([self._value], remove=places(lost), units={BASE: bases, COVER: covers})
        step.candidates[PATTERN] = places(body)
        step.cells[PATTERN] = [cell for cell, _ in places(body)]
        if fins:
            step.candidates[FIN] = places(fins)
            step.cells[FIN] = [cell for cell, _ in places(fins)]
        return step


def franken_fish(grid: Grid, finned: bool) -> Iterator[Step | None]:
    """The smallest first."""
    promising = []
    for value in grid.layout.values:
        places = _Places(grid, value)
        doomed = yield from places.doomed()
        if doomed:
            promising.append((places, doomed))
    for order in range(2, _LARGEST + 1):
        for places, doomed in promising:
            for way in (0, 1):
                yield from places.fish(doomed, order, way, finned)


def _franken(name: str, rating: int, finned: bool) -> Technique:
    return Technique(
        name, rating, lambda grid: franken_fish(grid, finned), tell_fish, (TAUGHT,), is_classic
    )


TECHNIQUES = (_franken("franken-fish", 73, False), _franken("finned-franken-fish", 74, True))
