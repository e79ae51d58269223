"""The law of leftovers. So many lines hold the same values as so many regions.

Take away the cells that they share, and what is left of the one matches what is left of the other.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.solving.areas import runs_of_lines
from ninelives.engine.techniques.step import BASE, COVER, INSIDE, OUTSIDE, Step, line
from ninelives.engine.techniques.technique import (
    HARD,
    PATTERN_TIER,
    PLACING,
    PROOFS,
    TAUGHT,
    Technique,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.board.board import Board
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line

    # The lines, the regions, the cells of the lines alone, and those of the regions alone.
    Overlay = tuple[list[int], list[int], list[int], list[int]]

_MOST_LEFT_OVER = 6


def _overlays(board: Board) -> list[Overlay]:
    """Each run of lines with the regions that fit it best, fewest leftovers first."""
    size = board.size
    found: list[Overlay] = []
    for lines in runs_of_lines(size, 1, size - 2):
        area = {cell for unit in lines for cell in board.units[unit]}
        shared = [0] * size
        for cell in area:
            shared[board.units_of[cell][2] - 2 * size] += 1
        best = sorted([(-cells, region) for region, cells in enumerate(shared)])[: len(lines)]
        regions = sorted([2 * size + region for _, region in best])
        covered = {cell for unit in regions for cell in board.units[unit]}
        inside, outside = sorted(area - covered), sorted(covered - area)
        # The lines on the far side of an edge have the same leftovers.
        if 0 < len(inside) <= _MOST_LEFT_OVER and not any(
            it[2:] == (outside, inside) for it in found
        ):
            found.append((lines, regions, inside, outside))
    return sorted(found, key=lambda it: (len(it[2]), len(it[0]), it[0]))


def leftovers(grid: Grid) -> Iterator[Step]:
    """One side loses what the other cannot match, and must match what the other holds."""
    for overlay in grid.board.table(_overlays):
        for side, other in ((overlay[2], overlay[3]), (overlay[3], overlay[2])):
            owed = _unmatched(grid, other, side)
            for value in members(owed):
                places = grid.candidates_in(side, 1 << value)
                if len(places) == 1:
                    yield _evidence(Step([value], place=places), overlay)
            possible = owed
            for cell in other:
                possible |= grid.candidates[cell]
            if remove := grid.candidates_in(side, ~possible):
                values = sorted({value for _, value in remove})
                yield _evidence(Step(values, remove=remove), overlay)


def _unmatched(grid: Grid, side: list[int], other: list[int]) -> int:
    """The values that one side holds more often than the other."""
    held, matches = [grid.cells[cell] for cell in side], [grid.cells[cell] for cell in other]
    return sum([1 << it for it in set(held) if it and held.count(it) > matches.count(it)])


def _evidence(step: Step, overlay: Overlay) -> Step:
    step.units = {BASE: overlay[0], COVER: overlay[1]}
    step.cells = {INSIDE: overlay[2], OUTSIDE: overlay[3]}
    return step


def _tell(step: Step, grid: Grid) -> list[Line]:
    inside, outside = step.cells[INSIDE], step.cells[OUTSIDE]
    cell = (step.place or step.remove)[0][0]
    side, other = (inside, outside) if cell in inside else (outside, inside)
    lines = [
        line("tell-same-values", lines={"units": step.units[BASE]}, units=step.units[COVER]),
        line("tell-leftovers", inside={"cells": inside}, outside={"cells": outside}),
    ]
    held = [grid.cells[it] for it in other]
    if matched := sorted({grid.cells[it] for it in side} & set(held) & set(step.values)):
        lines.append(line("tell-leftovers-matched", values=matched))
    if step.place:
        value = step.values[0]
        holders = [it for it in other if grid.cells[it] == value]
        return lines + [line("tell-leftovers-owed", value=value, cells=holders, cell=cell)]
    return lines + [line("tell-leftovers-lack", values=step.values, cells=other)]


_SCALES = (TAUGHT, PROOFS, PLACING, HARD, PATTERN_TIER)
TECHNIQUES = (Technique("leftovers", 33, leftovers, _tell, _SCALES, given=["look"]),)
