"""Games play, load and travel as they did. What `save()` writes is free to change."""

import ninelives
from tests.release.recorded import assert_kept, each, load
from tools.record_release import games


def follow(game, steps, keys):
    for recorded in steps:
        at_ms, action, *_ = recorded
        assert_kept(recorded, games.step(game, at_ms, action, keys), f"{action} at {at_ms}: ")


@each("games")
def test_the_same_actions_give_the_same_game_and_codes(sample):
    game = ninelives.new_game(**sample["start"])
    follow(game, sample["steps"], sample["view"])
    assert_kept(sample["view"], game.view())
    assert games.codes(game) == sample["codes"]


@each("games")
def test_a_save_opens_and_plays_on(sample):
    assert_kept(sample["replay of save"], ninelives.replay(sample["save"]))
    game = ninelives.load_game(sample["save"])
    assert_kept(sample["view"] | sample["changed by loading"], game.view())
    assert games.codes(game) == sample["codes"]
    follow(game, sample["steps after loading"], sample["view"])
    assert ninelives.load_game(game.save()).view() == game.view()


@each("games")
def test_a_code_and_a_link_open(sample):
    link = f"https://game.test/cats/#/shared/{sample['codes']['ghost']}"
    assert_kept(sample["replay of code"], ninelives.replay(link))
    game = ninelives.open_code(sample["codes"]["plain"])
    assert games.codes(game)["plain"] == sample["codes"]["plain"]
    assert game.view()["cells"] == sample["view"]["clues"]
    # A long seed travels as its number, so the view may name another. The events are the same.
    for at_ms, action, events, _ in sample["steps"]:
        assert_kept(events, game.act(action, at_ms))


def test_the_samples_hold_every_event_and_cat():
    samples = load("games").values()
    events = [event for sample in samples for step in sample["steps"] for event in step[2]]
    assert {event["type"] for event in events} == {
        *("dealt", "placed", "joker", "wrong", "timeout", "spy", "hint", "life", "curse"),
        *("curse_end", "won", "lost", "undone", "hinted", "noted", "coached", "notes_filled"),
        "stuck",
    }
    assert any(event.get("struck") for event in events)
    assert any('"erased"' in sample["save"] for sample in samples)
