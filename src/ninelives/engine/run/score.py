"""A run's points and its combo."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.rules.run.protocol import Points, PointsFor

PIECE_POINTS = 10
# For each cell of a finished unit.
UNIT_POINTS = 2
# These two are multiplied by the number of the stage.
BOARD_POINTS = 50
CLEAN_POINTS = 100
# What Loki brings to a run that has all its lives.
SPARE_LIFE_POINTS = 100
# A placement is quick within this share of the piece's time.
QUICK_PERCENT = 40
COMBO_PER_STEP = 5
TOP_MULTIPLIER = 5

_REASONS: tuple[PointsFor, ...] = ("piece", "combo", "unit", "board", "clean", "risk", "treat")


class Score:
    def __init__(self) -> None:
        self.total = self.combo = self.best_combo = 0
        self.placed = self.boards = self.clean_boards = 0
        self._by_reason = dict.fromkeys(_REASONS, 0)

    def multiplier(self) -> int:
        return min(TOP_MULTIPLIER, 1 + self.combo // COMBO_PER_STEP)

    def follow_placement(self, is_quick: bool, is_steady: bool) -> None:
        if is_quick:
            self.combo += 1
            self.best_combo = max(self.best_combo, self.combo)
        elif not is_steady:
            self.combo //= 2

    def follow_slip(self, is_steady: bool) -> None:
        self.combo = self.combo // 2 if is_steady else 0

    def add(self, gains: list[tuple[PointsFor, int]], risk_percent: int) -> list[Points]:
        """Count some gains and what risk adds to them. Returns those that gave anything."""
        gains.append(("risk", sum([gain[1] for gain in gains]) * risk_percent // 100))
        reasons: list[Points] = []
        for reason, points in gains:
            if points:
                self.total += points
                self._by_reason[reason] += points
                reasons.append({"reason": reason, "points": points})
        return reasons

    def tally(self) -> list[Points]:
        points = self._by_reason
        return [{"reason": it, "points": points[it]} for it in _REASONS if points[it]]
