"""Unique loops: six cells or more that could swap a pair of values, as a rectangle's four could.

The loop's cells take two sides, and a unit holds one cell of each side or none at all.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.families.uniqueness import (
    is_sound,
    tell_ways_out,
    ways_out,
)
from ninelives.engine.techniques.technique import PATTERN_TIER, PROOFS, TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step

_TRIES_PER_PAUSE = 100


def unique_loops(grid: Grid) -> Iterator[Step | None]:
    """Types 1 to 4, which are those of a rectangle. The lowest rated comes first."""
    masks = grid.candidates
    steps = []
    for loop in _loops(grid):
        if loop is None:
            yield None
            continue
        pair = masks[loop[0]]
        roof = sorted([cell for cell in loop if masks[cell] != pair])
        floor = sorted([cell for cell in loop if masks[cell] == pair])
        for kind in ((), (1,), (2, 4, 3), (2,))[min(len(roof), 3)]:
            for step in ways_out(grid, kind, floor, roof):
                step.rating += {6: 0, 8: 1}.get(len(loop), 4)
                steps.append(step)
    for _, index in sorted([(step.rating, index) for index, step in enumerate(steps)]):
        yield steps[index]


def _loops(grid: Grid) -> Iterator[list[int] | None]:
    """Each loop once, from its first cell with just the pair. Up to two cells have extra values,
    or any number the same one.
    """
    masks, units = grid.candidates, grid.layout.unit_bits
    tries = 0
    for start in grid.cells_with(2):
        pair = masks[start]
        one, other = (grid.places[value] for value in members(pair))
        # The cells so far, the units of each side, the extra values, and how many cells have any.
        growing = [([start], units[start], 0, 0, 0)]
        while growing:
            cells, ours, theirs, extras, roof = growing.pop()
            if ours == theirs:
                if len(cells) > 4:
                    yield cells
                continue
            tries += 1
            if not tries % _TRIES_PER_PAUSE:
                yield None
            if not ours & ~theirs:
                ours, theirs = theirs, ours
            unit = members(ours & ~theirs)[-1]
            for cell in grid.cells_at(unit, one[unit] & other[unit]):
                extra = masks[cell] ^ pair
                if units[cell] & theirs or cell in cells or (cell < start and not extra):
                    continue
                if not extra or roof < 2 or count(extras | extra) == 1:
                    reach = theirs | units[cell]
                    growing.append(
                        (cells + [cell], ours, reach, extras | extra, roof + bool(extra))
                    )


_SCALES = (TAUGHT, PROOFS, PATTERN_TIER)
TECHNIQUES = (Technique("unique-loop", 46, unique_loops, tell_ways_out, _SCALES, is_sound),)
