"""Simple colouring: a value's strong links part its places into two sides, of which one is true."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.step import OFF, ON, PATTERN, STRONG, WEAK, Step, line
from ninelives.engine.techniques.technique import (
    EXTREME,
    PROOFS,
    TAUGHT,
    V1_EXTREME,
    V1_SHORTCUTS,
    Technique,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line, Link, LinkRole

    # The two sides, and the strong links that join them.
    Colouring = tuple[list[list[int]], list[tuple[int, int]]]


def simple_colouring(grid: Grid) -> Iterator[Step]:
    """Wrap: a side with two cells in one unit is false. Trap: so is a place that sees both."""
    for value in grid.layout.values:
        for sides, links in colourings(grid, value):
            if len(links) > 1:
                yield from _conclusions(grid, value, sides, links)


def colourings(grid: Grid, value: int) -> Iterator[Colouring]:
    partners: dict[int, list[int]] = {}
    for _, one, other in grid.strong_links(value):
        partners.setdefault(one, []).append(other)
        partners.setdefault(other, []).append(one)
    side_of: dict[int, int] = {}
    for start in sorted(partners):
        if start in side_of:
            continue
        side_of[start] = 0
        cells, links = [start], []
        for cell in cells:
            for partner in partners[cell]:
                if partner not in side_of:
                    side_of[partner] = 1 - side_of[cell]
                    cells.append(partner)
                    links.append((cell, partner))
        yield [sorted([at for at in cells if side_of[at] == side]) for side in (0, 1)], links


def linked(role: LinkRole, value: int, pairs: list[tuple[int, int]]) -> list[Link]:
    return [(role, (one, value), (other, value)) for one, other in pairs]


def _conclusions(
    grid: Grid, value: int, sides: list[list[int]], links: list[tuple[int, int]]
) -> Iterator[Step]:
    units = grid.layout.unit_bits
    cells = sides[0] + sides[1]

    def step(losers: list[int], clashes: list[tuple[int, int]]) -> Step:
        return Step(
            [value],
            remove=[(cell, value) for cell in losers],
            cells={PATTERN: cells},
            candidates={
                ON: [(cell, value) for cell in sides[0]],
                OFF: [(cell, value) for cell in sides[1]],
            },
            links=linked(STRONG, value, links) + linked(WEAK, value, clashes),
        )

    reach = [0, 0]
    for index, side in enumerate(sides):
        for cell in side:
            if reach[index] & units[cell]:
                first = next(other for other in side if units[other] & units[cell])
                yield step(side, [(first, cell)])
                return
            reach[index] |= units[cell]
    trapped = [
        cell
        for row in grid.layout.rows
        for cell in grid.cells_at(row, grid.places[value][row])
        if units[cell] & reach[0] and units[cell] & reach[1] and cell not in cells
    ]
    if trapped:
        yield step(trapped, [])


def tell_opposites(step: Step, grid: Grid) -> list[Line]:
    """A variant has other units than rows, columns and boxes, so each is named."""
    value = step.values[0]
    if grid.board.is_classic:
        return [line("tell-opposites", value=value)]
    unit_of = {(one, other): unit for unit, one, other in grid.strong_links(value)}
    pairs = [sorted([start[0], end[0]]) for role, start, end in step.links if role == STRONG]
    return [
        line("tell-only-places", values=[value], in_unit=unit_of[pair[0], pair[1]], cells=pair)
        for pair in pairs
    ] + [line("tell-each-opposites")]


def _tell(step: Step, grid: Grid) -> list[Line]:
    value = step.values[0]
    one, other = ({"cells": [cell for cell, _ in step.candidates[side]]} for side in (ON, OFF))
    role, start, end = step.links[-1]
    return tell_opposites(step, grid) + [
        line("tell-sides", value=value, one=one, other=other),
        line("tell-side-clash", value=value, cells=[start[0], end[0]])
        if role == WEAK
        else line("tell-sees-both-sides", value=value),
    ]


_SCALES = (TAUGHT, PROOFS, EXTREME, V1_EXTREME, V1_SHORTCUTS)
TECHNIQUES = (Technique("simple-colouring", 54, simple_colouring, _tell, _SCALES),)
