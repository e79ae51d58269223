"""Naked and hidden subsets of any order: in one unit, so many cells take just so many values."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members, tight_sets
from ninelives.engine.techniques.step import BASE, PATTERN, Step

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid

_NAMES = {2: "pair", 3: "triple", 4: "quad"}


def subsets(grid: Grid, hidden: bool, order: int) -> Iterator[Step]:
    """Naked: the cells have no other candidates, so the unit's other cells lose these values.

    Hidden: the values have no other places, so these cells lose their other candidates.
    """
    technique = ("hidden-" if hidden else "naked-") + _NAMES.get(order, "subset")
    for unit in grid.layout.boxes_first:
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
                    technique,
                    members(values),
                    remove=remove,
                    units={BASE: [unit]},
                    cells={PATTERN: cells},
                    candidates={PATTERN: grid.candidates_in(cells, values)},
                )
