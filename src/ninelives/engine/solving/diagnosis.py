"""Whether a puzzle can be played and, if not, which cells to look at."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import Board
from ninelives.engine.core.work import reporting
from ninelives.engine.solving.solver import STEP_LIMIT, solve

if TYPE_CHECKING:
    from ninelives.engine.board.protocol import Cage
    from ninelives.engine.core.work import Work
    from ninelives.engine.solving.protocol import Diagnosis, Verdict

# For each trial without a clue. A trial that runs out decides nothing.
TRIAL_STEPS = 100


def diagnose(
    board: Board, cells: list[int], step_limit: int = STEP_LIMIT, blame: bool = True
) -> Work[Diagnosis]:
    """Finding the clues to suspect takes a search for each, which `blame=False` spares."""
    concerned = clashes(board, cells)
    if concerned:
        return {"verdict": "clash", "cells": concerned, "solution": None}
    found = yield from solve(board, cells, step_limit)
    verdict: Verdict
    if found is None:
        verdict = "too-hard"
    elif len(found) == 1:
        return {"verdict": "unique", "cells": [], "solution": found[0]}
    elif found:
        verdict = "several"
        concerned = [cell for cell, value in enumerate(found[0]) if value != found[1][cell]]
    else:
        verdict = "none"
        concerned = (yield from _suspects(board, cells)) if blame else []
    return {"verdict": verdict, "cells": concerned, "solution": None}


def clashes(board: Board, cells: list[int]) -> list[int]:
    """The clues that have a peer of the same value, or that their marks rule out."""
    found = set(board.against_marks(cells))
    for peers in board.units + [cage["cells"] for cage in board.cages]:
        holders: dict[int, int] = {}
        for cell in peers:
            if cells[cell] and holders.setdefault(cells[cell], cell) != cell:
                found.add(cell)
                found.add(holders[cells[cell]])
    return sorted(found)


def suspect_cages(board: Board, cells: list[int]) -> Work[list[Cage]]:
    """Cages that cannot all be right, or none if the trials single out no part of them."""
    needed = board.cages
    for index, cage in enumerate(board.cages):
        definition = board.definition.copy()
        fewer = definition["cages"] = [other for other in needed if other is not cage]
        done = index / len(board.cages)
        yield done
        if (yield from reporting(done, solve(Board(definition), cells, TRIAL_STEPS))) == []:
            needed = fewer
    return needed if len(needed) < len(board.cages) or len(needed) == 1 else []


def _suspects(board: Board, cells: list[int]) -> Work[list[int]]:
    """The clues that could each be the one slip; failing that, clues that cannot all be right."""
    needed = cells[:]
    for cell, value in enumerate(cells):
        if value and (yield from _solutions_without(board, needed, cell)) == []:
            needed[cell] = 0
    core = [cell for cell, value in enumerate(needed) if value]
    slips = []
    for cell in core:
        if (yield from _solutions_without(board, cells, cell)) != []:
            slips.append(cell)
    return slips or core


def _solutions_without(board: Board, cells: list[int], cell: int) -> Work[list[list[int]] | None]:
    fewer = cells[:]
    fewer[cell] = 0
    # A search that is settled from the start never pauses.
    yield cell / len(cells)
    return (yield from reporting(cell / len(cells), solve(board, fewer, TRIAL_STEPS)))
