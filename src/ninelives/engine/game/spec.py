"""What kind of game is played: board, difficulty, rules and options, each chosen on its own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import BOXES, classic_board
from ninelives.engine.core.errors import EngineError, excerpt, refuse_text, whole_number
from ninelives.engine.generation.generator import Difficulty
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

        The board is a `size` or a `board` definition. The difficulty is a `level`, with `clues`,
        `graded` and `symmetric` if the puzzle is still to be made, or none if it is `imported`. The
        options are `budgets` and `relaxed`.
        """
        self.rules = known_rules(fields.get("rules"))
        self.board = board_of(fields)
        self.has_own_board = "board" in fields
        imported = fields.get("imported") is True
        self.difficulty = None if imported else _difficulty(fields, self.board)
        self.budgets = _budgets(fields.get("budgets"), self.rules)
        relaxed = fields.get("relaxed", False)
        if not isinstance(relaxed, bool):
            raise EngineError("error-relaxed")
        self.relaxed = relaxed

    def level(self) -> str:
        return self.difficulty.level if self.difficulty else _LEVEL_OF_IMPORTS


def board_of(fields: Mapping[str, object]) -> Board:
    if "board" in fields:
        from ninelives.engine.board.definitions import read_board

        return read_board(fields["board"])
    size = fields.get("size")
    if type(size) is not int or size not in BOXES:
        refuse_text(size)
        raise unknown("error-size", size, sorted(BOXES))
    return classic_board(size)


def unknown(message_id: str, given: object, choices: Sequence[object]) -> EngineError:
    listed = ", ".join([str(choice) for choice in choices])
    return EngineError(message_id, given=excerpt(given), choices=listed)


def _difficulty(fields: Mapping[str, object], board: Board) -> Difficulty:
    level, clues = fields.get("level"), fields.get("clues")
    if not isinstance(level, str) or level not in LEVELS:
        raise unknown("error-level", level, LEVELS)
    if clues is not None:
        clues = whole_number(clues, 1, board.cell_count - 1, "error-request")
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
