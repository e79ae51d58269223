"""A human solution, step by step and in words."""

from __future__ import annotations

from functools import lru_cache
from typing import TYPE_CHECKING, TypedDict, overload

from ninelives import api
from ninelives.engine.board.facts import facts_of
from ninelives.engine.board.protocol import BoardFacts, Cage
from ninelives.engine.core.work import finish
from ninelives.engine.solving.solver import STEP_LIMIT
from ninelives.engine.techniques.protocol import Beyond, Told
from ninelives.givens import Given, Several, is_several, read_given
from ninelives.messages import language_of
from ninelives.wording import Wording

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board

_wording = lru_cache(Wording)


class ExplainedCase(TypedDict):
    """An argument within another, whose `text` sums it up just before the offset `after`."""

    after: int
    text: str
    remove: list[list[int]]
    pattern: list[list[int]]
    cases: list[ExplainedCase]


# With postponed annotations, `NotRequired` would still count as required at run time.
class _MayHaveCases(TypedDict, total=False):
    cases: list[ExplainedCase]


class ExplainedStep(_MayHaveCases):
    """`place`, `remove` and `pattern` list candidates, each as [cell, value]."""

    technique: str
    name: str
    rating: float
    text: str
    place: list[list[int]]
    remove: list[list[int]]
    pattern: list[list[int]]


class Explained(BoardFacts):
    """`beyond` says why the steps stop short of the one solution."""

    puzzle: str
    solutions: int | None
    solved: bool
    beyond: Beyond | None
    steps: list[ExplainedStep]


@overload
def explain(
    puzzle: Given,
    lang: str = ...,
    step_limit: int = ...,
    variant: str | None = ...,
    regions: list[int] | None = ...,
    cages: list[Cage] | None = ...,
) -> Explained: ...
@overload
def explain(
    puzzle: Several,
    lang: str = ...,
    step_limit: int = ...,
    variant: str | None = ...,
    regions: list[int] | None = ...,
    cages: list[Cage] | None = ...,
) -> list[Explained]: ...
def explain(
    puzzle: Given | Several,
    lang: str = "en",
    step_limit: int = STEP_LIMIT,
    variant: str | None = None,
    regions: list[int] | None = None,
    cages: list[Cage] | None = None,
) -> Explained | list[Explained]:
    """Every step of a human solution, easiest first. Only a puzzle with one solution has any."""
    language = language_of(lang)
    if is_several(puzzle):
        return [explain(it, lang, step_limit, variant, regions, cages) for it in puzzle]
    verdict = api.solve(puzzle, step_limit, variant, regions, cages)
    board, cells = read_given(verdict)
    steps: list[ExplainedStep] = []
    beyond = None
    if verdict["solutions"] == 1:
        steps, beyond = explain_board(board, cells, language, step_limit)
    return {
        "puzzle": verdict["puzzle"],
        "solutions": verdict["solutions"],
        "solved": verdict["solutions"] == 1 and beyond is None,
        "beyond": beyond,
        "steps": steps,
        **facts_of(board),
    }


def explain_board(
    board: Board, cells: list[int], language: str, step_limit: int = STEP_LIMIT
) -> tuple[list[ExplainedStep], Beyond | None]:
    """The steps for clues that have one solution, and why they stop short if they do."""
    # Imported here, so that a program that only plays does not pay for the ladder.
    from ninelives.engine.techniques import ladder
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.telling import tell

    grid = Grid(board, cells, unique=True, clues=cells)
    budget = ladder.puzzle_budget(board, step_limit)
    steps: list[ExplainedStep] = []
    while grid.empty_count:
        step = finish(ladder.next_step(grid, budget=budget))
        if step is None:
            return steps, ladder.why_stalled(grid, budget)
        steps.append(_worded(tell(step, grid), _wording(language, board)))
        grid.apply(step)
    return steps, None


def _worded(told: Told, wording: Wording) -> ExplainedStep:
    technique = told["technique"]
    step: ExplainedStep = {
        "technique": technique,
        "name": wording.say(f"technique-{technique}"),
        "rating": told["rating"],
        "text": wording.text(told["lines"]),
        "place": [list(pair) for pair in told["place"]],
        "remove": [list(pair) for pair in told["remove"]],
        "pattern": _pattern(told),
    }
    if "cases" in told:
        step["cases"] = _worded_cases(told, wording)
    return step


def _worded_cases(told: Told, wording: Wording) -> list[ExplainedCase]:
    lines = told["lines"]
    ends = [index + 1 for index, line in enumerate(lines) if "case" in line]
    return [
        {
            "after": after,
            "text": wording.text(case["lines"]),
            "remove": [list(pair) for pair in case["remove"]],
            "pattern": _pattern(case),
            "cases": _worded_cases(case, wording),
        }
        for after, case in zip(wording.offsets(lines, ends), told.get("cases", []), strict=True)
    ]


def _pattern(told: Told) -> list[list[int]]:
    evidence = {pair for pairs in told["candidates"].values() for pair in pairs}
    return [list(pair) for pair in sorted(evidence)]
