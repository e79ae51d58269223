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
from ninelives.engine.formats.reading.symbols import Decoder, is_long_puzzle, tidy, wrong_length
from ninelives.engine.formats.reading.text import Text
from ninelives.engine.formats.reading.variants import (
    JIGSAW,
    are_boxes,
    rule_of_key,
    rules_named,
    variant,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.formats.reading.found import Effort

_PUZZLE_KEYS = ("PUZZLE", "QUIZ", "QUIZZES", "GRID", "BOARD", "UNSOLVED")
# What lies under a key that holds one of these is about a puzzle, but is none.
_OTHER_KEYS = ("SOLUTION", "SOLVED", "ANSWER", "STEPS", "CANDIDATES", "NOTES", "SEED", "CURRENT")
_NEGATED_KEYS = ("UNSOLVED", "NOTSOLVED", "NOT_SOLVED", "UNANSWERED")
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
        self.finds_before = 0
        # What stands under each key that names a variant's rule, and where the next value goes.
        self.rules: dict[str, list[str]] = {}
        self.rule_values: list[str] | None = None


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
        self._failed_line = 0
        self._finds = 0

    def is_undecided(self) -> bool:
        """Whether the latest find is that of an open record, which may yet name a variant."""
        return any(it.closer == "}" and self._finds == it.finds_before + 1 for it in self._stack)

    def wants(self, text: str) -> bool:
        return bool(self._stack) or self._recovering or starts_json(text.strip())

    def close(self) -> Effort:
        if self._stack:
            yield from self._fail(_damage())

    def add(self, line: int, text: str) -> Effort:
        """A long line may come in several parts, each cut between two tokens."""
        stack = self._stack
        if line == self._failed_line:
            return
        if line != self._line:
            if stack and stack[0].line == self._line and self._is_next_record(text):
                yield from self._fail(_damage())
            if not text.strip():
                return
            self._line = line
            if self._recovering and not stack and text.lstrip()[0] != "{" and text[0] != "[":
                self._failed_line = line
                return
            if not stack and text.lstrip()[0] == "{":
                yield from self._outside.close()
        try:
            for token, quoted in _tokens(text):
                self._found_before = len(self._found)
                yield from self._take(token, quoted)
                self._finds += len(self._found) - self._found_before
                if len(self._found) > self._found_before:
                    self._barren = False
                yield len(token) + _TOKEN_EFFORT
        except EngineError as error:
            self._recovering = self._recovering or (bool(stack) and stack[0].line < line)
            self._failed_line = line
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
            passed_over = top.passed_over or _is_other_key(top.key)
            values, rule = top.rule_values, rule_of_key(top.key)
            if rule and not passed_over:
                values, passed_over = top.rules.setdefault(rule, []), True
            if mark in ("[", "{"):
                self._open(mark, passed_over)
                self._stack[-1].rule_values = values
            elif not quoted and not _is_literal(token):
                raise _damage()
            elif values is not None:
                if len(values) <= _MOST_CELLS:
                    values.append(token)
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
        self._stack[-1].finds_before = self._finds

    def _value(self, top: _Container, token: str, quoted: bool) -> Effort:
        if top.key == "DATA_TYPE" and token != "rows":
            # Arrays of boxes or of columns would be misread as rows.
            raise _damage()
        if top.key in ("VARIANT", "TYPE"):
            top.rules.update({rule: [token] for rule in rules_named(token)})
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
        rules = sorted([rule for rule, values in done.rules.items() if _applies(rule, values)])
        if rules:
            # The record's puzzles are withdrawn, as far as nobody has taken them.
            self._found[max(0, len(self._found) - self._finds + done.finds_before) :] = []
            self._found.append(variant(done.line, rules))
            self._barren = False
        is_barren = self._barren and len(self._found) == self._found_before
        if not parent and done.closer == "}" and is_barren:
            self._found.append(refusal(done.line, "error-no-puzzles"))


def _is_other_key(key: str) -> bool:
    return any(word in key for word in _OTHER_KEYS) and not any(it in key for it in _NEGATED_KEYS)


def _applies(rule: str, values: list[str]) -> bool:
    if all(value in ("", "0", "false", "null") for value in values):
        return False
    return rule != JIGSAW or not are_boxes(values if len(values) == 81 else list("".join(values)))


def last_cut(text: str) -> int:
    """The place after the last comma that is in no string, or 0."""
    text = text.replace("\\\\", "//").replace('\\"', "''")
    end, in_string = len(text), text.count('"') % 2 == 1
    while end > 0:
        start = text.rfind('"', 0, end)
        comma = -1 if in_string else text.rfind(",", start + 1, end)
        if comma >= 0:
            return comma + 1
        end, in_string = start, not in_string
    return 0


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
    if len(token) <= _LONGEST_LABEL or "://" in token:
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
