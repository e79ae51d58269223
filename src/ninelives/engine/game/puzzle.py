"""A puzzle, and the recipe that it came from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import classic_board
from ninelives.engine.board.lines import read_line, write_line
from ninelives.engine.core.errors import EngineError, excerpt
from ninelives.engine.core.seeds import fnv1a, read_seed
from ninelives.engine.core.streams import Stream
from ninelives.engine.game.presets import GENERATOR, find_level, imported_level

if TYPE_CHECKING:
    from typing import Any


class Recipe:
    """Everything that fixes a puzzle and its pieces: rules, size, level, seed and generator.

    An imported puzzle has no seed. Its clues, kept as `line`, fix its size and its streams.
    """

    def __init__(self, fields: dict[str, Any]) -> None:
        self.imported = fields.get("imported") is True
        if self.imported:
            line = fields.get("puzzle")
            if not isinstance(line, str):
                raise EngineError("error-puzzle")
            size, clues = read_line(line)
            self.level = imported_level(fields.get("rules"), size)
            self.line = write_line(size, clues)
            self.seed, self.number = "", fnv1a(self.line)
        else:
            self.level = find_level(fields.get("rules"), fields.get("size"), fields.get("level"))
            size, self.line = fields["size"], ""
            self.seed, self.number = read_seed(fields.get("seed"))
        self.rules: str = fields["rules"]
        self.board = classic_board(size)
        self.generator: int = fields.get("generator", GENERATOR)
        if type(self.generator) is not int or not 1 <= self.generator <= GENERATOR:
            raise EngineError("error-generator", given=excerpt(self.generator))

    def stream(self, purpose: str) -> Stream:
        """Random numbers for one purpose, unrelated to those of any other purpose or level."""
        label = f"{purpose}/{self.rules}/{self.board.size}/{self.level.name}"
        return Stream(Stream(self.number).draw() ^ fnv1a(label))

    def describe(self) -> dict[str, Any]:
        return {
            "rules": self.rules,
            "size": self.board.size,
            "level": self.level.name,
            "seed": self.seed,
            "generator": self.generator,
        }


class Puzzle:
    """Clues and their one solution."""

    def __init__(self, recipe: Recipe, clues: list[int], solution: list[int]) -> None:
        self.recipe = recipe
        self.clues = clues
        self.solution = solution

    def describe(self) -> dict[str, Any]:
        fields = self.recipe.describe()
        size = self.recipe.board.size
        if self.recipe.imported:
            fields["imported"] = True
        fields["puzzle"] = write_line(size, self.clues)
        fields["solution"] = write_line(size, self.solution)
        return fields


def read_puzzle(fields: object) -> Puzzle:
    """Turn what `Puzzle.describe` gave back into a puzzle, trusting none of it."""
    if not isinstance(fields, dict):
        raise EngineError("error-puzzle")
    recipe = Recipe(fields)
    clues = _read_cells(fields.get("puzzle"), recipe)
    solution = _read_cells(fields.get("solution"), recipe)
    agree = all(clue in (0, solution[cell]) for cell, clue in enumerate(clues))
    if 0 not in clues or not agree or not recipe.board.is_solved(solution):
        raise EngineError("error-puzzle")
    return Puzzle(recipe, clues, solution)


def _read_cells(line: object, recipe: Recipe) -> list[int]:
    if not isinstance(line, str) or len(line) != recipe.board.cell_count:
        raise EngineError("error-puzzle")
    return read_line(line)[1]
