"""OpenSudoku's XML, scanned tag by tag. Entities are never expanded.

MicroPython has no XML parser, nor has a worker. CPython's would stop at the first fault.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.characters import capitals, parts_of
from ninelives.engine.formats.reading.found import NESTING_LIMIT, Finding, refusal
from ninelives.engine.formats.reading.programs import opensudoku
from ninelives.engine.formats.reading.symbols import is_long_puzzle

if TYPE_CHECKING:
    from ninelives.engine.formats.reading.found import Effort
    from ninelives.engine.formats.reading.text import Text

_STARTS = ("<?XML", "<!--", "<!DOCTYPE", "<OPENSUDOKU", "<GAME", "<SUDOKU", "<PUZZLE")
_ENDS = (("!--", "-->"), ("![CDATA[", "]]>"))
_LONGEST_OPENING = len("![CDATA[ ")
_TAG_EFFORT = 20
_LONGEST_TAG = 10_000


class Xml:
    """Reads `<game data="…"/>`, and puzzle lines that are the text of a `<puzzle>`."""

    def __init__(self, found: list[Finding], outside: Text) -> None:
        self._found = found
        self._outside = outside
        self._open: list[str] = []
        self._tag: str | None = None  # what has come since an unclosed "<"
        self._tag_line = 0
        self._line = 0
        self._given_up = False

    def wants(self, text: str) -> bool:
        if self._open or self._tag is not None:
            return True
        return "<" in text and any(capitals(text.lstrip()).startswith(it) for it in _STARTS)

    def close(self) -> None:
        if (self._open or self._tag is not None) and not self._given_up:
            self._damage(self._line if self._tag is None else self._tag_line)

    def add(self, line: int, text: str) -> Effort:
        yield from self._outside.close()
        self._line = line
        for index, piece in enumerate(parts_of(text, "<")):
            if self._given_up:
                return
            yield 2 * len(piece) + _TAG_EFFORT
            # A comment that runs into another was never closed, and may have hidden puzzles.
            in_comment = self._tag and _end_of(self._tag) != ">"
            if index and (not in_comment or _end_of(piece) == _end_of(self._tag or "")):
                if self._tag is not None:
                    self._damage(self._tag_line)
                self._tag, self._tag_line = "", line
            if self._tag is not None:
                piece = self._continue_tag(self._tag, piece)
            if self._open[-1:] == ["PUZZLE"] and is_long_puzzle(piece.strip()):
                self._found.append(self._outside.word(line, piece.strip()))

    def _continue_tag(self, begun: str, piece: str) -> str:
        """Return the text after the tag, if it ends in this piece."""
        end = _end_of(begun or piece)
        inside, ended, after = piece.partition(end)
        if not ended:
            # Of a comment, only the opening matters.
            self._tag = begun + piece + " " if end == ">" else (begun or piece)[:_LONGEST_OPENING]
            if len(self._tag) > _LONGEST_TAG:
                self._damage(self._tag_line)
                self._tag = None
            return ""
        self._tag = None
        if (begun + inside)[:1] not in "!?":
            self._element(begun + inside)
        return after

    def _element(self, tag: str) -> None:
        name = capitals((tag.strip("/").split() or [""])[0])
        if tag[0] == "/":
            if self._open[-1:] != [name]:
                self._damage(self._tag_line)
            while name in self._open and self._open.pop() != name:
                pass
            return
        data = _attribute(tag, "DATA")
        if name == "GAME" or is_long_puzzle(data or ""):
            if data is None:
                self._damage(self._tag_line)
            elif capitals(data.lstrip()).startswith("VERSION"):
                self._found.append(opensudoku(self._tag_line, data))
            else:
                self._found.append(self._outside.word(self._tag_line, "".join(data.split())))
        if tag[-1] != "/":
            self._open.append(name)
            if len(self._open) > NESTING_LIMIT:
                self._found.append(refusal(self._line, "error-nesting", limit=NESTING_LIMIT))
                self._given_up = True

    def _damage(self, line: int) -> None:
        self._found.append(refusal(line, "error-markup", format="XML"))


def _end_of(tag: str) -> str:
    for start, end in _ENDS:
        if tag.startswith(start):
            return end
    return ">"


def _attribute(tag: str, wanted: str) -> str | None:
    while True:
        before, _, rest = tag.partition("=")
        rest = rest.lstrip()
        if rest[:1] not in ('"', "'"):
            return None
        value, closed, tag = rest[1:].partition(rest[0])
        if closed and capitals(before).split()[-1:] == [wanted]:
            return value
