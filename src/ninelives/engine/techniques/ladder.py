"""The techniques from easiest to hardest, and solving by the easiest that applies."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.family import FAMILIES
from ninelives.engine.techniques.technique import TAUGHT

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.techniques.family import Family
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Beyond
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.techniques.technique import Scale, Technique

STEP_LIMIT = 200_000
# A killer keeps most of its candidates for long, so each pass over the rungs takes more steps.
_TIMES_FOR_CAGES = 10


class Budget:
    """How long searches may go on. A search step is the work between two pauses of a finder."""

    def __init__(self, steps: int = STEP_LIMIT) -> None:
        self.left = steps

    @property
    def is_spent(self) -> bool:
        return self.left < 0


def puzzle_budget(board: Board, step_limit: int) -> Budget:
    """For all the steps of a puzzle."""
    return Budget(step_limit * (_TIMES_FOR_CAGES if board.cages else 1))


class Ladder:
    """The techniques of some families that count in any of some scales, easiest first.

    A family is imported only when a climb gets as far as its easiest technique.
    """

    def __init__(self, scales: Sequence[Scale], families: Sequence[Family] = FAMILIES) -> None:
        self._scales = scales
        self._families = families
        self._rungs: list[Technique] = []
        self._on: dict[str, Ladder] = {}
        hardest = max([scale.hardest for scale in scales])
        # What is yet to come, as (rating, family, technique), with -1 for a family still to import.
        self._above = sorted(
            [(it.easiest, rank, -1) for rank, it in enumerate(families) if it.easiest <= hardest]
        )

    def on(self, board: Board) -> Ladder:
        """The same without the families of other variants."""
        variant = board.variant
        if variant not in self._on:
            families = [family for family in self._families if family.suits(variant)]
            self._on[variant] = Ladder(self._scales, families)
        return self._on[variant]

    def __iter__(self) -> Iterator[Technique]:
        return self._growing() if self._above else iter(self._rungs)

    def _growing(self) -> Iterator[Technique]:
        # By index, since another climb may add rungs while this one pauses.
        reached, rungs = 0, self._rungs
        while reached < len(rungs) or self._add_rung():
            yield rungs[reached]
            reached += 1

    def _add_rung(self) -> bool:
        while self._above:
            _, rank, index = self._above[0]
            techniques = self._families[rank].techniques()
            del self._above[0]
            if index >= 0:
                self._rungs.append(techniques[index])
                return True
            for index, technique in enumerate(techniques):
                if any(scale in technique.scales for scale in self._scales):
                    self._above.append((technique.rating, rank, index))
            self._above.sort()
        return False

    def only(self, *ids: str) -> list[Technique]:
        return [technique for technique in self if technique.id in ids]


LADDER = Ladder([TAUGHT])


def next_step(
    grid: Grid, ladder: Iterable[Technique] = LADDER, budget: Budget | None = None
) -> Work[Step | None]:
    """The first instance on the lowest rung that has one."""
    budget = budget or Budget()
    progress = 1 - grid.empty_count / len(grid.cells)
    for technique in ladder.on(grid.board) if isinstance(ladder, Ladder) else ladder:
        for step in technique.search(grid):
            if step is not None:
                return step
            budget.left -= 1
            if budget.is_spent:
                return None
            yield progress
        yield progress
    return None


def climb(
    grid: Grid, ladder: Iterable[Technique] = LADDER, budget: Budget | None = None
) -> Work[list[Step]]:
    """Apply steps until the grid is full or none is found, all on one budget, and return them."""
    budget = budget or Budget()
    steps = []
    while grid.empty_count:
        step = yield from next_step(grid, ladder, budget)
        if step is None:
            break
        grid.apply(step)
        steps.append(step)
        yield 1 - grid.empty_count / len(grid.cells)
    return steps


def why_stalled(grid: Grid, budget: Budget) -> Beyond:
    """Why `next_step` or `climb`, given this budget, found no step in a puzzle with a solution."""
    assert not grid.is_contradictory(), "An unsound step must not pass for a hard puzzle."
    return "budget" if budget.is_spent else "ladder"
