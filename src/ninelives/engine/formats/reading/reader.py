"""Finds the puzzles in a text, by its content alone, holding only a few lines at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.characters import plain
from ninelives.engine.formats.reading.checking import Checker
from ninelives.engine.formats.reading.found import LINE_LIMIT, Finding, refusal
from ninelives.engine.formats.reading.json_text import Json, last_cut
from ninelives.engine.formats.reading.spaced import Spaced
from ninelives.engine.formats.reading.symbols import Decoder
from ninelives.engine.formats.reading.text import Text
from ninelives.engine.formats.reading.xml_text import Xml

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ninelives.engine.formats.reading.found import Effort

_LINE_EFFORT = 20
# JSON and XML on one line are read as they come, each time so much more has gathered.
_STRETCH = 16_384


class Reader:
    """Takes a text line by line, each in any number of parts, and gathers what it finds."""

    def __init__(self, is_live: bool = False, variant: str = "") -> None:
        """A live text is one whose writer may wait for each answer."""
        self._is_live = is_live
        self.has_ended = False
        self._found: list[Finding] = []
        decoder = Decoder()
        self._text = Text(decoder, self._found)
        self._json = Json(decoder, self._found, self._text)
        self._xml = Xml(self._found, self._text)
        self._spaced = Spaced(self._text)
        self._number = 1
        self._parts: list[str] = []
        self._length = 0
        self._fresh = 0  # characters since the last try to read a stretch
        self._markup: Json | Xml | None = None  # what has had the start of this line
        self._checker = Checker(variant)
        self._has_found = False

    def add(self, part: str) -> Effort:
        if self.has_ended:
            return
        self._length += len(part)
        self._fresh += len(part)
        if self._length > LINE_LIMIT:
            self.has_ended = True
            yield from self._spaced.settle()
            yield from self._text.close()
            self._found.append(refusal(self._number, "error-line-too-long", limit=LINE_LIMIT))
            yield from self._check()
            return
        self._parts.append(plain(part))
        if self._fresh > _STRETCH:
            self._fresh = 0
            yield from self._read_stretch()

    def _read_stretch(self) -> Effort:
        if not self._markup and not self._markup_of("".join(self._parts[:2])):
            return
        text = "".join(self._parts)
        markup = self._markup or self._markup_of(text)
        cut = text.rfind("<") if markup is self._xml else last_cut(text)
        if markup and cut > 0:
            self._markup, self._parts, self._length = markup, [text[cut:]], len(text) - cut
            yield from self._spaced.settle()
            yield from markup.add(self._number, text[:cut])
            yield from self._check()

    def _markup_of(self, text: str) -> Json | Xml | None:
        if self._xml.wants(text):
            return self._xml
        return self._json if self._json.wants(text) else None

    def end_line(self) -> Effort:
        if self.has_ended:
            return
        line = "".join(self._parts)
        markup = self._markup or self._markup_of(line)
        if markup:
            yield from self._spaced.settle()
        yield from (markup or self._spaced).add(self._number, line)
        self._number, self._parts, self._markup = self._number + 1, [], None
        self._length = self._fresh = 0
        yield from self._check()
        yield len(line) + _LINE_EFFORT

    def close(self) -> Effort:
        if not self.has_ended:
            self.has_ended = True
            yield from self._spaced.settle()
            yield from self._text.close()
            yield from self._json.close()
            self._xml.close()
            if self._text.barren_link and not (self._has_found or self._found):
                self._found.append(self._text.barren_link)
            yield from self._check()

    def _check(self) -> Effort:
        found = self._found
        end = max(0, len(found) - (0 if self.has_ended else self._json.undecided()))
        decided, found[:end] = found[:end], []
        for each in decided:
            self._has_found = self._has_found or not each.mention
            yield from self._checker.add(each)
        if self.has_ended:
            yield from self._checker.close()
        elif self._is_live:
            yield from self._checker.hurry()

    def take(self, most: int | None = None) -> list[Finding]:
        """The earliest finds not yet taken. Not to be called while a line is being read."""
        ready = self._checker.ready
        taken = ready[:most]
        ready[: len(taken)] = []
        return taken


def read(parts: Iterable[str], is_live: bool = False, variant: str = "") -> Iterator[Finding]:
    """Yield each puzzle, or the problem in its place. A part ends its line with LF, or not yet."""
    reader = Reader(is_live, variant)
    for part in parts:
        _finish(reader.add(part.rstrip("\n")))
        if part.endswith("\n"):
            _finish(reader.end_line())
        yield from reader.take()
        if reader.has_ended:
            return
    _finish(reader.end_line())
    _finish(reader.close())
    yield from reader.take()


def _finish(effort: Effort) -> None:
    for _ in effort:
        pass
