"""Deal rules: one piece at a time, with lives, timers and cats."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.core.errors import EngineError
from ninelives.engine.rules.deal.cats import Cats
from ninelives.engine.rules.deal.dealing import draw_hint, draw_value
from ninelives.engine.rules.deal.timers import CURSE_MS, Timers
from ninelives.engine.solving.singles import RightCells

if TYPE_CHECKING:
    from typing import Any

    from ninelives.engine.game.presets import DealLevel
    from ninelives.engine.game.puzzle import Puzzle
    from ninelives.engine.rules.actions import Action

_WAITING_CATS = ("life", "curse")
_WAIT_MS = 3000
_SPY_REACH = 2


class DealRules:
    """The state of a deal game. See `game.Rules` for the shape that all rules share."""

    def __init__(self, puzzle: Puzzle, relaxed: bool) -> None:
        recipe = puzzle.recipe
        level = self._level = cast("DealLevel", recipe.level)
        self._position = RightCells.of(recipe.board, puzzle.solution, puzzle.clues)
        self._empty = puzzle.clues.count(0)
        self._pieces = recipe.stream("pieces")
        self._hints = recipe.stream("hints") if level.hint else None
        odds = level.cats
        self._cats = Cats(recipe.stream("cats"), odds, self._empty, relaxed) if odds else None
        self._piece_ms = None if relaxed else level.piece_ms
        self._timers = Timers()
        self._status = "playing"
        self._lives = level.lives
        self._mistakes = self._timeouts = self._piece_number = 0
        # The piece is a cat, or else a value.
        self._cat: str | None = None
        self._value = 0
        self._hinted: int | None = None
        self.events: list[dict[str, Any]] = []
        self._deal()

    def check(self) -> None:
        holes = [cell for cell, value in enumerate(self._position.cells) if not value]
        if not self._position.singles_reach(holes):
            raise EngineError("error-puzzle")

    def advance(self, at_ms: int) -> None:
        timers = self._timers
        while self._status == "playing":
            deadline = timers.deadline()
            if deadline is None or deadline > at_ms:
                timers.run_to(at_ms)
                return
            timers.run_to(deadline)
            if timers.curse == 0:
                timers.curse = None
                self._tell("curse_end")
            if timers.wait == 0:
                self._end_wait()
            elif timers.piece == 0:
                self._time_out()

    def apply(self, action: Action) -> bool:
        if self._status != "playing" or self._cat in _WAITING_CATS:
            return False
        if action.type == "hint":
            return self._hint()
        meant_this_piece = action.piece_number in (None, self._piece_number)
        if action.type == "place" and action.cell is not None and meant_this_piece:
            return self._tap(action.cell)
        return False

    def view(self) -> dict[str, Any]:
        timers = self._timers
        playing = self._status == "playing"
        return {
            "status": self._status,
            "cells": self._position.cells[:],
            "elapsed_ms": timers.now,
            "deadline_ms": timers.deadline(),
            "lives": self._lives,
            "start_lives": self._level.lives,
            "mistakes": self._mistakes,
            "timeouts": self._timeouts,
            "piece": self._piece() if playing else None,
            "piece_number": self._piece_number,
            "piece_ms": self._piece_ms,
            "piece_ms_left": timers.piece,
            "piece_waits": timers.wait is not None,
            "timer_rate": timers.rate(),
            "curse_ms_left": timers.curse or 0,
            "can_hint": self._level.hint,
        }

    def _piece(self) -> dict[str, Any]:
        return {"cat": self._cat} if self._cat else {"value": self._value}

    def _deal(self) -> None:
        self._cat = self._cats.draw(self._empty) if self._cats else None
        self._value = 0 if self._cat else draw_value(self._position, self._pieces)
        self._piece_number += 1
        self._hinted = None
        waits = self._cat in _WAITING_CATS
        self._timers.wait = _WAIT_MS if waits else None
        self._timers.piece = None if waits else self._piece_ms
        self._tell("dealt", piece=self._piece())

    def _tap(self, cell: int) -> bool:
        position = self._position
        value = position.solution[cell]
        if self._cat == "spy":
            seen = position.board.around(cell, _SPY_REACH)
            self._tell("spy", cell=cell, cells=[[near, position.solution[near]] for near in seen])
            self._deal()
        elif position.cells[cell]:
            return False
        elif self._cat == "joker" or value == self._value:
            position.fill(cell)
            self._empty -= 1
            self._tell(self._cat or "placed", cell=cell, value=value)
            if self._empty:
                self._deal()
            else:
                self._end("won")
        else:
            self._mistakes += 1
            self._tell("wrong", cell=cell, value=self._value)
            self._lose_life()
        return True

    def _hint(self) -> bool:
        if self._hints is None:
            return False
        # Asking again shows the same cell: a moving target would confuse a child.
        is_new = self._hinted is None
        if is_new:
            self._hinted = draw_hint(self._position, self._value, self._hints)
        self._tell("hint", cells=[[self._hinted, self._value]])
        return is_new

    def _end_wait(self) -> None:
        if self._cat == "life":
            self._lives += 1
            self._tell("life")
        else:
            self._timers.curse = CURSE_MS
            self._tell("curse")
        self._deal()

    def _time_out(self) -> None:
        self._timeouts += 1
        self._tell("timeout")
        self._lose_life()
        if self._lives:
            self._deal()

    def _lose_life(self) -> None:
        self._lives -= 1
        if not self._lives:
            self._end("lost")

    def _end(self, status: str) -> None:
        self._status = status
        self._timers.stop()
        self._tell(status)

    def _tell(self, kind: str, **details: object) -> None:
        details["type"] = kind
        details["at_ms"] = self._timers.now
        self.events.append(details)
