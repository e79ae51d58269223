"""Saves, malformed actions, and what holds whatever a player does."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ninelives
from ninelives.engine.formats.saves import SAVE_LIMIT
from tests.engine.reference import LEVELS, TICK, Player, kinds
from tests.engine.saving import sealed

JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 99) | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)
MOVES = st.lists(
    st.tuples(
        st.sampled_from(["right"] * 8 + ["any", "hint", "tick", "undo"]),
        st.integers(0, 255),
        st.sampled_from([0, 1, 400, 2999, 3000, 11_250, 45_000]),
    ),
    min_size=10,
    max_size=50,
)


def played():
    player = Player(9, "hard")
    player.tap(player.empty_cells(right=False)[0], after=700)
    for _ in range(5):
        player.play_piece()
    player.wait(1234)
    return player


@settings(max_examples=60)
@given(st.sampled_from(list(LEVELS)[:6]), st.integers(0, 2**64), st.booleans(), MOVES)
def test_any_play_keeps_the_rules_and_survives_saving(game, seed, relaxed, moves):
    player, told = Player(*game, seed, relaxed), []
    for kind, pick, span in moves:
        twin, before = ninelives.load_game(player.game.save()), player.view
        assert twin.view() == before
        cells = player.empty_cells() if kind == "right" and before["piece"] else range(game[0] ** 2)
        place = {"type": "place", "cell": cells[pick % len(cells)]}
        action = place if kind in ("right", "any") else {"type": kind}
        events = player.act(action, span)
        assert (twin.act(action, player.now), twin.save()) == (events, player.game.save())
        view, told = player.view, told + kinds(events)
        assert view["lives"] == 3 + told.count("life") - told.count("wrong") - told.count("timeout")
        assert (view["status"] == "lost") == (view["lives"] == 0)
        assert (view["status"] == "won") == (0 not in view["cells"])
        assert (view["status"] == "playing") == (view["piece"] is not None)
        for old, new, right in zip(before["cells"], view["cells"], player.solution, strict=True):
            assert new in (old, right)


@pytest.mark.parametrize(
    ("action", "at_ms", "sentence"),
    [
        (None, 10**6, "must be an object"),
        ({}, 10**6, "must be an object"),
        ({"type": "jump"}, 10**6, "no move called “jump”"),
        ({"type": ["tick"]}, 10**6, "no move called"),
        ({"type": "place"}, 10**6, "needs a “cell”"),
        ({"type": "note", "cell": 1}, 10**6, "needs a “value”"),
        *[({"type": "place", "cell": it}, 10**6, "0 to 80") for it in (-1, 81, 4.0, True)],
        ({"type": "place", "cell": "4"}, 10**6, "is text"),
        ({"type": "place", "cell": 10**5000}, 10**6, "no cell"),
        ({"type": "hint", "value": 10}, 10**6, "1 to 9"),
        ({"type": "place", "cell": 1, "piece_number": -1}, 10**6, "number of a piece"),
        *[(TICK, it, "not a play time") for it in (-1, 1e6, float("nan"), None, 2**53)],
        (TICK, "5", "is text"),
        (TICK, 1, "backwards"),
    ],
    ids=lambda given: given if isinstance(given, str) else "",
)
def test_a_malformed_action_is_named_and_changes_nothing(action, at_ms, sentence):
    game = played().game
    before = game.view(), game.save()
    with pytest.raises(ninelives.NineLivesError, match=sentence):
        game.act(action, at_ms)
    assert (game.view(), game.save()) == before


def test_a_loaded_game_remembers_the_latest_time():
    player = played()
    with pytest.raises(ValueError, match="backwards"):
        ninelives.load_game(player.game.save()).act(TICK, player.now - 1)


def test_loading_neither_generates_nor_searches(monkeypatch):
    player = played()
    monkeypatch.delattr("ninelives.engine.generation.generator.Version1.generate")
    monkeypatch.delattr("ninelives.engine.solving.solver.solve")
    assert ninelives.load_game(player.game.save()).view() == player.view


def test_a_save_survives_being_rewritten():
    save = played().game.save()
    rewritten = "\ufeff" + json.dumps(json.loads(save), indent=2, sort_keys=True) + "\r\n"
    assert ninelives.load_game(rewritten).save() == save


def test_every_cut_and_every_changed_character_is_noticed():
    save = played().game.save()
    for index, symbol in enumerate(save):
        changed = save[:index] + ("2" if symbol == "1" else "1") + save[index + 1 :]
        for damaged in (save[:index], changed):
            with pytest.raises(ninelives.NineLivesError) as refusal:
                ninelives.load_game(damaged)
            assert refusal.value.message_id.startswith("error-save-")


@settings(max_examples=100)
@given(st.data())
def test_any_field_replaced_by_anything_is_refused(data):
    fields = json.loads(played().game.save())
    key = data.draw(st.sampled_from(sorted(fields)))
    fields[key] = data.draw(JSON.filter(lambda it: repr(it) != repr(fields[key])))
    with pytest.raises(ninelives.NineLivesError):
        ninelives.load_game(json.dumps(fields))


@pytest.mark.parametrize("text", [None, b"{}", "", "[]", "[" * 100_000, "9" * 5000], ids=type)
def test_what_is_no_save(text):
    with pytest.raises(ninelives.NineLivesError, match="damaged"):
        ninelives.load_game(text)


def test_half_a_character_and_huge_saves_are_refused():
    with pytest.raises(ninelives.NineLivesError, match="damaged"):
        ninelives.load_game(played().game.save().replace('"seed":"1"', r'"seed":"\ud83d"'))
    with pytest.raises(ninelives.NineLivesError, match="too long"):
        ninelives.load_game(" " * (SAVE_LIMIT + 1))


@pytest.mark.parametrize("key", ["version", "generator"])
def test_a_newer_save_says_so(key):
    with pytest.raises(ValueError, match="newer version"):
        ninelives.load_game(json.dumps(json.loads(played().game.save()) | {key: 3}))


@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("puzzle", "." * 16),
        ("puzzle", None),
        ("solution", "1" * 16),
        ("solution", "1234341221434321"),
    ],
)
def test_a_right_checksum_does_not_excuse_a_bad_puzzle(key, value):
    save = Player(4).game.save()
    fields = json.loads(save)
    head = save.partition('],"at_ms"')[0]
    assert sealed(head, []) == save
    head = head.replace(fields[key], value or fields["solution"])
    with pytest.raises(ValueError, match="damaged"):
        ninelives.load_game(sealed(head, []))
