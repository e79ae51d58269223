"""A player of runs, through the service of either interpreter, who checks every step.

`python -m tests.engine.running` records the sample run again.
"""

import json
import random
from collections import Counter
from pathlib import Path

from tests.engine.reference import cells_of
from tests.micropython.conftest import CPython

SAMPLE = Path(__file__).parents[1] / "data" / "run-1.json"
NEED_A_CLOCK = {"time", "bank", "haste"}


def provable_cells(board, cells, value):
    """Where a single proves the value, from the units and the filled cells alone."""
    units = [unit["cells"] for unit in board["units"]]
    seen = {cell: set() for cell, filled in enumerate(cells) if not filled}
    for unit in units:
        held = {cells[cell] for cell in unit} - {0}
        for cell in seen.keys() & unit:
            seen[cell] |= held
    places = {cell for cell in seen if value not in seen[cell]}
    proved = {cell for cell in places if len(seen[cell]) == board["size"] - 1}
    return proved.union(*[found for unit in units if len(found := places & set(unit)) == 1])


class Runner:
    def __init__(self, engine=None, seed="kitten", relaxed=False):
        self.engine = engine or CPython()
        self.now = self.ask("start_run", seed=seed, relaxed=relaxed)
        self.board, self.view = self.now["board"], self.now["view"]
        self.solution = cells_of(json.loads(self.now["save"])["first"]["solution"])
        self.events, self.offers, self.points = list(self.now["events"]), [], Counter()

    def ask(self, method, **args):
        answer = self.engine.ask(method, **args)
        assert "result" in answer, answer
        return answer["result"]

    def act(self, kind, after_ms=0, **fields):
        before, at_ms = self.view, self.view["elapsed_ms"] + after_ms
        action = {"type": kind, **fields}
        self.now = self.ask("act", game=self.now["game"], action=action, at_ms=at_ms)
        self.view, events = self.now["view"], self.now["events"]
        assert ("board" in self.now) == (self.view["stage"] != before["stage"])
        if "board" in self.now:
            self.board = self.now["board"]
            self.solution = cells_of(json.loads(self.now["log"])[-1]["solution"])
            self.offers.append(before["offers"])
        self.events += events
        self._check_score(before, events)
        self._check_pieces(before, events)
        self._check_offers()
        return [event["type"] for event in events]

    def held(self):
        return {gift["id"]: gift["count"] for gift in self.view["gifts"]}

    def holes(self, right=True):
        value = self.view["piece"].get("value")
        empty = [cell for cell, filled in enumerate(self.view["cells"]) if not filled]
        return [cell for cell in empty if (value in (None, self.solution[cell])) == right]

    def place(self, after_ms=0):
        if self.view["piece_waits"]:
            return self.act("tick", 3000)
        return self.act("place", after_ms, cell=self.holes()[0])

    def slip(self):
        return self.act("place", cell=self.holes(right=False)[0])

    def clear_board(self):
        while not self.view["offers"]:
            self.place()

    def reload(self):
        """Carry on from the save, which has to give just the same run."""
        loaded = self.ask("load", save=json.loads(self.now["save"]))
        for key in ("view", "summary", "save"):
            assert loaded[key] == self.now[key]
        assert loaded["board"] == self.board
        self.ask("close", game=self.now["game"])
        self.now = loaded

    def wander(self, dice, stages, liked=()):
        """Any actions at all, most of them right, until the run ends or has had its stages."""
        while self.view["status"] == "playing" and self.view["stage"] <= stages:
            view, roll = self.view, dice.random()
            if roll < 0.2:
                self.act(dice.choice(["keep", "keep", "keep", "joker", "spy", "hint", "undo"]))
            elif roll < 0.215:
                self.act("place", cell=dice.randrange(len(view["cells"])))
            elif roll < 0.225:
                self.act("tick", dice.randrange(2 * (view["piece_ms"] or 9000)))
            elif view["offers"] or roll < 0.24:
                best = [index for index, it in enumerate(view["offers"]) if it in liked]
                self.act("choose", 1500, index=dice.choice(best or range(3)))
            elif view["piece_waits"]:
                self.act("tick", dice.choice([2999, 3000]))
            else:
                pause = dice.randrange((view["piece_ms"] or 9000) // 2 + 1)
                self.act("place", pause // view["timer_rate"], cell=dice.choice(self.holes()))

    def _check_score(self, before, events):
        view = self.view
        for event in events:
            if event["type"] == "scored":
                assert event["points"] == sum(it["points"] for it in event["reasons"]) > 0
                self.points.update({it["reason"]: it["points"] for it in event["reasons"]})
        assert {it["reason"]: it["points"] for it in view["tally"]} == self.points
        assert before["score"] <= view["score"] == self.points.total()
        assert self.now["summary"]["score"] == view["score"]
        assert 0 <= view["combo"] <= view["best_combo"] <= view["placed"]
        assert 0 <= view["lives"] <= 9
        assert view["status"] == ("lost" if view["retired"] or not view["lives"] else "playing")

    def _check_pieces(self, before, events):
        view = self.view
        assert all(
            filled in (0, it) for filled, it in zip(view["cells"], self.solution, strict=True)
        )
        if view["status"] != "playing":
            return
        pieces = [view["piece"], view["ahead"], view["kept"] and {"value": view["kept"]}]
        values = [piece["value"] for piece in pieces if piece and "value" in piece]
        assert len(set(values)) == len(values)
        assert all(provable_cells(self.board, view["cells"], value) for value in values)
        dealt = [event["piece"] for event in events if event["type"] == "dealt"]
        kinds = {event["type"] for event in events}
        is_called = dealt[:1] == [{"cat": "spy"}] and view["moves"] > before["moves"]
        if before["ahead"] and dealt and "kept" not in kinds and not is_called:
            assert dealt[0] == before["ahead"]
        if before["kept"] and not view["kept"]:
            assert "unkept" in kinds

    def _check_offers(self):
        view, offers = self.view, set(self.view["offers"])
        is_between = view["status"] == "playing" and all(view["cells"])
        assert len(offers) == (3 if is_between else 0)
        if offers:
            assert (view["piece"], view["deadline_ms"]) == (None, None)
            assert not (view["relaxed"] and offers & NEED_A_CLOCK)
            assert not (view["lives"] == 9 and "life" in offers)
            assert not offers & self.held().keys() & {"peek", "pocket", "steady", "wager", "dare"}


def sample_run(engine=None):
    runner = Runner(engine, "kitten")
    runner.wander(random.Random(14), 8, liked=("peek", "pocket", "joker"))
    dealt = [event["piece"] for event in runner.events if event["type"] == "dealt"]
    return {
        "offers": [" ".join(offers) for offers in runner.offers],
        "pieces": " ".join(str(it.get("value") or it["cat"]) for it in dealt),
        "save": runner.now["save"],
        "summary": runner.now["summary"],
        "tally": dict(runner.points),
    }


if __name__ == "__main__":
    SAMPLE.write_text(json.dumps(sample_run(), indent=2) + "\n", "utf-8")
