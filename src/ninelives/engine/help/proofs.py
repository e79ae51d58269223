"""Proofs about given cells. A short one is a single, or one pattern that leads straight to one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.help.coach import coach_order
from ninelives.engine.help.explanations import SINGLES_LADDER
from ninelives.engine.techniques.family import VARIANT_FAMILIES
from ninelives.engine.techniques.ladder import Budget, Ladder, next_step
from ninelives.engine.techniques.step import BASE, BLOCKER, PATTERN, Step, line
from ninelives.engine.techniques.technique import PLACING, PROOFS
from ninelives.engine.techniques.telling import tell

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ninelives.engine.core.work import Work
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import CellValue, Told
    from ninelives.engine.techniques.technique import Technique

_PATTERNS = Ladder([PROOFS])
_PLACING = Ladder([PLACING], VARIANT_FAMILIES)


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


def prove_wrong(grid: Grid, wrong: CellValue, solution: Sequence[int]) -> Work[Told | None]:
    """Prove that a value cannot go in a cell: it clashes, the cell takes another, or a peer it."""
    if told := _clash(grid, wrong) or _against_cage(grid, wrong):
        return told
    (cell, value), board = wrong, grid.board
    near = {peer for unit in board.units_of[cell] for peer in board.units[unit]}
    peers = sorted(near | set(grid.layout.mates[cell]))
    homes = [(peer, value) for peer in peers if solution[peer] == value != grid.cells[peer]]
    told = yield from prove_place(grid, [[(cell, solution[cell])], homes])
    if told:
        return _against(told, wrong)
    found = yield from _pattern(grid, [{wrong}])
    return tell(found[0], grid) if found else None


def solve_until_wrong(grid: Grid, wrong: CellValue) -> Work[tuple[Grid, Told] | None]:
    """Solve on as the Coach would, to the step that rules a candidate out, and the grid before."""
    (cell, value), budget = wrong, Budget()
    while grid.candidates[cell] >> value & 1:
        step = yield from next_step(grid, coach_order(grid.board), budget)
        if step is None:
            break
        after = grid.copy()
        after.apply(step)
        if not after.candidates[cell] >> value & 1:
            return grid, _against(tell(step, grid), wrong)
        grid = after
        yield 0.0
    return None


def _against(told: Told, wrong: CellValue) -> Told:
    """A proof that puts the value in a peer goes on to the cell in question."""
    cell, value = wrong
    if wrong not in told["remove"] and told["place"][0][0] != cell:
        told["lines"].append(line("tell-link-peers", value=value, cells=[cell]))
    return told


def _clash(grid: Grid, wrong: CellValue) -> Told | None:
    """The plainest proof of all: a peer holds the value."""
    (cell, value), board = wrong, grid.board
    for unit in board.units_of[cell]:
        if holders := [peer for peer in board.units[unit] if grid.cells[peer] == value]:
            step = Step([value], units={BASE: [unit]}, cells={PATTERN: [cell], BLOCKER: holders})
            step.technique = "clash"
            said = line("tell-clash", value=value, in_unit=unit, cell=holders[0])
            return step.describe(line("look-unit", in_unit=unit), [said])
    return None


def _against_cage(grid: Grid, wrong: CellValue) -> Told | None:
    """Its cage holds the value, or cannot make its sum with it."""
    if not grid.board.cages:
        return None
    from ninelives.engine.techniques.families.cages import refutation

    step = refutation(grid, wrong)
    return tell(step, grid) if step else None


def _placing(grid: Grid) -> Iterator[Technique]:
    """A variant's own ways to place a value are as short to tell as a single."""
    yield from SINGLES_LADDER
    yield from _PLACING.on(grid.board)


def _single(grid: Grid, wishes: Sequence[Sequence[CellValue]]) -> Work[Step | None]:
    easiest: list[Step | None] = [None] * len(wishes)
    for technique in _placing(grid):
        for step in technique.steps(grid):
            for rank, wish in enumerate(wishes):
                if step.place and step.place[0] in wish and not easiest[rank]:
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
    for technique in _PATTERNS.on(grid.board):
        for step in technique.search(grid):
            if step is None:
                yield 0.0
            else:
                gone = set(step.remove)
                for index, candidates in enumerate(sets):
                    if candidates <= gone:
                        return step, index
        yield 0.0
    return None
