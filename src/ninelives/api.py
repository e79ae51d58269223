"""The engine as a Python library: it parses JSON, normalises seeds and words errors."""

from __future__ import annotations

import json
from functools import partial
from typing import TYPE_CHECKING, overload

from ninelives import packed_search
from ninelives.engine.board.facts import facts_of
from ninelives.engine.board.lines import write_line
from ninelives.engine.core.errors import whole_number
from ninelives.engine.core.work import finish
from ninelives.engine.rules.actions import LARGEST
from ninelives.engine.solving import solver
from ninelives.givens import Given, Several, is_several, read_given, variant_name
from ninelives.messages import NineLivesError, worded_errors

# Each function imports its own part of the engine, so that a command starts quickly.
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ninelives.engine.board.board import Board
    from ninelives.engine.board.protocol import Cage
    from ninelives.engine.core.work import Work
    from ninelives.engine.formats.saves import SaveWriter
    from ninelives.engine.game import protocol
    from ninelives.engine.game.protocol import Action, GameEvent, View
    from ninelives.engine.game.puzzle import Puzzle
    from ninelives.protocol import Graded, Ordered, Solved


class _Unnamed(str):
    """A default, told apart from the same word that the caller wrote."""


_UNNAMED = _Unnamed("deal")
_NO_LEVEL = _Unnamed("easy")
ORDER_STEP_LIMIT = 1_000_000


class Game:
    """A game in play. Get one from `new_game`, `new_run` or `load_game`."""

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
    rules: str = _UNNAMED,
    size: int = 9,
    level: str = "easy",
    seed: str | int | None = None,
    relaxed: bool = False,
    puzzle: Given | None = None,
    variant: str | None = None,
    regions: list[int] | None = None,
    cages: list[Cage] | None = None,
) -> Game:
    """Start a game. Without a seed it gets a random one; `relaxed` drops timers and Daya.

    A `puzzle` takes the place of size, level and seed. Where no rules are named, they are "deal",
    or "paper" for a killer and for a puzzle that needs its pencil marks.
    """
    with worded_errors():
        if puzzle is None and (regions, cages) != (None, None):
            raise NineLivesError("error-no-puzzles")
        if puzzle is None:
            return game_of(_puzzle(rules, size, level, seed, variant, relaxed))
        from ninelives.engine.game.importing import imported_puzzle
        from ninelives.engine.game.puzzle import Recipe

        board, clues = read_given(puzzle, variant, regions, cages)
        rules = _chosen(rules, board.needs_paper())
        fields = {"imported": True, "rules": rules, "relaxed": relaxed, **facts_of(board)}
        recipe = Recipe(fields | {"puzzle": write_line(board.size, clues)})
        return game_of(finish(imported_puzzle(recipe)))


def new_run(seed: str | int | None = None, relaxed: bool = False) -> Game:
    """Start a run: nine lives for a series of dealt boards. A `relaxed` one has no clock."""
    from ninelives.engine.formats.saves import SaveWriter
    from ninelives.engine.run.run import Run
    from ninelives.seed_text import choose_seed

    with worded_errors():
        return Game(SaveWriter(Run(choose_seed(seed), relaxed)))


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


@overload
def generate(
    rules: str = ...,
    size: int = ...,
    level: str = ...,
    seed: str | int | None = ...,
    variant: str | None = ...,
) -> protocol.Puzzle: ...
@overload
def generate(
    rules: str = ...,
    size: int = ...,
    level: str = ...,
    seed: str | int | None = ...,
    variant: str | None = ...,
    *,
    rating: str | float | Sequence[float] | None = ...,
    technique: str | None = ...,
    symmetry: str | None = ...,
    step_limit: int = ...,
) -> Ordered: ...
def generate(
    rules: str = _UNNAMED,
    size: int = 9,
    level: str = _NO_LEVEL,
    seed: str | int | None = None,
    variant: str | None = None,
    *,
    rating: str | float | Sequence[float] | None = None,
    technique: str | None = None,
    symmetry: str | None = None,
    step_limit: int = ORDER_STEP_LIMIT,
) -> protocol.Puzzle | Ordered:
    """The puzzle that `new_game` gives for the same arguments, and its solution.

    A band of `rating`, a `technique` or a `symmetry` orders a puzzle instead. An order that is not
    met within `step_limit` steps is refused, with the puzzle that came nearest.
    """
    _check_limit(step_limit)
    with worded_errors():
        if (rating, technique, symmetry) == (None, None, None):
            level = "easy" if level is _NO_LEVEL else level
            return _puzzle(rules, size, level, seed, variant).describe()
        from ninelives.ordering import OrderedPuzzles
        from ninelives.seed_text import choose_seed

        fields = {"rules": _chosen(rules, True), "size": size, "variant": variant_name(variant)}
        fields["level"] = None if level is _NO_LEVEL else level
        puzzles = OrderedPuzzles(fields, rating, technique, symmetry)
        solving = partial(_solving, step_limit=solver.STEP_LIMIT)
        return puzzles.make(choose_seed(seed), solving, step_limit)


