"""CPython and MicroPython play the same free games."""

import json
import random

import ninelives
from tests.engine.free_play import UNDOS, random_action
from tests.engine.reference import cells_of, kinds


def test_whole_games_with_every_event(both):
    made = ninelives.generate("deal", 9, "hard", "kitten")
    solution, seen = cells_of(made["solution"]), set()
    for level in UNDOS:
        for slips in (0.05, 0.7):
            dice = random.Random(f"{level} {slips}")
            now = both.result("start", puzzle=made | {"rules": "free", "level": level})
            refused = {"type": "place", "cell": 0}
            assert "error" in both.ask("act", game=now["game"], action=refused, at_ms=0)
            for turn in range(1, 76):
                action = random_action(dice, now["view"], solution, slips)
                now = both.result("act", game=now["game"], action=action, at_ms=turn * 900)
                seen.update(kinds(now["events"]))
                if turn % 25 == 0:
                    loaded = both.result("load", save=json.loads(now["save"]))
                    assert (loaded["view"], loaded["save"]) == (now["view"], now["save"])
                    both.result("close", game=now["game"])
                    now = loaded
            both.result("close", game=now["game"])
    assert seen == {"placed", "wrong", "undone", "hinted", "noted", "stuck", "won"}
