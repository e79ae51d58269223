"""Aligned pair exclusion: a value of one cell goes with no candidate of another."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.step import PATTERN, PIVOT, WEAK, Step, line
from ninelives.engine.techniques.technique import PATTERN_TIER, TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line, Link


def aligned_pairs(grid: Grid) -> Iterator[Step | None]:
    """Two cells cannot take both values of a cell that sees them, nor one value if they are peers.

    As in Explainer, at least two such cells of two values see the pair.
    """
    masks, units = grid.candidates, grid.layout.unit_bits
    pairs = grid.cells_with(2)
    watched: list[tuple[int, list[int]]] = []
    for index, cell in enumerate([cell for cell, mask in enumerate(masks) if count(mask) > 1]):
        near = [pair for pair in pairs if units[pair] & units[cell] and pair != cell]
        if len(near) > 1:
            for other, others in watched:
                wings = [pair for pair in near if pair in others]
                if len(wings) > 1:
                    step = _exclusion(grid, other, cell, wings)
                    if step is not None:
                        yield step
            watched.append((cell, near))
        if index % 4 == 3:
            yield None


def _exclusion(grid: Grid, one: int, other: int, wings: list[int]) -> Step | None:
    masks, units = grid.candidates, grid.layout.unit_bits
    remove, used = [], set()
    links: list[Link] = []
    for cell, mate in ((one, other), (other, one)):
        for value in members(masks[cell]):
            bit = 1 << value
            left = masks[mate] & ~bit if units[cell] & units[mate] else masks[mate]
            needed = []
            for wing in wings:
                if masks[wing] & bit and (masks[wing] ^ bit) & left:
                    left &= ~(masks[wing] ^ bit)
                    needed.append(wing)
            if not left:
                remove.append((cell, value))
                used.update(needed)
                for wing in needed:
                    forced = members(masks[wing] ^ bit)[0]
                    links.append((WEAK, (cell, value), (wing, value)))
                    links.append((WEAK, (wing, forced), (mate, forced)))
    if not remove:
        return None
    return Step(
        sorted({value for _, value in remove}),
        remove=remove,
        cells={PIVOT: [one, other], PATTERN: sorted(used)},
        candidates={PATTERN: grid.candidates_in(sorted(used), -1)},
        links=links,
    )


def _tell(step: Step, grid: Grid) -> list[Line]:
    masks, pair, lines = grid.candidates, step.cells[PIVOT], []
    for cell, value in step.remove:
        mate = sum(pair) - cell
        lines.append(line("tell-only-candidates", cells=[mate], values=members(masks[mate])))
        for _, start, (wing, _) in step.links:
            if start == (cell, value):
                forced = {"value": members(masks[wing] ^ 1 << value)[0]}
                lines.append(
                    line("tell-wing", cell=cell, value=value, wing={"cell": wing}, forced=forced)
                )
        lines.append(line("tell-excluded", cell=cell, value=value, other={"cell": mate}))
    return lines


TECHNIQUES = (
    Technique("aligned-pair-exclusion", 62, aligned_pairs, _tell, (TAUGHT, PATTERN_TIER)),
)
