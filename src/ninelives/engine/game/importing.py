"""A puzzle that the player brings: its clues are given, so only its solution has to be found."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.lines import read_line
from ninelives.engine.core.errors import EngineError
from ninelives.engine.game.presets import GENERATOR
from ninelives.engine.game.puzzle import Puzzle, Recipe
from ninelives.engine.solving.singles import RightCells
from ninelives.engine.solving.solver import solve

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work


def imported_puzzle(rules: object, line: object, generator: object = GENERATOR) -> Work[Puzzle]:
    """The puzzle of a puzzle line, ready for `Game`, or the reason why it cannot be played."""
    recipe = Recipe({"imported": True, "rules": rules, "puzzle": line, "generator": generator})
    clues = read_line(recipe.line)[1]
    found = yield from solve(recipe.board, clues)
    if found is None:
        raise EngineError("error-import-too-hard")
    if len(found) != 1:
        raise EngineError("error-import-several" if found else "error-import-none")
    if 0 not in clues:
        raise EngineError("error-import-full")
    if rules == "deal" and not _singles_solve(recipe.board, clues, found[0]):
        raise EngineError("error-import-singles")
    return Puzzle(recipe, clues, found[0])


def check(line: object, blame: bool) -> Work[dict[str, object]]:
    """The diagnosis without the solution, and whether deal rules can play the puzzle.

    Finding the clues to `blame` for no solution takes a search for each, so it can be left out.
    """
    from ninelives.engine.solving.diagnosis import diagnose

    recipe = Recipe({"imported": True, "rules": "free", "puzzle": line})
    clues = read_line(recipe.line)[1]
    found = yield from diagnose(recipe.board, clues, blame=blame)
    verdict = "full" if found["solution"] == clues else found["verdict"]
    singles = verdict == "unique" and _singles_solve(recipe.board, clues, found["solution"])
    return {"puzzle": recipe.line, "verdict": verdict, "cells": found["cells"], "singles": singles}


def _singles_solve(board: Board, clues: list[int], solution: list[int]) -> bool:
    holes = [cell for cell, clue in enumerate(clues) if not clue]
    return RightCells.of(board, solution, clues).singles_reach(holes)
