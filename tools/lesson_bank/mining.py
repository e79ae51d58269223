"""Climbs that try many techniques on the way, and note how clearly each shows."""

from collections import defaultdict
from typing import NamedTuple

from ninelives.engine.core.work import finish
from ninelives.engine.solving.solver import solve
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, Budget, Ladder, next_step
from ninelives.engine.techniques.step import PATTERN, Step
from ninelives.engine.techniques.technique import EASY, MEDIUM
from ninelives.engine.techniques.telling import tell
from tools.lesson_bank.shelf import TECHNIQUES, place_of, struck
from tools.lesson_bank.sources import VARIANT_OF

RUNGS = {name: LADDER.only(name) for name in TECHNIQUES}
RATING = {name: rungs[0].rating for name, rungs in RUNGS.items()}
# Ratings are in tenths. Up to here, steps are singles or end in one.
_PLAIN = 25
# The most pauses that a finder may take to its first instance, and a climb to its end.
PATIENCE, _CLIMB = 400, 60_000
# With so many positions to choose from, a technique is tried only where it is the next step.
_PLENTY = 40
# With fewer, it is tried even where a single is at hand.
FEW = 5
_SIMPLE = Ladder([EASY, MEDIUM])
# Full enough to take in at a glance, and empty enough to need a search.
_BEST_EMPTY_COUNT = 34


class Find(NamedTuple):
    cost: float
    grid: Grid


class Mine:
    """For each technique, `positions` where it applies and `puzzles` that may need it."""

    def __init__(self, names: list[str]) -> None:
        self._names = names
        self.positions: dict[str, list[Find]] = defaultdict(list)
        self.puzzles: dict[str, list[Find]] = defaultdict(list)

    def climb(self, start: Grid) -> None:
        grid, budget = start.copy(), Budget(_CLIMB)
        names = [name for name in self._names if VARIANT_OF[name] == grid.board.variant]
        steps: list[Step] = []
        best: dict[str, Find] = {}
        while grid.empty_count and (step := finish(next_step(grid, LADDER, budget))):
            for name in names:
                found = self._instance(name, grid, step)
                if found:
                    cost = _cost(grid, found, RATING[name] - step.rating)
                    if name not in best or cost < best[name].cost:
                        best[name] = Find(cost, grid.copy())
            steps.append(step)
            grid.apply(step)
        for name, find in best.items():
            self.positions[name].append(find)
        if steps and not grid.empty_count:
            hardest = max(steps, key=lambda it: RATING[it.technique]).technique
            # A puzzle is about its technique if little else in it is hard.
            toil = sum(max(0, it.rating - _PLAIN) for it in steps) / 10
            if VARIANT_OF[hardest] == grid.board.variant:
                self.puzzles[hardest].append(Find(toil, start))

    def bring_about(self, name: str, start: Grid) -> None:
        """Make a rare technique show, by striking one false candidate where singles stall."""
        (solution,) = finish(solve(start.board, start.cells)) or []
        grid = start.copy()
        while step := finish(next_step(grid, _SIMPLE)):
            grid.apply(step)
        for cell, value in grid.candidates_in(grid.cells_with(3), -1):
            other = grid.copy()
            other.remove(cell, value)
            if value != solution[cell] and (step := finish(next_step(other, RUNGS[name]))):
                self._note(other, step)
                return

    def choose_clues(self, name: str) -> None:
        """Make a pattern of filled cells show in the others' positions, by making it no clues."""
        found = (it.grid for finds in list(self.positions.values()) for it in finds[:])
        for grid in {place_of(it): it for it in found if it.board.is_classic}.values():
            other = Grid(grid.board, grid.cells, grid.candidates, True, [0] * len(grid.cells))
            if step := finish(next_step(other, RUNGS[name])):
                pattern = step.cells[PATTERN]
                other.clues = [0 if cell in pattern else it for cell, it in enumerate(grid.cells)]
                if len(finish(solve(grid.board, other.clues)) or []) == 1:
                    self._note(other, step)

    def _note(self, grid: Grid, step: Step) -> None:
        easiest = finish(next_step(grid)) or step
        cost = _cost(grid, step, RATING[step.technique] - easiest.rating)
        self.positions[step.technique].append(Find(cost, grid))

    def _instance(self, name: str, grid: Grid, easiest: Step) -> Step | None:
        count = len(self.positions[name])
        if name == easiest.technique:
            return easiest if count < 5 * _PLENTY else None
        is_hidden = RATING[easiest.technique] <= _PLAIN < RATING[name] and not grid.board.cages
        enough = FEW if is_hidden else _PLENTY
        if count >= enough or RATING[name] < RATING[easiest.technique]:
            return None
        return finish(next_step(grid, RUNGS[name], Budget(PATIENCE)))


def size_of(step: Step) -> int:
    """How much there is to follow in an argument."""
    marks = sum(map(len, step.candidates.values())) + len(step.links)
    return marks + sum(size_of(case) for case in step.cases())


def _cost(grid: Grid, step: Step, gap: int) -> float:
    """Low for a short argument, with no easier step at hand and few earlier strikes."""
    strikes = sum(len(word) - 2 for word in struck(grid))
    cost = max(0, gap) / 3 + (step.rating - RATING[step.technique])
    if not grid.board.is_classic:
        lines = len(tell(step, grid)["lines"])
        cost += 3 * lines + 2 * len(step.cells.get("inside", [])) + strikes / 5
        return cost + 30 * _is_trivial(step)
    distance = abs(grid.empty_count - _BEST_EMPTY_COUNT)
    return cost + size_of(step) / 2 + strikes + distance / 3 + 30 * _is_trivial(step)


def _is_trivial(step: Step) -> bool:
    """Whether it shows nothing of how to look for its technique."""
    return {
        "hidden-single": len(step.cells.get("blocker", [])) < 2,
        "cage-combinations": len(step.values) < 3,
        "innies": len(step.cages) < 2,
        "leftovers": len(step.cells.get("inside", [])) < 2,
    }.get(step.technique, False)
