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
from ninelives.engine.formats.reading.records import is_rule_key, judged, rules_of
from ninelives.engine.formats.reading.rows import HEX_ROW, LONGEST_CELL, Row
from ninelives.engine.formats.reading.symbols import Decoder, is_long_puzzle, tidy, wrong_length
from ninelives.engine.formats.reading.text import Text

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.formats.reading.found import Effort

_PUZZLE_KEYS = ("PUZZLE", "QUIZ", "QUIZZES", "GRID", "BOARD", "UNSOLVED")
# What lies under a key that holds one of these is about a puzzle, but is none.
_OTHER_KEYS = ("SOLUTION", "SOLVED", "ANSWER", "STEPS", "CANDIDATES", "NOTES", "SEED", "CURRENT")
_MARK_KEYS = ("MARKS", "PENCILMARKS")
_NEGATED_KEYS = ("UNSOLVED", "NOTSOLVED", "NOT_SOLVED", "UNANSWERED")
_ESCAPES = (("\\n", "\n"), ("\\r", ""), ("\\t", "\t"), ("\\/", "/"))
_TOKEN_EFFORT = 6
_MOST_CELLS = 256
# Of an array or an object, so many members are kept for judging their record.
_MOST_KEPT = 300
# So many puzzles of one record wait for its end, where a variant may yet be named.
_MOST_HELD = 4096
_LITERALS = {"null": None, "true": True, "false": False}
_LONGEST_NUMBER = 9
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
        self.is_at_rule = False  # The key is about the board.
        self.cells: list[str] = []
        self.count = 0
        self.expected = "key" if closer == "}" else "value"
        self.may_close = True
        self.finds_before = 0
        self.names_rule = False
        self.items: list[object] = []
        self.members: dict[str, object] = {}
        # Where this is passed over: the records in it, should it turn out to be unclosed.
        self.swallowed: list[tuple[int, dict[str, object]]] = []

    def keep(self, value: object) -> None:
        key = self.key.lower()
        if self.closer == "]":
            if len(self.items) < _MOST_KEPT:
                self.items.append(value)
        elif len(self.members) < _MOST_KEPT or self.is_at_rule:
            self.members[key] = value
            if (self.is_at_rule or key == "type") and rules_of({key: value}):
                self.names_rule = True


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

    def undecided(self) -> int:
        """How many of the latest finds are those of an open record, which may yet change them."""
        for record in self._stack:
            count = self._finds - record.finds_before
            if record.closer == "}" and (count <= _MOST_HELD or record.names_rule):
                return count
        return 0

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
            if self._is_puzzle_line(text):
                if stack:
                    yield from self._fail(_damage())
                yield from self._outside.add(line, text)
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

    def _is_puzzle_line(self, text: str) -> bool:
        """A value that was never closed must not swallow the plain puzzles after it."""
        if count_of(text, '"[]{},') or not is_long_puzzle(text.strip()):
            return False
        top = self._stack[-1] if self._stack else None
        return not top or top.expected != "value" or not _is_literal(text.strip())

    def _is_next_record(self, text: str) -> bool:
        """A record of JSON lines that was cut off must not swallow the one after it."""
        top = self._stack[-1]
        awaits_item = top.closer == "]" and top.expected == "value" and not top.passed_over
        return text[:2] in ('{"', "[[") and (top.count > 0 or not awaits_item)

    def _fail(self, error: EngineError) -> Effort:
        yield from self._outside.close()
        self._found_before = len(self._found)
        stack, self._stack[:] = self._stack[:], []
        for record in stack:
            # The rest of its rules may be lost, so its clues are no puzzle.
            if record.names_rule:
                self._withdraw(record)
                break
        self._found.append(Finding(self._line, None, error))
        for line, members in [it for container in stack for it in container.swallowed]:
            self._found += judged(line, members, [self._outside.word(line, str(members["puzzle"]))])

    def _withdraw(self, record: _Container) -> list[Finding]:
        """Take back the record's finds, as far as nobody has taken them."""
        count = self._finds - record.finds_before + len(self._found) - self._found_before
        start = max(0, len(self._found) - count)
        finds, self._found[start:] = self._found[start:], []
        return finds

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
            top.is_at_rule = is_rule_key(top.key.lower())
        elif mark == expected and mark in ":,":
            top.expected = "key" if mark + top.closer == ",}" else "value"
        elif expected == "value":
            top.expected, top.may_close = ",", True
            passed_over = top.passed_over or top.is_at_rule or _is_other_key(top.key)
            if top.key in _MARK_KEYS:
                # They are the puzzle only where nothing else is.
                is_in_board = len(self._stack) > 1 and self._stack[-2].key == "BOARD"
                passed_over = passed_over or is_in_board or "puzzle" in top.members
            if mark in ("[", "{"):
                self._open(mark, passed_over)
                return
            if not quoted and not _is_literal(token):
                raise _damage()
            top.keep(token if quoted else _literal(token))
            if not passed_over:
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
        if done.closer == "}" and not done.passed_over:
            self._judge(done, parent)
        if parent:
            parent.keep(done.members if done.closer == "}" else done.items)
            if done.passed_over and len(parent.swallowed) < _MOST_KEPT:
                is_record = parent.passed_over and isinstance(done.members.get("puzzle"), str)
                parent.swallowed += [(done.line, done.members)] if is_record else done.swallowed
        is_barren = self._barren and len(self._found) == self._found_before
        if not parent and done.closer == "}" and is_barren:
            self._found.append(refusal(done.line, "error-no-puzzles"))

    def _judge(self, record: _Container, parent: _Container | None) -> None:
        count = self._finds - record.finds_before + len(self._found) - self._found_before
        if not count and parent and parent.closer == "}" and "grid" not in record.members:
            # Rules that stand apart from the clues, as under `meta`, belong to the outer record.
            for key, value in rules_of(record.members).items():
                parent.members.setdefault(key, value)
                parent.names_rule = True
            return
        finds = self._withdraw(record)
        self._found += judged(record.line, record.members, finds)
        if len(finds) < count and rules_of(record.members):
            # Some of its puzzles have gone out without these rules.
            self._found.append(refusal(record.line, "error-board", field="variant"))
        self._barren = self._barren and not count and len(self._found) == self._found_before


def _is_other_key(key: str) -> bool:
    return any(word in key for word in _OTHER_KEYS) and not any(it in key for it in _NEGATED_KEYS)


def _literal(token: str) -> object:
    whole = token[:-2] if token.endswith(".0") else token
    if len(whole) <= _LONGEST_NUMBER and made_of(whole, DIGITS):
        return int(whole)
    return _LITERALS.get(token, token)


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
