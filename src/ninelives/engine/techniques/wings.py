"""Wings: one of two or three cells must hold a value, so a cell that sees them all cannot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.step import BASE, PATTERN, PIVOT, STRONG, WEAK, Step

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid


def pivot_wings(grid: Grid, order: int) -> Iterator[Step]:
    """XY-Wing and XYZ-Wing, by the `order` of the pivot: the number of its candidates.

    The pivot sees two pincers, XZ and YZ. If it is X or Y, it makes one of them Z.
    """
    masks, units = grid.candidates, grid.layout.unit_bits
    pairs = grid.cells_with(2)
    for pivot in grid.cells_with(order):
        own = masks[pivot]
        pincers = [
            cell
            for cell in pairs
            if units[cell] & units[pivot] and count(masks[cell] & own) == order - 1
        ]
        for index, other in enumerate(pincers):
            for one in pincers[:index]:
                both, either = masks[one] & masks[other], masks[one] | masks[other]
                if count(both) != 1 or either != own | both:
                    continue
                if order == 2 and both & own:
                    continue
                value = members(both)[0]
                x, y = members(masks[one] ^ both)[0], members(masks[other] ^ both)[0]
                remove = grid.seeing([one, other] if order == 2 else [one, other, pivot], value)
                if remove:
                    yield Step(
                        "xy-wing" if order == 2 else "xyz-wing",
                        [x, y, value],
                        remove=remove,
                        cells={PIVOT: [pivot], PATTERN: [one, other]},
                        candidates={PATTERN: grid.candidates_in([pivot, one, other], either)},
                        links=[(WEAK, (pivot, x), (one, x)), (WEAK, (pivot, y), (other, y))],
                    )


def w_wings(grid: Grid) -> Iterator[Step]:
    """Two cells XZ each see one of a unit's two places for X. Both cannot be X, so one is Z."""
    masks, units = grid.candidates, grid.layout.unit_bits
    pairs = grid.cells_with(2)
    for index, other in enumerate(pairs):
        for one in pairs[:index]:
            if masks[one] != masks[other] or units[one] & units[other]:
                continue
            low, high = members(masks[one])
            for x, value in ((low, high), (high, low)):
                remove = grid.seeing([one, other], value)
                if not remove:
                    continue
                for unit, near, far in grid.strong_links(x):
                    if near in (one, other) or far in (one, other):
                        continue
                    if not (units[near] & units[one] and units[far] & units[other]):
                        near, far = far, near
                    if units[near] & units[one] and units[far] & units[other]:
                        pattern = grid.candidates_in([one, other], masks[one])
                        yield Step(
                            "w-wing",
                            [x, value],
                            remove=remove,
                            units={BASE: [unit]},
                            cells={PIVOT: [near, far], PATTERN: [one, other]},
                            candidates={PATTERN: pattern + [(near, x), (far, x)]},
                            links=[
                                (WEAK, (one, x), (near, x)),
                                (STRONG, (near, x), (far, x)),
                                (WEAK, (far, x), (other, x)),
                            ],
                        )
