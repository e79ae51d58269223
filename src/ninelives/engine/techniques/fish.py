"""Fish of any order: so many base lines have a value only in so many cover lines across them.

Base lines are a mask of the seats that they have in a cover line, and the other way round.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members, narrow_sets
from ninelives.engine.techniques.step import BASE, COVER, FIN, PATTERN, Step

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid

_NAMES = {2: "x-wing", 3: "swordfish", 4: "jellyfish"}


def fish(grid: Grid, order: int, finned: bool) -> Iterator[Step | None]:
    """The base lines supply the value to every cover line, whose other cells lose it.

    Fins are further places in the base lines, all in one box. Either a fin holds the value or the
    fish does, so only that box's cells lose it. A sashimi fish is a finned one with a gap there.
    """
    size = grid.board.size
    stacks, bands = grid.layout.stacks, grid.layout.bands
    for value in grid.layout.values:
        places = grid.places[value]
        for first, across, along, blocks in ((0, size, stacks, bands), (size, 0, bands, stacks)):
            # One of the lines through the fins' box must be a cover.
            width = order + count(along[0]) - 1 if finned else order
            crossing = places[across : across + size]
            for bases, union in narrow_sets(places[first : first + size], order, width):
                spare = count(union) - order
                if finned and spare > 0:
                    for fins, reach, block in _fins(crossing, bases, union, spare, along, blocks):
                        yield _step(grid, value, across, bases, union, fins, reach, block)
                elif not finned and not spare:
                    for cover in members(union):
                        if crossing[cover] & ~bases:
                            yield _step(grid, value, across, bases, union, 0, union, -1)
                            break
        if finned:
            yield None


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
            for line in members(inside):
                if fins >> line & 1:
                    finned |= crossing[line] & bases
                else:
                    targets |= crossing[line] & ~bases
            for block in blocks:
                if targets & block and not finned & ~block:
                    found.append((fins, inside ^ fins, block))
    return found


def _step(
    grid: Grid, value: int, across: int, bases: int, union: int, fins: int, reach: int, block: int
) -> Step:
    def places(lines: int, seats: int) -> list[int]:
        units = [across + line for line in members(lines)]
        masks = grid.places[value]
        return sorted([cell for unit in units for cell in grid.cells_at(unit, masks[unit] & seats)])

    cells = {PATTERN: places(union ^ fins, bases)}
    if fins:
        cells[FIN] = places(fins, bases)
    first = grid.board.size - across
    return Step(
        ("finned-" if fins else "") + _NAMES[count(bases)],
        [value],
        remove=[(cell, value) for cell in places(reach, block & ~bases)],
        units={
            BASE: [first + line for line in members(bases)],
            COVER: [across + line for line in members(union ^ fins)],
        },
        cells=cells,
        candidates={role: grid.candidates_in(some, 1 << value) for role, some in cells.items()},
    )
