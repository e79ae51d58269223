"""Two strong links on one value: Skyscraper, 2-String Kite, Turbot Fish and Empty Rectangle.

Two base units each have some *near* places in one cover unit, which has room for the value once.
So one base has it among its *far* places, and a cell that sees all of those of both cannot.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.step import BASE, COVER, PATTERN, STRONG, WEAK, Step

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid

    # A base unit, its near seats, its far seats, and the other units that hold all the far ones.
    Arm = tuple[int, int, int, list[int]]


def turbots(grid: Grid, technique: str, grouped: bool) -> Iterator[Step | None]:
    """Without `grouped`, each base has just two places. Any such pattern is a Turbot Fish."""
    overlaps = grid.layout.overlaps()
    for value in grid.layout.values:
        places = grid.places[value]
        for cover, arms in enumerate(_arms(grid, places, grouped)):
            for index in range(1, len(arms)):
                other = arms[index]
                for one in arms[:index]:
                    if places[one[0]] & overlaps[one[0]][other[0]]:
                        continue
                    exits = _exits(grid, technique, grouped, cover, one, other)
                    losers: list[int] = []
                    for unit in one[3]:
                        for crossing in exits:
                            seats = places[unit] & overlaps[unit][crossing]
                            seats &= ~(overlaps[unit][one[0]] | overlaps[unit][other[0]])
                            if seats:
                                losers += grid.cells_at(unit, seats)
                    if losers:
                        yield _step(grid, technique, value, cover, one, other, losers)
        if grouped:
            yield None


def _arms(grid: Grid, places: list[int], grouped: bool) -> list[list[Arm]]:
    """For each cover, the bases that could take part, in rising order."""
    board, overlaps = grid.board, grid.layout.overlaps()
    most = (board.box_width or 0) + (board.box_height or 0) if grouped else 2
    arms: list[list[Arm]] = [[] for _ in places]
    for base, seats in enumerate(places):
        if not 2 <= count(seats) <= most:
            continue
        cells, shared = board.units[base], overlaps[base]
        for seat in members(seats):
            for cover in board.units_of[cells[seat]]:
                far = seats & ~shared[cover]
                near = seats ^ far
                if far and near & -near == 1 << seat:
                    units = board.units_of[cells[members(far)[0]]]
                    exits = [unit for unit in units if unit != base and not far & ~shared[unit]]
                    if exits:
                        arms[cover].append((base, near, far, exits))
    return arms


def _exits(
    grid: Grid, technique: str, grouped: bool, cover: int, one: Arm, other: Arm
) -> list[int]:
    """The units through which `other` strikes: none unless the arms have the technique's shape."""
    size = grid.board.size
    row, column, box = range(3)
    first, second, joint = one[0] // size, other[0] // size, cover // size
    if technique == "skyscraper":
        fits = first == second != box and joint != box and one[2] != other[2]
    elif technique == "two-string-kite":
        fits = (first, second, joint) == (row, column, box)
    elif technique == "empty-rectangle":
        # The box's places lie in a cross, and the line is parallel to the cross's far bar.
        fits = first != box and second == box and count(one[1] | one[2]) == 2
        return [unit for unit in other[3] if unit // size == first] if fits else []
    else:
        fits = not grouped or count(one[1] | one[2]) + count(other[1] | other[2]) > 4
    return other[3] if fits else []


def _step(
    grid: Grid, technique: str, value: int, cover: int, one: Arm, other: Arm, losers: list[int]
) -> Step:
    parts = ((one[0], one[2]), (one[0], one[1]), (other[0], other[1]), (other[0], other[2]))
    groups = [grid.cells_at(unit, seats) for unit, seats in parts]
    cells = [cell for group in groups for cell in group]
    return Step(
        technique,
        [value],
        remove=[(cell, value) for cell in sorted(set(losers))],
        units={BASE: [one[0], other[0]], COVER: [cover]},
        cells={PATTERN: cells},
        candidates={PATTERN: [(cell, value) for cell in cells]},
        # A link joins two candidates, so that of a group is shown by its unit alone.
        links=[
            (role, (groups[index][0], value), (groups[index + 1][0], value))
            for index, role in enumerate((STRONG, WEAK, STRONG))
            if len(groups[index]) == len(groups[index + 1]) == 1
        ],
    )
