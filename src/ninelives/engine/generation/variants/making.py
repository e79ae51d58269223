"""A variant's puzzle: boards are tried until one reaches the difficulty."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.facts import facts_of
from ninelives.engine.core.errors import EngineError

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.difficulty import Difficulty, Made

_BOARD_BUDGET = 2000
_SIZES = {"x": (9,), "windoku": (9,), "jigsaw": (6, 9), "killer": (6, 9)}


def generate(board: Board, variant: str, difficulty: Difficulty, stream: Stream) -> Work[Made]:
    level, most = difficulty.level, difficulty.clues
    is_known = board.size in _SIZES.get(variant, ()) and len(facts_of(board)) == 1
    if most is None or not is_known or level not in ("easy", "medium", "hard"):
        raise EngineError("error-no-puzzle")
    for _ in range(_BOARD_BUDGET):
        if variant == "killer":
            from ninelives.engine.generation.variants.killer import try_killer

            made = yield from try_killer(board, level, most, stream)
        else:
            from ninelives.engine.generation.variants.units import try_units

            made = yield from try_units(board, level if difficulty.graded else None, most, stream)
        if made:
            return made
    raise EngineError("error-no-puzzle")
