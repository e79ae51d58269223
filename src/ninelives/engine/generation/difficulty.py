"""What a generator is asked for, and what it gives."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board

    # A board, its clues and their solution.
    Made = tuple[Board, list[int], list[int]]


class Difficulty:
    """What a generator aims for.

    A `graded` puzzle needs the reasoning of its level. Any other is solved by singles. A puzzle
    that is already made has no number of `clues` to aim for. A `symmetric` one is graded by the
    levels of Sudoku, and has at most so many.
    """

    def __init__(
        self, level: str, clues: int | None, graded: bool, symmetric: bool = False
    ) -> None:
        self.level = level
        self.clues = clues
        self.graded = graded
        self.symmetric = symmetric
