"""How hard a single is to see, and dealing that asks for the harder ones."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.rules.deal.cats import PER_MILLE
from ninelives.engine.rules.deal.dealing import draw_value

if TYPE_CHECKING:
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.solving.singles import RightCells

# A hidden single in a box or region, in a row or column, or in a diagonal or window; a naked one.
BOX, LINE, EXTRA, NAKED, UNPROVED = range(5)


def sight_of(position: RightCells, cell: int) -> int:
    """The plainest single that proves an empty cell."""
    units = position.sole_place_in(cell)
    if not units:
        return NAKED if position.is_naked(cell) else UNPROVED
    own = position.board.units_of[cell]
    return BOX if own[2] in units else LINE if units[0] < own[2] else EXTRA


def fill_up_to(position: RightCells, hardest: int) -> list[int]:
    """Fill all that singles no harder than `hardest` lead to. Returns those cells in turn."""
    filled: list[int] = []
    before = -1
    while before < len(filled):
        before = len(filled)
        for cell, value in enumerate(position.cells):
            if not value and sight_of(position, cell) <= hardest:
                position.fill(cell)
                filled.append(cell)
    return filled


def draw_sly_value(position: RightCells, stream: Stream, per_mille: int, hardest: int) -> int:
    """A value that a single up to `hardest` proves. So often, one that no box gives away.

    Any other is drawn evenly from those with a hidden single, or failing that, with a naked one.
    """
    is_sly = stream.below(PER_MILLE) < per_mille
    fallback = 0
    for value in stream.shuffled(range(1, position.board.size + 1)):
        plainest = UNPROVED
        for cell in position.missing(value):
            plainest = min(plainest, sight_of(position, cell))
            if plainest == BOX:
                break
        if plainest <= hardest:
            if plainest > BOX if is_sly else plainest < NAKED:
                return value
            fallback = fallback or value
    return fallback or draw_value(position, stream)
