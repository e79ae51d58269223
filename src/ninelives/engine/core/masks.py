"""Sets of values, or of a unit's seats, as bits of an integer that MicroPython need not allocate.

Value `v` is bit `v`. A cell's seat is its index in a unit, and seat `s` is bit `s`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

_HALF = 10
_LOW = (1 << _HALF) - 1
_members: list[tuple[int, ...] | None] = [None] * (_LOW + 1)
_counts = [0]
for _ in range(_HALF):
    _counts += [bits + 1 for bits in _counts]


def members(mask: int) -> tuple[int, ...]:
    """The numbers of a mask's bits, rising."""
    if mask > _LOW:
        return members(mask & _LOW) + tuple([_HALF + bit for bit in members(mask >> _HALF)])
    found = _members[mask]
    if found is None:
        found = _members[mask] = tuple([bit for bit in range(_HALF) if mask >> bit & 1])
    return found


def count(mask: int) -> int:
    return _counts[mask & _LOW] + _counts[mask >> _HALF]


def tight_sets(masks: Sequence[int], order: int) -> list[tuple[int, int]]:
    """Every choice of `order` masks that have just `order` bits between them."""
    return [choice for choice in narrow_sets(masks, order, order) if count(choice[1]) == order]


def narrow_sets(masks: Sequence[int], order: int, width: int) -> list[tuple[int, int]]:
    """Every choice of `order` masks that have at most `width` bits between them, in a fixed order.

    Each is given as (a mask of the chosen indexes, their union). Masks of one bit are singles,
    and take no part.
    """
    counts = _counts
    usable = [
        (1 << index, mask)
        for index, mask in enumerate(masks)
        if mask & (mask - 1) and counts[mask & _LOW] + counts[mask >> _HALF] <= width
    ]
    if len(usable) < order:
        return []
    choices = usable
    for _ in range(order - 1):
        longer = []
        for chosen, union in choices:
            for bit, mask in usable:
                if bit > chosen:
                    both = union | mask
                    if counts[both & _LOW] + counts[both >> _HALF] <= width:
                        longer.append((chosen | bit, both))
        choices = longer
    return choices
