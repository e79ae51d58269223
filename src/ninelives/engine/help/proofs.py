"""Short proofs about given cells: a single, or one pattern that leads straight to a single."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.help.explanations import SINGLES_LADDER
from ninelives.engine.techniques.ladder import Ladder
from ninelives.engine.techniques.step import BASE, BLOCKER, PATTERN, Step, line
from ninelives.engine.techniques.technique import PROOFS
from ninelives.engine.techniques.telling import tell

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ninelives.engine.core.work import Work
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import CellValue, Told

_PATTERNS = Ladder([PROOFS])


def prove_place(grid: Grid, wishes: list[list[CellValue]]) -> Work[Told | None]:
    """Prove one placement: by a single if there is one, and from the earliest list that allows."""
    step = yield from _single(grid, wishes)
    if step:
        return tell(step, grid)
    goals = [(goal, rivals) for wish in wishes for goal in wish for rivals in _rivals(grid, goal)]
    found = yield from _pattern(grid, [rivals for _, rivals in goals])
    if found is None:
        return None
    pattern, reached = found
    after = grid.copy()
    after.apply(pattern)
    step = yield from _single(after, [[goals[reached][0]]])
    if step is None:
        return None
    told, ending = tell(pattern, grid), tell(step, after)
    told["place"] = ending["place"]
    told["lines"] += ending["lines"]
    return told


def prove_wrong(grid: Grid, wrong: CellValue, right_value: int) -> Work[Told | None]:
    """Prove that a value cannot go in a cell, without saying where it does go."""
    told = clash(grid, wrong) or (yield from prove_place(grid, [[(wrong[0], right_value)]]))
    if told:
        return told
    found = yield from _pattern(grid, [{wrong}])
    return tell(found[0], grid) if found else None


def clash(grid: Grid, wrong: CellValue) -> Told | None:
    """The plainest proof of all: a peer holds the value."""
    (cell, value), board = wrong, grid.board
    for unit in board.units_of[cell]:
        if holders := [peer for peer in board.units[unit] if grid.cells[peer] == value]:
            step = Step([value], units={BASE: [unit]}, cells={PATTERN: [cell], BLOCKER: holders})
            step.technique = "clash"
            blocked = line("tell-blocked", value=value, blockers={"cells": holders}, cells=[cell])
            return step.describe(line("look-unit", in_unit=unit), [blocked])
    return None


def _single(grid: Grid, wishes: Sequence[Sequence[CellValue]]) -> Work[Step | None]:
    easiest: list[Step | None] = [None] * len(wishes)
    for technique in SINGLES_LADDER:
        for step in technique.steps(grid):
            for rank, wish in enumerate(wishes):
                if step.place[0] in wish and not easiest[rank]:
                    easiest[rank] = step
            if easiest[0]:
                return easiest[0]
        yield 0.0
    found = [step for step in easiest if step]
    return found[0] if found else None


def _rivals(grid: Grid, goal: CellValue) -> list[set[CellValue]]:
    """Sets of candidates. Once any one set is gone, the goal is a single."""
    cell, value = goal
    sets = [set(grid.candidates_in([cell], ~(1 << value)))]
    for unit in grid.board.units_of[cell]:
        places = grid.cells_at(unit, grid.places[value][unit])
        sets.append({(other, value) for other in places if other != cell})
    return sets


def _pattern(grid: Grid, sets: list[set[CellValue]]) -> Work[tuple[Step, int] | None]:
    """The easiest step that rules out the whole of one of the sets, and which set that is."""
    for technique in _PATTERNS:
        for step in technique.search(grid):
            if step is None:
                yield 0.5
            else:
                gone = set(step.remove)
                for index, candidates in enumerate(sets):
                    if candidates <= gone:
                        return step, index
        yield 0.5
    return None
