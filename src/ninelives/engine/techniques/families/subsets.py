"""Naked and hidden subsets of any order: in one unit, so many cells take just so many values."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members, tight_sets
from ninelives.engine.techniques.families.locked import single_left
from ninelives.engine.techniques.step import BASE, OFF, PATTERN, PIVOT, Step, line
from ninelives.engine.techniques.technique import (
    EXTREME,
    HARD,
    PATTERN_TIER,
    PROOFS,
    TAUGHT,
    V1_EXTREME,
    V1_HARD,
    V1_QUADS,
    Technique,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line


def subsets(grid: Grid, hidden: bool, order: int) -> Iterator[Step]:
    """Naked: the cells have no other candidates, so the unit's other cells lose these values.

    Hidden: the values have no other places, so these cells lose their other candidates.
    """
    for unit in grid.layout.blocks_first:
        if count(grid.lacks[unit]) <= order:
            continue
        unit_cells = grid.board.units[unit]
        if hidden:
            masks = [places[unit] for places in grid.places]
        else:
            masks = [grid.candidates[cell] for cell in unit_cells]
        for chosen, union in tight_sets(masks, order):
            values, seats = (chosen, union) if hidden else (union, chosen)
            cells = grid.cells_at(unit, seats)
            if hidden:
                remove = grid.candidates_in(cells, ~values)
            else:
                others = [cell for cell in unit_cells if cell not in cells]
                remove = grid.candidates_in(others, values)
            if remove:
                yield Step(
                    members(values),
                    remove=remove,
                    units={BASE: [unit]},
                    cells={PATTERN: cells},
                    candidates={PATTERN: grid.candidates_in(cells, values)},
                )


def direct(grid: Grid, order: int) -> Iterator[Step]:
    """A hidden subset takes all but one of another value's places in its unit."""
    for unit in grid.layout.blocks_first:
        lacks = grid.lacks[unit]
        if count(lacks) <= order:
            continue
        masks = [places[unit] for places in grid.places]
        for values, seats in tight_sets(masks, order):
            for value in members(lacks & ~values):
                left = masks[value] & ~seats
                if masks[value] & seats and count(left) == 1:
                    cell, cells = grid.cells_at(unit, left)[0], grid.cells_at(unit, seats)
                    yield Step(
                        members(values),
                        place=[(cell, value)],
                        units={BASE: [unit]},
                        cells={PATTERN: cells, PIVOT: [cell]},
                        candidates={
                            PATTERN: grid.candidates_in(cells, values),
                            OFF: grid.candidates_in(cells, 1 << value),
                        },
                    )


def _tell_naked(step: Step, grid: Grid) -> list[Line]:
    return [
        line("tell-only-candidates", cells=step.cells[PATTERN], values=step.values),
        line("tell-naked-subset", in_unit=step.units[BASE][0]),
    ]


def _tell_hidden(step: Step, grid: Grid) -> list[Line]:
    unit = step.units[BASE][0]
    return [
        line("tell-only-places", values=step.values, in_unit=unit, cells=step.cells[PATTERN]),
        line("tell-hidden-subset"),
    ]


def _tell_direct(step: Step, grid: Grid) -> list[Line]:
    return _tell_hidden(step, grid) + single_left(step)


_DIRECT = (TAUGHT, EXTREME, PATTERN_TIER)
_SMALL = (TAUGHT, PROOFS, HARD, PATTERN_TIER, V1_HARD)
_LARGE = (TAUGHT, PROOFS, EXTREME, PATTERN_TIER, V1_EXTREME, V1_QUADS)
TECHNIQUES = (
    Technique("direct-hidden-pair", 20, lambda grid: direct(grid, 2), _tell_direct, _DIRECT),
    Technique("direct-hidden-triple", 25, lambda grid: direct(grid, 3), _tell_direct, _DIRECT),
    Technique("naked-pair", 30, lambda grid: subsets(grid, False, 2), _tell_naked, _SMALL),
    Technique("hidden-pair", 34, lambda grid: subsets(grid, True, 2), _tell_hidden, _SMALL),
    Technique("naked-triple", 36, lambda grid: subsets(grid, False, 3), _tell_naked, _SMALL),
    Technique("hidden-triple", 40, lambda grid: subsets(grid, True, 3), _tell_hidden, _SMALL),
    Technique("naked-quad", 50, lambda grid: subsets(grid, False, 4), _tell_naked, _LARGE),
    Technique("hidden-quad", 54, lambda grid: subsets(grid, True, 4), _tell_hidden, _LARGE),
)
