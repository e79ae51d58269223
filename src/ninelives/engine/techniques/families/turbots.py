"""Two strong links on one value: Skyscraper, 2-String Kite, Turbot Fish and Empty Rectangle.

Two base units each have some *near* places in one cover unit, which has room for the value once.
So one base has it among its *far* places, and a cell that sees all of those of both cannot.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.families.fish import places_in_bases
from ninelives.engine.techniques.step import BASE, COVER, PATTERN, STRONG, WEAK, Step, line
from ninelives.engine.techniques.technique import (
    EXTREME,
    PATTERN_TIER,
    PROOFS,
    TAUGHT,
    V1_EXPERT,
    V1_EXTREME,
    Technique,
)

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ninelives.engine.board.protocol import UnitKind
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line, LinkRole

    # A base unit, its near seats, its far seats, and the other units that hold all the far ones.
    Arm = tuple[int, int, int, list[int]]
    # From the kinds of units, a cover and two arms to the units through which the second strikes:
    # none unless the arms have the technique's shape.
    Shape = Callable[[list[UnitKind], int, Arm, Arm], list[int]]

_ROLES: tuple[LinkRole, ...] = (STRONG, WEAK, STRONG)
_STRAIGHT = ("row", "column")
_BOX_LIKE = ("box", "region")


def turbots(grid: Grid, shape: Shape, grouped: bool) -> Iterator[Step | None]:
    """Without `grouped`, each base has just two places."""
    overlaps = grid.layout.overlaps
    for value in grid.layout.values:
        places = grid.places[value]
        search, is_barren = (shape, grouped, value), True
        is_new = grid.barren.get(search) != places
        for cover, arms in enumerate(arms_by_cover(grid, places, grouped) if is_new else []):
            for index in range(1, len(arms)):
                other = arms[index]
                for one in arms[:index]:
                    if places[one[0]] & overlaps[one[0]][other[0]]:
                        continue
                    exits = shape(grid.board.kinds, cover, one, other)
                    losers: list[int] = []
                    for unit in one[3]:
                        for crossing in exits:
                            seats = places[unit] & overlaps[unit][crossing]
                            seats &= ~(overlaps[unit][one[0]] | overlaps[unit][other[0]])
                            if seats:
                                losers += grid.cells_at(unit, seats)
                    if losers:
                        is_barren = False
                        yield _step(grid, value, cover, one, other, losers)
        if is_new and is_barren:
            grid.barren[search] = places[:]
        if grouped:
            yield None


def arms_by_cover(grid: Grid, places: list[int], grouped: bool) -> list[list[Arm]]:
    """For each cover, the bases that could take part, in rising order."""
    board, overlaps = grid.board, grid.layout.overlaps
    most = 2 * grid.layout.widest_crossing if grouped else 2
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


def _parallel(kinds: list[UnitKind], cover: int, one: Arm, other: Arm) -> list[int]:
    kind = kinds[one[0]]
    fits = kind == kinds[other[0]] and kind in _STRAIGHT and kinds[cover] in _STRAIGHT
    return other[3] if fits and one[2] != other[2] else []


def _kite(kinds: list[UnitKind], cover: int, one: Arm, other: Arm) -> list[int]:
    fits = (kinds[one[0]], kinds[other[0]]) == _STRAIGHT and kinds[cover] in _BOX_LIKE
    return other[3] if fits else []


def _cross(kinds: list[UnitKind], cover: int, one: Arm, other: Arm) -> list[int]:
    """The box's places lie in a cross, and the line is parallel to the cross's far bar."""
    kind = kinds[one[0]]
    fits = kind in _STRAIGHT and kinds[other[0]] in _BOX_LIKE and count(one[1] | one[2]) == 2
    return [unit for unit in other[3] if kinds[unit] == kind] if fits else []


def _any(kinds: list[UnitKind], cover: int, one: Arm, other: Arm) -> list[int]:
    return other[3]


def _with_group(kinds: list[UnitKind], cover: int, one: Arm, other: Arm) -> list[int]:
    return other[3] if count(one[1] | one[2]) + count(other[1] | other[2]) > 4 else []


def _step(grid: Grid, value: int, cover: int, one: Arm, other: Arm, losers: list[int]) -> Step:
    parts = ((one[0], one[2]), (one[0], one[1]), (other[0], other[1]), (other[0], other[2]))
    groups = [grid.cells_at(unit, seats) for unit, seats in parts]
    cells = [cell for group in groups for cell in group]
    return Step(
        [value],
        remove=[(cell, value) for cell in sorted(set(losers))],
        units={BASE: [one[0], other[0]], COVER: [cover]},
        cells={PATTERN: cells},
        candidates={PATTERN: [(cell, value) for cell in cells]},
        # A link joins two candidates, so that of a group is shown by its unit alone.
        links=[
            (role, (groups[index][0], value), (groups[index + 1][0], value))
            for index, role in enumerate(_ROLES)
            if len(groups[index]) == len(groups[index + 1]) == 1
        ],
    )


def _tell(step: Step, grid: Grid) -> list[Line]:
    value, cover = step.values[0], step.units[COVER][0]
    near = [cell for cell in step.cells[PATTERN] if cell in grid.board.units[cover]]
    far = [cell for cell in step.cells[PATTERN] if cell not in near]
    return places_in_bases(step, grid) + [
        line("tell-at-most-one", value=value, cells=near, in_unit=cover),
        line("tell-at-least-one", value=value, cells=far),
    ]


def _early(grid: Grid, shape: Shape) -> Iterator[Step | None]:
    """Explainer tries the grouped forms before the XY-Wing, though it rates them a tenth higher."""
    for step in turbots(grid, shape, True):
        if step is not None:
            step.rating = 1
        yield step


_SCALES = (TAUGHT, PROOFS, EXTREME, V1_EXTREME, V1_EXPERT)
_RATED = _SCALES + (PATTERN_TIER,)
TECHNIQUES = (
    Technique("skyscraper", 40, lambda grid: turbots(grid, _parallel, False), _tell, _RATED),
    Technique("two-string-kite", 41, lambda grid: turbots(grid, _kite, False), _tell, _RATED),
    Technique("turbot-fish", 42, lambda grid: turbots(grid, _any, False), _tell, _RATED),
    Technique("empty-rectangle", 43, lambda grid: turbots(grid, _cross, True), _tell, _SCALES),
    Technique("turbot-fish", 43, lambda grid: turbots(grid, _with_group, True), _tell, _SCALES),
    Technique("empty-rectangle", 42, lambda grid: _early(grid, _cross), _tell, [PATTERN_TIER]),
    Technique("turbot-fish", 42, lambda grid: _early(grid, _with_group), _tell, [PATTERN_TIER]),
)
