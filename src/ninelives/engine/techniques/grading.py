"""A puzzle's rating on Sudoku Explainer's scale, and the level that its reasoning belongs to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.solving.solver import solve
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import (
    STEP_LIMIT,
    Budget,
    Ladder,
    climb,
    puzzle_budget,
    why_stalled,
)
from ninelives.engine.techniques.technique import (
    CASES_TIER,
    CHAIN_TIER,
    DYNAMIC_TIER,
    EASY,
    EXTREME,
    HARD,
    KILLER_MEDIUM,
    MEDIUM,
    NESTED_TIER,
    NISHIO_TIER,
    PATTERN_TIER,
    V1_EXPERT,
)

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.techniques.protocol import Grade, GradedLevel
    from ninelives.engine.techniques.step import Step

_PATTERNS = Ladder([PATTERN_TIER])
# Past the patterns, Explainer takes the easiest step of the first tier that has one.
_TIERS = [
    Ladder([tier]) for tier in (CHAIN_TIER, NISHIO_TIER, CASES_TIER, DYNAMIC_TIER, NESTED_TIER)
]
_LEVELS: list[tuple[GradedLevel, Ladder]] = [
    ("easy", Ladder([EASY])),
    ("medium", Ladder([EASY, MEDIUM])),
    ("hard", Ladder([EASY, MEDIUM, HARD])),
    ("expert", Ladder([EASY, MEDIUM, HARD, V1_EXPERT])),
    ("extreme", Ladder([EASY, MEDIUM, HARD, EXTREME])),
]
_KILLER_EASY = [EASY, MEDIUM]
_KILLER_LEVELS: list[tuple[GradedLevel, Ladder]] = [
    ("easy", Ladder(_KILLER_EASY)),
    ("medium", Ladder(_KILLER_EASY + [KILLER_MEDIUM])),
    ("hard", Ladder(_KILLER_EASY + [KILLER_MEDIUM, HARD])),
    ("expert", Ladder(_KILLER_EASY + [KILLER_MEDIUM, HARD, V1_EXPERT])),
    ("extreme", Ladder(_KILLER_EASY + [KILLER_MEDIUM, HARD, EXTREME])),
]


def grade(
    board: Board, cells: list[int], step_limit: int = STEP_LIMIT, with_expert: bool = False
) -> Work[Grade]:
    """The level is one of Colours, or `with_expert` one of Sudoku."""
    found = yield from solve(board, cells, step_limit)
    row: Grade = {
        "rating": None,
        "hardest": None,
        "level": None,
        "beyond": None,
        "solutions": None if found is None else len(found),
    }
    if not board.is_classic:
        row["estimate"] = True
    if row["solutions"] != 1:
        return row
    start = Grid(board, cells, unique=True)
    grid, budget = start.copy(), puzzle_budget(board, step_limit)
    steps = yield from rated_steps(grid, budget)
    if grid.empty_count:
        row["beyond"] = why_stalled(grid, budget)
    else:
        rating = max([0] + [step.rating for step in steps])
        row["rating"] = rating / 10
        row["hardest"] = next((step.technique for step in steps if step.rating == rating), None)
        if any(step.asides for step in steps):
            row["estimate"] = True
    row["level"] = yield from _level(start, budget, with_expert)
    return row


def rated_steps(grid: Grid, budget: Budget) -> Work[list[Step]]:
    """Like `climb`, by Explainer's techniques and in its order."""
    steps: list[Step] = []
    while True:
        steps += yield from climb(grid, _PATTERNS, budget)
        found: list[Step] = []
        for tier in _TIERS:
            if not found and grid.empty_count and not budget.is_spent:
                enough = max([0] + [taken.rating for taken in steps])
                found = yield from _easiest(grid, tier, enough, budget)
        if not found:
            return steps
        for step in found:
            if any(grid.candidates[cell] >> value & 1 for cell, value in step.remove or step.place):
                grid.apply(step)
                steps.append(step)


def _easiest(grid: Grid, tier: Ladder, enough: int, budget: Budget) -> Work[list[Step]]:
    """The lowest rated of the techniques' first steps. Steps rated `enough` or less cannot raise
    the rating, so all that one search has of them are taken at once.
    """
    best: list[Step] = []
    progress = 1 - grid.empty_count / len(grid.cells)
    for technique in tier.on(grid.board):
        if best and best[0].rating <= max(technique.rating, enough):
            break
        found: list[Step] = []
        for step in technique.search(grid):
            if step is None:
                budget.left -= 1
                if budget.is_spent:
                    return []
                yield progress
                continue
            if not found or step.rating <= enough:
                found.append(step)
            if step.rating > enough or step.asides:
                break
        if found and (not best or found[0].rating < best[0].rating):
            best = found
    return best


def levels_of(board: Board, with_expert: bool) -> list[tuple[GradedLevel, Ladder]]:
    levels = _KILLER_LEVELS if board.cages else _LEVELS
    return [it for it in levels if with_expert or it[0] != "expert"]


def _level(grid: Grid, budget: Budget, with_expert: bool) -> Work[GradedLevel | None]:
    """The first level whose reasoning fills the grid. Each goes on where the last one stalled."""
    for level, ladder in levels_of(grid.board, with_expert):
        yield from climb(grid, ladder, budget)
        if not grid.empty_count:
            return level
    return None
