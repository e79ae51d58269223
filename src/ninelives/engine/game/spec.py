"""What kind of game is played: board, difficulty, rules and options, each chosen on its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import BOXES, classic_board
from ninelives.engine.board.facts import board_of, is_drawn
from ninelives.engine.core.errors import EngineError, excerpt, refuse_text, whole_number
from ninelives.engine.generation.difficulty import Difficulty
from ninelives.engine.rules.registry import RULES, known_rules

if TYPE_CHECKING:
    from collections.abc import Mapping, Sequence

    from ninelives.engine.board.board import Board

LEVELS = ("easy", "medium", "hard", "expert", "extreme")
# An imported puzzle has no level, but views, saves and stream labels have always named this one.
_LEVEL_OF_IMPORTS = "medium"


class Spec:
    def __init__(self, fields: Mapping[str, object]) -> None:
        """Read from JSON data, trusting none of it. A preset is one way to come by the fields.

        The board is a `size` and `BoardFacts`. The difficulty is a `level`, with `clues`,
        `graded` and `symmetric` if the puzzle is still to be made, or none if it is `imported`. The
        options are `budgets` and `relaxed`.
        """
        self.rules = known_rules(fields.get("rules"))
        imported = fields.get("imported") is True
        size, named = _size(fields), fields.get("variant")
        # Until a jigsaw or a killer is generated, the usual board stands in for its own.
        is_to_draw = named in ("jigsaw", "killer") and not (imported or is_drawn(fields))
        self.board = classic_board(size) if is_to_draw else board_of(size, fields)
        self.variant = str(named) if is_to_draw else self.board.variant
        if not RULES[self.rules]().TAKES_ANY_BOARD:
            if "killer" in self.variant:
                raise EngineError("error-killer-rules")
            if self.board.banned:
                raise EngineError("error-marks-rules")
        self.difficulty = None if imported else _difficulty(fields, self.board)
        self.budgets = _budgets(fields.get("budgets"), self.rules)
        relaxed = fields.get("relaxed", False)
        if not isinstance(relaxed, bool):
            raise EngineError("error-relaxed")
        self.relaxed = relaxed

    def level(self) -> str:
        return self.difficulty.level if self.difficulty else _LEVEL_OF_IMPORTS


def _size(fields: Mapping[str, object]) -> int:
    size = fields.get("size")
    if type(size) is not int or not (size in BOXES or is_drawn(fields)):
        refuse_text(size)
        raise unknown("error-size", size, sorted(BOXES))
    return size


def unknown(message_id: str, given: object, choices: Sequence[object]) -> EngineError:
    listed = ", ".join([str(choice) for choice in choices])
    return EngineError(message_id, given=excerpt(given), choices=listed)


def _difficulty(fields: Mapping[str, object], board: Board) -> Difficulty:
    level, clues = fields.get("level"), fields.get("clues")
    if not isinstance(level, str) or level not in LEVELS:
        raise unknown("error-level", level, LEVELS)
    if clues is not None:
        clues = whole_number(clues, 0, board.cell_count - 1, "error-request")
    return Difficulty(level, clues, fields.get("graded") is True, fields.get("symmetric") is True)


def _budgets(given: object, rules: str) -> Mapping[str, object]:
    allowed = RULES[rules]().BUDGETS
    if not isinstance(given, dict) or sorted(given) != sorted(allowed):
        raise EngineError("error-request", given="budgets")
    for name in sorted(allowed):
        if not any(_fits(given[name], choice) for choice in allowed[name]):
            raise EngineError("error-request", given=name)
    return given


def _fits(given: object, choice: object) -> bool:
    if isinstance(choice, tuple):
        return type(given) is int and bool(choice[0] <= given <= choice[1])
    return given is choice
