"""One cage at a time: its last cell, its combinations, and the values that it must hold."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.variants.killer import MOST_LISTED, cage_numbers
from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.cage import Cage, union
from ninelives.engine.techniques.step import BASE, BLOCKER, PATTERN, Step, line
from ninelives.engine.techniques.sums import Sum, tell_misfits, worked
from ninelives.engine.techniques.technique import (
    HARD,
    KILLER_MEDIUM,
    MEDIUM,
    PATTERN_TIER,
    PLACING,
    PROOFS,
    TAUGHT,
    Technique,
)

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import CellValue, Line

# Nobody tries out the orders of more cells.
_MOST_TO_ARRANGE = 5


def _striking(cage: Cage, remove: list[CellValue]) -> Step:
    values = sorted({value for _, value in remove})
    return Step(values, remove=remove, cages=[cage.number], cells={PATTERN: cage.empty})


def _unfinished(grid: Grid) -> list[Cage]:
    """The cages with several empty cells. One with few ways says most, so it comes first."""
    cages = [Cage(grid, number) for number in range(len(grid.board.cages))]
    cages = [cage for cage in cages if len(cage.empty) > 1 and cage.open]
    return sorted(cages, key=lambda cage: (len(cage.open), len(cage.empty), cage.number))


def last_cells(grid: Grid) -> Iterator[Step]:
    cells = grid.cells
    for number, cage in enumerate(grid.board.cages):
        empty = [cell for cell in cage["cells"] if not cells[cell]]
        if len(empty) == 1:
            value = cage["sum"] - sum([cells[cell] for cell in cage["cells"]])
            if value > 0 and grid.candidates[empty[0]] >> value & 1:
                place = [(empty[0], value)]
                yield Step([value], place=place, cages=[number], cells={PATTERN: empty})


def combinations(grid: Grid) -> Iterator[Step]:
    """A value in no open way goes. So does one whose partner the only other cell lacks."""
    for cage in _unfinished(grid):
        if len(cage.empty) == 2:
            remove = [
                (cell, value)
                for cell, other in (cage.empty, (cage.empty[1], cage.empty[0]))
                for value in members(grid.candidates[cell])
                if value >= cage.rest
                or not (grid.candidates[other] & ~(1 << value)) >> cage.rest - value & 1
            ]
        else:
            remove = grid.candidates_in(cage.empty, ~union(cage.open))
        if remove:
            yield _striking(cage, remove)


def arrangements(grid: Grid) -> Iterator[Step | None]:
    """A value of an open way may still not fit a cell, if the others cannot share out the rest."""
    for cage in _unfinished(grid):
        if 2 < len(cage.empty) <= _MOST_TO_ARRANGE:
            remove = Sum(grid, cage.empty, cage.rest).misfits()
            yield _striking(cage, remove) if remove else None


def must_hold(grid: Grid) -> Iterator[Step]:
    """A value of every open way is in the cage, so no cell that sees all its places has it."""
    for cage in _unfinished(grid):
        needed = -1
        for way in cage.open:
            needed &= way
        for value in members(needed):
            places = grid.candidates_in(cage.empty, 1 << value)
            cells = [cell for cell, _ in places]
            step = Step([value], cages=[cage.number], cells={PATTERN: cells})
            if len(places) == 1:
                step.place = places
            else:
                step.remove = grid.seeing(cells, value)
                step.candidates[PATTERN] = places
            if step.place or step.remove:
                yield step


def claimed(grid: Grid) -> Iterator[Step | None]:
    """A unit has a value only inside one cage, whose ways without that value are out."""
    for cage in _unfinished(grid):
        for unit in sorted({unit for cell in cage.empty for unit in grid.board.units_of[cell]}):
            cells = grid.board.units[unit]
            seats = sum([1 << cells.index(cell) for cell in cage.empty if cell in cells])
            for value in members(grid.lacks[unit] & cage.offered):
                places = grid.places[value][unit]
                if places & ~seats or count(places) < 2:
                    continue
                kept = cage.beside(value) | 1 << value
                inside = grid.cells_at(unit, places)
                outside = [cell for cell in cage.empty if cell not in cells]
                remove = grid.candidates_in(cage.empty, ~kept)
                if remove := remove + grid.candidates_in(outside, 1 << value):
                    yield Step(
                        [value],
                        remove=remove,
                        cages=[cage.number],
                        units={BASE: [unit]},
                        cells={PATTERN: cage.empty},
                        candidates={PATTERN: [(cell, value) for cell in inside]},
                    )
        yield None


def refutation(grid: Grid, wrong: CellValue) -> Step | None:
    """Why a cell's own cage refuses a value, if it does: by a repeat, or by its sum."""
    cell, value = wrong
    number = grid.board.table(cage_numbers)[cell]
    if number < 0:
        return None
    cage = Cage(grid, number)
    step = _striking(cage, [wrong])
    step.technique, step.teller = "cage-combinations", _tell_combinations
    if holders := [mate for mate in grid.layout.mates[cell] if grid.cells[mate] == value]:
        step.technique, step.teller = "clash", _tell_repeat
        step.cells = {PATTERN: [cell], BLOCKER: holders}
    elif len(cage.empty) == 1:
        step.technique, step.teller = "cage-last", _tell_last
        step.remove, step.place = (), [(cell, cage.rest)]
        return step if value != cage.rest else None
    elif union(cage.open) >> value & 1:
        return None
    return step


