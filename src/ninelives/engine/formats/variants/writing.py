"""A puzzle on any board as one line of text, which the reader takes back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.facts import facts_of
from ninelives.engine.board.lines import write_line
from ninelives.engine.core.errors import EngineError, excerpt
from ninelives.engine.formats.board_codes import write_board_code
from ninelives.engine.formats.variants.andoku import encode_andoku
from ninelives.engine.formats.variants.fpuzzles import encode_fpuzzles
from ninelives.engine.formats.variants.lz_string import pack
from ninelives.engine.formats.variants.solo import encode_solo, solo_lacks

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board

_FPUZZLES = "https://www.f-puzzles.com/?load="
_ANDOKU = ("x", "windoku", "jigsaw", "x+jigsaw", "windoku+jigsaw")


def write_puzzle(form: object, board: Board, clues: list[int]) -> str:
    """As a `solo` id, an `fpuzzles` link, or a `line` in the plainest form that holds it."""
    if form == "solo":
        return encode_solo(board, clues)
    if form == "fpuzzles":
        return _FPUZZLES + pack(encode_fpuzzles(board, clues))
    if form != "line":
        raise EngineError("error-request", given=excerpt(form))
    line = write_line(board.size, clues)
    if board.is_usual():
        return line
    if board.size == 9 and board.variant in _ANDOKU and "board" not in facts_of(board):
        return encode_andoku(board, clues)
    if not solo_lacks(board):
        return encode_solo(board, clues)
    variant, code = board.variant.replace("+", "%2B"), write_board_code(board)
    return f"#/play?rules=paper&size={board.size}&variant={variant}&board={code}&puzzle={line}&v=1"
