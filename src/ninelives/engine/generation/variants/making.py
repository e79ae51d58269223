"""A variant's puzzle."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.difficulty import Difficulty, Made


def generate(board: Board, variant: str, difficulty: Difficulty, stream: Stream) -> Work[Made]:
    raise EngineError("error-no-puzzle")
