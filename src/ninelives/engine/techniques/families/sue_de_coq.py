"""Sue de Coq: cells where two units cross share out their values with a set in each unit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.almost_locked import tell_sets, values_of
from ninelives.engine.techniques.step import COVER, PARTNER, PATTERN, PIVOT, Step, line
from ninelives.engine.techniques.technique import TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line

_MOST_CELLS = 4
_MOST_VALUES = 6


def sue_de_coqs(grid: Grid) -> Iterator[Step | None]:
    """The two sets have no value of the core in common, so no value can stand twice in the core
    and one set. If that leaves just as many values as cells, each of them is used.
    """
    choices = []
    for unit in range(len(grid.board.units)):
        choices.append(_choices(grid, unit))
        yield None
    for unit, crossings in enumerate(grid.layout.crossings):
        for shared, other, _ in crossings:
            if other < unit:
                continue
            for seats, values, spare in choices[unit] + _wide_cores(grid, unit, shared):
                if seats & ~shared or spare < 2 or count(seats) < 2:
                    continue
                core = grid.cells_at(unit, seats)
                across = sum([1 << grid.board.units[other].index(cell) for cell in core])
                seconds = _helpers(choices[other], across, values)
                for first, ones, relief in _helpers(choices[unit], seats, values):
                    for second, others, more in seconds:
                        if relief + more == spare and not ones & others & values:
                            sets = [core, grid.cells_at(unit, first), grid.cells_at(other, second)]
                            yield _step(grid, [unit, other], sets)
                yield None


def _choices(grid: Grid, unit: int) -> list[tuple[int, int, int]]:
    """Small sets of a unit's cells, smallest first: seats, values, and how many more values."""
    found = [(0, 0, 0)]
    for seat, cell in enumerate(grid.board.units[unit]):
        mask = grid.candidates[cell]
        if mask & (mask - 1):
            found += [
                (order + 1, seats | 1 << seat, values | mask)
                for order, seats, values in found
                if order < _MOST_CELLS and count(values | mask) <= _MOST_VALUES
            ]
    return [(seats, values, count(values) - order) for order, seats, values in sorted(found[1:])]


def _wide_cores(grid: Grid, unit: int, shared: int) -> list[tuple[int, int, int]]:
    """The same for the cores that have too many values to be among those."""
    open_seats = [it for it in members(shared) if grid.candidates[grid.board.units[unit][it]]]
    subsets = [0]
    for seat in open_seats:
        subsets += [seats | 1 << seat for seats in subsets if count(seats) < _MOST_CELLS]
    cores = [(seats, values_of(grid, grid.cells_at(unit, seats))) for seats in subsets]
    return [
        (seats, values, count(values) - count(seats))
        for seats, values in cores
        if count(values) > _MOST_VALUES
    ]


def _helpers(
    choices: list[tuple[int, int, int]], core: int, own: int
) -> list[tuple[int, int, int]]:
    """The sets beside a core that must take some of its values: seats, values, and how many."""
    return [
        (seats, values, count(values & own) - spare)
        for seats, values, spare in choices
        if not seats & core and 0 < spare < count(values & own)
    ]


def _step(grid: Grid, units: list[int], sets: list[list[int]]) -> Step | None:
    core, first, second = sets
    if any(cell in first for cell in second):
        return None
    own, ones, others = [values_of(grid, cells) for cells in sets]
    remove = set()
    for unit, cells, values in (
        (units[0], core + first, ones | own & ~others),
        (units[1], core + second, others | own & ~ones),
    ):
        rest = [cell for cell in grid.board.units[unit] if cell not in cells]
        remove.update(grid.candidates_in(rest, values))
    if not remove:
        return None
    return Step(
        members(own | ones | others),
        remove=sorted(remove),
        units={COVER: units},
        cells={PIVOT: core, PATTERN: first, PARTNER: second},
        candidates={PATTERN: sorted(set(grid.candidates_in(core + first + second, -1)) - remove)},
    )


def _tell(step: Step, grid: Grid) -> list[Line]:
    core, first, second = sets = [step.cells[role] for role in (PIVOT, PATTERN, PARTNER)]
    own, ones, others = [values_of(grid, cells) for cells in sets]
    shares = [(ones, core + first), (others, core + second), (own & ~ones & ~others, core)]
    lines = [
        line("tell-no-repeat", values=members(values), cells=sorted(cells))
        for values, cells in shares
        if values
    ]
    return tell_sets(sets, grid) + lines + [line("tell-just-enough")]


TECHNIQUES = (Technique("sue-de-coq", 71, sue_de_coqs, _tell, (TAUGHT,)),)
