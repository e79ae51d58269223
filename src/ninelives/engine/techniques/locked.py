"""Locked candidates: pointing and claiming."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.techniques.step import BASE, COVER, PATTERN, Step

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid


def pointing(grid: Grid) -> Iterator[Step]:
    """A box's places for a value lie in one line, so the rest of that line cannot have it."""
    return _locked(grid, "pointing", grid.layout.boxes)


def claiming(grid: Grid) -> Iterator[Step]:
    """A line's places for a value lie in one box, so the rest of that box cannot have it."""
    return _locked(grid, "claiming", grid.layout.lines)


def _locked(grid: Grid, technique: str, bases: range) -> Iterator[Step]:
    for base in bases:
        crossings = grid.layout.crossings[base]
        for value in members(grid.lacks[base]):
            places = grid.places[value]
            seats = places[base]
            if not seats & (seats - 1):
                continue
            for shared, cover, shared_there in crossings:
                if seats & shared == seats and places[cover] & ~shared_there:
                    cells = grid.cells_at(base, seats)
                    losers = grid.cells_at(cover, places[cover] & ~shared_there)
                    yield Step(
                        technique,
                        [value],
                        remove=[(cell, value) for cell in losers],
                        units={BASE: [base], COVER: [cover]},
                        cells={PATTERN: cells},
                        candidates={PATTERN: [(cell, value) for cell in cells]},
                    )
