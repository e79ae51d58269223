"""Puts the lines of a told step into words, with the symbols of a puzzle line for values."""

from __future__ import annotations

import re
from functools import cache
from typing import TYPE_CHECKING, cast

from ninelives.engine.board.lines import write_line
from ninelives.messages import catalogue

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.techniques.protocol import Line, LineArg


def rules_of(board: Board, language: str = "en") -> dict[str, str]:
    """Each of a board's variants with its rule, but for one whose units lie in unusual places."""
    if board.is_classic:
        return {}
    from ninelives.engine.board.variants.naming import has_usual_units

    odd = ("classic",) if has_usual_units(board) else ("classic", "x", "windoku")
    parts = [part for part in board.variant.split("+") if part not in odd]
    say = catalogue(language).format_value
    return {part: say(f"rule-{part}") for part in parts + ["marks"] * bool(board.banned)}


def has_long_symbols(board: Board) -> bool:
    """Sums count from 1, so a large killer has numbers where other boards have letters."""
    return bool(board.cages) and board.size > 9


def symbol_of(board: Board, value: int) -> str:
    return str(value) if value and has_long_symbols(board) else write_line(board.size, [value])


class Wording:
    def __init__(self, language: str, board: Board) -> None:
        self._language = language
        self._board = board
        self.say = catalogue(language).format_value
        self._comma = self.say("list-separator")
        # A script that leaves no space after a comma leaves none between sentences.
        self._space = " " if self._comma.endswith(" ") else ""
        self._name = cache(self._name_of)

    def text(self, lines: list[Line]) -> str:
        return self._space.join(map(self._sentence, lines))

    def offsets(self, lines: list[Line], counts: list[int]) -> list[int]:
        """Where in the lines' text so many of them end."""
        said = [self._sentence(line) for line in lines[: max(counts, default=0)]]
        return [len(self._space.join(said[:count])) for count in counts]

    def _sentence(self, line: Line) -> str:
        text = self.say(line["id"], {name: self._word(it) for name, it in line["args"].items()})
        # A sentence may start with the name of a unit, but a cell's short name keeps its case.
        if re.match(r".\d", text):
            return text
        first = "İ" if (text[0], self._language) == ("i", "tr") else text[0].upper()
        return first + text[1:]

    def _word(self, argument: LineArg) -> str | int:
        if isinstance(argument, int | str):
            return argument
        [(kind, given)] = cast("dict[str, int | list[int]]", argument).items()
        if not isinstance(given, list):
            return self._name(kind, given)
        *head, last = [self._name(kind.removesuffix("s"), item) for item in given]
        return (
            self.say("list-and", {"head": self._comma.join(head), "last": last}) if head else last
        )

    def _name_of(self, kind: str, number: int) -> str:
        if kind == "cell":
            row, column = divmod(number, self._board.size)
            return self.say("cell-name", {"row": row + 1, "column": column + 1})
        if kind == "value":
            return symbol_of(self._board, number)
        shape = self._board.kinds[number]
        message_id = f"in-unit-{shape}" if kind == "in_unit" else f"unit-{shape}"
        return self.say(message_id, {"number": self._board.number_of(number) + 1})
