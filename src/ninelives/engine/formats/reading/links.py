"""Finds the puzzles in links, wherever in a line these stand."""

from __future__ import annotations

from ninelives.engine.formats.reading.characters import DIGITS, capitals, made_of, words_of
from ninelives.engine.formats.reading.programs import is_packed
from ninelives.engine.formats.reading.symbols import (
    OBLONG_SIZE_OF,
    SIZE_OF,
    is_long_puzzle,
)
from ninelives.engine.formats.reading.variants import rules_named

OWN_ADDRESS = "#/play?"
_AROUND_LINKS = "<>()[]\"'`|,;"
# A shorter run of digits in a link is an identifier.
_SHORTEST_PUZZLE = 70


def has_link(text: str) -> bool:
    return (
        "://" in text
        or OWN_ADDRESS in text
        or 0 < text.find("/") < text.find("?") < text.rfind("=")
    )


def links_apart(text: str) -> tuple[list[str], list[str]]:
    """A line's links and its other words, as far as any comment."""
    links: list[str] = []
    others: list[str] = []
    for word in words_of(text, _AROUND_LINKS):
        is_comment = word.startswith("//") or (word[0] == "#" and not made_of(word[1:], DIGITS))
        if is_comment and not word.startswith(OWN_ADDRESS):
            break
        (links if has_link(word) else others).append(word)
    return links, others


def puzzle_in(link: str) -> str | None:
    """The first part that is meant for a puzzle, damaged or not. A solution comes last."""
    link = _unescaped(link).rstrip("!?:")
    if OWN_ADDRESS in link:
        for parameter in link.partition(OWN_ADDRESS)[2].split("&"):
            if parameter.startswith("puzzle="):
                return _without_full_stop(parameter[len("puzzle=") :])
        return None
    parts = [_without_full_stop(part) for part in words_of(link, "/?&#=:")]
    parts = [
        it for it in parts if is_packed(it) or (len(it) >= _SHORTEST_PUZZLE and is_long_puzzle(it))
    ]
    unsolved = [part for part in parts if not made_of(part, DIGITS[1:])]
    return (unsolved or parts)[0] if parts else None


def rules_in(link: str) -> list[str]:
    """The variants that a link's page or parameters name. Its host may offer many."""
    return rules_named((link.partition("://")[2] or link).partition("/")[2])


def _without_full_stop(part: str) -> str:
    """A dot is an empty cell too, so only the length tells."""
    for dots in (1, 3):
        length = len(part) - dots
        if part.endswith("." * dots) and (length in SIZE_OF or length in OBLONG_SIZE_OF):
            return part[:length]
    return part


def _unescaped(link: str) -> str:
    first, *rest = link.split("%")
    parts = [first]
    for part in rest:
        is_escape = len(part) > 1 and made_of(capitals(part[:2]), DIGITS + "ABCDEF") and part < "8"
        parts.append(chr(int(part[:2], 16)) + part[2:] if is_escape else "%" + part)
    return "".join(parts)
