"""A human solution, step by step and in words."""

from __future__ import annotations

from functools import cache
from typing import Any

from ninelives import api
from ninelives.engine.board.board import classic_board
from ninelives.engine.board.lines import read_line
from ninelives.engine.core.work import finish
from ninelives.engine.solving.solver import STEP_LIMIT
from ninelives.messages import language_of
from ninelives.wording import Wording

_wording = cache(Wording)


def explain(puzzle: str, lang: str = "en", step_limit: int = STEP_LIMIT) -> dict[str, Any]:
    """Every step of a human solution, easiest first. Only a puzzle with one solution has any."""
    # Imported here, so that a program that only plays does not pay for the ladder.
    from ninelives.engine.techniques import ladder
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.telling import tell

    language = language_of(lang)
    verdict = api.solve(puzzle, step_limit)
    row = {
        "puzzle": verdict["puzzle"],
        "solutions": verdict["solutions"],
        "solved": False,
        "beyond": None,
        "steps": [],
    }
    if row["solutions"] != 1:
        return row
    size, cells = read_line(row["puzzle"])
    grid, budget = Grid(classic_board(size), cells, unique=True), ladder.Budget(step_limit)
    while grid.empty_count:
        step = finish(ladder.next_step(grid, budget=budget))
        if step is None:
            return row | {"beyond": ladder.outcome(grid, budget)}
        row["steps"].append(_worded(tell(step, grid), _wording(language, size)))
        grid.apply(step)
    return row | {"solved": True}


def _worded(told: dict[str, Any], wording: Wording) -> dict[str, Any]:
    technique = told["technique"]
    evidence = [pair for pairs in told["candidates"].values() for pair in pairs]
    return {
        "technique": technique,
        "name": wording.say(f"technique-{technique}"),
        "rating": told["rating"],
        "text": wording.text(told["lines"]),
        "place": told["place"],
        "remove": told["remove"],
        "pattern": [list(pair) for pair in sorted(set(map(tuple, evidence)))],
    }
