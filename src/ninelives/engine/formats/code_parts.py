"""What the codes of puzzles and of runs share: flags, a seed, and timed moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.seeds import SEED_LIMIT
from ninelives.engine.formats.envelope import DAMAGED, write_number

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    Log: TypeAlias = list[tuple[dict[str, object], int]]

RELAXED, GHOST, TEXT_SEED = 1, 2, 4
# In the generator's place, where a release that has no runs takes it for a newer version's.
RUN = 1000
# A seed that takes more characters travels as its number, which gives the same game.
_SEED_ROOM = 64


class Numbers:
    """Those of a code that are still to be read."""

    def __init__(self, numbers: list[int]) -> None:
        self._unread = numbers[::-1]

    def __len__(self) -> int:
        return len(self._unread)

    def take(self, highest: int | None = None) -> int:
        if not self._unread or (highest is not None and self._unread[-1] > highest):
            raise EngineError(DAMAGED)
        return self._unread.pop()

    def seed(self, flags: int) -> str:
        if not flags & TEXT_SEED:
            return str(self.take((1 << 64) - 1))
        points = [self.take(0x10FFFF) for _ in range(self.take(SEED_LIMIT))]
        if any(0xD800 <= point <= 0xDFFF for point in points):
            raise EngineError(DAMAGED)
        return "".join([chr(point) for point in points])

    def log(self, count: int, action: Callable[[int], dict[str, object]]) -> Log:
        """The timed moves, each one of `count`, and last a tick at the latest time."""
        log: Log = []
        at_ms = 0
        while len(self._unread) > 1:
            wait, move = divmod(self.take(), count)
            at_ms += wait
            log.append((action(move), at_ms))
        log.append(({"type": "tick"}, at_ms + self.take()))
        return log


def seed_numbers(seed: str, number: int) -> tuple[int, list[int]]:
    """A flag, and the numbers that follow from it."""
    points = [ord(symbol) for symbol in seed]
    is_long = sum([len(write_number(point)) for point in points]) > _SEED_ROOM
    if is_long or seed == str(number):
        return 0, [number]
    return TEXT_SEED, [len(points)] + points
