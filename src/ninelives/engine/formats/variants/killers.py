"""The two forms in which forums pass on 9×9 killers. A sum of 0 is no cage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.variants.diagonal import diagonals
from ninelives.engine.formats.variants import parts

if TYPE_CHECKING:
    from ninelives.engine.board.protocol import BoardDefinition
    from ninelives.engine.formats.variants.parts import Decoded

_FORM = "Killer"
_SUMS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij"
# Rows down, and columns to the right.
_ARROWS = {
    "<": (0, -1),
    ">": (0, 1),
    "^": (-1, 0),
    "v": (1, 0),
    "`": (-1, -1),
    "'": (-1, 1),
    ",": (1, -1),
    ".": (1, 1),
}
SHORT_SYMBOLS = _SUMS + "".join(_ARROWS)


def decode_short_killer(text: str) -> Decoded:
    """A character for each cell: its cage's sum, or an arrow to another cell of its cage."""
    text = text.strip()
    parts.check_count(_FORM, len(text), 81)
    for symbol in text:
        if symbol not in SHORT_SYMBOLS:
            raise parts.unreadable(_FORM, symbol)
    heads = [_head(text, cell) for cell in range(81)]
    sums = [_SUMS.index(text[head]) for head in heads]
    return _killer({"box": [3, 3]}, heads, sums)


def _head(text: str, start: int) -> int:
    cell = start
    for _ in text:
        if text[cell] not in _ARROWS:
            return cell
        down, right = _ARROWS[text[cell]]
        row, column = cell // 9 + down, cell % 9 + right
        if not (0 <= row < 9 and 0 <= column < 9):
            raise parts.refusal_at("error-cage-arrow", 9, cell)
        cell = row * 9 + column
    # The arrows run in a circle.
    raise parts.refusal_at("error-cage-no-sum", 9, start)


def decode_long_killer(text: str) -> Decoded:
    """`3x3::k:`, or `3x3:d:k:` with diagonals, then each cell's sum × 256 + cage and a colon."""
    fields = [field.strip() for field in text.strip().rstrip(":").split(":")]
    header = ":".join(fields[:3])
    definition: BoardDefinition = {"box": [3, 3]}
    if header == "3x3:d:k":
        definition["extra_units"] = diagonals(9)
    elif header != "3x3::k":
        raise parts.unreadable(_FORM, header)
    parts.check_count(_FORM, len(fields) - 3, 81)
    numbers = [parts.read_number(_FORM, field) for field in fields[3:]]
    return _killer(definition, [it % 256 for it in numbers], [it // 256 for it in numbers])


def _killer(definition: BoardDefinition, labels: list[int], sums: list[int]) -> Decoded:
    cages = parts.cages_of(9, labels, sums)
    if cages:
        definition["cages"] = cages
    return definition, [0] * 81
