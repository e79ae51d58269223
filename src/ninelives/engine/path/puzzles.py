"""A stage's puzzle: the kept one, or that in one of its disguises."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import classic_board
from ninelives.engine.board.lines import read_line, write_line
from ninelives.engine.core.errors import whole_number
from ninelives.engine.core.seeds import fnv1a
from ninelives.engine.core.streams import Stream
from ninelives.engine.formats.board_codes import read_board_code, write_board_code
from ninelives.engine.help.lessons.symmetry import Symmetry
from ninelives.engine.path.chapters import find_stage
from ninelives.engine.path.kept import KEPT

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.path.protocol import StagePuzzle

LAST_NUMBER = 2**53 - 1


def stage_puzzle(given: object, number: object) -> StagePuzzle:
    chapter, stage = find_stage(given)
    board, clues = read_row(KEPT[stage])
    if index := whole_number(number, 0, LAST_NUMBER, "error-request"):
        # A row must stay a row for those who have yet to learn of columns.
        stream = Stream(fnv1a(stage + " " + str(index)))
        symmetry = Symmetry(board, stream, may_turn=not chapter.is_for_children)
        board, clues = symmetry.board, symmetry.cells(clues)
    found: StagePuzzle = {"puzzle": write_line(board.size, clues)}
    if not board.is_classic:
        found["board_code"] = write_board_code(board)
    return found


def could_be(stage: str, board: Board, clues: list[int]) -> bool:
    """Whether a puzzle agrees with the stage's in counts that no disguise changes."""
    return _counts(board, clues) == _counts(*read_row(KEPT[stage]))


def _counts(board: Board, clues: list[int]) -> tuple[str, list[int], list[int]]:
    by_value = [clues.count(value + 1) for value in range(board.size)]
    by_unit = [sum([not clues[cell] for cell in unit]) for unit in board.units]
    return board.variant, sorted(by_value), sorted(by_unit)


def read_row(row: str) -> tuple[Board, list[int]]:
    line, _, code = row.partition(" ")
    size, clues = read_line(line)
    return read_board_code(code) if code else classic_board(size), clues
