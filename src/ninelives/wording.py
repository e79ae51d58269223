"""Puts the lines of a told step into words, with the symbols of a puzzle line for values."""

from __future__ import annotations

import re
from typing import Any

from ninelives.engine.board.lines import write_line
from ninelives.messages import catalogue

_UNIT_KINDS = ("row", "column", "box")


class Wording:
    def __init__(self, language: str, size: int) -> None:
        self._language = language
        self._size = size
        self._comma, self._space = ("、", "") if language == "zh" else (", ", " ")
        self.say = catalogue(language).format_value
        self._cell_names = [
            self.say("cell-name", {"row": row, "column": column})
            for row in range(1, size + 1)
            for column in range(1, size + 1)
        ]

    def text(self, lines: list[dict[str, Any]]) -> str:
        return self._space.join(map(self._sentence, lines))

    def _sentence(self, line: dict[str, Any]) -> str:
        text = self.say(line["id"], {name: self._word(it) for name, it in line["args"].items()})
        # A sentence may start with the name of a unit, but a cell's short name keeps its case.
        if re.match(r".\d", text):
            return text
        first = "İ" if (text[0], self._language) == ("i", "tr") else text[0].upper()
        return first + text[1:]

    def _word(self, argument: Any) -> Any:
        if not isinstance(argument, dict):
            return argument
        [(kind, given)] = argument.items()
        if not isinstance(given, list):
            return self._name(kind, given)
        *head, last = [self._name(kind.removesuffix("s"), item) for item in given]
        return (
            self.say("list-and", {"head": self._comma.join(head), "last": last}) if head else last
        )

    def _name(self, kind: str, number: int) -> str:
        if kind == "cell":
            return self._cell_names[number]
        if kind == "value":
            return write_line(self._size, [number])
        which, index = divmod(number, self._size)
        shape = _UNIT_KINDS[which]
        message_id = f"in-unit-{shape}" if kind == "in_unit" else f"unit-{shape}"
        return self.say(message_id, {"number": index + 1})
