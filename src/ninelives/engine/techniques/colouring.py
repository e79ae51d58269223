"""Simple colouring: a value's strong links part its places into two sides, of which one is true."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.step import OFF, ON, PATTERN, STRONG, WEAK, Step

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid


def simple_colouring(grid: Grid) -> Iterator[Step]:
    """Wrap: a side with two cells in one unit is false. Trap: so is a place that sees both."""
    for value in grid.layout.values:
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
            if len(cells) > 2:
                sides = [sorted([at for at in cells if side_of[at] == side]) for side in (0, 1)]
                yield from _conclusions(grid, value, sides, links)


def _conclusions(
    grid: Grid, value: int, sides: list[list[int]], links: list[tuple[int, int]]
) -> Iterator[Step]:
    units = grid.layout.unit_bits
    cells = sides[0] + sides[1]

    def step(losers: list[int], clashes: list[tuple[int, int]]) -> Step:
        return Step(
            "simple-colouring",
            [value],
            remove=[(cell, value) for cell in losers],
            cells={PATTERN: cells},
            candidates={
                ON: [(cell, value) for cell in sides[0]],
                OFF: [(cell, value) for cell in sides[1]],
            },
            links=[
                (role, (one, value), (other, value))
                for role, pairs in ((STRONG, links), (WEAK, clashes))
                for one, other in pairs
            ],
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
