"""Deal rules: one piece at a time, with lives, timers and cats."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.rules.actions import LARGEST
from ninelives.engine.rules.base import Rules
from ninelives.engine.rules.deal.cats import PER_MILLE, Cats
from ninelives.engine.rules.deal.dealing import draw_hint, draw_value
from ninelives.engine.rules.deal.timers import CURSE_MS, Timers

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    from ninelives.engine.core.streams import Stream
    from ninelives.engine.rules.actions import Move, Schema
    from ninelives.engine.rules.base import Proves
    from ninelives.engine.rules.deal.protocol import Cat, DealBudgets, DealEvent, DealState, Piece
    from ninelives.engine.solving.singles import RightCells

_ACTIONS: Schema = {
    "tick": ((), ()),
    "place": (("cell",), ()),
    "hint": ((), ()),
    # The API promises that these only let time pass.
    "undo": ((), ()),
    "note": (("cell", "value"), ()),
    "coach": ((), ("remove",)),
    "fill_notes": ((), ()),
}
_BUDGETS = {
    "lives": ((1, 99),),
    "piece_ms": ((1000, LARGEST), None),
    "cat_per_mille": ((0, PER_MILLE),),
    "cat_within": ((2, 999), None),
    "hint": (False, True),
}
_WAITING_CATS = ("life", "curse")
_WAIT_MS = 3000
_SPY_REACH = 2


class DealRules(Rules):
    ACTIONS, BUDGETS = _ACTIONS, _BUDGETS
    budgets: DealBudgets
    tell: Callable[[DealEvent], None]
    lives: int
    _timeouts = _piece_number = 0

    @staticmethod
    def can_finish(right: RightCells) -> bool:
        return right.singles_reach([cell for cell, value in enumerate(right.cells) if not value])

    def begin(self, relaxed: bool, stream: Callable[[str], Stream]) -> None:
        budgets = self.budgets
        self._pieces = stream("pieces")
        self._hints = stream("hints") if budgets["hint"] else None
        self._cats = None
        if within := budgets["cat_within"]:
            self._cats = Cats(stream("cats"), budgets["cat_per_mille"], within, self.total, relaxed)
        self._piece_ms = None if relaxed else budgets["piece_ms"]
        self._timers = Timers(self.now)
        self.lives = budgets["lives"]
        # The piece is a cat, or else a value.
        self._cat: Cat | None = None
        self._value = 0
        self._hinted: int | None = None
        self._deal()

    def advance(self, at_ms: int) -> None:
        """Each deadline is met at its own moment."""
        timers = self._timers
        while self.status == "playing":
            deadline = timers.deadline()
            self.now = at_ms if deadline is None else min(deadline, at_ms)
            timers.run_to(self.now)
            if self.now != deadline:
                return
            if timers.curse == 0:
                timers.curse = None
                self.tell({"type": "curse_end", "at_ms": self.now})
            if timers.wait == 0:
                self._end_wait()
            elif timers.piece == 0:
                self._time_out()

    def apply(self, move: Move, proves: Proves) -> bool:
        if self._cat in _WAITING_CATS:
            return False
        if move.type == "hint":
            return self._hint()
        meant_this_piece = move.piece_number in (None, self._piece_number)
        if move.type == "place" and move.cell is not None and meant_this_piece:
            return self._tap(move.cell)
        return False

    def deadline(self) -> int | None:
        return self._timers.deadline()

    def view(self) -> DealState:
        timers = self._timers
        return {
            "rules": "deal",
            "lives": self.lives,
            "start_lives": self.budgets["lives"],
            "timeouts": self._timeouts,
            "piece": self._piece() if self.status == "playing" else None,
            "piece_number": self._piece_number,
            "piece_ms": self._piece_ms,
            "piece_ms_left": timers.piece,
            "piece_waits": timers.wait is not None,
            "timer_rate": timers.rate(),
            "curse_ms_left": timers.curse or 0,
            "can_hint": self.budgets["hint"],
        }

    def _piece(self) -> Piece:
        return {"cat": self._cat} if self._cat else {"value": self._value}

    def _deal(self) -> None:
        self._draw()
        self._hand_out()

    def _draw(self) -> None:
        self._cat = self._cats.draw(self.total - self.filled) if self._cats else None
        self._value = 0 if self._cat else draw_value(self.right, self._pieces)

    def _hand_out(self) -> None:
        self._piece_number += 1
        self._hinted = None
        waits = self._cat in _WAITING_CATS
        self._timers.wait = _WAIT_MS if waits else None
        self._timers.piece = None if waits else self._piece_ms
        self.tell({"type": "dealt", "at_ms": self.now, "piece": self._piece()})

    def _tap(self, cell: int) -> bool:
        value = self.solution[cell]
        if self._cat == "spy":
            seen = [[near, self.solution[near]] for near in self.board.around(cell, _SPY_REACH)]
            self.tell({"type": "spy", "at_ms": self.now, "cell": cell, "cells": seen})
            self._deal()
        elif self.cells[cell]:
            return False
        elif self._cat == "joker" or value == self._value:
            self._place(cell, "joker" if self._cat else "placed")
        else:
            self.mistakes += 1
            self._lose_life(
                {"type": "wrong", "at_ms": self.now, "cell": cell, "value": self._value}
            )
        return True

    def _place(self, cell: int, kind: Literal["joker", "placed"]) -> None:
        self.fill(cell)
        self.tell({"type": kind, "at_ms": self.now, "cell": cell, "value": self.solution[cell]})
        self._follow_placement(cell, kind == "joker")

    def _follow_placement(self, cell: int, by_joker: bool) -> None:
        if self.filled < self.total:
            self._deal()
        else:
            self._end("won")

    def _hint(self) -> bool:
        if self._hints is None or self._cat:
            return False
        # Asking again shows the same cell: a moving target would confuse a child.
        is_new = self._hinted is None
        if self._hinted is None:
            self._hinted = draw_hint(self.right, self._value, self._hints)
        self.tell({"type": "hint", "at_ms": self.now, "cells": [[self._hinted, self._value]]})
        return is_new

    def _end_wait(self) -> None:
        if self._cat == "life":
            self._gain_life()
        else:
            self._timers.curse = CURSE_MS
            self.tell({"type": "curse", "at_ms": self.now})
        self._deal()

    def _gain_life(self) -> None:
        self.lives += 1
        self.tell({"type": "life", "at_ms": self.now})

    def _time_out(self) -> None:
        self._timeouts += 1
        self._lose_life({"type": "timeout", "at_ms": self.now})
        if self.lives:
            self._deal()

    def _lose_life(self, cause: DealEvent) -> None:
        self.lives -= 1
        self.tell(cause)
        if not self.lives:
            self._end("lost")

    def _end(self, status: Literal["won", "lost"]) -> None:
        self.status = status
        self._timers.stop()
        self.tell({"type": status, "at_ms": self.now})
