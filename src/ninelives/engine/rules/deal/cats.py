"""When a special cat comes instead of a plain piece, and which."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.rules.deal.protocol import Cat

PER_MILLE = 1000
_WEIGHTS: tuple[tuple[Cat, int], ...] = (("joker", 35), ("spy", 35), ("life", 15), ("curse", 15))
# With this many empty cells or fewer, no cat comes.
_FLOOR = 10


class Cats:
    """The odds rise with each plain piece, and fall as the board fills."""

    def __init__(
        self, stream: Stream, base: int, within: int, empty_at_start: int, relaxed: bool
    ) -> None:
        self._stream = stream
        self._base = base
        self._longest_run = within - 1
        self._empty_at_start = empty_at_start
        self._plain_run = 0
        self._lots: list[Cat] = []
        for cat, weight in _WEIGHTS:
            if not (relaxed and cat == "curse"):
                self._lots += [cat] * weight

    def draw(self, empty: int) -> Cat | None:
        """The cat for the next deal, or None for a plain piece."""
        if empty <= _FLOOR or not self._is_due(empty):
            self._plain_run += 1
            return None
        self._plain_run = 0
        return self._lots[self._stream.below(len(self._lots))]

    def _is_due(self, empty: int) -> bool:
        run, longest, base = self._plain_run, self._longest_run, self._base
        if run >= longest:
            return True
        # The chance as an exact fraction, because floats may differ between interpreters.
        favourable = (empty - _FLOOR) * (base * longest + (PER_MILLE - base) * run)
        possible = (self._empty_at_start - _FLOOR) * PER_MILLE * longest
        return self._stream.below(possible) < favourable
