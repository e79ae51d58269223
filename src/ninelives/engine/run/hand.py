"""The values that a run holds besides the piece in play: the next one, and the pocket's.

A right placement never undoes a single in another cell. So a value that is provable now stays so
until one of its own cells is filled, and it is enough that the three values differ. Only Chu-Chu
can fill any cell: nothing is promised while she is in play, and the pocket is checked after her.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.run.sight import sight_of

if TYPE_CHECKING:
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.run.stages import Stage
    from ninelives.engine.solving.singles import RightCells


class Hand:
    """A value of 0 is none."""

    def __init__(self, stage: Stage, position: RightCells, stream: Stream) -> None:
        self._stage, self._position, self._stream = stage, position, stream
        self.next = self.kept = 0

    def deal(self) -> int:
        """The promised value, or a new one. The pocket's comes when no other can be proved."""
        value, self.next = self.next or self._draw_besides(0), 0
        if not value:
            value, self.kept = self.kept, 0
        return value

    def promise(self, in_play: int) -> None:
        self.next = self._draw_besides(in_play)

    def swap(self, in_play: int) -> int:
        """Pocket a value, for the pocket's or else the next."""
        value = self.kept or self.deal()
        self.kept = in_play
        return value

    def check_pocket(self) -> None:
        if self.kept and not self._is_provable(self.kept):
            self.kept = 0

    def _draw_besides(self, in_play: int) -> int:
        taken = (in_play, self.kept)
        drawn = self._stage.draw_value(self._position, self._stream)
        if drawn not in taken:
            return drawn
        for value in self._stream.shuffled(range(1, self._position.board.size + 1)):
            if value not in taken and self._is_provable(value):
                return value
        return 0

    def _is_provable(self, value: int) -> bool:
        position, hardest = self._position, self._stage.needs
        return any(sight_of(position, cell) <= hardest for cell in position.missing(value))