@overload
def solve(
    puzzle: Given,
    step_limit: int = ...,
    variant: str | None = ...,
    regions: list[int] | None = ...,
    cages: list[Cage] | None = ...,
) -> Solved: ...
@overload
def solve(
    puzzle: Several,
    step_limit: int = ...,
    variant: str | None = ...,
    regions: list[int] | None = ...,
    cages: list[Cage] | None = ...,
) -> list[Solved]: ...
def solve(
    puzzle: Given | Several,
    step_limit: int = solver.STEP_LIMIT,
    variant: str | None = None,
    regions: list[int] | None = None,
    cages: list[Cage] | None = None,
) -> Solved | list[Solved]:
    """Count a puzzle's solutions up to two; None if that takes over `step_limit` steps."""
    _check_limit(step_limit)
    if is_several(puzzle):
        return [solve(it, step_limit, variant, regions, cages) for it in puzzle]
    board, cells = read_given(puzzle, variant, regions, cages)
    found = finish(_solving(board, cells, step_limit))
    row: Solved = {
        "puzzle": write_line(board.size, cells),
        "solutions": None if found is None else len(found),
        "solution": write_line(board.size, found[0]) if found and len(found) == 1 else None,
        **facts_of(board),
    }
    return row


@overload
def grade(
    puzzle: Given,
    step_limit: int = ...,
    rules: str = ...,
    variant: str | None = ...,
    regions: list[int] | None = ...,
    cages: list[Cage] | None = ...,
) -> Graded: ...
@overload
def grade(
    puzzle: Several,
    step_limit: int = ...,
    rules: str = ...,
    variant: str | None = ...,
    regions: list[int] | None = ...,
    cages: list[Cage] | None = ...,
) -> list[Graded]: ...
def grade(
    puzzle: Given | Several,
    step_limit: int = solver.STEP_LIMIT,
    rules: str = "free",
    variant: str | None = None,
    regions: list[int] | None = None,
    cages: list[Cage] | None = None,
) -> Graded | list[Graded]:
    """A puzzle's rating on Sudoku Explainer's scale, its hardest technique and its level.

    Only `paper` rules have the level `expert`; under the others such a puzzle is `extreme`.
    """
    from ninelives.engine.rules.registry import known_rules
    from ninelives.engine.techniques import grading

    _check_limit(step_limit)
    if is_several(puzzle):
        return [grade(it, step_limit, rules, variant, regions, cages) for it in puzzle]
    board, cells = read_given(puzzle, variant, regions, cages)
    with worded_errors():
        with_expert = known_rules(rules) == "paper"
    row = finish(grading.grade(board, cells, step_limit, with_expert))
    return {"puzzle": write_line(board.size, cells), **row, **facts_of(board)}


def write_puzzle(
    puzzle: Given,
    form: str = "line",
    variant: str | None = None,
    regions: list[int] | None = None,
    cages: list[Cage] | None = None,
) -> str:
    """A puzzle with its whole board: as a `solo` id, an `fpuzzles` link, or the plainest `line`."""
    from ninelives.engine.formats.variants import writing

    with worded_errors():
        return writing.write_puzzle(form, *read_given(puzzle, variant, regions, cages))


def _solving(board: Board, cells: list[int], step_limit: int) -> Work[list[list[int]] | None]:
    """The solver's work, with the search that is fastest on CPython for this board.

    A jigsaw would need new packed tables for each puzzle. Cages and marks get the solver's own.
    """
    if board.size > packed_search.LARGEST_SIZE or not board.box_width:
        return solver.solve(board, cells, step_limit)
    return solver.solve(board, cells, step_limit, packed_search.PackedSearch)


def _chosen(rules: str, needs_paper: bool) -> str:
    if rules is not _UNNAMED:
        return rules
    return "paper" if needs_paper else "deal"


def _check_limit(step_limit: int) -> None:
    with worded_errors():
        whole_number(step_limit, 1, LARGEST, "error-step-limit")


def _puzzle(
    rules: str, size: int, level: str, seed: object, variant: str | None, relaxed: bool = False
) -> Puzzle:
    from ninelives.engine.game.puzzle import Recipe, generated_puzzle
    from ninelives.seed_text import choose_seed

    variant = variant_name(variant)
    rules = _chosen(rules, "killer" in variant)
    fields = {"rules": rules, "size": size, "level": level, "relaxed": relaxed}
    fields |= {"seed": choose_seed(seed), "variant": variant}
    return finish(generated_puzzle(Recipe(fields)))
