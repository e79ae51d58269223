"""The three countdowns of a deal game, exact to the millisecond."""

from __future__ import annotations

CURSE_MS = 30_000
CURSE_RATE = 4


class Timers:
    """What is left of the piece's time, of a cat's wait and of the curse. None is not running."""

    def __init__(self, now: int = 0) -> None:
        self.now = now
        self.piece: int | None = None
        self.wait: int | None = None
        self.curse: int | None = None

    def rate(self) -> int:
        """How many times faster than play time the piece's time runs."""
        return 1 if self.curse is None else CURSE_RATE

    def deadline(self) -> int | None:
        """The next moment at which a countdown reaches zero."""
        spans = [left for left in (self.wait, self.curse) if left is not None]
        if self.piece is not None:
            rate = self.rate()
            spans.append((self.piece + rate - 1) // rate)
        return self.now + min(spans) if spans else None

    def run_to(self, moment: int) -> None:
        """Let time pass, no further than the deadline."""
        passed = moment - self.now
        self.now = moment
        if self.piece is not None:
            self.piece = max(0, self.piece - passed * self.rate())
        if self.wait is not None:
            self.wait -= passed
        if self.curse is not None:
            self.curse -= passed

    def stop(self) -> None:
        self.piece = self.wait = self.curse = None