def _listed(ways: Sequence[int]) -> str:
    return ", ".join(["+".join([str(value) for value in members(way)]) for way in ways])


def _tell_rest(cage: Cage, grid: Grid) -> Line:
    total = grid.board.cages[cage.number]["sum"]
    if not cage.held:
        return line("tell-cage", cells=cage.empty, total=total)
    held = members(cage.held)
    rest = worked([total], held)
    return line("tell-cage-rest", total=total, values=held, rest=rest, cells=cage.empty)


def _tell_ways(cage: Cage, grid: Grid) -> list[Line]:
    """The ways to make the sum, why some are closed, and which are left."""
    lines = [_tell_rest(cage, grid)]
    if len(cage.open) > MOST_LISTED:
        return lines + [line("tell-cage-many", values=members(union(cage.open)))]
    if len(cage.ways) <= MOST_LISTED:
        lines.append(line("tell-cage-ways", total=cage.rest, ways=_listed(cage.ways)))
        closed = [way for way in cage.ways if way not in cage.open]
        if not closed:
            return lines
        if lacking := [way for way in closed if way & ~cage.offered]:
            values = members(union(lacking) & ~cage.offered)
            lines.append(line("tell-cage-lacks", values=values, ways=_listed(lacking)))
        closed = [way for way in closed if way not in lacking]
        for cell in cage.empty:
            if unfit := [way for way in closed if not way & grid.candidates[cell]]:
                lines.append(line("tell-cage-unfit", cell=cell, ways=_listed(unfit)))
                closed = [way for way in closed if way not in unfit]
    return lines + [line("tell-cage-open", ways=_listed(cage.open))]


def _tell_repeat(step: Step, grid: Grid) -> list[Line]:
    return [line("tell-cage-holds", cell=step.cells[PATTERN][0], values=step.values)]


def _tell_last(step: Step, grid: Grid) -> list[Line]:
    return [_tell_rest(Cage(grid, step.cages[0]), grid)]


def _tell_combinations(step: Step, grid: Grid) -> list[Line]:
    cage = Cage(grid, step.cages[0])
    used = union(cage.open)
    misfits = [(cell, value) for cell, value in step.remove if used >> value & 1]
    lines = _tell_ways(cage, grid) if len(misfits) < len(step.remove) else [_tell_rest(cage, grid)]
    return lines + tell_misfits(cage.empty, cage.rest, misfits)


def _tell_must_hold(step: Step, grid: Grid) -> list[Line]:
    value, cells = step.values[0], step.cells[PATTERN]
    lines = _tell_ways(Cage(grid, step.cages[0]), grid)
    lines.append(line("tell-cage-needs", value=value, cells=cells))
    return lines if step.place else lines + [line("tell-at-least-one", value=value, cells=cells)]


def _tell_claimed(step: Step, grid: Grid) -> list[Line]:
    cage, value = Cage(grid, step.cages[0]), step.values[0]
    cells = [cell for cell, _ in step.candidates[PATTERN]]
    lines = [
        line("tell-only-places", values=[value], in_unit=step.units[BASE][0], cells=cells),
        line("tell-cage-claimed", value=value),
    ]
    if any(other != value for _, other in step.remove):
        lines += _tell_ways(cage, grid)
        ways = [way for way in cage.open if way >> value & 1]
        if len(ways) <= MOST_LISTED:
            lines.append(line("tell-cage-with", value=value, ways=_listed(ways)))
    return lines


_EASY = (TAUGHT, MEDIUM, PATTERN_TIER)
_MEDIUM = (TAUGHT, PROOFS, PLACING, KILLER_MEDIUM, PATTERN_TIER)
_HARD = (TAUGHT, PROOFS, HARD, PATTERN_TIER)
# Most cages have something to say, so a lesson's question names one.
TECHNIQUES = [
    Technique(name, rating, find, tell, scales, given=["look"])
    for name, rating, find, tell, scales in (
        ("cage-last", 11, last_cells, _tell_last, _EASY + (PLACING,)),
        ("cage-combinations", 16, combinations, _tell_combinations, _EASY + (PROOFS,)),
        ("cage-must-hold", 25, must_hold, _tell_must_hold, _MEDIUM),
        ("cage-combinations", 29, arrangements, _tell_combinations, _HARD),
        ("cage-must-hold", 30, claimed, _tell_claimed, _HARD),
    )
]
