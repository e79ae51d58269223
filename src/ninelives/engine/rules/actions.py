"""What a player can ask of a game, checked for form before any rule sees it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, excerpt, whole_number

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.game.puzzle import Recipe

# The largest integer that JavaScript holds exactly.
LARGEST = (1 << 53) - 1
_REQUIRED = {
    "tick": (),
    "place": ("cell",),
    "undo": (),
    "hint": (),
    "note": ("cell", "value"),
    "coach": (),
    "fill_notes": (),
}


class Action:
    """A well-formed action. A field that was not given is None."""

    def __init__(self, fields: object, recipe: Recipe, replayed: bool = False) -> None:
        """`replayed` says that it comes from a log, so it was accepted once already."""
        if not isinstance(fields, dict) or "type" not in fields:
            raise EngineError("error-action")
        kind = fields.get("type")
        if not isinstance(kind, str) or kind not in _REQUIRED:
            choices = ", ".join(sorted(_REQUIRED))
            raise EngineError("error-action-type", given=excerpt(kind), choices=choices)
        # Under deal rules the piece says what is placed. Under free rules the player does.
        places_freely = kind == "place" and recipe.rules == "free"
        for name in ("cell", "value") if places_freely else _REQUIRED[kind]:
            if fields.get(name) is None:
                raise EngineError("error-action-field", type=kind, field=name)
        board = recipe.board
        self.type = kind
        self.replayed = replayed
        self.cell = self.value = self.piece_number = None
        if (cell := fields.get("cell")) is not None:
            self.cell = whole_number(cell, 0, board.cell_count - 1, "error-cell")
        if (value := fields.get("value")) is not None:
            self.value = whole_number(value, 1, board.size, "error-value")
        if (number := fields.get("piece_number")) is not None:
            self.piece_number = whole_number(number, 0, LARGEST, "error-piece-number")
        self.remove: list[tuple[int, int]] = []
        if kind == "coach" and (pairs := fields.get("remove")) is not None:
            self.remove = _candidates(pairs, board)


def _candidates(pairs: object, board: Board) -> list[tuple[int, int]]:
    if not isinstance(pairs, (list, tuple)) or len(pairs) > board.cell_count * board.size:
        raise EngineError("error-action-remove")
    found = set()
    for pair in pairs:
        if not isinstance(pair, (list, tuple)) or len(pair) != 2:
            raise EngineError("error-action-remove")
        cell = whole_number(pair[0], 0, board.cell_count - 1, "error-cell")
        found.add((cell, whole_number(pair[1], 1, board.size, "error-value")))
    return sorted(found)
