"""What a line holds in a link, in another program's code, or as a variant."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.characters import count_of
from ninelives.engine.formats.reading.forms import before_comment, form_in, form_words
from ninelives.engine.formats.reading.found import Finding, refusal
from ninelives.engine.formats.reading.links import (
    OWN_ADDRESS,
    own_parameters,
    parts_of_link,
    puzzle_in,
    unescaped,
)
from ninelives.engine.formats.reading.maps import is_map, with_map
from ninelives.engine.formats.reading.packed_links import PACKED_START, packed_in
from ninelives.engine.formats.reading.programs import hodoku, is_packed, unpack
from ninelives.engine.formats.reading.symbols import LONG_WORD, is_long_puzzle
from ninelives.engine.formats.reading.variants import variant_within, with_fields

if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    # Reads a puzzle line.
    ReadWord = Callable[[int, str], Finding]

LONGEST_LINKED_LINE = 20_000
_MOST_WORDS = 600


def forms_in(line: int, text: str) -> Generator[int, None, list[Finding]]:
    """The puzzles in the forms that may hold any punctuation, and so are sought first."""
    is_short = len(text) <= LONGEST_LINKED_LINE
    if PACKED_START not in text and not (is_short and count_of(text, ":#^<%|")):
        return []
    text = before_comment(text)
    if "%" in text:
        # A link that was passed on inside another is escaped twice.
        text = yield from unescaped((yield from unescaped(text)))
    found = yield from packed_in(line, text)
    for word in form_words(text) if is_short and not found else ():
        form = form_in(line, word)
        found += [form] if form else []
        yield len(word)
    return found


def in_link(line: int, link: str, read_word: ReadWord) -> Generator[int, None, Finding | None]:
    link = yield from unescaped(link)
    puzzle = puzzle_in(link)
    if puzzle is None:
        return None
    if OWN_ADDRESS in link:
        given = own_parameters(link)
        if given.get("board"):
            return with_fields(Finding(line, puzzle), {"board_code": given["board"]})
        return with_fields(read_word(line, puzzle), {"variant": given.get("variant")})
    found = (yield from unpack(line, puzzle)) if is_packed(puzzle) else read_word(line, puzzle)
    # Its host may offer many variants, so only the page and the parameters count.
    variant = variant_within((link.partition("://")[2] or link).partition("/")[2])
    maps = [part for part in parts_of_link(link) if is_map(part)]
    if found.board or not (variant or maps):
        return found
    return with_fields(found, {"variant": variant, "regions": maps[0] if maps else None})


def in_words(
    line: int, text: str, words: list[str], read_word: ReadWord
) -> Generator[int, None, list[Finding]]:
    if len(text) < LONG_WORD or len(words) > _MOST_WORDS:
        return []
    maps = [word for word in words if is_map(word)]
    if maps:
        clues = [it for it in words if it not in maps and (is_long_puzzle(it) or len(it) == 16)]
        if not clues:
            # As any map, it is joined with the clues above.
            return [Finding(line, maps[0])]
        finds = [read_word(line, word) for word in clues]
        first = ([it for it in finds if "." in (it.puzzle or ".")] or finds)[0]
        if first.puzzle and len(first.puzzle) != len(maps[0]):
            return [refusal(line, "error-read-map")]
        return [with_map(first, maps[0], line) if first.puzzle else first]
    found = []
    for word in filter(is_packed, words):
        found.append((yield from unpack(line, word)))
    position = hodoku(line, text) if "+" in text or ":" in text else None
    return [position] if position else found
