"""Why a cell is not the answer to a step, from the position and the roles of the step's evidence.

Each reason checks what it says before it says it, so a new technique needs none of its own.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.step import (
    ASSUMED,
    BASE,
    BLOCKER,
    COVER,
    FIN,
    INSIDE,
    OFF,
    ON,
    OUTSIDE,
    PARTNER,
    PATTERN,
    PIVOT,
    STRONG,
    line,
)
from ninelives.engine.techniques.telling import where_to_look

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence

    from ninelives.engine.help.lessons.protocol import Miss
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import CellRole, CellValue, Line, UnitRole
    from ninelives.engine.techniques.step import Step


def unmarked(said: Line) -> Miss:
    return {"lines": [said], "cells": {}, "units": {}, "cages": []}


class Critic:
    """Explains an empty cell that no instance of the step's technique was found to change.

    It neither names nor rings a cell that the step changes. `is_exhaustive` says that the search
    came to its end, and found no instance anywhere that changes the cell.
    """

    def __init__(self, grid: Grid, step: Step, cell: int, is_exhaustive: bool) -> None:
        self._grid, self._step, self._cell = grid, step, cell
        self._is_exhaustive = is_exhaustive
        self._answers = {cell for cell, _ in list(step.place) + list(step.remove)}
        self._pattern = {
            it for role, cells in step.cells.items() if role != BLOCKER for it in cells
        }
        self._lost = sorted({value for _, value in step.remove})

    def miss(self) -> Miss:
        step = self._step
        if self._is_about_edge() or (step.cages and not step.links):
            reasons = [self._outside_cage, self._in_pattern, self._off_pattern, self._lacks]
            reasons.append(self._blind)
        elif step.place and not step.links:
            reasons = [self._not_last, self._undecided, self._in_pattern, self._other_place]
        else:
            reasons = [self._no_contradiction, self._no_agreement, self._no_extra, self._in_pattern]
            reasons += [self._off_pattern, self._in_base, self._lacks, self._off_area]
            reasons += [self._blind_to_fin, self._blind_to_end, self._blind_to_side, self._blind]
        for reason in reasons:
            if found := reason():
                return found
        return self._pointing(line("miss-unchanged", cell=self._cell))

    def _not_last(self) -> Miss | None:
        if self._step.technique != "full-house":
            return None
        grid = self._grid
        unit = min(grid.board.units_of[self._cell], key=lambda it: (count(grid.lacks[it]), it))
        others = [it for it in grid.board.units[unit] if not grid.cells[it]]
        said = line("miss-not-last", cell=self._cell, in_unit=unit)
        return self._marked([said], {PATTERN: others}, {BASE: [unit]})

    def _undecided(self) -> Miss | None:
        """A placement that rests on no unit rests on the cell's own candidates."""
        values = members(self._grid.candidates[self._cell])
        if self._step.units.get(BASE) or len(values) < 2:
            return None
        return self._marked([line("miss-candidates", cell=self._cell, values=values)])

    def _other_place(self) -> Miss | None:
        """Of the cell's candidates, the one that comes nearest to being a hidden single."""
        grid, cell = self._grid, self._cell
        options = [
            (count(grid.places[value][unit]), value, unit)
            for value in members(grid.candidates[cell])
            for unit in grid.board.units_of[cell]
        ]
        number, value, unit = min(options)
        if number < 2:
            return None
        said = line("miss-other-place", cell=cell, value=value, in_unit=unit)
        places = grid.cells_at(unit, grid.places[value][unit])
        return self._marked([said], {PATTERN: places}, {BASE: [unit]})

    def _outside_cage(self) -> Miss | None:
        step = self._step
        if len(step.cages) != 1 or self._is_about_edge():
            return None
        cage = self._grid.board.cages[step.cages[0]]
        if self._cell in cage["cells"] or self._answers - set(cage["cells"]):
            return None
        said = line("miss-cage", cell=self._cell, total=cage["sum"])
        return self._marked([said], cages=step.cages)

    def _no_contradiction(self) -> Miss | None:
        step = self._step
        is_refuted = list(step.remove) == step.candidates.get(ASSUMED) and not self._ends()
        if not is_refuted:
            return None
        said = "miss-no-contradiction" if self._is_exhaustive else "miss-unchanged"
        return self._pointing(line(said, cell=self._cell))

    def _no_agreement(self) -> Miss | None:
        starts = [cell for cell, _ in self._step.candidates.get(ASSUMED, [])]
        if len(starts) < 2 or self._cell in starts or not self._is_exhaustive:
            return None
        said = line("miss-no-agreement", cell=self._cell)
        return self._marked([said], {PIVOT: starts}, self._step.units)

    def _no_extra(self) -> Miss | None:
        """Extra candidates save a pattern from two solutions, and it is their cells that change."""
        masks, extras = self._grid.candidates, self._step.candidates.get(FIN, [])
        if count(masks[self._cell]) != 2 or self._answers - {cell for cell, _ in extras}:
            return None
        if not all(count(masks[it]) > 2 for it in self._answers):
            return None
        return self._marked([line("miss-no-extra", cell=self._cell)])

    def _in_pattern(self) -> Miss | None:
        if self._cell not in self._pattern:
            return None
        # Where the answer lies in the pattern too, a gap among the rings would point at it.
        cells = {} if self._answers & self._pattern else self._step.cells
        said = line("miss-pattern", cell=self._cell)
        return self._marked([said], cells, self._bases(), self._step.cages)

    def _off_pattern(self) -> Miss | None:
        if self._answers - self._pattern:
            return None
        said = "miss-edge" if self._is_about_edge() else "miss-off-pattern"
        return self._pointing(line(said, cell=self._cell))

    def _in_base(self) -> Miss | None:
        step, own = self._step, self._grid.board.units_of[self._cell]
        bases = [unit for unit in step.units.get(BASE, []) if unit in own]
        covers = step.units.get(COVER, [])
        if not bases or not self._lie_in(self._answers, covers) or set(covers) & set(own):
            return None
        said = line("miss-base", cell=self._cell, in_unit=bases[0])
        return self._marked([said], step.cells, self._bases())

    def _lacks(self) -> Miss | None:
        if not self._lost or self._at_stake():
            return None
        return self._marked([line("miss-lacks", cell=self._cell, values=self._lost)], self._hinge())

    def _off_area(self) -> Miss | None:
        step = self._step
        role: UnitRole = COVER if COVER in step.units else BASE
        units = step.units.get(role, [])
        if step.links or not self._lie_in(self._answers, units):
            return None
        if self._lie_in([self._cell], units):
            return None
        said = line("miss-area", cell=self._cell, units=units)
        return self._marked([said], units={role: units})

    def _blind_to_fin(self) -> Miss | None:
        fins = self._step.cells.get(FIN, [])
        if not self._is_told_apart(fins):
            return None
        said = line("miss-fin", cell=self._cell, cells=fins)
        return self._marked([said], {FIN: fins}, self._bases())

    def _blind_to_end(self) -> Miss | None:
        ends = self._ends()
        if not ends or not self._is_told_apart(ends[0] + ends[1]):
            return None
        end = ends[1] if self._sees_all(self._cell, ends[1]) else ends[0]
        said = line("miss-end", cell=self._cell, cells=end)
        return self._marked([said], {PIVOT: end})

    def _blind_to_side(self) -> Miss | None:
        candidates = self._step.candidates
        if ASSUMED in candidates or ON not in candidates or OFF not in candidates:
            return None
        value = self._at_stake()[0]
        sides = [_holding(candidates[ON], value), _holding(candidates[OFF], value)]

        def sees_both(cell: int) -> bool:
            return all(any(self._sees(cell, it) for it in side) for side in sides)

        if sees_both(self._cell) or not all(sees_both(it) for it in self._losers(value)):
            return None
        said = line("miss-sides", cell=self._cell, value=value)
        return self._marked([said], {PATTERN: sides[0], PARTNER: sides[1]})

    def _blind(self) -> Miss | None:
        """A cell loses a value by seeing all the pattern's places of it, one of which is true."""
        step, grid = self._step, self._grid
        if ASSUMED in step.candidates and not self._is_alternating():
            return None
        options = []
        for loser, value in step.remove:
            places = {it for role in step.candidates.values() for it in _holding(role, value)}
            places.update([it for group in step.groups for it in _holding(group, value)])
            if not step.links or PARTNER in step.cells:
                places.update([it for it in self._pattern if grid.candidates[it] >> value & 1])
            holders = sorted([it for it in places if self._sees(loser, it)])
            unseen = [it for it in holders if not self._sees(self._cell, it)]
            is_fair = loser not in self._pattern and not self._answers & set(holders)
            if is_fair and unseen and len(holders) > 1 and value in self._at_stake():
                options.append((len(unseen), value, holders, unseen))
        if not options:
            return None
        _, value, holders, unseen = min(options)
        said = line(
            "miss-unseen", cell=self._cell, value=value, cells=holders, unseen={"cell": unseen[0]}
        )
        return self._marked([said], {PATTERN: holders})

    def _is_about_edge(self) -> bool:
        return INSIDE in self._step.cells or OUTSIDE in self._step.cells

    def _is_alternating(self) -> bool:
        """Whether the step is one chain, from a false candidate to a true one, or such a loop."""
        step = self._step
        starts = step.candidates.get(ASSUMED, [])
        return len(starts) == 1 and starts[0] not in step.remove and not step.place

    def _ends(self) -> list[list[int]]:
        """The cells at each end of an open chain."""
        step = self._step
        if not self._is_alternating() or step.links[-1][0] != STRONG:
            return []
        groups = {group[0]: group for group in step.groups}
        ends = (step.links[0][1], step.links[-1][2])
        return [[cell for cell, _ in groups.get(end, [end])] for end in ends]

    def _is_told_apart(self, cells: list[int]) -> bool:
        """Whether the answers see all these cells, and the tapped one does not."""
        return not self._sees_all(self._cell, cells) and all(
            self._sees_all(it, cells) for it in self._answers
        )

    def _sees(self, one: int, other: int) -> bool:
        bits = self._grid.layout.unit_bits
        return one != other and bool(bits[one] & bits[other])

    def _sees_all(self, cell: int, others: list[int]) -> bool:
        return all(self._sees(cell, other) for other in others)

    def _lie_in(self, cells: Iterable[int], units: list[int]) -> bool:
        units_of = self._grid.board.units_of
        return all(set(units_of[cell]) & set(units) for cell in cells)

    def _at_stake(self) -> list[int]:
        return [value for value in self._lost if self._grid.candidates[self._cell] >> value & 1]

    def _losers(self, value: int) -> list[int]:
        return _holding(self._step.remove, value)

    def _bases(self) -> dict[UnitRole, list[int]]:
        bases = self._step.units.get(BASE)
        return {BASE: bases} if bases else {}

    def _hinge(self) -> dict[CellRole, list[int]]:
        return {PIVOT: self._step.cells.get(PIVOT, [])}

    def _pointing(self, said: Line) -> Miss:
        """With where to look, unless that would name the answer."""
        step = self._step
        look = where_to_look(step, self._grid)
        if look["id"] == "look-cage":
            return self._marked([said], cages=step.cages)
        if look["id"] != "look-cells":
            return self._marked([said, look], units=self._bases())
        near = step.cells.get(PIVOT, []) + [start for _, (start, _), _ in step.links]
        near += sorted(self._pattern)
        near = [it for it in near if it not in self._answers and it != self._cell][:1]
        return self._marked(
            [said, line("look-cells", cells=near)] if near else [said], {PIVOT: near}
        )

    def _marked(
        self,
        lines: list[Line],
        cells: dict[CellRole, list[int]] | None = None,
        units: dict[UnitRole, list[int]] | None = None,
        cages: Sequence[int] = (),
    ) -> Miss:
        hidden = self._answers | {self._cell}
        rings = {role: sorted(set(some) - hidden) for role, some in (cells or {}).items()}
        return {
            "lines": lines,
            "cells": {role: some for role, some in rings.items() if some},
            "units": units or {},
            "cages": list(cages),
        }


def _holding(candidates: Iterable[CellValue], value: int) -> list[int]:
    return [cell for cell, held in candidates if held == value]
