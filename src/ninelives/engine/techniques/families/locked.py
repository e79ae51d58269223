"""Locked candidates: pointing and claiming.

Explainer's direct forms place the single that these leave and strike nothing, as a player who keeps
no notes would.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.step import BASE, COVER, OFF, PATTERN, PIVOT, Step, line
from ninelives.engine.techniques.technique import (
    EXTREME,
    HARD,
    PATTERN_TIER,
    PROOFS,
    TAUGHT,
    V1_HARD,
    Technique,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line


def pointing(grid: Grid) -> Iterator[Step]:
    """A block's places for a value lie in one other unit, so the rest of that cannot have it."""
    return _locked(grid, grid.layout.blocks)


def claiming(grid: Grid) -> Iterator[Step]:
    """A line's places for a value lie in one block, so the rest of that block cannot have it."""
    return _locked(grid, grid.layout.lines)


def _locked(grid: Grid, bases: list[int]) -> Iterator[Step]:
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
                        [value],
                        remove=[(cell, value) for cell in losers],
                        units={BASE: [base], COVER: [cover]},
                        cells={PATTERN: cells},
                        candidates={PATTERN: [(cell, value) for cell in cells]},
                    )


def direct(grid: Grid, steps: Iterator[Step]) -> Iterator[Step]:
    """What one of these steps strikes leaves one place in another unit of its base's kind."""
    kinds = grid.board.kinds
    for step in steps:
        value, base, cover = step.values[0], step.units[BASE][0], step.units[COVER][0]
        for _, unit, shared in grid.layout.crossings[cover]:
            seats = grid.places[value][unit]
            left = seats & ~shared
            if kinds[unit] == kinds[base] and seats & shared and count(left) == 1:
                cell = grid.cells_at(unit, left)[0]
                struck = [(other, value) for other in grid.cells_at(unit, seats & shared)]
                # Two diagonals share a cell, which may be part of the pattern.
                if set(struck) <= set(step.remove):
                    yield Step(
                        [value],
                        place=[(cell, value)],
                        units={BASE: [base, unit], COVER: [cover]},
                        cells={PATTERN: step.cells[PATTERN], PIVOT: [cell]},
                        candidates={PATTERN: step.candidates[PATTERN], OFF: struck},
                    )


def _tell(step: Step, grid: Grid) -> list[Line]:
    base, cover = step.units[BASE][0], step.units[COVER][0]
    return [
        line("tell-only-places", values=step.values, in_unit=base, cells=step.cells[PATTERN]),
        line("tell-locked", value=step.values[0], in_unit=cover),
    ]


def _tell_direct(step: Step, grid: Grid) -> list[Line]:
    return _tell(step, grid) + single_left(step)


def single_left(step: Step) -> list[Line]:
    """How every direct form ends."""
    value = step.place[0][1]
    return [
        line("tell-remove", values=[value], cells=[cell for cell, _ in step.candidates[OFF]]),
        line("tell-one-place", in_unit=step.units[BASE][-1], value=value),
    ]


_DIRECT = (TAUGHT, EXTREME, PATTERN_TIER)
_PLAIN = (TAUGHT, PROOFS, HARD, PATTERN_TIER, V1_HARD)
TECHNIQUES = (
    Technique("direct-pointing", 17, lambda it: direct(it, pointing(it)), _tell_direct, _DIRECT),
    Technique("direct-claiming", 19, lambda it: direct(it, claiming(it)), _tell_direct, _DIRECT),
    Technique("pointing", 26, pointing, _tell, _PLAIN),
    Technique("claiming", 28, claiming, _tell, _PLAIN),
)
