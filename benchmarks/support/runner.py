"""A simulated person who plays a run through the public API, and sees nothing but its view."""

from dataclasses import dataclass
from random import Random
from typing import Any

import ninelives
from benchmarks.support.searching import Skill, board_shown, open_places, search

# With this few lives, whoever is offered lives takes them. Any other choice is made at random.
_FEW_LIVES = 3
_TAPS_TO_CHOOSE = 4
_LONGEST_MS = 3 * 3_600_000


@dataclass(frozen=True)
class Outcome:
    score: int
    minutes: float
    stage: int
    has_ended: bool
    best_combo: int
    clean_boards: int
    choices: list[tuple[list[str], int]]
    """The offers of each choice, and the index that was taken."""


class Runner:
    """Luck follows from seed, stage and progress, so runs that differ in one gift share most."""

    def __init__(self, seed: int, skill: Skill) -> None:
        self._seed, self._skill = seed, skill
        self._run = ninelives.new_run(seed)
        self._view: Any = self._run.view()
        self._now = self._tries = 0
        self._foreseen = False

    def play(self, forced: tuple[int, int] | None = None) -> Outcome:
        """`forced` is a stage, and the index of the offer to take after it."""
        choices = []
        while self._view["status"] == "playing" and self._now < _LONGEST_MS:
            view = self._view
            if offers := view["offers"]:
                index = Random(f"{self._seed}/{view['stage']}").randrange(len(offers))
                if forced and forced[0] == view["stage"]:
                    index = forced[1]
                elif view["lives"] <= _FEW_LIVES and "life" in offers:
                    index = offers.index("life")
                choices.append((offers, index))
                self._act(self._now + _TAPS_TO_CHOOSE * self._skill.tap_ms, "choose", index=index)
            elif view["piece_waits"]:
                self._act(self._now + 250, "tick")
            elif "cat" in view["piece"]:
                empty = [cell for cell, value in enumerate(view["cells"]) if not value]
                self._act(self._now + self._skill.tap_ms, "place", cell=self._luck().choice(empty))
            else:
                self._play_value()
        view = self._view
        has_ended = view["status"] != "playing"
        return Outcome(
            view["score"],
            self._now / 60_000,
            view["stage"],
            has_ended,
            view["best_combo"],
            view["clean_boards"],
            choices,
        )

    def _play_value(self) -> None:
        view, skill, luck = self._view, self._skill, self._luck()
        board = board_shown(view["size"], view["variant"], tuple(view.get("regions", ())))
        cells, value, number = view["cells"], view["piece"]["value"], view["piece_number"]
        slips = luck.random() < skill.slips
        cell, search_ms = search(board, cells, value, skill, luck)
        if slips:
            places = open_places(board, cells, value)
            barred = [it for it, held in enumerate(cells) if not held and it not in places]
            cell = luck.choice(barred or [cell])
        # Half of a tap's time goes on taking in the piece, which one that was seen ahead spares.
        done = self._now + search_ms + skill.tap_ms // (2 if self._foreseen else 1)
        while self._view["status"] == "playing" and self._view["piece_number"] == number:
            left_ms, rate = self._view["piece_ms_left"], self._view["timer_rate"]
            deadline, rescue = self._now + (left_ms + rate - 1) // rate, self._rescue()
            if done < deadline:
                self._act(done, "place", cell=cell)
                return
            if rescue and deadline - skill.tap_ms > self._now:
                self._act(deadline - skill.tap_ms, rescue)
                return
            self._act(deadline, "tick")

    def _rescue(self) -> str | None:
        """The action that is tried just before the clock would cost a life."""
        view = self._view
        if view["bank_ms"]:
            return None
        if view["can_keep"] and not view["kept"]:
            return "keep"
        held = [it["id"] for it in view["gifts"]]
        return next((it for it in ("joker", "spy") if it in held), None)

    def _luck(self) -> Random:
        view = self._view
        self._tries += 1
        return Random(f"{self._seed}/{view['stage']}/{view['cells'].count(0)}/{self._tries}")

    def _act(self, at_ms: int, kind: str, **fields: int) -> None:
        before, self._now = self._view, at_ms
        action: Any = {"type": kind, **fields}
        self._run.act(action, at_ms)
        view: Any = self._run.view()
        self._view = view
        if view["cells"] != before["cells"]:
            self._tries = 0
        if view["piece_number"] != before["piece_number"]:
            self._foreseen = before["ahead"] == view["piece"]
