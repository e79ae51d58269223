"""The engine as a Python library: it parses JSON, normalises seeds and words errors."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ninelives import packed_search
from ninelives.engine.board.board import classic_board
from ninelives.engine.board.lines import read_line, write_line
from ninelives.engine.core.errors import whole_number
from ninelives.engine.core.work import finish
from ninelives.engine.rules.actions import LARGEST
from ninelives.engine.solving import solver
from ninelives.messages import NineLivesError, worded_errors

# Each function imports its own part of the engine, so that a command starts quickly.
if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.formats.saves import SaveWriter
    from ninelives.engine.game import protocol
    from ninelives.engine.game.protocol import Action, GameEvent, View
    from ninelives.engine.game.puzzle import Puzzle
    from ninelives.protocol import Graded, Solved


class Game:
    """A game in play. Get one from `new_game` or `load_game`."""

    def __init__(self, writer: SaveWriter) -> None:
        from ninelives.engine.help.live import LiveGame

        self._live = LiveGame(writer)
        self._game = writer.game

    def act(self, action: Action, at_ms: int) -> list[GameEvent]:
        """Play an action at a moment of play time, and return all that happened up to then."""
        with worded_errors():
            return self._live.act(action, at_ms)

    def view(self) -> View:
        """What the player sees, as JSON data. It never holds the solution."""
        return self._game.view()

    def position(self, form: str = "line") -> str:
        """The board as it stands, as a puzzle `line` or as a forum's grid of `marks`."""
        from ninelives.engine.formats.positions import write_position

        with worded_errors():
            return write_position(self._game, form)

    def save(self) -> str:
        """The whole game as text for `load_game`."""
        return self._live.writer.whole()


def game_of(puzzle: Puzzle) -> Game:
    from ninelives.engine.formats.saves import SaveWriter
    from ninelives.engine.game import game as play

    return Game(SaveWriter(play.Game(puzzle)))


def new_game(
    rules: str = "deal",
    size: int = 9,
    level: str = "easy",
    seed: str | int | None = None,
    relaxed: bool = False,
    puzzle: str | None = None,
) -> Game:
    """Start a game. Without a seed it gets a random one; `relaxed` drops timers and Daya.

    A `puzzle` line takes the place of size, level and seed.
    """
    with worded_errors():
        if puzzle is None:
            return game_of(_puzzle(rules, size, level, seed, relaxed))
        from ninelives.engine.game.importing import imported_puzzle
        from ninelives.engine.game.puzzle import Recipe

        line = puzzle.strip() if isinstance(puzzle, str) else puzzle
        recipe = Recipe({"imported": True, "rules": rules, "puzzle": line, "relaxed": relaxed})
        return game_of(finish(imported_puzzle(recipe)))


def load_game(save: str) -> Game:
    """Bring back a game from `Game.save`."""
    from ninelives.engine.formats.loading import load
    from ninelives.engine.formats.saves import SAVE_LIMIT

    if not isinstance(save, str):
        raise NineLivesError("error-save-damaged")
    if len(save) > SAVE_LIMIT:
        raise NineLivesError("error-save-too-long", {"limit": SAVE_LIMIT})
    try:
        parsed = json.loads(save.removeprefix("\ufeff"))
        # Half a surrogate pair is valid JSON, but no text that the engine could hash.
        json.dumps(parsed, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        raise NineLivesError("error-save-damaged") from None
    with worded_errors():
        return Game(finish(load(parsed)))


def generate(
    rules: str = "deal", size: int = 9, level: str = "easy", seed: str | int | None = None
) -> protocol.Puzzle:
    """The puzzle that `new_game` gives for the same arguments, and its solution."""
    with worded_errors():
        return _puzzle(rules, size, level, seed).describe()


def solve(puzzle: str, step_limit: int = solver.STEP_LIMIT) -> Solved:
    """Count a puzzle line's solutions up to two; None if that takes over `step_limit` steps."""
    size, cells = _read(puzzle, step_limit)
    found = finish(_solving(size, cells, step_limit))
    return {
        "puzzle": write_line(size, cells),
        "solutions": None if found is None else len(found),
        "solution": write_line(size, found[0]) if found and len(found) == 1 else None,
    }


def grade(puzzle: str, step_limit: int = solver.STEP_LIMIT, rules: str = "free") -> Graded:
    """A puzzle line's rating on Sudoku Explainer's scale, its hardest technique and its level.

    Only `paper` rules have the level `expert`; under the others such a puzzle is `extreme`.
    """
    from ninelives.engine.rules.registry import known_rules
    from ninelives.engine.techniques import grading

    size, cells = _read(puzzle, step_limit)
    with worded_errors():
        with_expert = known_rules(rules) == "paper"
    row = finish(grading.grade(classic_board(size), cells, step_limit, with_expert))
    return {"puzzle": write_line(size, cells), **row}


def _solving(size: int, cells: list[int], step_limit: int) -> Work[list[list[int]] | None]:
    """The solver's work, with the search that is fastest on CPython for this size."""
    if size > packed_search.LARGEST_SIZE:
        return solver.solve(classic_board(size), cells, step_limit)
    return solver.solve(classic_board(size), cells, step_limit, packed_search.PackedSearch)


def _read(puzzle: str, step_limit: int) -> tuple[int, list[int]]:
    if not isinstance(puzzle, str):
        raise NineLivesError("error-puzzle")
    with worded_errors():
        whole_number(step_limit, 1, LARGEST, "error-step-limit")
        return read_line(puzzle.strip())


def _puzzle(rules: str, size: int, level: str, seed: object, relaxed: bool = False) -> Puzzle:
    from ninelives.engine.game.puzzle import Recipe, generated_puzzle
    from ninelives.seed_text import choose_seed

    fields = {"rules": rules, "size": size, "level": level, "relaxed": relaxed}
    return finish(generated_puzzle(Recipe(fields | {"seed": choose_seed(seed)})))
