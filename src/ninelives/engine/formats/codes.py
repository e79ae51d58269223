"""What the numbers of a code mean. docs/formats.md has the layout.

`NL1` is frozen. A move's number depends on the length of its rules' list of moves, so that list
never changes once it is released.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.lines import write_line
from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.seeds import SEED_LIMIT
from ninelives.engine.formats.envelope import DAMAGED, seal, unseal, write_number
from ninelives.engine.game.puzzle import Recipe
from ninelives.engine.generation.generator import NEWEST_GENERATOR

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeAlias

    from ninelives.engine.game.game import Game
    from ninelives.engine.game.puzzle import Puzzle
    from ninelives.engine.rules.base import Play

    # type, cell, value
    GhostMove: TypeAlias = tuple[str, int | None, int | None]

# Codes hold places in these lists and the bits of these flags, so they may only grow.
_RULES = ("deal", "free", "paper")
_LEVELS = ("easy", "medium", "hard", "extreme", "expert")
_SIZES = (4, 9, 16, 6, 12)
_VARIANTS = ("x", "windoku", "jigsaw", "killer")
_RELAXED, _GHOST, _TEXT_SEED, _IMPORTED, _VARIANT = 1, 2, 4, 8, 16
_ALL_FLAGS = 31
# A seed that takes more characters travels as its number, which gives the same game.
_SEED_ROOM = 64


class Shared:
    """A code, read but not yet trusted. `log` is None when it has no ghost."""

    def __init__(self, text: object) -> None:
        self.code, numbers = unseal(text)
        numbers.reverse()
        self._unread = numbers
        if numbers and numbers[-1] > NEWEST_GENERATOR:
            raise EngineError("error-share-newer")
        try:
            self._read()
            return
        except EngineError:
            pass
        # Which field was at fault would mean nothing to a player.
        raise EngineError(DAMAGED)

    def _take(self, highest: int | None = None) -> int:
        if not self._unread or (highest is not None and self._unread[-1] > highest):
            raise EngineError(DAMAGED)
        return self._unread.pop()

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
            fields["seed"] = self._text() if flags & _TEXT_SEED else str(self._take((1 << 64) - 1))
        fields["relaxed"] = bool(flags & _RELAXED)
        self.recipe = Recipe(fields)
        self.log = self._log() if flags & _GHOST else None
        if self._unread:
            raise EngineError(DAMAGED)

    def _text(self) -> str:
        points = [self._take(0x10FFFF) for _ in range(self._take(SEED_LIMIT))]
        if any(0xD800 <= point <= 0xDFFF for point in points):
            raise EngineError(DAMAGED)
        return "".join([chr(point) for point in points])

    def _clues(self, size: int) -> str:
        packed, clues = self._take((size + 1) ** (size * size) - 1), []
        for _ in range(size * size):
            packed, clue = divmod(packed, size + 1)
            clues.append(clue)
        return write_line(size, clues)

    def _log(self) -> list[tuple[dict[str, object], int]]:
        """The timed moves, and last a tick at the latest time."""
        moves, at_ms = _moves(self.recipe), 0
        log: list[tuple[dict[str, object], int]] = []
        while len(self._unread) > 1:
            wait, move = divmod(self._take(), len(moves))
            at_ms += wait
            kind, cell, value = moves[move]
            log.append(({"type": kind, "cell": cell, "value": value}, at_ms))
        log.append(({"type": "tick"}, at_ms + self._take()))
        return log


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
        flags |= _RELAXED
    if ghost and game.rules.status != "playing":
        flags |= _GHOST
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
    level = _LEVELS.index(recipe.spec.level())
    points = [ord(symbol) for symbol in recipe.seed]
    is_long = sum([len(write_number(point)) for point in points]) > _SEED_ROOM
    if is_long or recipe.seed == str(recipe.number):
        return 0, [level, recipe.number]
    return _TEXT_SEED, [level, len(points)] + points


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
