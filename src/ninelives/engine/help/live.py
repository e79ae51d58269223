"""A game as a host plays it: with its save, and with a Coach to vouch for struck candidates."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError

if TYPE_CHECKING:
    from ninelives.engine.formats.saves import SaveWriter
    from ninelives.engine.game.protocol import GameEvent
    from ninelives.engine.help.coach import Coach
    from ninelives.engine.rules.base import Coaching


class LiveGame:
    def __init__(self, writer: SaveWriter) -> None:
        self.writer = writer
        self.game = writer.game
        self._coach: Coach | None = None

    def act(self, action: object, at_ms: object) -> list[GameEvent]:
        return self.game.act(action, at_ms, lambda struck: self.coach().proves(struck))

    def coaching(self, request: str) -> Coaching:
        """Refuses a `request` for help under rules that allow none."""
        coaching = self.game.rules.coaching
        if coaching is None:
            raise EngineError("error-request", given=request)
        return coaching

    def coach(self) -> Coach:
        if self._coach is None:
            from ninelives.engine.help.coach import Coach

            rules, coaching = self.game.rules, self.coaching("coach")
            self._coach = Coach(rules.board, self.game.puzzle.clues, rules.right.cells, coaching)
        return self._coach
