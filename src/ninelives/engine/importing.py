"""A puzzle that the player brings: its clues are given, so only its solution has to be found."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.singles import Position
from ninelives.engine.board.solver import solve
from ninelives.engine.catalogue import GENERATOR
from ninelives.engine.errors import EngineError
from ninelives.engine.formats.lines import read_line
from ninelives.engine.puzzle import Puzzle, Recipe

if TYPE_CHECKING:
    from ninelives.engine.board.geometry import Geometry
    from ninelives.engine.work import Work


def imported_puzzle(rules: object, line: object, generator: object = GENERATOR) -> Work[Puzzle]:
    """The puzzle of a puzzle line, ready for `Game`, or the reason why it cannot be played."""
    recipe = Recipe({"imported": True, "rules": rules, "puzzle": line, "generator": generator})
    clues = read_line(recipe.line)[1]
    found = yield from solve(recipe.geometry, clues)
    if found is None:
        raise EngineError("error-import-too-hard")
    if len(found) != 1:
        raise EngineError("error-import-several" if found else "error-import-none")
    if 0 not in clues:
        raise EngineError("error-import-full")
    if rules == "deal" and not _singles_solve(recipe.geometry, clues, found[0]):
        raise EngineError("error-import-singles")
    return Puzzle(recipe, clues, found[0])


def check(line: object, blame: bool) -> Work[dict[str, object]]:
    """The diagnosis without the solution, and whether deal rules can play the puzzle.

    Finding the clues to `blame` for no solution takes a search for each, so it can be left out.
    """
    from ninelives.engine.formats.diagnosis import diagnose

    recipe = Recipe({"imported": True, "rules": "free", "puzzle": line})
    clues = read_line(recipe.line)[1]
    found = yield from diagnose(recipe.geometry, clues, blame=blame)
    verdict = "full" if found["solution"] == clues else found["verdict"]
    singles = verdict == "unique" and _singles_solve(recipe.geometry, clues, found["solution"])
    return {"puzzle": recipe.line, "verdict": verdict, "cells": found["cells"], "singles": singles}


def _singles_solve(geometry: Geometry, clues: list[int], solution: list[int]) -> bool:
    holes = [cell for cell, clue in enumerate(clues) if not clue]
    return Position.of(geometry, solution, clues).singles_reach(holes)
