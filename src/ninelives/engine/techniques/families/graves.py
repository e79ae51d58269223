"""Bivalue universal graves with extra candidates in several cells, of which one must be true.

Without them each cell has two values and each value two places in a unit, as in BUG+1.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.families.uniqueness import (
    extras_in_subset,
    is_sound,
    shared_units,
    tell_extras,
)
from ninelives.engine.techniques.step import BASE, FIN, PATTERN, STRONG, Step, line
from ninelives.engine.techniques.technique import PATTERN_TIER, PROOFS, TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line

    WayOut = Callable[[Grid, list[int], int, dict[int, int]], Iterator[Step]]

_LARGEST_SUBSET = 6


def _extras(grid: Grid) -> dict[int, int]:
    """For each cell that has any, the candidates that stand between the grid and a grave."""
    masks = grid.candidates
    extras: dict[int, int] = {}
    uneven = []
    for unit, lacks in enumerate(grid.lacks):
        for value in members(lacks):
            seats = grid.places[value][unit]
            if count(seats) != 2:
                cells = grid.cells_at(unit, seats)
                wide = [cell for cell in cells if count(masks[cell]) > 2]
                if not wide:
                    return {}
                # Among several, another unit of the cell tells which it is.
                if len(wide) == 1:
                    extras[wide[0]] = extras.get(wide[0], 0) | 1 << value
                uneven.append((value, cells))
    kept = [mask & ~extras.get(cell, 0) for cell, mask in enumerate(masks)]
    if any(mask and count(left) != 2 for mask, left in zip(masks, kept)):
        return {}
    for cell, mask in extras.items():
        for unit in grid.board.units_of[cell]:
            uneven += [(value, list(grid.board.units[unit])) for value in members(mask)]
    is_grave = all(sum([kept[at] >> value & 1 for at in cells]) == 2 for value, cells in uneven)
    return extras if is_grave else {}


def graves(grid: Grid, way_out: WayOut) -> Iterator[Step]:
    extras = _extras(grid)
    if len(extras) < 2:
        return
    cells, values = sorted(extras), 0
    for mask in extras.values():
        values |= mask
    for step in way_out(grid, cells, values, extras):
        if step.remove:
            step.values = members(values)
            step.cells[PATTERN] = cells
            step.candidates[FIN] = [(at, value) for at in cells for value in members(extras[at])]
            step.candidates[PATTERN] = [
                kept for at in cells for kept in grid.candidates_in([at], ~extras[at])
            ]
            yield step


def _one_value(grid: Grid, cells: list[int], values: int, extras: dict[int, int]) -> Iterator[Step]:
    """Type 2: every extra candidate is the same value."""
    if count(values) == 1:
        yield Step([], remove=grid.seeing(cells, members(values)[0]))


def _subset(grid: Grid, cells: list[int], values: int, extras: dict[int, int]) -> Iterator[Step]:
    """Type 3: the extra values act as one cell, in a naked subset with others of a unit."""
    if count(values) > 1:
        yield from extras_in_subset(grid, values, cells, _LARGEST_SUBSET)


def _locked(grid: Grid, cells: list[int], values: int, extras: dict[int, int]) -> Iterator[Step]:
    """Type 4: two cells are a unit's only places for a value, so each is that or an extra."""
    units = shared_units(grid, cells)
    if len(cells) == 2 and units:
        for value in members(grid.candidates[cells[0]] & grid.candidates[cells[1]] & ~values):
            yield Step(
                [],
                remove=[
                    lost
                    for cell in cells
                    for lost in grid.candidates_in([cell], ~(extras[cell] | 1 << value))
                ],
                units={BASE: units[:1]},
                links=[(STRONG, (cells[0], value), (cells[1], value))],
            )


def _tell(step: Step, grid: Grid) -> list[Line]:
    lines = [line("tell-grave", cells=step.cells[PATTERN])]
    lines += tell_extras(step, grid, "tell-grave-way-out")
    if step.links:
        lines.append(line("tell-grave-locked", value=step.links[0][1][1]))
    return lines


def _grave(name: str, rating: int, way_out: WayOut) -> Technique:
    scales = (TAUGHT, PROOFS, PATTERN_TIER)
    return Technique(name, rating, lambda grid: graves(grid, way_out), _tell, scales, is_sound)


TECHNIQUES = (
    _grave("bug-type-2", 57, _one_value),
    _grave("bug-type-4", 57, _locked),
    _grave("bug-type-3", 57, _subset),
)
