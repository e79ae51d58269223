"""Wings of four cells and more: an almost locked set, and a cell with two of its values."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.almost_locked import almost_locked, chain_of, tell_chain, values_of
from ninelives.engine.techniques.step import PATTERN, PIVOT
from ninelives.engine.techniques.technique import PATTERN_TIER, TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.techniques.technique import Scale

# Tenths that Sukaku Explainer adds, by a wing's order and the candidates of its fullest cell.
_SURCHARGE = {(4, 3): 1, (5, 2): 1, (5, 3): 2, (5, 4): 1}


def large_wings(grid: Grid, order: int) -> Iterator[Step | None]:
    """The pivot sees all the set's places for one of its two values, or for both.

    The lowest rated come first, and of those the ones that remove most.
    """
    masks, units = grid.candidates, grid.layout.unit_bits
    pivots = grid.cells_with(2)
    if not pivots:
        return
    within: dict[int, list[int]] = {}
    found: list[tuple[int, int, int, Step]] = []
    for index, cells in enumerate((yield from almost_locked(grid, order - 1, order - 1))):
        values = values_of(grid, cells)
        if values not in within:
            within[values] = [pivot for pivot in pivots if not masks[pivot] & ~values]
        for pivot in within[values]:
            if pivot in cells:
                continue
            joints = masks[pivot]
            for cell in cells:
                if not units[cell] & units[pivot]:
                    joints &= ~masks[cell]
            step = chain_of(grid, [[pivot], cells], list(members(joints))) if joints else None
            if step is not None:
                step.cells = {PIVOT: [pivot], PATTERN: cells}
                fullest = max([count(masks[cell]) for cell in cells])
                step.rating = _SURCHARGE.get((order, fullest), 0)
                found.append((step.rating, -len(step.remove), len(found), step))
        if index % 16 == 15:
            yield None
    for entry in sorted(found):
        yield entry[-1]


def _wing(name: str, order: int, rating: int, *tiers: Scale) -> Technique:
    return Technique(
        name, rating, lambda grid: large_wings(grid, order), tell_chain, (TAUGHT,) + tiers
    )


TECHNIQUES = (
    _wing("wxyz-wing", 4, 55, PATTERN_TIER),
    _wing("vwxyz-wing", 5, 62, PATTERN_TIER),
    # The Sukaku Explainer that `grade` follows stops at five cells.
    _wing("uvwxyz-wing", 6, 66),
    _wing("tuvwxyz-wing", 7, 75),
)
