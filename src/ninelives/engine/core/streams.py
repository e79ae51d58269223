"""Seeded random numbers. Integers only, so that every interpreter draws the same."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.seeds import MASK_64

if TYPE_CHECKING:
    from collections.abc import Iterable

# A shuffle takes several picks from one draw while at least this many outcomes are left in it,
# which keeps the bias of a pick under one part in 65,000.
_SHUFFLE_RESERVE = 1 << 24


class Stream:
    """SplitMix64."""

    def __init__(self, state: int) -> None:
        self._state = state

    def draw(self) -> int:
        self._state = mixed = (self._state + 0x9E3779B97F4A7C15) & MASK_64
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9 & MASK_64
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB & MASK_64
        return mixed ^ (mixed >> 31)

    def below(self, limit: int) -> int:
        return self.draw() % limit

    def shuffled(self, numbers: Iterable[int]) -> list[int]:
        order = list(numbers)
        pool = outcomes = 0
        for last in range(len(order) - 1, 0, -1):
            if outcomes < _SHUFFLE_RESERVE:
                pool, outcomes = self.draw(), MASK_64
            pool, pick = divmod(pool, last + 1)
            outcomes //= last + 1
            order[last], order[pick] = order[pick], order[last]
        return order
