"""Where the commands get their puzzles: an argument, a file or standard input."""

from __future__ import annotations

import codecs
import io
import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from ninelives.engine.errors import EngineError
from ninelives.engine.formats.lines import read_line, write_line
from ninelives.messages import say

LINE_LIMIT = 10_000
_LINE_LENGTHS = (16, 81, 256)
# UTF-32's marks come first, because one of them starts with UTF-16's.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)
_FILE_NAME = re.compile(r"[/\\]|\.(?![a-f]+$)[a-z]{2,10}$", re.IGNORECASE)
_PUZZLE_SYMBOL = re.compile(r"[.0-9a-f\s]", re.IGNORECASE)
_PUZZLE_SHARE = 0.8
_STANDARD_INPUT = 0
_END_OF_DOS_FILE = "\x1a"


class Entry(NamedTuple):
    """A clean puzzle line, or else the problem that was found in its place."""

    puzzle: str | None
    problem: str | None = None


def read_puzzles(source: str) -> Iterator[Entry]:
    """Yield the puzzles of a source one by one. A source that cannot be read is a problem too."""
    if source != "-" and _is_puzzle_text(source):
        lines = source.strip().splitlines()
        yield from _entries(iter(lines), numbered=len(lines) > 1)
        return
    try:
        with open(_STANDARD_INPUT if source == "-" else source, "rb") as stream:
            yield from _entries(_decoded_lines(stream), numbered=True)
    except OSError as error:
        yield Entry(None, say("error-file", path=source, reason=error.strerror or str(error)))


def _is_puzzle_text(source: str) -> bool:
    """Tell a puzzle, even a mistyped one, from the name of a file, even a missing one."""
    if os.path.exists(source) or _FILE_NAME.search(source):
        return False
    return len(_PUZZLE_SYMBOL.findall(source)) >= _PUZZLE_SHARE * len(source)


def _decoded_lines(stream: io.BufferedReader) -> Iterator[str]:
    text = io.TextIOWrapper(stream, encoding=_encoding(stream.peek(4)[:4]), errors="replace")
    while line := text.readline(LINE_LIMIT + 1):
        yield line.removesuffix("\n")


def _encoding(start: bytes) -> str:
    for marks, encoding in _MARKS:
        if start.startswith(marks):
            return encoding
    # Without a mark, the zero bytes around a first ASCII character tell.
    if start.count(0) == 3:
        return "utf-32-be" if start[0] == 0 else "utf-32-le"
    if 0 in start[:2]:
        return "utf-16-be" if start[0] == 0 else "utf-16-le"
    return "utf-8"


def _entries(lines: Iterator[str], numbered: bool) -> Iterator[Entry]:
    def problem(number: int, message_id: str, **arguments: str | int) -> Entry:
        reason = say(message_id, **arguments)
        return Entry(
            None, say("error-on-line", line=str(number), reason=reason) if numbered else reason
        )

    found = False
    for number, line in enumerate(lines, 1):
        if len(line) > LINE_LIMIT:
            yield problem(number, "error-line-too-long", limit=LINE_LIMIT)
            return
        # Files joined end to end have byte order marks in the middle too.
        words = line.strip("\ufeff" + _END_OF_DOS_FILE).partition("#")[0].split()
        if not words:
            continue
        found = True
        for text in _puzzle_texts(words):
            try:
                yield Entry(write_line(*read_line(text)))
            except EngineError as error:
                yield problem(number, error.message_id, **error.arguments)
    if not found:
        yield Entry(None, say("error-no-puzzles"))


def _puzzle_texts(words: list[str]) -> list[str]:
    """A line's puzzles. Ratings, names and solutions beside a puzzle are passed over."""
    first = words[0]
    if len(first) not in _LINE_LENGTHS:
        return ["".join(words)]
    return [first] + [word for word in words[1:] if len(word) == len(first) and "." in word]
