"""How a grid's almost locked sets bear on each other, value by value."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.techniques.almost_locked import almost_locked, values_of

if TYPE_CHECKING:
    from collections.abc import Generator

    from ninelives.engine.techniques.grid import Grid

# The smallest sets are kept. A 9×9 board seldom has this many, but a larger one has far
# more, and so has a killer, whose cells stay open for long.
_MOST_SETS = 600


class Spot:
    """A value's places in a set. Many sets share one, which keeps the links between them few.

    `places` and `seen`, the places that see them all, are masks over the value's places.
    """

    def __init__(self, number: int, value: int, places: int, seen: int) -> None:
        self.number = number
        self.value = value
        self.places = places
        self.seen = seen
        self.sets: list[int] = []
        # The spots that cannot hold the value if this one does.
        self.rivals: list[Spot] = []
        # Those that see some place of it which this one sees too.
        self.allies: list[Spot] = []


class SetLinks:
    """`sets` has each set's cells, smallest first, and `spots_of` its spots by rising value."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.candidates = grid.candidates[:]
        self.sets: list[list[int]] = []
        self.spots: list[Spot] = []
        self.spots_of: list[list[Spot]] = []
        # For each value and each cell that has it: that place as a bit, and those that it sees.
        self.sight: list[dict[int, tuple[int, int]]] = [{}]

    def survey(self, grid: Grid) -> Generator[None, None, None]:
        masks, units, size = grid.candidates, grid.layout.unit_bits, grid.board.size
        is_wide = size > 9 or bool(grid.board.cages)
        self.sets = (yield from almost_locked(grid, 1, 4 if is_wide else size - 1))[:_MOST_SETS]
        self.spots_of = [[] for _ in self.sets]
        holders: list[list[int]] = [[] for _ in range(size + 1)]
        for index, cells in enumerate(self.sets):
            for value in members(values_of(grid, cells)):
                holders[value].append(index)
        for value in grid.layout.values:
            places = [cell for cell, mask in enumerate(masks) if mask >> value & 1]
            sight = {}
            for seat, cell in enumerate(places):
                peers = [1 << at for at, peer in enumerate(places) if units[peer] & units[cell]]
                sight[cell] = (1 << seat, sum(peers) ^ 1 << seat)
            self.sight.append(sight)
            yield None
            spots = self._add_spots(value, holders[value])
            for index, spot in enumerate(spots):
                seen = spot.seen
                spot.rivals = [other for other in spots if other.places & seen == other.places]
                spot.allies = [other for other in spots if other.seen & seen]
                if index % 32 == 0:
                    yield None

    def _add_spots(self, value: int, holders: list[int]) -> list[Spot]:
        sight, start = self.sight[value], len(self.spots)
        known: dict[int, Spot] = {}
        for index in holders:
            places, seen = 0, -1
            for cell in self.sets[index]:
                if cell in sight:
                    places |= sight[cell][0]
                    seen &= sight[cell][1]
            if places not in known:
                known[places] = Spot(len(self.spots), value, places, seen)
                self.spots.append(known[places])
            known[places].sets.append(index)
            self.spots_of[index].append(known[places])
        return self.spots[start:]


_latest: list[SetLinks] = []


def set_links(grid: Grid) -> Generator[None, None, SetLinks]:
    """The latest is kept, since one rung after another asks about the same position."""
    for links in _latest:
        if links.grid is grid and links.candidates == grid.candidates:
            return links
    links = SetLinks(grid)
    yield from links.survey(grid)
    _latest[:] = [links]
    return links
