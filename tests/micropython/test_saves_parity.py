"""Old and long saves open alike on both interpreters."""

import json

import ninelives
from tests.release.recorded import assert_kept, load


def test_every_save_of_the_release_opens_as_a_save_of_today(both):
    for sample in load("games").values():
        loaded = both.result("load", save=json.loads(sample["save"]))
        assert_kept(sample["view"] | sample["changed by loading"], loaded["view"])
        assert loaded["save"] == ninelives.load_game(sample["save"]).save()
        both.result("close", game=loaded["game"])


def test_a_long_save_loads_in_slices_and_a_tap_then_brings_only_itself(micropython):
    game = ninelives.new_game("free", 9, "easy", "kitten")
    note = {"type": "note", "cell": 3, "value": 5}
    for at_ms in range(3000):
        game.act(note, at_ms)
    micropython.post(micropython.call("load", {"save": json.loads(game.save())}))
    assert micropython.read()["progress"] < 0.1
    loaded = micropython.answer()["result"]
    assert loaded["head"] + loaded["log"] + loaded["end"] == game.save()
    acted = micropython.ask("act", game=loaded["game"], action=note, at_ms=3000)["result"]
    assert acted["log"] == '[3000,"note",3,5]'
    assert len(json.dumps(acted)) < 2000
