"""The techniques from easiest to hardest, and solving by the easiest that applies."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.work import Work


class Rung:
    """A technique at one rating. Its module is imported when it is first tried."""

    def __init__(self, technique: str, rating: int, finder: str, *arguments: object) -> None:
        self.technique = technique
        self.rating = rating
        self._module, self._function = finder.split(".")
        self._arguments = arguments
        self._find: Callable[..., Iterator[Step]] | None = None

    def steps(self, grid: Grid) -> Iterator[Step]:
        """Every instance that would change the grid as it stands, in a fixed order."""
        if self._find is None:
            path = "ninelives.engine.techniques." + self._module
            self._find = getattr(__import__(path, None, None, [self._function]), self._function)
        for step in self._find(grid, *self._arguments):
            step.rating += self.rating
            yield step


# Ratings are tenths on Sudoku Explainer's scale.
LADDER = (
    Rung("full-house", 10, "singles.full_houses"),
    Rung("hidden-single", 12, "singles.hidden_singles", True),
    Rung("hidden-single", 15, "singles.hidden_singles", False),
    Rung("naked-single", 23, "singles.naked_singles"),
    Rung("pointing", 26, "locked.pointing"),
    Rung("claiming", 28, "locked.claiming"),
    Rung("naked-pair", 30, "subsets.subsets", False, 2),
    Rung("hidden-pair", 34, "subsets.subsets", True, 2),
    Rung("naked-triple", 36, "subsets.subsets", False, 3),
    Rung("hidden-triple", 40, "subsets.subsets", True, 3),
    Rung("naked-quad", 50, "subsets.subsets", False, 4),
    Rung("hidden-quad", 54, "subsets.subsets", True, 4),
)


def rungs_of(techniques: Sequence[str]) -> list[Rung]:
    return [rung for rung in LADDER if rung.technique in techniques]


def next_step(grid: Grid, rungs: Sequence[Rung] = LADDER) -> Work[Step | None]:
    """The first instance on the lowest rung that has one."""
    for rung in rungs:
        for step in rung.steps(grid):
            return step
        yield 1 - grid.empty_count / len(grid.cells)
    return None


def climb(grid: Grid, rungs: Sequence[Rung] = LADDER) -> Work[list[Step]]:
    """Apply steps until the grid is full or none is left, and return them.

    If it is not full then, it is either contradictory, which it can tell, or beyond these rungs.
    """
    steps = []
    while grid.empty_count:
        step = yield from next_step(grid, rungs)
        if step is None:
            break
        grid.apply(step)
        steps.append(step)
        yield 1 - grid.empty_count / len(grid.cells)
    return steps
