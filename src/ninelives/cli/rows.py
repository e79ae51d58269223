"""What all commands that read puzzles share: a row for each, and the worst exit status."""

import json
import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from math import isqrt
from typing import NoReturn, TypedDict, TypeVar

from ninelives.cli.output import Status, complain, with_progress
from ninelives.cli.reading import Entry, is_puzzle_text, read_puzzles
from ninelives.cli.workers import map_in_order
from ninelives.engine.core.work import finish
from ninelives.engine.solving.diagnosis import diagnose
from ninelives.engine.solving.protocol import Diagnosis
from ninelives.givens import Given, read_given
from ninelives.messages import catalogue


class Counted(TypedDict):
    """What the rows of all commands have."""

    puzzle: str
    solutions: int | None


Row = TypeVar("Row", bound=Counted)

STATUS_OF = {0: Status.NOT_UNIQUE, 1: Status.DONE, 2: Status.NOT_UNIQUE, None: Status.TOO_HARD}
_VERDICT_OF = {0: "error-no-solution", 2: "error-several-solutions", None: "error-too-hard"}
_WORST_LAST = (Status.DONE, Status.NOT_UNIQUE, Status.TOO_HARD, Status.NOT_UNDERSTOOD)
_FAULTS = {
    "clash": "These clues clash: {}.",
    "none": "No clues clash, but there is no solution. Check {}.",
    "several": "There are several solutions. Two of them differ in {}.",
}
_CELLS_NAMED = 20


def answer_each(
    source: str,
    doing: str,
    answer: Callable[[Given], Row],
    show: Callable[[Row], None] | None,
    variant: str | None,
) -> NoReturn:
    """`answer` makes a puzzle's row, perhaps in another process, and `show` prints it in
    words. Without that, it is printed as JSON.
    """
    statuses = {Status.DONE}
    total = 1 if is_puzzle_text(source) else None
    with closing(
        map_in_order(partial(_answered, answer), read_puzzles(source, variant))
    ) as answers:
        for entry, row, fault in with_progress(answers, doing, total, lambda it: it[0].share):
            if row is None:
                complain(str(entry.problem))
                statuses.add(Status.NOT_UNDERSTOOD)
                continue
            if show:
                show(row)
            else:
                more = {"fault": fault["verdict"], "cells": fault["cells"]} if fault else {}
                print(json.dumps({**row, **more}))
            sys.stdout.flush()
            if show and fault:
                complain(entry.located(fault_in_words(row, fault)))
            stopped = row.get("beyond") == "budget"
            statuses.add(Status.TOO_HARD if stopped else STATUS_OF[row["solutions"]])
    sys.exit(worst(statuses))


def worst(statuses: Iterable[Status]) -> Status:
    return max(statuses, key=_WORST_LAST.index, default=Status.DONE)


def _answered(
    answer: Callable[[Given], Row], entry: Entry
) -> tuple[Entry, Row | None, Diagnosis | None]:
    if not entry.puzzle:
        return entry, None, None
    row = answer(entry.given())
    return entry, row, fault_of(row)


def fault_of(row: Counted) -> Diagnosis | None:
    """What is wrong with a puzzle that has no solution or several, and where."""
    if row["solutions"] not in (0, 2):
        return None
    # The verdict came within the caller's step limit, so it is within reach again.
    return finish(diagnose(*read_given(row), sys.maxsize))


def fault_in_words(row: Counted, fault: Diagnosis) -> str:
    size, cells = isqrt(len(row["puzzle"])), fault["cells"]
    names = ", ".join(f"r{cell // size + 1}c{cell % size + 1}" for cell in cells[:_CELLS_NAMED])
    if len(cells) > _CELLS_NAMED:
        names += f" and {len(cells) - _CELLS_NAMED} more"
    if not cells:
        return "There is no solution, whatever the clues. Check the board itself."
    return _FAULTS[fault["verdict"]].format(names)


def verdict(row: Counted, language: str = "en") -> str:
    """Why a row has no one solution."""
    return catalogue(language).format_value(_VERDICT_OF[row["solutions"]])
