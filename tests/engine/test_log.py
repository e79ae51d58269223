"""The log only grows, and whatever is written opens again as the same game."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ninelives
from ninelives.engine.formats.saves import SAVE_LIMIT
from ninelives.engine.game import game as engine_game
from ninelives.engine.game import presets
from ninelives.engine.game.log import MOVE_LIMIT
from ninelives.engine.rules.actions import LARGEST
from tests.engine.saving import sealed
from tests.micropython.conftest import CPython
from tests.release.recorded import load

SMALL = "1..4.41.2..3.32."
NOTE = {"type": "note", "cell": 3, "value": 5}
UNDO = {"type": "undo"}
# Few cells, values and times, so that equal entries meet.
ACTIONS = st.lists(
    st.tuples(
        st.fixed_dictionaries(
            {
                "type": st.sampled_from(
                    ["note"] * 4 + ["fill_notes", "place", "undo", "hint", "coach", "tick"]
                ),
                "cell": st.sampled_from([1, 2, 4]),
                "value": st.integers(2, 3),
            }
        ),
        st.sampled_from([0, 0, 0, 1]),
    ),
    max_size=25,
)


def test_a_note_toggled_around_fill_notes_loads_as_it_was():
    game = ninelives.new_game("free", 9, "easy", "kitten")
    for action in (NOTE, {"type": "fill_notes"}, NOTE, NOTE):
        game.act(action, 0)
    assert ninelives.load_game(game.save()).view()["notes"][3] == [4, 5]


@settings(max_examples=150)
@given(st.sampled_from(["free", "free", "deal"]), ACTIONS)
def test_a_save_only_grows_and_loading_it_changes_nothing(rules, actions):
    game, now = ninelives.new_game(rules, puzzle=SMALL), 0
    for action, wait in actions:
        before, now = game.save(), now + wait
        game.act(action, now)
        save = game.save()
        assert save.startswith(before.rpartition('],"at_ms"')[0])
        twin = ninelives.load_game(save)
        assert (twin.view(), twin.save()) == (game.view(), save)


def test_the_pieces_of_a_save_make_the_whole_and_load_as_the_same_pieces():
    engine, game = CPython(), ninelives.new_game("free", 9, "easy", "kitten")
    puzzle = ninelives.generate("free", 9, "easy", "kitten")
    opened = engine.ask("start", puzzle=puzzle, relaxed=False)["result"]
    logs = []
    for at_ms, action in enumerate([NOTE, {"type": "tick"}, NOTE, UNDO, {"type": "hint"}]):
        game.act(action, at_ms)
        acted = engine.ask("act", game=opened["game"], action=action, at_ms=at_ms)["result"]
        logs.append(acted["log"])
        assert "head" not in acted
    assert logs == ['[0,"note",3,5]', "", '[2,"note",3,5]', "", '[4,"hint"]']
    entries = [log for log in logs if log]
    assert acted["save"] == game.save() == sealed(opened["head"], entries, 4)
    loaded = engine.ask("load", save=json.loads(game.save()))["result"]
    assert (loaded["head"], loaded["log"]) == (opened["head"], ",".join(entries))
    assert (loaded["end"], loaded["summary"]) == (acted["end"], acted["summary"])


def test_110_000_placements_and_undos_open_again():
    game = ninelives.new_game("free", 9, "easy", "kitten")
    place = NOTE | {"type": "place"}
    for at_ms in range(55_000):
        game.act(place, 1000 * at_ms)
        game.act(UNDO, 1000 * at_ms)
    save = game.save()
    assert len(save) > 2_000_000
    assert ninelives.load_game(save).view() == game.view()


def test_at_the_limit_only_time_passes_and_the_game_still_opens(monkeypatch):
    monkeypatch.setattr(engine_game, "MOVE_LIMIT", 3)
    game = ninelives.new_game("free", 9, "easy", "kitten")
    for _ in range(3):
        game.act(NOTE, 0)
    before = game.view(), game.save()
    with pytest.raises(ninelives.NineLivesError, match="3") as refusal:
        game.act(NOTE, 500)
    assert refusal.value.message_id == "error-move-limit"
    assert (game.view(), game.save()) == before
    game.act({"type": "tick"}, 500)
    assert ninelives.load_game(game.save()).view()["elapsed_ms"] == 500


def test_the_longest_log_fits_in_a_save():
    solution = ninelives.generate(size=16)["solution"]
    game = ninelives.new_game("free", puzzle=solution[:-1] + ".")
    wrong = {"type": "place", "cell": 255, "value": 15 if solution[-1] == "F" else 16}
    game.act(UNDO, LARGEST)
    empty = len(game.save())
    game.act(wrong, LARGEST)
    entry = len(game.save()) - empty + 1
    # Each candidate is struck once at most, in an entry less than twice as long.
    assert empty + (MOVE_LIMIT + 16**3) * entry < SAVE_LIMIT


def test_a_game_keeps_the_budgets_that_it_began_with(monkeypatch):
    save = ninelives.new_game("free", 9, "hard", "kitten").save()
    retuned = (("hard", 29, {"undos": 1, "hints": 0}),)
    monkeypatch.setattr(presets.find_preset("free", 9), "levels", retuned)
    assert ninelives.new_game("free", 9, "hard", "kitten").view()["undos_left"] == 1
    view = ninelives.load_game(save).view()
    assert (view["undos_left"], view["hints_left"]) == (10, 3)


def test_every_changed_character_of_a_version_1_save_is_noticed():
    saves = [sample["save"] for sample in load("games").values()]
    save = min((save for save in saves if '"erased"' in save), key=len)
    for index, symbol in enumerate(save):
        with pytest.raises(ninelives.NineLivesError, match=r"damaged|newer"):
            ninelives.load_game(save[:index] + ("2" if symbol == "1" else "1") + save[index + 1 :])


def test_a_save_of_rules_that_we_lack_is_from_a_newer_version():
    save = ninelives.new_game(size=4).save().replace('"deal"', '"chess"')
    with pytest.raises(ninelives.NineLivesError, match="newer version"):
        ninelives.load_game(save)
