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
    """Every choice of `order` masks that have just `order` bits between them, in a fixed order.

    Each is given as (a mask of the chosen indexes, their union). Masks of one bit are singles,
    and take no part.
    """
    usable = [
        (1 << index, mask)
        for index, mask in enumerate(masks)
        if mask & (mask - 1) and count(mask) <= order
    ]
    if len(usable) < order:
        return []
    choices = usable
    for _ in range(order - 1):
        choices = [
            (chosen | bit, union | mask)
            for chosen, union in choices
            for bit, mask in usable
            if bit > chosen and count(union | mask) <= order
        ]
    return [choice for choice in choices if count(choice[1]) == order]
