"""Maps of a jigsaw's regions: a symbol for each cell, beside the clues or below them."""

from __future__ import annotations

from ninelives.engine.board.board import BOXES
from ninelives.engine.board.lines import read_line
from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.reading.characters import (
    DIGITS,
    LETTERS,
    capitals,
    made_of,
    words_of,
)
from ninelives.engine.formats.reading.found import Finding, on_board
from ninelives.engine.formats.variants import parts

_SIZE_OF = {size * size: size for size in BOXES}
_MOST_SLIPS = 2


def are_boxes(regions: list[str]) -> bool:
    size = _SIZE_OF.get(len(regions))
    if not size:
        return False
    wide, high = BOXES[size]
    pairs = {(it, at // size // high, at % size // wide) for at, it in enumerate(regions)}
    return len(pairs) == len(set(regions)) == size


def is_map(word: str, size: int = 0) -> bool:
    """Whether the symbols map regions other than boxes: about equal in number, and together.

    With a `size`, a symbol or two may be lost or spare.
    """
    slack = _MOST_SLIPS if size else 0
    size = size or _SIZE_OF.get(len(word), 0)
    if not size or abs(len(word) - size * size) > slack:
        return False
    slips = _MOST_SLIPS if size > 4 else 0
    if word.count(".") > size + slips or word.count("0") > size + slips:
        return False
    if sum([abs(word.count(it) - size) for it in set(word)]) > (size + 2) * bool(slips):
        return False
    across = sum([word[at] == word[at - 1] for at in range(len(word)) if at % size])
    down = sum([word[at] == word[at - size] for at in range(size, len(word))])
    is_joined = across > 0 and down > 0 and across + down >= size * (size - 1) - 2 * slips
    return is_joined and not are_boxes(list(word))


def with_map(clues: Finding, regions: str, line: int) -> Finding:
    """The jigsaw of some clues and the map on that line. Any other rule of the clues stays."""
    size, cells = read_line(clues.puzzle or "")
    try:
        definition = clues.board.definition.copy() if clues.board else {}
        definition.pop("box", None)
        definition["regions"] = parts.regions_of(size, [ord(symbol) for symbol in regions])
        return on_board(clues.line, definition, cells)
    except EngineError as error:
        return Finding(line, None, error)


def lettered_row(text: str, is_first: bool) -> str:
    """A row of a map in letters, in digits; or nothing. A first row must not pass for a word."""
    row = capitals("".join(words_of(text, "|,;")))
    if len(row) not in (6, 9) or not made_of(row, LETTERS[: len(row)]):
        return ""
    if is_first and sum([a == b for a, b in zip(row, row[1:])]) < 2:
        return ""
    return "".join([DIGITS[1 + LETTERS.index(letter)] for letter in row])


def clashes_only_in_boxes(puzzle: str) -> bool:
    """As a jigsaw's clues nearly always do."""
    size = _SIZE_OF.get(len(puzzle))
    if not size:
        return False
    wide, high = BOXES[size]
    clues = [(it, at // size, at % size) for at, it in enumerate(puzzle) if it != "."]
    if len({(it, row // high, column // wide) for it, row, column in clues}) == len(clues):
        return False
    return len({it[:2] for it in clues}) == len({(it[0], it[2]) for it in clues}) == len(clues)
