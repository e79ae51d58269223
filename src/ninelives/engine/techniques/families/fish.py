"""Fish of any order: so many base lines have a value only in so many cover lines across them.

Base lines are a mask of the seats that they have in a cover line, and the other way round.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members, narrow_sets, tight_sets
from ninelives.engine.techniques.step import BASE, COVER, FIN, PATTERN, Step, line
from ninelives.engine.techniques.technique import (
    EXTREME,
    PATTERN_TIER,
    PROOFS,
    TAUGHT,
    V1_EXPERT,
    V1_EXTREME,
    V1_SHORTCUTS,
    Technique,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line


def fish(grid: Grid, order: int) -> Iterator[Step]:
    """The base lines supply the value to every cover line, whose other cells lose it."""
    size = grid.board.size
    for value in grid.layout.values:
        places = grid.places[value]
        for first, across in ((0, size), (size, 0)):
            for bases, union in tight_sets(places[first : first + size], order):
                for cover in members(union):
                    if places[across + cover] & ~bases:
                        yield _step(grid, value, across, bases, union, 0, union, -1)
                        break


def finned(grid: Grid, order: int) -> Iterator[Step | None]:
    """Fins are further places in the base lines, all in one box. Either a fin holds the value or
    the fish does, so only that box's cells lose it. A sashimi fish has a gap there.
    """
    size = grid.board.size
    stacks, bands = _boxes_along(grid, 0), _boxes_along(grid, size)
    for value in grid.layout.values:
        places = grid.places[value]
        for first, across, along, blocks in ((0, size, stacks, bands), (size, 0, bands, stacks)):
            # One of the lines through the fins' box must be a cover.
            width = order + count(along[0]) - 1
            crossing = places[across : across + size]
            for bases, union in narrow_sets(places[first : first + size], order, width):
                spare = count(union) - order
                if spare > 0:
                    for fins, reach, block in _fins(crossing, bases, union, spare, along, blocks):
                        yield _step(grid, value, across, bases, union, fins, reach, block)
        yield None


def _boxes_along(grid: Grid, unit: int) -> list[int]:
    """The seats that each box takes up in a line."""
    kinds = grid.board.kinds
    return [seats for seats, other, _ in grid.layout.crossings[unit] if kinds[other] == "box"]


def _fins(
    crossing: list[int], bases: int, union: int, spare: int, along: list[int], blocks: list[int]
) -> list[tuple[int, int, int]]:
    """Each way to leave `spare` lines of the union uncovered that strikes something.

    It is given as (those lines, the covers through the fins' box, that box's seats in them).
    """
    found = []
    for group in along:
        inside = union & group
        if count(inside) <= spare:
            continue
        fins = inside
        while fins := (fins - 1) & inside:
            if count(fins) != spare:
                continue
            finned = targets = 0
            for seat in members(inside):
                if fins >> seat & 1:
                    finned |= crossing[seat] & bases
                else:
                    targets |= crossing[seat] & ~bases
            for block in blocks:
                if targets & block and not finned & ~block:
                    found.append((fins, inside ^ fins, block))
    return found


def _step(
    grid: Grid, value: int, across: int, bases: int, union: int, fins: int, reach: int, block: int
) -> Step:
    def places(lines: int, seats: int) -> list[int]:
        units = [across + seat for seat in members(lines)]
        masks = grid.places[value]
        return sorted([cell for unit in units for cell in grid.cells_at(unit, masks[unit] & seats)])

    pattern = places(union ^ fins, bases)
    first = grid.board.size - across
    step = Step(
        [value],
        remove=[(cell, value) for cell in places(reach, block & ~bases)],
        units={
            BASE: [first + seat for seat in members(bases)],
            COVER: [across + seat for seat in members(union ^ fins)],
        },
        cells={PATTERN: pattern},
        candidates={PATTERN: [(cell, value) for cell in pattern]},
    )
    if fins:
        step.cells[FIN] = places(fins, bases)
        step.candidates[FIN] = [(cell, value) for cell in step.cells[FIN]]
    return step


def tell_fish(step: Step, grid: Grid) -> list[Line]:
    value, covers = step.values[0], step.units[COVER]
    lines = places_in_bases(step, grid)
    if FIN not in step.cells:
        return lines + [line("tell-fish", value=value, units=covers)]
    return lines + [
        line("tell-fish-unless", value=value, units=covers, cells=step.cells[FIN]),
        line("tell-fin", value=value),
    ]


def places_in_bases(step: Step, grid: Grid) -> list[Line]:
    places = grid.places[step.values[0]]
    return [
        line(
            "tell-only-places",
            values=step.values,
            in_unit=base,
            cells=grid.cells_at(base, places[base]),
        )
        for base in step.units[BASE]
    ]


def is_classic(grid: Grid) -> bool:
    return grid.board.is_classic


_PLAIN = (TAUGHT, PROOFS, EXTREME, PATTERN_TIER, V1_EXTREME)
_FINNED = (TAUGHT, PROOFS, EXTREME, V1_EXTREME)
TECHNIQUES = (
    Technique("x-wing", 32, lambda grid: fish(grid, 2), tell_fish, _PLAIN + (V1_EXPERT,)),
    Technique("swordfish", 38, lambda grid: fish(grid, 3), tell_fish, _PLAIN + (V1_EXPERT,)),
    Technique("jellyfish", 52, lambda grid: fish(grid, 4), tell_fish, _PLAIN + (V1_SHORTCUTS,)),
    Technique(
        "finned-x-wing",
        43,
        lambda grid: finned(grid, 2),
        tell_fish,
        _FINNED + (V1_EXPERT,),
        is_classic,
    ),
    Technique(
        "finned-swordfish",
        55,
        lambda grid: finned(grid, 3),
        tell_fish,
        _FINNED + (V1_SHORTCUTS,),
        is_classic,
    ),
    Technique(
        "finned-jellyfish",
        58,
        lambda grid: finned(grid, 4),
        tell_fish,
        _FINNED + (V1_SHORTCUTS,),
        is_classic,
    ),
)
