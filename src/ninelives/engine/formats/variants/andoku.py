"""Andoku's lines: `clues|regions|extra`, where the last two may be empty or left out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.lines import read_cells, write_line
from ninelives.engine.board.variants.diagonal import diagonals
from ninelives.engine.board.variants.windoku import windows
from ninelives.engine.formats.variants import parts

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.board.protocol import BoardDefinition
    from ninelives.engine.formats.variants.parts import Decoded

_FORM = "Andoku"
_LACKING = {"P": "percent", "C": "colour groups"}


def decode_andoku(text: str) -> Decoded:
    """A 9×9 puzzle. The extra is `X` for diagonals or `H` for windows."""
    line, regions, extra = (text.strip().split("|", 2) + ["", ""])[:3]
    parts.check_count(_FORM, len(line), 81)
    clues = read_cells(9, line)
    definition: BoardDefinition = {"box": [3, 3]}
    if regions:
        parts.check_count(_FORM, len(regions), 81)
        labels = [parts.read_number(_FORM, digit) for digit in regions]
        definition = parts.shape_of(9, labels)
    if extra == "X":
        definition["extra_units"] = diagonals(9)
    elif extra == "H":
        definition["extra_units"] = windows()
    elif extra in _LACKING:
        raise parts.lacking([_LACKING[extra]])
    elif extra:
        raise parts.unreadable(_FORM, extra)
    return definition, clues


def encode_andoku(board: Board, clues: list[int]) -> str:
    """For a 9×9 board without cages, and with diagonals or windows but not both."""
    regions = "".join([str(region + 1) for region in board.definition.get("regions", [])])
    extra = "X" * ("diagonal" in board.kinds) + "H" * ("window" in board.kinds)
    return "|".join([write_line(9, clues), regions, extra])
