"""The rule of 45: every unit has the same total, so the cages on an area say what its edge holds.

*Innies* are the area's cells that its cages leave over. *Outies* are those that stick out of it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.solving.areas import Area, several_units, single_units
from ninelives.engine.techniques.step import BASE, INSIDE, OUTSIDE, Step, line
from ninelives.engine.techniques.sums import Sum, by_cell, tell_misfits, worked
from ninelives.engine.techniques.technique import (
    EXTREME,
    HARD,
    KILLER_MEDIUM,
    PATTERN_TIER,
    PLACING,
    PROOFS,
    TAUGHT,
    Technique,
)

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ninelives.engine.board.board import Board
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line
    from ninelives.engine.techniques.technique import Scale

    Areas = Callable[[Board], list[Area]]


class _Account:
    """An area's total, set against the cages that are counted and the filled cells besides.

    A cage that crosses the edge counts if its empty cells outside are among the `outies`.
    """

    def __init__(self, grid: Grid, area: Area, outies: list[int]) -> None:
        cells = grid.cells
        self.cages = area.whole[:]
        # The filled cells inside that no counted cage has, and those outside that one has.
        self.filled = [cell for cell in area.uncaged if cells[cell]]
        self.beyond: list[int] = []
        for number, inside, outside in area.crossing:
            filled = [cell for cell in inside if cells[cell]]
            if len(filled) < len(inside) and all(cells[it] or it in outies for it in outside):
                self.cages.append(number)
                self.beyond += [cell for cell in outside if cells[cell]]
            else:
                self.filled += filled
        self.sums = [grid.board.cages[number]["sum"] for number in self.cages]
        self.filled_values = [cells[cell] for cell in self.filled]
        self.beyond_values = [cells[cell] for cell in self.beyond]
        self.known = sum(self.sums) + sum(self.filled_values) - sum(self.beyond_values)
        # What the innies make, less the outies.
        self.balance = area.total - self.known


def _step(grid: Grid, area: Area, innies: list[int], outies: list[int]) -> Step | None:
    account = _Account(grid, area, outies)
    cells = sorted(innies) + sorted(outies)
    total = account.balance if innies else -account.balance
    step = Step([], cages=account.cages, units={BASE: area.units})
    if len(cells) > 1:
        step.remove = Sum(grid, cells, total, len(outies) if innies else 0).misfits()
    elif total > 0 and grid.candidates[cells[0]] >> total & 1:
        step.values, step.place = [total], [(cells[0], total)]
    if innies:
        step.cells[INSIDE] = sorted(innies)
    if outies:
        step.cells[OUTSIDE] = sorted(outies)
    return step if account.cages and (step.place or step.remove) else None


def leftover_cells(
    grid: Grid, tables: tuple[Areas, ...], outside: bool, fewest: int, most: int
) -> Iterator[Step | None]:
    """An area's innies, or its outies, where it has so many."""
    for table in tables:
        for area in grid.board.table(table):
            cells = area.outies(grid.cells) if outside else area.innies(grid.cells)
            if fewest <= len(cells) <= most:
                yield _step(grid, area, [], cells) if outside else _step(grid, area, cells, [])
        yield None


def differences(grid: Grid, most: int) -> Iterator[Step | None]:
    """Each crossing cage gives its innies or its outies, whichever are fewer."""
    cells = grid.cells
    for table in _ALL:
        for area in grid.board.table(table):
            innies = [cell for cell in area.uncaged if not cells[cell]]
            outies = []
            for _, inside, outside in area.crossing:
                within = [cell for cell in inside if not cells[cell]]
                without = [cell for cell in outside if not cells[cell]]
                if len(within) <= len(without):
                    innies += within
                else:
                    outies += without
            if innies and outies and len(innies) + len(outies) <= most:
                yield _step(grid, area, innies, outies)
        yield None


def _tell(step: Step, grid: Grid) -> list[Line]:
    area, size = Area(grid.board, step.units[BASE]), grid.board.size
    innies, outies = step.cells.get(INSIDE, []), step.cells.get(OUTSIDE, [])
    account, each = _Account(grid, area, outies), size * (size + 1) // 2
    if len(area.units) == 1:
        lines = [line("tell-total", in_unit=area.units[0], size=size, total=each)]
    else:
        total = str(len(area.units)) + " \u00d7 " + str(each) + " = " + str(area.total)
        lines = [line("tell-totals", units=area.units, size=size, total=total)]
    if counted := [inside[0] for number, inside, _ in area.crossing if number in account.cages]:
        lines.append(line("tell-cages-over", cells=counted, total=worked(account.sums)))
    else:
        lines.append(line("tell-cages-within", total=worked(account.sums)))
    so_far = sum(account.sums)
    if account.filled:
        total = worked([so_far] + account.filled_values)
        lines.append(line("tell-filled-inside", cells=account.filled, total=total))
        so_far += sum(account.filled_values)
    if account.beyond:
        total = worked([so_far], account.beyond_values)
        lines.append(line("tell-filled-outside", cells=account.beyond, total=total))
    if innies and outies:
        return lines + _tell_difference(step, area.total, account.known)
    if innies:
        lines.append(line("tell-innies", cells=innies, rest=worked([area.total], [account.known])))
    else:
        lines.append(line("tell-outies", cells=outies, rest=worked([account.known], [area.total])))
    return lines + tell_misfits(innies or outies, abs(account.balance), step.remove)


def _tell_difference(step: Step, total: int, known: int) -> list[Line]:
    innies, outies = step.cells[INSIDE], step.cells[OUTSIDE]
    more, less = (innies, outies) if total >= known else (outies, innies)
    gap = worked([max(total, known)], [min(total, known)])
    return [
        line("tell-innies-outies", inside={"cells": innies}, outside={"cells": outies}),
        line("tell-difference", more={"cells": more}, less={"cells": less}, gap=gap),
    ] + [
        line("tell-difference-misfit", cell=cell, values=values)
        for cell, values in by_cell(step.remove)
    ]


def _both(
    rating: int, tables: tuple[Areas, ...], fewest: int, most: int, *scales: Scale
) -> list[Technique]:
    def of(name: str, outside: bool) -> Technique:
        return Technique(
            name,
            rating,
            lambda grid: leftover_cells(grid, tables, outside, fewest, most),
            _tell,
            _EVERY + scales,
            given=["look", "technique"],
        )

    return [of("innies", False), of("outies", True)]


_ALL = (single_units, several_units)
_EVERY = (TAUGHT, PATTERN_TIER)
TECHNIQUES = (
    _both(24, (single_units,), 1, 1, KILLER_MEDIUM, PLACING)
    + _both(27, (several_units,), 1, 1, HARD, PLACING)
    + _both(31, (single_units,), 2, 3, HARD, PROOFS)
    + _both(35, (several_units,), 2, 3, HARD, PROOFS)
    + _both(47, _ALL, 4, 5, EXTREME)
    + [Technique("innies-outies", 46, lambda it: differences(it, 4), _tell, _EVERY + (EXTREME,))]
)
