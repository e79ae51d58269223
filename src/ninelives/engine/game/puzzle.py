"""A puzzle, and the recipe that it came from."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.board.facts import board_of, facts_of, is_drawn
from ninelives.engine.board.lines import read_cells, read_line, write_line
from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.seeds import fnv1a, read_seed
from ninelives.engine.game.spec import Spec
from ninelives.engine.generation.generator import NEWEST_GENERATOR, generator_of

if TYPE_CHECKING:
    from collections.abc import Mapping

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work
    from ninelives.engine.game import protocol


class Recipe:
    """Everything that fixes a puzzle and its pieces: a spec, a seed and a generator's version.

    An imported puzzle has no seed. Its clues, kept as `line`, fix its streams.
    """

    def __init__(self, given: Mapping[str, object]) -> None:
        """Without `budgets`, what the fields leave open comes from the preset that they name."""
        fields = dict(given)
        self.imported = fields.get("imported") is True
        if self.imported:
            board, clues = read_clues(fields)
            fields["size"] = board.size
            self.line = write_line(board.size, clues)
        if "budgets" not in fields:
            from ninelives.engine.game.presets import find_preset, import_budgets

            if self.imported:
                fields["budgets"] = import_budgets(fields.get("rules"), board.size)
            else:
                preset = find_preset(fields.get("rules"), fields.get("size"), fields.get("variant"))
                fields = preset.fields(fields.get("level")) | fields
        self._fields = fields
        self.spec = Spec(fields)
        self.board = self.spec.board
        self.seed, self.number = (
            ("", fnv1a(self.line)) if self.imported else read_seed(fields.get("seed"))
        )
        self.generator = cast("int", fields.get("generator", NEWEST_GENERATOR))
        self.maker = generator_of(self.generator)

    def stream(self, purpose: str) -> Stream:
        spec = self.spec
        level = spec.level() if spec.variant == "classic" else spec.level() + "/" + spec.variant
        return self.maker.stream(self.number, purpose, spec.rules, self.board.size, level)

    def on(self, board: Board) -> Recipe:
        """The same recipe, with the board that was generated for it."""
        return self if board is self.board else Recipe(self._fields | dict(facts_of(board)))

    def describe(self) -> protocol.Recipe:
        return {
            "rules": cast("protocol.Rules", self.spec.rules),
            "size": self.board.size,
            "level": cast("protocol.Level", self.spec.level()),
            "seed": self.seed,
            "generator": self.generator,
            "variant": self.spec.variant,
        }


class Puzzle:
    """Clues and their one solution."""

    def __init__(self, recipe: Recipe, clues: list[int], solution: list[int]) -> None:
        self.recipe = recipe
        self.clues = clues
        self.solution = solution

    def describe(self) -> protocol.Puzzle:
        recipe = self.recipe
        fields = cast("protocol.Puzzle", dict(recipe.describe()) | dict(facts_of(recipe.board)))
        if recipe.imported:
            fields["imported"] = True
        fields["puzzle"] = write_line(recipe.board.size, self.clues)
        fields["solution"] = write_line(recipe.board.size, self.solution)
        return fields


def generated_puzzle(recipe: Recipe) -> Work[Puzzle]:
    difficulty = recipe.spec.difficulty
    if difficulty is None:
        raise EngineError("error-no-puzzle")
    stream, variant = recipe.stream("puzzle"), recipe.spec.variant
    board, clues, solution = yield from recipe.maker.generate(
        recipe.board, variant, difficulty, stream
    )
    return Puzzle(recipe.on(board), clues, solution)


def read_puzzle(fields: Mapping[str, object]) -> Puzzle:
    """Turn what `Puzzle.describe` gave back into a puzzle, trusting none of it."""
    recipe = Recipe(fields)
    clues = _read_cells(fields.get("puzzle"), recipe.board)
    solution = _read_cells(fields.get("solution"), recipe.board)
    agree = all(clue in (0, solution[cell]) for cell, clue in enumerate(clues))
    is_whole = recipe.board.variant == recipe.spec.variant
    if 0 not in clues or not agree or not is_whole or not recipe.board.is_solved(solution):
        raise EngineError("error-puzzle")
    return Puzzle(recipe, clues, solution)


def read_clues(fields: Mapping[str, object]) -> tuple[Board, list[int]]:
    """The `puzzle` line, on the board that `BoardFacts` name for a line of that length."""
    line = fields.get("puzzle")
    if not isinstance(line, str):
        raise EngineError("error-puzzle")
    if is_drawn(fields):
        board = board_of(round(len(line) ** 0.5), fields)
        return board, _read_cells(line, board)
    size, clues = read_line(line)
    return board_of(size, fields), clues


def _read_cells(line: object, board: Board) -> list[int]:
    if not isinstance(line, str) or len(line) != board.cell_count:
        raise EngineError("error-puzzle")
    return read_cells(board.size, line)
