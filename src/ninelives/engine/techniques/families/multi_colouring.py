"""Multi-colouring: two colourings of one value, with sides that see each other."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.families.colouring import colourings, linked, tell_opposites
from ninelives.engine.techniques.step import OFF, ON, PATTERN, STRONG, WEAK, Step, line
from ninelives.engine.techniques.technique import TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.families.colouring import Colouring
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line

_FACING = ((0, 2), (0, 3), (1, 2), (1, 3))


def multi_colouring(grid: Grid) -> Iterator[Step | None]:
    for value in grid.layout.values:
        found = list(colourings(grid, value))
        for index, one in enumerate(found):
            for other in found[index + 1 :]:
                yield from _conclusions(grid, value, one, other)
            yield None


def _conclusions(grid: Grid, value: int, one: Colouring, other: Colouring) -> Iterator[Step]:
    """A side that sees both of the other's is false. If two sides meet, the opposite of one is
    true, and a place that sees both opposites is false. The first two that meet are drawn `off`.
    """
    units, sides = grid.layout.unit_bits, one[0] + other[0]
    # Sides are numbered so that `side ^ 1` is the opposite.
    meetings: dict[tuple[int, int], tuple[int, int]] = {}
    for ours, theirs in _FACING:
        for start in sides[ours]:
            for end in sides[theirs]:
                if units[start] & units[end]:
                    meetings[ours, theirs], meetings[theirs, ours] = (start, end), (end, start)

    def step(losers: list[int], met: list[tuple[int, int]]) -> Step:
        ours, theirs = met[0]
        off, on = sides[ours] + sides[theirs], sides[ours ^ 1] + sides[theirs ^ 1]
        clashes = [meetings[pair] for pair in met]
        return Step(
            [value],
            remove=[(cell, value) for cell in losers],
            cells={PATTERN: on + off},
            candidates={ON: [(at, value) for at in on], OFF: [(at, value) for at in off]},
            links=linked(STRONG, value, one[1] + other[1]) + linked(WEAK, value, clashes),
        )

    false = [
        pair for pair in sorted(meetings) if pair[1] % 2 and (pair[0], pair[1] ^ 1) in meetings
    ]
    for ours, theirs in false:
        yield step(sides[ours], [(ours, theirs ^ 1), (ours, theirs)])
    trapped: set[int] = set()
    useful = []
    for ours, theirs in _FACING:
        if (ours, theirs) in meetings:
            near, far = sides[ours ^ 1], sides[theirs ^ 1]
            if cells := (_seen(grid, value, near) & _seen(grid, value, far)) - set(near + far):
                trapped |= cells
                useful.append((ours, theirs))
    if trapped and sorted(trapped) not in [sides[ours] for ours, _ in false]:
        yield step(sorted(trapped), useful)


def _seen(grid: Grid, value: int, side: list[int]) -> set[int]:
    return {peer for cell in side for peer, _ in grid.seeing([cell], value)}


def _tell(step: Step, grid: Grid) -> list[Line]:
    value, lines = step.values[0], tell_opposites(step, grid)
    clashes = [[start[0], end[0]] for role, start, end in step.links if role == WEAK]
    opposite = {}
    for sides, _ in colourings(grid, value):
        if any(cell in sides[0] + sides[1] for cell in clashes[0]):
            one, other = ({"cells": side} for side in sides)
            lines.append(line("tell-sides", value=value, one=one, other=other))
            for cell in sides[0] + sides[1]:
                opposite[cell] = other if cell in sides[0] else one
    first = opposite[clashes[0][0]]
    loses_side = all(opposite.get(cell) == first for cell, _ in step.remove)
    if loses_side and [opposite[start] for start, _ in clashes] == [first, first]:
        one, other = ({"cells": cells} for cells in clashes)
        return lines + [line("tell-side-meets-both", value=value, one=one, other=other)]
    for cells in clashes:
        one, other = (opposite[cell] for cell in cells)
        lines.append(line("tell-sides-meet", value=value, cells=cells, one=one, other=other))
    return lines + [line("tell-sees-both-sides", value=value)]


def _meeting(grid: Grid, twice: bool) -> Iterator[Step | None]:
    for step in multi_colouring(grid):
        if step is None or (step.links[-2][0] == WEAK) == twice:
            yield step


# Colourings that meet just once say what an X-Chain says with less, so that comes first.
TECHNIQUES = (
    Technique("multi-colouring", 64, lambda grid: _meeting(grid, True), _tell, (TAUGHT,)),
    Technique("multi-colouring", 66, lambda grid: _meeting(grid, False), _tell, (TAUGHT,)),
)
