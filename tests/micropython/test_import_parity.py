"""Reading, checking and playing a player's own puzzle, on both interpreters."""

import json

import ninelives
from tests.engine.troublemakers import HOPELESS, PROPER, VERDICTS


def test_verdicts(both):
    for puzzle, verdict in VERDICTS.items():
        assert both.result("check", puzzle=puzzle)["verdict"] == verdict
    assert both.result("check", puzzle=HOPELESS)["cells"] == []
    assert both.result("check", puzzle=HOPELESS, blame=True)["cells"]
    assert both.result("check", puzzle="1234341221434321")["verdict"] == "full"


def test_a_list_keeps_its_bad_entries(both):
    entries = both.result("read", text=f"{PROPER}\n{PROPER[:-1]}🐈\n{PROPER}")
    assert [entry["line"] for entry in entries if entry["problem"]] == [2]
    assert [entry["line"] for entry in entries if entry["puzzle"]] == [1, 3]
    assert "error" in both.ask("read", text=5)


def test_help_and_review_at_every_size(both):
    for size in (4, 9, 16):
        line = ninelives.generate(size=size, seed="kitten")["puzzle"]
        puzzle = both.result("import", rules="free", puzzle=line, generator=1)
        game = both.result("start", puzzle=puzzle)["game"]
        assert both.result("coach", game=game)["explanation"]["step"]["place"]
        hinted = both.result("act", game=game, action={"type": "hint"}, at_ms=5)
        assert both.result("why", game=game, cell=hinted["view"]["hinted"][0])["explanation"]

        puzzle = both.result("import", rules="deal", puzzle=line, generator=1)
        state = both.result("start", puzzle=puzzle)
        for turn in range(1, 99):
            if state["view"]["status"] == "playing":
                action = {"type": "place", "cell": state["view"]["cells"].index(0)}
                state = both.result("act", game=state["game"], action=action, at_ms=turn * 4000)
        assert both.result("review", save=json.loads(state["save"]))["moments"]
