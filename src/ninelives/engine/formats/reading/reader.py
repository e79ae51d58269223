"""Finds the puzzles in a text, by its content alone, holding only a few lines at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.characters import plain
from ninelives.engine.formats.reading.found import LINE_LIMIT, Finding, refusal
from ninelives.engine.formats.reading.json_text import Json
from ninelives.engine.formats.reading.symbols import Decoder
from ninelives.engine.formats.reading.text import Text
from ninelives.engine.formats.reading.xml_text import Xml

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ninelives.engine.formats.reading.found import Effort

_LINE_EFFORT = 20


class Reader:
    """Takes a text line by line, each in any number of parts, and gathers what it finds."""

    def __init__(self) -> None:
        self.has_ended = False
        self._found: list[Finding] = []
        decoder = Decoder()
        self._text = Text(decoder, self._found)
        self._json = Json(decoder, self._found, self._text)
        self._xml = Xml(self._found, self._text)
        self._number = 0
        self._parts: list[str] = []
        self._length = 0

    def add(self, part: str) -> None:
        self._length += len(part)
        if self._length <= LINE_LIMIT:
            self._parts.append(plain(part))

    def end_line(self) -> Effort:
        line, length = "".join(self._parts), self._length
        self._number, self._parts, self._length = self._number + 1, [], 0
        if self.has_ended:
            return
        if length > LINE_LIMIT:
            self.has_ended = True
            yield from self._text.close()
            self._found.append(refusal(self._number, "error-line-too-long", limit=LINE_LIMIT))
        elif self._xml.wants(line):
            yield from self._xml.add(self._number, line)
        elif self._json.wants(line):
            yield from self._json.add(self._number, line)
        else:
            yield from self._text.add(self._number, line)
        yield length + _LINE_EFFORT

    def close(self) -> Effort:
        if not self.has_ended:
            self.has_ended = True
            yield from self._text.close()
            yield from self._json.close()
            self._xml.close()

    def take(self, most: int | None = None) -> list[Finding]:
        """The earliest finds not yet taken. Not to be called while a line is being read."""
        taken = self._found[:most]
        self._found[:most] = []
        return taken


def read(lines: Iterable[str]) -> Iterator[Finding]:
    """Yield each puzzle, or the problem in its place, in order. A text with neither yields none."""
    reader = Reader()
    for line in lines:
        reader.add(line)
        for _ in reader.end_line():
            pass
        yield from reader.take()
        if reader.has_ended:
            return
    for _ in reader.close():
        pass
    yield from reader.take()
