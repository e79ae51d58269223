"""What reading yields: a puzzle, or the problem that stands in its place."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import classic_board
from ninelives.engine.board.definitions import read_board
from ninelives.engine.board.lines import read_cells, write_line
from ninelives.engine.core.errors import EngineError

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeAlias

    from ninelives.engine.board.board import Board
    from ninelives.engine.board.protocol import BoardDefinition

    # Reading pauses often, and says how much it did since: about one for each character of prose.
    Effort: TypeAlias = Iterator[int]

LINE_LIMIT = 1_000_000
NESTING_LIMIT = 32


class Finding:
    """`line` counts from 1. Either `puzzle` is a clean puzzle line, or there is a `problem`."""

    def __init__(self, line: int, puzzle: str | None, problem: EngineError | None = None) -> None:
        self.line = line
        self.puzzle = puzzle
        self.problem = problem
        self.board: Board | None = None  # unless the line's length says it all
        # For each cell, a bit for each value that its pencil marks allow.
        self.marks: list[int] | None = None
        self.repeats_last = False  # These are only the marks of the puzzle before.
        self.doubt: EngineError | None = None  # The problem, unless it has exactly one solution.
        # In place of a puzzle: the `variant` and `board_code` of those that follow.
        self.heading: dict[str, object] | None = None
        self.mention = ""  # In place of a puzzle: the variant that some prose names.


def refusal(line: int, message_id: str, **arguments: str | int) -> Finding:
    return Finding(line, None, EngineError(message_id, **arguments))


def on_board(line: int, definition: BoardDefinition, clues: list[int]) -> Finding:
    board = read_board(definition)
    found = Finding(line, write_line(board.size, clues))
    found.board = None if board.is_usual() else board
    return found


def clues_of(found: Finding) -> tuple[Board, list[int]]:
    puzzle = found.puzzle or ""
    board = found.board or classic_board(round(len(puzzle) ** 0.5))
    return board, read_cells(board.size, puzzle)
