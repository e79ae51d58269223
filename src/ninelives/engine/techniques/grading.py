"""A puzzle's rating on Sudoku Explainer's scale, and the level that its reasoning belongs to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.solving.solver import solve
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import (
    LADDER,
    STEP_LIMIT,
    Budget,
    Rung,
    climb,
    next_step,
    outcome,
    rungs_of,
)

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.techniques.step import Step

_FORCING = ("nishio", "cell-forcing-chain", "unit-forcing-chain", "dynamic-forcing-chain")
_CHAINS = ("x-chain", "xy-chain", "aic")
# Explainer lacks these, so a rating that used them would be too low for its scale.
_EXTRAS = ("finned-x-wing", "finned-swordfish", "finned-jellyfish", "w-wing", "simple-colouring")
_PATTERNS = [rung for rung in LADDER if rung.technique not in _FORCING + _CHAINS + _EXTRAS]
# Explainer takes the easiest step of the first tier that has one. It sees an XY-Chain only as a
# loop, or else as a chain like any other.
_TIERS = (
    rungs_of(["x-chain"])
    + [Rung("xy-chain", 65, "chains.chains", "xy-chain", True)]
    + rungs_of(["aic"]),
    rungs_of(["nishio"]),
    rungs_of(["cell-forcing-chain", "unit-forcing-chain"]),
    rungs_of(["dynamic-forcing-chain"]),
)
# By their strong links. Explainer counts these as patterns.
_SHORT_X_CHAINS = {3: 54, 4: 58}

_EASY = ("full-house", "hidden-single")
_MEDIUM = _EASY + ("naked-single",)
_HARD = _MEDIUM + (
    "pointing",
    "claiming",
    "naked-pair",
    "hidden-pair",
    "naked-triple",
    "hidden-triple",
)
_LEVELS = (
    ("easy", rungs_of(_EASY)),
    ("medium", rungs_of(_MEDIUM)),
    ("hard", rungs_of(_HARD)),
    ("extreme", [rung for rung in LADDER if rung.technique not in _FORCING]),
)


def grade(board: Board, cells: list[int], step_limit: int = STEP_LIMIT) -> Work[dict[str, Any]]:
    """Only a puzzle with one solution is graded. `beyond` says why such a one has no rating."""
    found = yield from solve(board, cells, step_limit)
    row: dict[str, Any] = {"rating": None, "hardest": None, "level": None, "beyond": None}
    row["solutions"] = None if found is None else len(found)
    if row["solutions"] != 1:
        return row
    start = Grid(board, cells, unique=True)
    grid, budget = start.copy(), Budget(step_limit)
    steps = yield from rated_steps(grid, budget)
    if grid.empty_count:
        row["beyond"] = outcome(grid, budget)
    else:
        rating = max([0] + [step.rating for step in steps])
        row["rating"] = rating / 10
        row["hardest"] = next((step.technique for step in steps if step.rating == rating), None)
    row["level"] = yield from _level(start, budget)
    return row


def rated_steps(grid: Grid, budget: Budget) -> Work[list[Step]]:
    """Like `climb`, by Explainer's techniques and in its order."""
    steps: list[Step] = []
    while True:
        steps += yield from climb(grid, _PATTERNS, budget)
        step = None
        for tier in _TIERS:
            if step is None and grid.empty_count and not budget.is_spent:
                enough = max([0] + [taken.rating for taken in steps])
                step = yield from _easiest(grid, tier, enough, budget)
        if step is None:
            return steps
        grid.apply(step)
        steps.append(step)


def _easiest(grid: Grid, tier: Sequence[Rung], enough: int, budget: Budget) -> Work[Step | None]:
    """The lowest rated of the rungs' first steps, or any that is rated `enough` or less."""
    best = None
    for rung in tier:
        if best is not None and best.rating <= max(rung.rating, enough):
            break
        step = yield from next_step(grid, [rung], budget)
        if budget.is_spent:
            return None
        if step is None:
            continue
        if step.technique == "x-chain":
            step.rating = _SHORT_X_CHAINS.get((len(step.links) + 1) // 2, step.rating)
        if best is None or step.rating < best.rating:
            best = step
    return best


def _level(grid: Grid, budget: Budget) -> Work[str | None]:
    """The first level whose reasoning fills the grid. Each goes on where the last one stalled."""
    for level, rungs in _LEVELS:
        yield from climb(grid, rungs, budget)
        if not grid.empty_count:
            return level
    return None
