"""Short proofs about given cells: a single, or one pattern that leads straight to a single."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.help.explanations import SINGLES
from ninelives.engine.techniques.ladder import LADDER, rungs_of
from ninelives.engine.techniques.step import BASE, BLOCKER, PATTERN, Step
from ninelives.engine.telling import tell
from ninelives.engine.telling.lines import line

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeAlias

    from ninelives.engine.core.work import Work
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Candidate

    Told: TypeAlias = dict[str, Any]

# Above this rating come the chains, which are neither short to tell nor quick to list.
_HARDEST_PATTERN = 60


def prove_place(grid: Grid, wishes: list[list[Candidate]]) -> Work[Told | None]:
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


def prove_wrong(grid: Grid, wrong: Candidate, right_value: int) -> Work[Told | None]:
    """Prove that a value cannot go in a cell, without saying where it does go."""
    told = clash(grid, wrong) or (yield from prove_place(grid, [[(wrong[0], right_value)]]))
    if told:
        return told
    found = yield from _pattern(grid, [{wrong}])
    return tell(found[0], grid) if found else None


def clash(grid: Grid, wrong: Candidate) -> Told | None:
    """The plainest proof of all: a peer holds the value."""
    (cell, value), board = wrong, grid.board
    for unit in board.units_of[cell]:
        if holders := [peer for peer in board.units[unit] if grid.cells[peer] == value]:
            cells = {PATTERN: [cell], BLOCKER: holders}
            told = Step("clash", [value], units={BASE: [unit]}, cells=cells).describe()
            told["look"] = line("look-unit", in_unit=unit)
            blockers = {"cells": holders}
            told["lines"] = [line("tell-blocked", value=value, blockers=blockers, cells=[cell])]
            return told
    return None


def _single(grid: Grid, wishes: Sequence[Sequence[Candidate]]) -> Work[Step | None]:
    easiest: list[Step | None] = [None] * len(wishes)
    for rung in rungs_of(SINGLES):
        for step in rung.steps(grid):
            for rank, wish in enumerate(wishes):
                if step.place[0] in wish and not easiest[rank]:
                    easiest[rank] = step
            if easiest[0]:
                return easiest[0]
        yield 0.0
    found = [step for step in easiest if step]
    return found[0] if found else None


def _rivals(grid: Grid, goal: Candidate) -> list[set[Candidate]]:
    """Sets of candidates. Once any one set is gone, the goal is a single."""
    cell, value = goal
    sets = [set(grid.candidates_in([cell], ~(1 << value)))]
    for unit in grid.board.units_of[cell]:
        places = grid.cells_at(unit, grid.places[value][unit])
        sets.append({(other, value) for other in places if other != cell})
    return sets


def _pattern(grid: Grid, sets: list[set[Candidate]]) -> Work[tuple[Step, int] | None]:
    """The easiest step that rules out the whole of one of the sets, and which set that is."""
    for rung in LADDER:
        if rung.rating > _HARDEST_PATTERN or rung.technique in SINGLES:
            continue
        for step in rung.search(grid):
            if step is None:
                yield 0.5
            elif not step.place:
                gone = set(step.remove)
                for index, candidates in enumerate(sets):
                    if candidates <= gone:
                        return step, index
        yield 0.5
    return None
