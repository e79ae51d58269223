"""The cats' gifts: their numbers, what a run holds of them, and which are offered."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.run.stages import LIVES

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ninelives.engine.core.streams import Stream
    from ninelives.engine.rules.run.protocol import GiftId, GiftInfo, Giver, HeldGift

OFFERS = 3
# Each gift's giver, its amount, and how many of it a run can hold. Time is only ever a share of a
# stage's own, which has no floor, so no stack of gifts makes a run endless.
GIFTS: tuple[tuple[GiftId, Giver, int, int], ...] = (
    ("time", "frog", 20, 3),  # Percent more time for a piece.
    ("bank", "frog", 15, 1),  # Percent of a placed piece's unused time that is saved.
    ("life", "life", 3, 0),  # Lives given back.
    ("shield", "life", 1, 1),  # Wrong taps on each board that cost nothing.
    ("mend", "life", 2, 1),  # Lives given back for a cleared board.
    ("peek", "spy", 40, 1),  # Percent more time to be quick in. It also shows the next piece.
    ("spy", "spy", 3, 6),  # Calls.
    ("pocket", "flower", 1, 1),  # Pieces kept.
    ("steady", "flower", 1, 1),
    ("harvest", "flower", 150, 3),  # Percent more for a finished unit.
    ("joker", "joker", 2, 6),  # Calls.
    ("treat", "joker", 300, 0),  # Points, times the number of the stage just cleared.
    ("wager", "joker", 10, 1),  # What the next board's clean bonus is multiplied by.
    ("haste", "curse", 70, 2),  # Percent more points, for less time.
    ("dare", "curse", 100, 1),  # Percent more points on the next board, where slips cost more.
)
HASTE_TIME_PERCENT = 15
DARE_LIVES = 2
# The most that the bank holds, as a share of a piece's time.
BANK_PERCENT = 50

_AMOUNTS = {row[0]: row[2] for row in GIFTS}
_NEED_A_CLOCK = ("time", "bank", "haste")
_CALLS = ("joker", "spy")
# With `treat`, these can always be offered, so there are always three.
_FOR_ONE_BOARD = ("wager", "dare")


def amount_of(gift: GiftId, stage: int) -> int:
    return _AMOUNTS[gift] * (stage if gift == "treat" else 1)


def describe(offers: Sequence[GiftId], stage: int) -> list[GiftInfo]:
    givers = {row[0]: row[1] for row in GIFTS}
    return [{"id": it, "cat": givers[it], "amount": amount_of(it, stage)} for it in offers]


class Gifts:
    """What a run holds. `life` and `treat` are spent as they are taken."""

    def __init__(self) -> None:
        # In the order in which they were taken.
        self.held: list[HeldGift] = []
        self._by_id: dict[GiftId, HeldGift] = {}

    def count(self, gift: GiftId) -> int:
        held = self._by_id.get(gift)
        return held["count"] if held else 0

    def worth(self, gift: GiftId) -> int:
        return self.count(gift) * _AMOUNTS[gift]

    def take(self, gift: GiftId) -> None:
        if gift not in self._by_id:
            cat = describe([gift], 1)[0]["cat"]
            self._by_id[gift] = {"id": gift, "cat": cat, "amount": _AMOUNTS[gift], "count": 0}
            self.held.append(self._by_id[gift])
        self._by_id[gift]["count"] += _step(gift)

    def spend(self, gift: GiftId) -> bool:
        """Use one up, if there is one."""
        held = self._by_id.get(gift)
        if held:
            held["count"] -= 1
            if not held["count"]:
                self.held.remove(self._by_id.pop(gift))
        return held is not None

    def end_board(self) -> None:
        for gift, _, _, _ in GIFTS:
            if gift in _FOR_ONE_BOARD:
                self.spend(gift)

    def piece_ms(self, plain_ms: int) -> int:
        percent = 100 + self.worth("time") - self.count("haste") * HASTE_TIME_PERCENT
        return max(1, plain_ms * percent // 100)

    def offer(self, stream: Stream, lives: int, relaxed: bool) -> list[GiftId]:
        """The first in a seeded order of all gifts, so two players of a seed see much the same."""
        offers: list[GiftId] = []
        for index in stream.shuffled(range(len(GIFTS))):
            gift, _, amount, limit = GIFTS[index]
            has_room = not limit or self.count(gift) + _step(gift) <= limit
            is_wasted = gift == "life" and lives + amount > LIVES
            is_idle = is_wasted or (relaxed and gift in _NEED_A_CLOCK)
            if has_room and not is_idle:
                offers.append(gift)
        return offers[:OFFERS]


def _step(gift: GiftId) -> int:
    return _AMOUNTS[gift] if gift in _CALLS else 1
