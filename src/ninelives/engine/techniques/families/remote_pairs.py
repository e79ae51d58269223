"""Remote pairs: along a chain of cells with the same two candidates, the two alternate."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.techniques.step import OFF, ON, PATTERN, STRONG, Step, line
from ninelives.engine.techniques.technique import TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line

_FEWEST_CELLS = 4


def remote_pairs(grid: Grid) -> Iterator[Step | None]:
    """A shortest chain between each two cells of opposite sides, the shortest of all first."""
    units, masks = grid.layout.unit_bits, grid.candidates
    alike: dict[int, list[int]] = {}
    for cell in grid.cells_with(2):
        alike.setdefault(masks[cell], []).append(cell)
    paths = []
    for cells in alike.values():
        for start in cells if len(cells) >= _FEWEST_CELLS else ():
            found, left = [[start]], [cell for cell in cells if cell != start]
            for path in found:
                for cell in [cell for cell in left if units[cell] & units[path[-1]]]:
                    left.remove(cell)
                    found.append(path + [cell])
            paths += [(len(path), path) for path in found if start < path[-1]]
            yield None
    for length, path in sorted(paths):
        if length >= _FEWEST_CELLS and not length % 2:
            yield _step(grid, path)


def _step(grid: Grid, path: list[int]) -> Step | None:
    one, other = values = members(grid.candidates[path[0]])
    # Two neighbours are a naked pair, which is left to that technique.
    lost = {
        victim
        for index, cell in enumerate(path)
        for far in range(index + 3, len(path), 2)
        for value in values
        for victim in grid.seeing([cell, path[far]], value)
    }
    if not lost:
        return None
    ons = [(cell, other if index % 2 else one) for index, cell in enumerate(path)]
    return Step(
        values,
        remove=sorted(lost),
        cells={PATTERN: path},
        candidates={ON: ons, OFF: [(cell, one + other - value) for cell, value in ons]},
        links=[(STRONG, (cell, one), (onward, one)) for cell, onward in zip(path, path[1:])],
    )


def _tell(step: Step, grid: Grid) -> list[Line]:
    path = step.cells[PATTERN]
    one, other = ({"cells": [path[at] for at in range(side, len(path), 2)]} for side in (0, 1))
    return [
        line("tell-only-candidates", cells=path, values=step.values),
        line("tell-remote-pair", one=one, other=other),
    ]


TECHNIQUES = (Technique("remote-pair", 39, remote_pairs, _tell, (TAUGHT,)),)
