"""Fair dealing: a piece always has a place that the player can prove."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError

if TYPE_CHECKING:
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.solving.singles import RightCells


def draw_value(position: RightCells, stream: Stream) -> int:
    """Draw evenly from the values with a hidden single, or failing that, with a naked one."""
    for proves in (position.is_hidden, position.is_naked):
        values = list(range(1, position.board.size + 1))
        # 64 bits are enough to put sixteen values in order.
        pool = stream.draw()
        while values:
            pool, pick = divmod(pool, len(values))
            value = values.pop(pick)
            for cell in position.missing(value):
                if proves(cell):
                    return value
    raise EngineError("error-puzzle")


def draw_hint(position: RightCells, value: int, stream: Stream) -> int:
    """Draw one of the cells where a dealt value provably belongs."""
    cells = [cell for cell in position.missing(value) if position.is_single(cell)]
    return cells[stream.below(len(cells))]
