"""Finds the puzzles in links, wherever in a line these stand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import VARIANTS
from ninelives.engine.formats.reading.characters import (
    DIGITS,
    capitals,
    made_of,
    parts_of,
    words_of,
)
from ninelives.engine.formats.reading.maps import is_map
from ninelives.engine.formats.reading.programs import is_packed
from ninelives.engine.formats.reading.symbols import (
    OBLONG_SIZE_OF,
    SIZE_OF,
    is_long_puzzle,
)

if TYPE_CHECKING:
    from collections.abc import Generator

OWN_ADDRESS = "#/play?"
_AROUND_LINKS = "<>()[]\"'`|,;"
# A shorter run of digits in a link is an identifier.
_SHORTEST_PUZZLE = 70
_ESCAPED_SCHEME = "%3A%2F%2F"
_BARE_HOSTS = ("sudokupad.app/", "f-puzzles.com/")


def has_link(text: str) -> bool:
    return (
        "://" in text
        or OWN_ADDRESS in text
        or _ESCAPED_SCHEME in text
        or any(host in text for host in _BARE_HOSTS)
        or 0 < text.find("/") < text.find("?") < text.rfind("=")
    )


def links_apart(text: str) -> tuple[list[str], list[str]]:
    """A line's links and its other words, as far as any comment."""
    links: list[str] = []
    others: list[str] = []
    if "variant=" in text:
        # An address turns a plus into a space.
        for at, variant in enumerate(VARIANTS):
            for later in VARIANTS[at + 1 :]:
                text = text.replace(variant + " " + later, variant + "+" + later)
    for word in words_of(text, _AROUND_LINKS):
        is_comment = word.startswith("//") or (word[0] == "#" and not made_of(word[1:], DIGITS))
        if is_comment and not word.startswith(OWN_ADDRESS):
            break
        (links if has_link(word) else others).append(word)
    return links, others


def puzzle_in(link: str) -> str | None:
    """The first part that is meant for a puzzle, damaged or not. A solution comes last."""
    if OWN_ADDRESS in link:
        puzzle = own_parameters(link).get("puzzle")
        return puzzle and _without_full_stop(puzzle)
    parts = [part for part in parts_of_link(link) if not is_map(part)]
    parts = [
        it for it in parts if is_packed(it) or (len(it) >= _SHORTEST_PUZZLE and is_long_puzzle(it))
    ]
    unsolved = [part for part in parts if not made_of(part, DIGITS[1:])]
    return (unsolved or parts)[0] if parts else None


def parts_of_link(link: str) -> list[str]:
    return [_without_full_stop(part) for part in words_of(link.rstrip("!?:"), "/?&#=:")]


def own_parameters(link: str) -> dict[str, str]:
    """Only a puzzle may end in a dot of its own."""
    pairs = [it.partition("=") for it in link.rstrip("!?:").partition(OWN_ADDRESS)[2].split("&")]
    return {key: it if key == "puzzle" else it.rstrip(".") for key, _, it in reversed(pairs)}


def _without_full_stop(part: str) -> str:
    """A dot is an empty cell too, so only the length tells."""
    for dots in (1, 3):
        length = len(part) - dots
        if part.endswith("." * dots) and (length in SIZE_OF or length in OBLONG_SIZE_OF):
            return part[:length]
    return part


def unescaped(link: str) -> Generator[int, None, str]:
    parts: list[str] = []
    for part in parts_of(link, "%"):
        is_escape = len(part) > 1 and made_of(capitals(part[:2]), DIGITS + "ABCDEF") and part < "8"
        if parts:
            part = chr(int(part[:2], 16)) + part[2:] if is_escape else "%" + part
        parts.append(part)
        yield 4
    return "".join(parts)
