"""Wings: one of two or three cells must hold a value, so a cell that sees them all cannot."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.step import BASE, PATTERN, PIVOT, STRONG, WEAK, Step, line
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
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line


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


def _tell_pivot_wing(step: Step, grid: Grid) -> list[Line]:
    pivot, pincers, value = step.cells[PIVOT][0], step.cells[PATTERN], step.values[2]
    own = members(grid.candidates[pivot])
    return (
        [line("tell-only-candidates", cells=[pivot], values=own)]
        + _forced([pivot, pivot], step.values[0], step.values[1], pincers, value)
        + [line("tell-at-least-one", value=value, cells=pincers + ([pivot] * (value in own)))]
    )


def _tell_w_wing(step: Step, grid: Grid) -> list[Line]:
    (linked, value), ends, wings = step.values, step.cells[PIVOT], step.cells[PATTERN]
    return (
        [
            line("tell-only-candidates", cells=wings, values=sorted(step.values)),
            line("tell-only-places", values=[linked], in_unit=step.units[BASE][0], cells=ends),
        ]
        + _forced(ends, linked, linked, wings, value)
        + [line("tell-at-least-one", value=value, cells=wings)]
    )


def _forced(starts: list[int], first: int, second: int, wings: list[int], value: int) -> list[Line]:
    return [
        line(
            "tell-wing",
            cell=starts[index],
            value=tried,
            wing={"cell": wings[index]},
            forced={"value": value},
        )
        for index, tried in enumerate((first, second))
    ]


_SCALES = (TAUGHT, PROOFS, EXTREME, PATTERN_TIER, V1_EXTREME, V1_EXPERT)
TECHNIQUES = (
    Technique("xy-wing", 42, lambda grid: pivot_wings(grid, 2), _tell_pivot_wing, _SCALES),
    Technique("xyz-wing", 44, lambda grid: pivot_wings(grid, 3), _tell_pivot_wing, _SCALES),
    Technique(
        "w-wing", 44, w_wings, _tell_w_wing, (TAUGHT, PROOFS, EXTREME, V1_EXTREME, V1_EXPERT)
    ),
)
