"""JSON, scanned line by line with a stack.

A host's parser would hold a whole document, give no puzzle's line and lose every puzzle before a
fault. MicroPython's also accepts broken input, and keeps no order of keys.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.reading.characters import (
    DIGITS,
    capitals,
    count_of,
    made_of,
    parts_of,
)
from ninelives.engine.formats.reading.found import NESTING_LIMIT, Finding, refusal
from ninelives.engine.formats.reading.grids import could_be_small_puzzle
from ninelives.engine.formats.reading.rows import HEX_ROW, LONGEST_CELL, Row
from ninelives.engine.formats.reading.symbols import Decoder, tidy, wrong_length
from ninelives.engine.formats.reading.text import Text, is_long_puzzle

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.formats.reading.found import Effort

_PUZZLE_KEYS = ("PUZZLE", "QUIZ", "QUIZZES", "GRID", "BOARD")
# What lies under a key that holds one of these is about a puzzle, but is none.
_OTHER_KEYS = ("SOLUTION", "SOLVED", "ANSWER", "STEPS", "CANDIDATES", "NOTES", "SEED", "CURRENT")
_ESCAPES = (("\\n", "\n"), ("\\r", ""), ("\\t", "\t"), ("\\/", "/"))
_TOKEN_EFFORT = 6
_MOST_CELLS = 256
_LONGEST_BARE_CELL = len("null")
# Under a key that says nothing, only a text longer than this is searched for a puzzle.
_LONGEST_LABEL = 64


def starts_json(text: str) -> bool:
    """Whether a stripped line opens JSON, and not a title or a row in brackets."""
    rest = text[1:].lstrip()
    if text[:1] == "{":
        return rest[:1] in '"}'
    if text[:1] != "[" or rest[:1] not in '[{"-n' + DIGITS:
        return False
    return count_of(text, ',"{') > 0 or made_of(text, "[ \t")


def _damage() -> EngineError:
    return EngineError("error-markup", format="JSON")


class _Container:
    def __init__(self, closer: str, line: int, passed_over: bool, text: Text) -> None:
        self.closer = closer
        self.line = line
        self.passed_over = passed_over
        self.text = text
        self.key = ""
        self.cells: list[str] = []
        self.count = 0
        self.expected = "key" if closer == "}" else "value"
        self.may_close = True


class Json:
    """Takes the lines of one document after another. Rows outside any array go to `outside`."""

    def __init__(self, decoder: Decoder, found: list[Finding], outside: Text) -> None:
        self._decoder = decoder
        self._found = found
        self._outside = outside
        self._stack: list[_Container] = []
        self._recovering = False
        self._barren = False  # The open record has given nothing so far.
        self._found_before = 0  # the latest token
        self._line = 0

    def wants(self, text: str) -> bool:
        return bool(self._stack) or self._recovering or starts_json(text.strip())

    def close(self) -> Effort:
        if self._stack:
            yield from self._fail(_damage())

    def add(self, line: int, text: str) -> Effort:
        stack = self._stack
        if stack and stack[0].line == self._line and self._is_next_record(text):
            yield from self._fail(_damage())
        if not text.strip():
            return
        self._line = line
        if self._recovering and not stack and text.lstrip()[0] != "{" and text[0] != "[":
            return
        if not stack and text.lstrip()[0] == "{":
            yield from self._outside.close()
        try:
            for token, quoted in _tokens(text):
                self._found_before = len(self._found)
                yield from self._take(token, quoted)
                if len(self._found) > self._found_before:
                    self._barren = False
                yield len(token) + _TOKEN_EFFORT
        except EngineError as error:
            self._recovering = self._recovering or (bool(stack) and stack[0].line < line)
            yield from self._fail(error)

    def _is_next_record(self, text: str) -> bool:
        """A record of JSON lines that was cut off must not swallow the one after it."""
        top = self._stack[-1]
        awaits_item = top.closer == "]" and top.expected == "value" and not top.passed_over
        return text[:2] in ('{"', "[[") and (top.count > 0 or not awaits_item)

    def _fail(self, error: EngineError) -> Effort:
        yield from self._outside.close()
        self._stack.clear()
        self._found.append(Finding(self._line, None, error))

    def _take(self, token: str, quoted: bool) -> Effort:
        mark = "" if quoted else token
        if not self._stack:
            if mark in ("[", "{"):
                self._open(mark, False)
            elif mark != "," and not (self._recovering and mark in ("]", "}")):
                raise _damage()
            return
        top = self._stack[-1]
        expected, may_close, top.may_close = top.expected, top.may_close, False
        if mark == top.closer and may_close:
            yield from self._close(self._stack.pop())
        elif expected == "key" and quoted:
            top.key, top.expected = capitals(token), ":"
        elif mark == expected and mark in ":,":
            top.expected = "key" if mark + top.closer == ",}" else "value"
        elif expected == "value":
            top.expected, top.may_close = ",", True
            passed_over = top.passed_over or any(word in top.key for word in _OTHER_KEYS)
            if mark in ("[", "{"):
                self._open(mark, passed_over)
            elif not quoted and not _is_literal(token):
                raise _damage()
            elif not passed_over:
                yield from self._value(top, token, quoted)
        else:
            raise _damage()

    def _open(self, mark: str, passed_over: bool) -> None:
        if len(self._stack) == NESTING_LIMIT:
            raise EngineError("error-nesting", limit=NESTING_LIMIT)
        if not self._stack and mark == "{":
            self._barren = True
        text = Text(self._decoder, self._found)
        self._stack.append(_Container("]" if mark == "[" else "}", self._line, passed_over, text))

    def _value(self, top: _Container, token: str, quoted: bool) -> Effort:
        if top.key == "DATA_TYPE" and token != "rows":
            # Arrays of boxes or of columns would be misread as rows.
            raise _damage()
        for escape, symbol in _ESCAPES if "\\" in token else ():
            token = token.replace(escape, symbol)
        if top.closer == "]" and len(token) <= (LONGEST_CELL if quoted else _LONGEST_BARE_CELL):
            top.count += 1
            if top.count <= _MOST_CELLS:
                top.cells.append(tidy(token.strip()))
            return
        is_named = top.key in _PUZZLE_KEYS and quoted
        is_small = could_be_small_puzzle(list(token)) and top.key != "ID"
        if top.closer == "]" or is_named or is_small or _has_puzzle(token):
            before = len(self._found)
            for text in token.split("\n"):
                yield from top.text.add(self._line, text)
                yield len(text) + _TOKEN_EFFORT
            if top.closer == "}":
                yield from top.text.close()
                top.text = Text(self._decoder, self._found)
                if top.key == "PUZZLE" and len(self._found) == before:
                    self._found.append(wrong_length(self._line, token, len(token)))

    def _close(self, done: _Container) -> Effort:
        yield from done.text.close()
        parent = self._stack[-1] if self._stack else None
        if done.count > _MOST_CELLS:
            self._found.append(wrong_length(done.line, "", done.count))
        elif done.count and (not parent or parent.closer == "]" or done.count >= HEX_ROW[0]):
            row = Row(done.line, [cell or "." for cell in done.cells])
            text = parent.text if parent else self._outside
            yield from text.add_row(row)
            if parent and parent.closer == "}":
                yield from text.close()
        is_barren = self._barren and len(self._found) == self._found_before
        if not parent and done.closer == "}" and is_barren:
            self._found.append(refusal(done.line, "error-no-puzzles"))


def _tokens(text: str) -> Iterator[tuple[str, bool]]:
    """Each token of a line, and whether it stood in quotes. Escaped quotes matter to no puzzle."""
    text = text.replace("\\\\", "/").replace('\\"', "'")
    quotes = text.count('"')
    for index, part in enumerate(parts_of(text, '"')):
        if index % 2 == 0:
            for mark in "[]{}:,":
                part = part.replace(mark, " " + mark + " ")
            for word in parts_of(part, " "):
                for token in word.split():
                    yield token, False
        elif index == quotes:
            raise _damage()
        else:
            yield part, True


def _has_puzzle(token: str) -> bool:
    if len(token) <= _LONGEST_LABEL:
        return False
    return is_long_puzzle("".join(token.replace(",", "").replace("|", "").split()))


def _is_literal(token: str) -> bool:
    if token in ("null", "true", "false"):
        return True
    number, has_exponent, exponent = token.replace("E", "e").partition("e")
    whole, has_fraction, fraction = (number[1:] if number[:1] == "-" else number).partition(".")
    return (
        made_of(whole, DIGITS)
        and (whole == "0" or whole[0] != "0")
        and (not has_fraction or made_of(fraction, DIGITS))
        and (
            not has_exponent or made_of(exponent[1:] if exponent[:1] in "+-" else exponent, DIGITS)
        )
    )
