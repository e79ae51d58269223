"""A random solved board of any shape. It shares nothing with the solver, which may be tuned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.generation.variants.packing import Packing, bit_length

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work

# Some regions have no filling, and a bad start can hide every one, so it pays to give up early.
_DEAD_ENDS = 30


def fill_any(board: Board, stream: Stream) -> Work[list[int] | None]:
    """None means that the budget ran out.

    Each turn takes the last field with one candidate, or else with two, or else the last of all.
    """
    packing, size = board.table(Packing), board.size
    ones, flags, width = packing.ones, packing.flags, packing.width
    whole, field_mask = flags - ones, (1 << size) - 1
    solution = [0] * board.cell_count
    struck, unmet = 0, flags
    pending: list[tuple[int, int, int, int]] = []
    dead_ends = 0
    while unmet:
        # Adding 1 to a field and keeping its old bits strikes its first candidate.
        ahead = struck + ones & whole | struck
        narrow = ahead + ones & unmet
        if not narrow:
            yield 0.0
            narrow = (ahead + ones & whole | ahead) + ones & unmet or unmet
        field = bit_length(narrow) // width - 1
        options = members(struck >> field * width & field_mask ^ field_mask)
        if not options:
            dead_ends += 1
            if dead_ends == _DEAD_ENDS or not pending:
                return None
            struck, unmet, cell, value = pending.pop()
            struck |= packing.candidate(cell, value)
            continue
        is_guess = len(options) > 1
        option = options[stream.below(len(options)) if is_guess else 0]
        cell, value = field - packing.first_cell, option
        if cell < 0:
            value, unit = divmod(field, len(board.units))
            cell = board.units[unit][option]
        if is_guess:
            pending.append((struck, unmet, cell, value))
        solution[cell] = value + 1
        strikes, met = packing.move(cell, value)
        struck |= strikes
        unmet ^= met
    return solution
