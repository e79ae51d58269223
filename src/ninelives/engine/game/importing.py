"""A puzzle that the player brings: its clues are given, so only its solution has to be found."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.board.lines import read_cells, write_line
from ninelives.engine.core.errors import EngineError
from ninelives.engine.game.puzzle import Puzzle
from ninelives.engine.rules.registry import RULES
from ninelives.engine.solving.singles import RightCells
from ninelives.engine.solving.solver import solve

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.game.protocol import Checked, Rules
    from ninelives.engine.game.puzzle import Recipe


def imported_puzzle(recipe: Recipe) -> Work[Puzzle]:
    """The puzzle of a recipe's line, or the reason why it cannot be played."""
    clues = read_cells(recipe.board.size, recipe.line)
    found = yield from solve(recipe.board, clues)
    if found is None:
        raise EngineError("error-import-too-hard")
    if len(found) != 1:
        raise EngineError("error-import-several" if found else "error-import-none")
    if 0 not in clues:
        raise EngineError("error-import-full")
    if not RULES[recipe.spec.rules]().can_finish(RightCells.of(recipe.board, found[0], clues)):
        raise EngineError("error-import-singles")
    return Puzzle(recipe, clues, found[0])


def check(board: Board, clues: list[int], blame: bool) -> Work[Checked]:
    """The diagnosis without the solution, and whether singles solve the puzzle.

    Finding the clues and cages to `blame` for no solution takes a search for each, so it can be
    left out.
    """
    from ninelives.engine.solving.diagnosis import diagnose, suspect_cages

    found = yield from diagnose(board, clues, blame=blame)
    solution = found["solution"]
    holes = [cell for cell, clue in enumerate(clues) if not clue]
    is_blamed = blame and found["verdict"] == "none"
    cages = (yield from suspect_cages(board, clues)) if is_blamed and board.cages else []
    takers = [
        name for name in sorted(RULES) if not board.needs_paper() or RULES[name]().TAKES_ANY_BOARD
    ]
    return {
        "puzzle": write_line(board.size, clues),
        "verdict": "full" if solution == clues else found["verdict"],
        "cells": found["cells"],
        "cages": [cage["cells"][0] for cage in cages],
        "rules": cast("list[Rules]", takers),
        "singles": bool(
            solution and holes and RightCells.of(board, solution, clues).singles_reach(holes)
        ),
    }
