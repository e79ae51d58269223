"""Explainer's direct forms: locked candidates or a hidden subset that leave a single at once.

They place that single and strike nothing, as a player who keeps no notes would.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members, tight_sets
from ninelives.engine.techniques.locked import claiming, pointing
from ninelives.engine.techniques.step import BASE, COVER, OFF, PATTERN, PIVOT, Step

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid


def locked(grid: Grid, in_boxes: bool) -> Iterator[Step]:
    """What pointing strikes leaves one place in another box; what claiming does, in a line."""
    layout, size = grid.layout, grid.board.size
    for step in pointing(grid) if in_boxes else claiming(grid):
        value, base, cover = step.values[0], step.units[BASE][0], step.units[COVER][0]
        for _, unit, shared in layout.crossings[cover]:
            seats = grid.places[value][unit]
            left = seats & ~shared
            if unit // size == base // size and seats & shared and count(left) == 1:
                cell = grid.cells_at(unit, left)[0]
                struck = [(other, value) for other in grid.cells_at(unit, seats & shared)]
                yield Step(
                    "direct-" + step.technique,
                    [value],
                    place=[(cell, value)],
                    units={BASE: [base, unit], COVER: [cover]},
                    cells={PATTERN: step.cells[PATTERN], PIVOT: [cell]},
                    candidates={PATTERN: step.candidates[PATTERN], OFF: struck},
                )


def hidden(grid: Grid, order: int) -> Iterator[Step]:
    """A hidden subset takes all but one of another value's places in its unit."""
    for unit in grid.layout.boxes_first:
        lacks = grid.lacks[unit]
        if count(lacks) <= order:
            continue
        masks = [places[unit] for places in grid.places]
        for values, seats in tight_sets(masks, order):
            for value in members(lacks & ~values):
                left = masks[value] & ~seats
                if masks[value] & seats and count(left) == 1:
                    cell, cells = grid.cells_at(unit, left)[0], grid.cells_at(unit, seats)
                    yield Step(
                        "direct-hidden-pair" if order == 2 else "direct-hidden-triple",
                        members(values),
                        place=[(cell, value)],
                        units={BASE: [unit]},
                        cells={PATTERN: cells, PIVOT: [cell]},
                        candidates={
                            PATTERN: grid.candidates_in(cells, values),
                            OFF: grid.candidates_in(cells, 1 << value),
                        },
                    )
