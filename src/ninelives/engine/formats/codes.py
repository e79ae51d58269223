"""What the numbers of a code mean. docs/formats.md has the layout.

`NL1` is frozen. A move's number depends on the length of its rules' list of moves, so that list
never changes once it is released.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.board.lines import write_line
from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.code_parts import GHOST, RELAXED, RUN, Numbers, seed_numbers
from ninelives.engine.formats.envelope import DAMAGED, seal, unseal
from ninelives.engine.game.puzzle import Recipe
from ninelives.engine.generation.generator import NEWEST_GENERATOR

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeAlias

    from ninelives.engine.formats.code_parts import Log
    from ninelives.engine.formats.run_codes import SharedRun
    from ninelives.engine.game.game import Game
    from ninelives.engine.game.puzzle import Puzzle
    from ninelives.engine.rules.base import Play
    from ninelives.engine.run.run import Run

    # type, cell, value
    GhostMove: TypeAlias = tuple[str, int | None, int | None]

# Codes hold places in these lists and the bits of these flags, so they may only grow.
_RULES = ("deal", "free", "paper")
_LEVELS = ("easy", "medium", "hard", "extreme", "expert")
_SIZES = (4, 9, 16, 6, 12)
_VARIANTS = ("x", "windoku", "jigsaw", "killer")
_IMPORTED, _VARIANT = 8, 16
_ALL_FLAGS = 31


def read_code(text: object) -> Shared | SharedRun:
    """Find the code in a link or a message, and read it as the kind that it is."""
    code, numbers = unseal(text)
    if numbers and numbers[0] == RUN:
        from ninelives.engine.formats.run_codes import SharedRun

        return SharedRun(code, Numbers(numbers))
    return Shared(code)


class Shared:
    """A puzzle's code, read but not yet trusted. `log` is None when it has no ghost."""

    def __init__(self, text: object) -> None:
        self.code, numbers = unseal(text)
        self._numbers = Numbers(numbers)
        self._take = self._numbers.take
        if numbers and numbers[0] > NEWEST_GENERATOR:
            raise EngineError("error-share-newer")
        try:
            self._read()
            return
        except EngineError:
            pass
        # Which field was at fault would mean nothing to a player.
        raise EngineError(DAMAGED)

    def _read(self) -> None:
        fields: dict[str, object] = {"generator": self._take()}
        flags = self._take(_ALL_FLAGS)
        fields["rules"] = _RULES[self._take(len(_RULES) - 1)]
        size = fields["size"] = self._take(max(_SIZES))
        if flags & _IMPORTED:
            if flags & _VARIANT:
                from ninelives.engine.formats.board_codes import take_board

                fields["board"] = take_board(self._take).definition
            elif size not in _SIZES:
                raise EngineError(DAMAGED)
            fields["imported"] = True
            fields["puzzle"] = self._clues(size)
        else:
            if flags & _VARIANT:
                fields["variant"] = _VARIANTS[self._take(len(_VARIANTS) - 1)]
            fields["level"] = _LEVELS[self._take(len(_LEVELS) - 1)]
            fields["seed"] = self._numbers.seed(flags)
        fields["relaxed"] = bool(flags & RELAXED)
        self.recipe = Recipe(fields)
        self.log = self._log() if flags & GHOST else None
        if len(self._numbers):
            raise EngineError(DAMAGED)

    def _clues(self, size: int) -> str:
        packed, clues = self._take((size + 1) ** (size * size) - 1), []
        for _ in range(size * size):
            packed, clue = divmod(packed, size + 1)
            clues.append(clue)
        return write_line(size, clues)

    def _log(self) -> Log:
        moves = _moves(self.recipe)
        return self._numbers.log(
            len(moves), lambda place: dict(zip(("type", "cell", "value"), moves[place]))
        )


def _deal_moves(cells: range, values: range) -> list[GhostMove]:
    moves: list[GhostMove] = [("hint", None, None)]
    return moves + [("place", cell, None) for cell in cells]


def _free_moves(cells: range, values: range) -> list[GhostMove]:
    moves: list[GhostMove] = [("hint", None, None), ("undo", None, None), ("coach", None, None)]
    moves += [("hint", None, value) for value in values]
    return moves + [("place", cell, value) for cell in cells for value in values]


def _paper_moves(cells: range, values: range) -> list[GhostMove]:
    moves: list[GhostMove] = [("coach", None, None)]
    moves += [(kind, cell, None) for kind in ("hint", "erase") for cell in cells]
    return moves + [("place", cell, value) for cell in cells for value in values]


_MOVES = {"deal": _deal_moves, "free": _free_moves, "paper": _paper_moves}


def _moves(recipe: Recipe) -> list[GhostMove]:
    """Every move that a ghost can make."""
    board = recipe.board
    return _MOVES[recipe.spec.rules](range(board.cell_count), range(1, board.size + 1))


def write_code(game: Game, ghost: bool) -> str:
    """The code of a game. Only a finished game has a ghost."""
    if "stage" in game.rules.summary():
        from ninelives.engine.formats.run_codes import write_run_code

        return write_run_code(cast("Run", game), ghost)
    recipe, spec = game.puzzle.recipe, game.puzzle.recipe.spec
    # A code names no budgets, so any other than a preset's would be lost.
    if Recipe(dict(game.puzzle.describe())).spec.budgets != spec.budgets:
        raise EngineError("error-request", given="share")
    flags, origin = _origin(game.puzzle)
    if not recipe.board.is_usual():
        from ninelives.engine.formats.board_codes import numbers_of

        flags |= _VARIANT
        board = numbers_of(recipe.board) if recipe.imported else [_VARIANTS.index(spec.variant)]
        origin = board + origin
    moves = []
    if spec.relaxed:
        flags |= RELAXED
    if ghost and game.rules.status != "playing":
        flags |= GHOST
        moves = _timed_moves(game)
    head = [recipe.generator, flags, _RULES.index(spec.rules), recipe.board.size]
    return seal(head + origin + moves)


def _origin(puzzle: Puzzle) -> tuple[int, list[int]]:
    """Where the puzzle comes from: a flag, and the numbers that follow from it."""
    recipe = puzzle.recipe
    if recipe.imported:
        packed = 0
        for clue in reversed(puzzle.clues):
            packed = packed * (recipe.board.size + 1) + clue
        return _IMPORTED, [packed]
    flag, numbers = seed_numbers(recipe.seed, recipe.number)
    return flag, [_LEVELS.index(recipe.spec.level())] + numbers


def _timed_moves(game: Game) -> list[int]:
    places = {move: place for place, move in enumerate(_moves(game.puzzle.recipe))}
    numbers, latest = [], 0
    for at_ms, kind, cell, value in game.rules.plays() or _logged_plays(game):
        numbers.append((at_ms - latest) * len(places) + places[kind, cell, value])
        latest = at_ms
    return numbers + [game.latest_ms - latest]


def _logged_plays(game: Game) -> Iterator[Play]:
    """Notes change no outcome and are left out. Of the Coach, only the first call is kept."""
    coached = False
    for at_ms, kind, cell, value, _, _ in game.log.entries():
        if kind == "fill_notes":
            kind = "coach"
        if kind == "note" or (kind == "coach" and coached):
            continue
        coached = coached or kind == "coach"
        yield at_ms, kind, cell, value
