"""Tells a comment after `#` or `//` from a puzzle's number, and from a puzzle after the mark."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.characters import DIGITS, count_of, made_of
from ninelives.engine.formats.reading.rows import QUOTES, SEPARATORS
from ninelives.engine.formats.reading.symbols import is_long_puzzle

if TYPE_CHECKING:
    from collections.abc import Callable, Generator

_LONGEST_SERIAL = 7  # digits, in the number of a puzzle in a list
_WORDS_PER_PAUSE = 32


def those(words: list[str], test: Callable[[str], bool]) -> Generator[int, None, list[str]]:
    chosen: list[str] = []
    for start in range(0, len(words), _WORDS_PER_PAUSE):
        some = words[start : start + _WORDS_PER_PAUSE]
        chosen.extend(filter(test, some))
        yield sum(map(len, some)) // 4
    return chosen


def _has_long_puzzle(text: str) -> Generator[int, None, bool]:
    return bool((yield from those(text.split(), is_long_puzzle)))


def is_serial(word: str) -> bool:
    return len(word) <= _LONGEST_SERIAL and made_of(word, DIGITS)


def without_comment(text: str) -> Generator[int, None, str]:
    start = text.lstrip(" \t" + QUOTES)
    number = start.split(None, 1)[0][1:].rstrip(":.,") if start.startswith("#") else ""
    # "#12" before a puzzle numbers it.
    if is_serial(number) and len(start.split(None, 1)) > 1:
        rest = start.split(None, 1)[1]
        if (yield from _has_long_puzzle(rest)):
            return (yield from _before_comment(rest))
    return "" if start[:1] == "#" or start[:2] == "//" else (yield from _before_comment(text))


def _before_comment(text: str) -> Generator[int, None, str]:
    for mark in ("#", "//"):
        before, _, after = text.partition(mark)
        # A field such as #N/A is a spreadsheet's error, not a comment.
        if before[-1:] in SEPARATORS and count_of(after, SEPARATORS):
            continue
        # In "Puzzle #3: 4..1" the puzzle comes after the mark.
        if not (yield from _has_long_puzzle(after)) or (yield from _has_long_puzzle(before)):
            text = before
    return text
