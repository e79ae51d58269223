"""The techniques from easiest to hardest, and solving by the easiest that applies."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from ninelives.engine.core.work import Work
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step


# Why a climb ends.
SOLVED = "solved"
CONTRADICTORY = "contradictory"
BEYOND_LADDER = "ladder"
OVER_BUDGET = "budget"

STEP_LIMIT = 200_000


class Budget:
    """How long searches may go on. A search step is the work between two pauses of a finder."""

    def __init__(self, steps: int = STEP_LIMIT) -> None:
        self.left = steps

    @property
    def is_spent(self) -> bool:
        return self.left < 0


class Rung:
    """A technique at one rating. Its module is imported when it is first tried."""

    def __init__(self, technique: str, rating: int, finder: str, *arguments: object) -> None:
        self.technique = technique
        self.rating = rating
        self._module, self._function = finder.split(".")
        self._arguments = arguments
        self._find: Callable[..., Iterator[Step | None]] | None = None

    def steps(self, grid: Grid) -> Iterator[Step]:
        """Every instance that would change the grid as it stands, in a fixed order."""
        return (step for step in self.search(grid) if step is not None)

    def finder(self) -> Callable[..., Iterator[Step | None]]:
        if self._find is None:
            path = "ninelives.engine.techniques." + self._module
            self._find = getattr(__import__(path, None, None, [self._function]), self._function)
        return self._find

    def search(self, grid: Grid) -> Iterator[Step | None]:
        """The same as `steps`, with None for each pause that the finder makes in a long search."""
        for step in self.finder()(grid, *self._arguments):
            if step is not None:
                step.rating += self.rating
            yield step


# Ratings are tenths on Sudoku Explainer's scale.
LADDER = (
    Rung("full-house", 10, "singles.full_houses"),
    Rung("hidden-single", 12, "singles.hidden_singles", True),
    Rung("hidden-single", 15, "singles.hidden_singles", False),
    Rung("direct-pointing", 17, "direct.locked", True),
    Rung("direct-claiming", 19, "direct.locked", False),
    Rung("direct-hidden-pair", 20, "direct.hidden", 2),
    Rung("naked-single", 23, "singles.naked_singles"),
    Rung("direct-hidden-triple", 25, "direct.hidden", 3),
    Rung("pointing", 26, "locked.pointing"),
    Rung("claiming", 28, "locked.claiming"),
    Rung("naked-pair", 30, "subsets.subsets", False, 2),
    Rung("x-wing", 32, "fish.fish", 2, False),
    Rung("hidden-pair", 34, "subsets.subsets", True, 2),
    Rung("naked-triple", 36, "subsets.subsets", False, 3),
    Rung("swordfish", 38, "fish.fish", 3, False),
    Rung("hidden-triple", 40, "subsets.subsets", True, 3),
    Rung("skyscraper", 40, "turbots.turbots", "skyscraper", False),
    Rung("two-string-kite", 41, "turbots.turbots", "two-string-kite", False),
    Rung("turbot-fish", 42, "turbots.turbots", "turbot-fish", False),
    Rung("xy-wing", 42, "wings.pivot_wings", 2),
    Rung("finned-x-wing", 43, "fish.fish", 2, True),
    Rung("empty-rectangle", 43, "turbots.turbots", "empty-rectangle", True),
    Rung("turbot-fish", 43, "turbots.turbots", "turbot-fish", True),
    Rung("xyz-wing", 44, "wings.pivot_wings", 3),
    Rung("w-wing", 44, "wings.w_wings"),
    Rung("unique-rectangle-1", 45, "uniqueness.rectangles", 1),
    Rung("unique-rectangle-2", 45, "uniqueness.rectangles", 2),
    Rung("unique-rectangle-4", 45, "uniqueness.rectangles", 4),
    Rung("unique-rectangle-3", 45, "uniqueness.rectangles", 3),
    Rung("naked-quad", 50, "subsets.subsets", False, 4),
    Rung("jellyfish", 52, "fish.fish", 4, False),
    Rung("hidden-quad", 54, "subsets.subsets", True, 4),
    Rung("simple-colouring", 54, "colouring.simple_colouring"),
    Rung("finned-swordfish", 55, "fish.fish", 3, True),
    Rung("bug-plus-one", 56, "uniqueness.bug_plus_one"),
    Rung("finned-jellyfish", 58, "fish.fish", 4, True),
    Rung("x-chain", 65, "chains.chains", "x-chain"),
    Rung("xy-chain", 65, "chains.chains", "xy-chain"),
    Rung("aic", 70, "chains.chains", "aic"),
    Rung("nishio", 75, "forcing.contradictions", "nishio"),
    Rung("cell-forcing-chain", 80, "forcing.cases", "cell-forcing-chain"),
    Rung("unit-forcing-chain", 80, "forcing.cases", "unit-forcing-chain"),
    Rung("dynamic-forcing-chain", 85, "forcing.contradictions", "dynamic-forcing-chain"),
)


def rungs_of(techniques: Sequence[str]) -> list[Rung]:
    return [rung for rung in LADDER if rung.technique in techniques]


def next_step(
    grid: Grid, rungs: Sequence[Rung] = LADDER, budget: Budget | None = None
) -> Work[Step | None]:
    """The first instance on the lowest rung that has one. If there is none, `outcome` says why."""
    budget = budget or Budget()
    progress = 1 - grid.empty_count / len(grid.cells)
    for rung in rungs:
        for step in rung.search(grid):
            if step is not None:
                return step
            budget.left -= 1
            if budget.is_spent:
                return None
            yield progress
        yield progress
    return None


def climb(
    grid: Grid, rungs: Sequence[Rung] = LADDER, budget: Budget | None = None
) -> Work[list[Step]]:
    """Apply steps until the grid is full or none is found, all on one budget, and return them."""
    budget = budget or Budget()
    steps = []
    while grid.empty_count:
        step = yield from next_step(grid, rungs, budget)
        if step is None:
            break
        grid.apply(step)
        steps.append(step)
        yield 1 - grid.empty_count / len(grid.cells)
    return steps


def outcome(grid: Grid, budget: Budget) -> str:
    """Why `next_step` or `climb`, given this budget, found no further step."""
    if grid.is_contradictory():
        return CONTRADICTORY
    if not grid.empty_count:
        return SOLVED
    return OVER_BUDGET if budget.is_spent else BEYOND_LADDER
