"""Puts clues on the board that something beside them names, so that no rule is dropped."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import VARIANTS, Board
from ninelives.engine.board.definitions import SIZES, read_board
from ninelives.engine.board.lines import read_cells
from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.board_codes import read_board_code
from ninelives.engine.formats.reading.characters import words_of
from ninelives.engine.formats.reading.found import Finding, on_board
from ninelives.engine.formats.variants.fields import definition_from
from ninelives.engine.formats.variants.fpuzzles import decode_fpuzzles
from ninelives.engine.formats.variants.rulesets import doubt_of

if TYPE_CHECKING:
    from collections.abc import Mapping

_LONGEST_TITLE = 400
_NO_NAMES = ("x wing", "x chain", "x cycle", "diagonal symm", "diagonally symm")
# Rules that we lack, where the word is not also a technique or plain English.
_LACKING = ("antiknight", "antiking", "nonconsecutive", "thermo", "sandwich", "kropki", "renban")
_NAMES = (
    ("sudokux", "x"),
    ("diagonal", "x"),
    ("windoku", "windoku"),
    ("hypersudoku", "windoku"),
    ("hyper sudoku", "windoku"),
    ("jigsaw", "jigsaw"),
    ("jigmap", "jigsaw"),
    ("killer", "killer"),
)


def variant_within(text: str) -> str:
    """The variants whose names are part of a text that may say anything, such as an address."""
    text = text.lower()
    named = [variant for name, variant in _NAMES if name in text]
    return "+".join([variant for variant in VARIANTS if variant in named])


def variant_in_prose(text: str) -> str:
    """The same for a title or a comment, where words may stand apart."""
    text = " ".join(words_of(text[:_LONGEST_TITLE].lower(), "-_,.:;()#"))
    for phrase in _NO_NAMES:
        text = text.replace(phrase, "")
    is_x = " sudoku x " in f" {text} " or " x sudoku" in f" {text}"
    joined = text.replace(" ", "")
    lacking = [rule for rule in _LACKING if rule in joined]
    return "+".join(lacking) or variant_within(text + " sudokux" * is_x)


def with_fields(found: Finding, fields: Mapping[str, object]) -> Finding:
    """Clues on the board of `variant`, `regions`, `cages`, `board` or `board_code`."""
    puzzle = found.puzzle
    if not puzzle:
        return found
    size = round(len(puzzle) ** 0.5)
    try:
        if size not in SIZES or size * size != len(puzzle):
            raise EngineError("error-line-length", length=len(puzzle))
        if fields.get("board_code"):
            board = read_board_code(fields["board_code"])
        else:
            board = read_board(definition_from(size, fields))
        if board.size != size:
            raise EngineError("error-board", field="board")
        placed = on_board(found.line, board.definition, read_cells(size, puzzle))
    except EngineError as error:
        return Finding(found.line, None, error)
    placed.marks = found.marks
    return placed


def from_fpuzzles(line: int, data: object) -> Finding:
    try:
        definition, clues = decode_fpuzzles(data)
        found = on_board(line, definition, clues)
        ruleset = data.get("ruleset") if isinstance(data, dict) else None
        found.doubt = doubt_of(ruleset, Board(definition))
    except EngineError as error:
        return Finding(line, None, error)
    return found
