"""One board of a run: deal rules, with the run's lives, score and gifts."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.rules.deal.rules import DealRules
from ninelives.engine.run import gifts, score
from ninelives.engine.run.hand import Hand
from ninelives.engine.run.sight import sight_of
from ninelives.engine.run.stages import LIVES, stage

if TYPE_CHECKING:
    from collections.abc import Callable

    from ninelives.engine.core.streams import Stream
    from ninelives.engine.rules.actions import Choices, Move, Schema
    from ninelives.engine.rules.base import Proves
    from ninelives.engine.rules.deal.protocol import Cat, DealEvent, DealState, Piece
    from ninelives.engine.rules.protocol import Summary
    from ninelives.engine.rules.run.protocol import GiftId, PointsFor, RunEvent, RunState

_ACTIONS: Schema = dict(DealRules.ACTIONS) | {
    "choose": (("index",), ()),
    "keep": ((), ()),
    "joker": ((), ()),
    "spy": ((), ()),
    "retire": ((), ()),
}
_CHOICES: Choices = {"index": tuple(range(gifts.OFFERS))}


class RunRules(DealRules):
    ACTIONS, CHOICES = _ACTIONS, _CHOICES
    tell: Callable[[DealEvent | RunEvent], None]

    def follow(self, before: RunRules | None) -> None:
        """Take over from the board before, if there is one. This comes before `begin`."""
        self.stage = stage(1)
        self.score, self.gifts = score.Score(), gifts.Gifts()
        self.lives, self._bank_ms = LIVES, 0
        if before:
            self.stage = stage(before.stage.number + 1)
            self.score, self.gifts = before.score, before.gifts
            self.lives, self._bank_ms = before.lives, before._bank_ms
            self.now, self.mistakes = before.now, before.mistakes
            self._timeouts, self._piece_number = before._timeouts, before._piece_number

    def begin(self, relaxed: bool, stream: Callable[[str], Stream]) -> None:
        held, piece_ms = self.gifts, self.gifts.piece_ms(self.stage.piece_ms)
        self.budgets = self.budgets.copy()
        self.budgets["lives"], self.budgets["piece_ms"] = self.lives, piece_ms
        self.offers: list[GiftId] = []
        self._relaxed, self._offering = relaxed, stream("gifts")
        self._hand = Hand(self.stage, self.right, stream("pieces"))
        # Drawn a piece early, so that it can be shown.
        self._coming_cat: Cat | None = None
        self._peeks, self._pockets = held.count("peek") > 0, held.count("pocket") > 0
        self._steady, self._shields = held.count("steady") > 0, held.worth("shield")
        self._risk_percent = held.worth("haste") + held.worth("dare")
        self._quick_ms = piece_ms * score.QUICK_PERCENT * (100 + held.worth("peek")) // 10_000
        self._bank_limit = piece_ms * gifts.BANK_PERCENT // 100
        self._bank_ms = min(self._bank_ms, self._bank_limit)
        self._clean = True
        self._retired = self._on_bank = False
        super().begin(relaxed, stream)

    def apply(self, move: Move, proves: Proves) -> bool:
        if move.type == "retire":
            self._retired, self.offers = True, []
            self._end("lost")
            return True
        if self.offers:
            return False
        if move.type not in ("keep", "joker", "spy"):
            return super().apply(move, proves)
        if self._cat or move.piece_number not in (None, self._piece_number):
            return False
        return self._keep() if move.type == "keep" else self._call(move.type == "joker")

    def accept(self, index: int) -> None:
        """Take an offer. The next board's rules follow."""
        gift, number = self.offers[index], self.stage.number
        if gift == "life":
            self._give_lives(gifts.amount_of(gift, number))
        elif gift != "treat":
            self.gifts.take(gift)
        self.tell({"type": "chosen", "at_ms": self.now, "gift": gift, "stage": number + 1})
        if gift == "treat":
            self._gain([("treat", gifts.amount_of(gift, number))], None, 0)

    def view(self) -> DealState:
        view = super().view()
        points, hand = self.score, self._hand
        is_dealing = self.status == "playing" and not self.offers
        is_timed = is_dealing and not (self._relaxed or self._cat)
        state: RunState = {
            "stage": self.stage.number,
            "score": points.total,
            "tally": points.tally(),
            "combo": points.combo,
            "best_combo": points.best_combo,
            "multiplier": points.multiplier(),
            "risk_percent": self._risk_percent,
            "quick_until_ms": self._quick_until if is_timed else None,
            "clean": self._clean,
            "boards_cleared": points.boards,
            "clean_boards": points.clean_boards,
            "placed": points.placed,
            "offers": self.offers[:],
            "offered": [],
            "next_board": None,
            "gifts": [it.copy() for it in self.gifts.held],
            "ahead": self._ahead() if is_dealing and self._peeks else None,
            "kept": hand.kept or None,
            "can_keep": is_dealing and self._can_keep(),
            "shields": self._shields,
            "bank_ms": self._bank_ms,
            "retired": self._retired,
        }
        if not is_dealing:
            coming = stage(self.stage.number + 1)
            view["piece"] = None
            state["offered"] = gifts.describe(self.offers, self.stage.number)
            state["next_board"] = {
                "size": coming.size,
                "variant": coming.variant,
                "piece_ms": None if self._relaxed else self.gifts.piece_ms(coming.piece_ms),
            }
        view["start_lives"] = LIVES
        cast("dict[str, object]", view).update(state)
        return view

    def summary(self) -> Summary:
        summary = super().summary()
        summary["stage"], summary["score"] = self.stage.number, self.score.total
        return summary

    def _ahead(self) -> Piece | None:
        if self._coming_cat:
            return {"cat": self._coming_cat}
        return {"value": self._hand.next} if self._hand.next else None

    def _draw(self) -> None:
        hand, kept = self._hand, self._hand.kept
        if self._cat == "joker":
            hand.check_pocket()
        self._cat = self._coming_cat
        self._value = 0 if self._cat else hand.deal()
        if kept and not hand.kept:
            self.tell({"type": "unkept", "at_ms": self.now, "piece": {"value": kept}})
        if self._cats:
            self._coming_cat = self._cats.draw(self.total - self.filled - 1)
        self._look_ahead()

    def _look_ahead(self) -> None:
        hand = self._hand
        if self._cat == "joker":
            hand.next = 0
        elif not hand.next and (self._peeks or (self._pockets and not hand.kept)):
            hand.promise(self._value)

    def _hand_out(self) -> None:
        self._leave_bank()
        self._quick_until = self.now + self._quick_ms
        super()._hand_out()

    def _can_keep(self) -> bool:
        return self._pockets and not self._cat and bool(self._hand.kept or self._hand.next)

    def _keep(self) -> bool:
        """Filling the pocket brings a new piece. In a swap the clock runs on, or it buys time."""
        if not self._can_keep():
            return False
        kept, is_swap = self._piece(), self._hand.kept > 0
        self._value = self._hand.swap(self._value)
        self._look_ahead()
        self.tell({"type": "kept", "at_ms": self.now, "piece": kept})
        if is_swap:
            self._piece_number += 1
            self.tell({"type": "dealt", "at_ms": self.now, "piece": self._piece()})
        else:
            self._hand_out()
        return True

    def _call(self, is_joker: bool) -> bool:
        if not self.gifts.spend("joker" if is_joker else "spy"):
            return False
        if is_joker:
            right = self.right
            cells = [(sight_of(right, cell), cell) for cell in right.missing(self._value)]
            self._place(min(cells)[1], "joker")
        else:
            self._cat, self._value = "spy", 0
            self._hand_out()
        return True

    def _follow_placement(self, cell: int, by_joker: bool) -> None:
        points, held = self.score, self.gifts
        points.placed += 1
        gains: list[tuple[PointsFor, int]] = [("piece", score.PIECE_POINTS)]
        if not by_joker:
            points.follow_placement(self._relaxed or self.now <= self._quick_until, self._steady)
            gains.append(("combo", score.PIECE_POINTS * (points.multiplier() - 1)))
            if self._timers.piece and not self._on_bank:
                saved = self._timers.piece * held.worth("bank") // 100
                self._bank_ms = min(self._bank_limit, self._bank_ms + saved)
        finished = [unit for unit in self.board.units_of[cell] if not self.unfinished[unit]]
        if finished:
            plain = len(finished) * self.board.size * score.UNIT_POINTS
            gains.append(("unit", plain * (100 + held.worth("harvest")) // 100))
        self._gain(gains, cell, self._risk_percent)
        if self.filled < self.total:
            self._deal()
        else:
            self._clear_board()

    def _clear_board(self) -> None:
        points, held, number = self.score, self.gifts, self.stage.number
        self._leave_bank()
        self._timers.stop()
        self._hand.kept = 0
        points.boards += 1
        self.tell({"type": "cleared", "at_ms": self.now, "stage": number, "clean": self._clean})
        gains: list[tuple[PointsFor, int]] = [("board", score.BOARD_POINTS * number)]
        if self._clean:
            points.clean_boards += 1
            gains.append(("clean", score.CLEAN_POINTS * number * (held.worth("wager") or 1)))
        self._gain(gains, None, self._risk_percent)
        if self._give_lives(held.worth("mend")):
            self.tell({"type": "mended", "at_ms": self.now})
        held.end_board()
        self._risk_percent = held.worth("haste")
        self.offers = held.offer(self._offering, self.lives, self._relaxed)

    def _gain(self, gains: list[tuple[PointsFor, int]], cell: int | None, risk: int) -> None:
        before = self.score.total
        reasons = self.score.add(gains, risk)
        self.tell(
            {
                "type": "scored",
                "at_ms": self.now,
                "points": self.score.total - before,
                "reasons": reasons,
                "where": cell,
                "combo": self.score.combo,
            }
        )

    def _give_lives(self, count: int) -> bool:
        before, self.lives = self.lives, min(LIVES, self.lives + count)
        return self.lives > before

    def _gain_life(self) -> None:
        if self.lives < LIVES:
            super()._gain_life()
        else:
            self._gain([("treat", score.SPARE_LIFE_POINTS)], None, 0)

    def _leave_bank(self) -> None:
        if self._on_bank:
            self._bank_ms += self._timers.piece or 0
            self._on_bank = False

    def _time_out(self) -> None:
        if not self._bank_ms:
            super()._time_out()
            return
        self._timers.piece = drawn = min(self._bank_ms, self._piece_ms or 0)
        self._bank_ms -= drawn
        self._on_bank = True
        self.tell({"type": "banked", "at_ms": self.now})

    def _lose_life(self, cause: DealEvent) -> None:
        if cause["type"] == "wrong" and self._shields:
            self._shields -= 1
            self.tell(cause)
            self.tell({"type": "shielded", "at_ms": self.now})
            return
        self._clean = False
        self.score.follow_slip(self._steady)
        if self.gifts.count("dare"):
            self.lives = max(1, self.lives - gifts.DARE_LIVES + 1)
        super()._lose_life(cause)
