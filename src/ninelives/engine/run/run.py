"""A run: a game whose puzzle and rules give way to the next stage's at each `choose`."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.seeds import read_seed
from ninelives.engine.core.work import finish
from ninelives.engine.game.game import Game
from ninelives.engine.game.puzzle import read_puzzle
from ninelives.engine.run import stages
from ninelives.engine.run.rules import RunRules
from ninelives.engine.solving.singles import RightCells

if TYPE_CHECKING:
    from collections.abc import Mapping

    from ninelives.engine.game.puzzle import Puzzle
    from ninelives.engine.rules.actions import Move
    from ninelives.engine.rules.base import Proves

# What a save holds of a board. The rest follows from seed and stage.
_BOARD_KEYS = ("puzzle", "solution", "regions")


class Run(Game):
    rules: RunRules

    def __init__(self, seed: object, relaxed: object = False, first: object = None) -> None:
        """`first` is a save's first board."""
        if not isinstance(relaxed, bool):
            raise EngineError("error-relaxed")
        self.seed, self.relaxed = read_seed(seed)[0], relaxed
        self._before: RunRules | None = None
        self._next: Puzzle | None = None
        puzzle = finish(stages.make(self.seed, 1)) if first is None else self._read(first, 1)
        self._first = _kept_of(puzzle)
        super().__init__(puzzle)

    def prepare(self, puzzle: object) -> None:
        """Take the next stage's board, as `Puzzle.describe` gave it, so that `choose` is quick."""
        number = self.rules.stage.number + 1
        read = self._read(puzzle, number)
        is_next = cast("dict[str, object]", puzzle).get("seed") == read.recipe.seed
        right = RightCells.of(read.recipe.board, read.solution, read.clues)
        if not is_next or not RunRules.can_finish(right):
            raise EngineError("error-puzzle")
        self._next = read

    def restore(self, saved: object) -> None:
        """Take the next stage's board from the `choose` in a save."""
        self._next = self._read(saved, self.rules.stage.number + 1)

    def origin(self) -> list[tuple[str, object]]:
        return [
            ("generator", self.puzzle.recipe.generator),
            ("rules", "run"),
            ("seed", self.seed),
            ("relaxed", self.relaxed),
            ("first", self._first),
        ]

    def _open(self, puzzle: Puzzle) -> None:
        super()._open(puzzle)
        self._facts.update({"seed": self.seed, "relaxed": self.relaxed})

    def _begin(self, right: RightCells) -> None:
        recipe = self.puzzle.recipe
        self.rules = RunRules(right, recipe.spec.budgets, self._hear)
        self.rules.follow(self._before)
        self.rules.begin(self.relaxed, recipe.stream)

    def _apply(self, move: Move, proves: Proves) -> bool:
        rules = self.rules
        if move.type != "choose" or not rules.offers:
            return rules.apply(move, proves)
        puzzle = self._next or finish(stages.make(self.seed, rules.stage.number + 1))
        rules.accept(cast("int", move.more["index"]))
        self._before, self._next = rules, None
        self._open(puzzle)
        move.more.update(_kept_of(puzzle))
        return True

    def _read(self, given: object, number: int) -> Puzzle:
        if not isinstance(given, dict):
            raise EngineError("error-puzzle")
        recipe = stages.recipe_of(self.seed, number)
        fields = dict(recipe.describe()) | {"budgets": recipe.spec.budgets}
        return read_puzzle(fields | _board_of(given))


def _kept_of(puzzle: Puzzle) -> dict[str, object]:
    return _board_of(puzzle.describe())


def _board_of(fields: Mapping[str, object]) -> dict[str, object]:
    return {key: fields[key] for key in _BOARD_KEYS if key in fields}
