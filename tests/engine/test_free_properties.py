"""Whatever a player does under free rules, the game agrees with the model and with its save."""

import random
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ninelives
from tests.engine.free_play import UNDOS, FreePlayer, Model, random_action
from tests.engine.reference import cells_of, kinds


@pytest.mark.parametrize("size", [4, 9, 16])
def test_any_play_agrees_with_the_model_and_survives_saving(size):
    made = ninelives.generate("deal", size, "hard", 1)
    solution = cells_of(made["solution"])
    holes = [cell for cell, clue in enumerate(cells_of(made["puzzle"])) if not clue]

    @settings(max_examples=8 if size == 16 else 30)
    @given(st.sampled_from(list(UNDOS)), st.integers(0, 2**64), st.sampled_from([0.2, 0.6, 0.9]))
    def play(level, seed, slips):
        dice = random.Random(seed)
        kept = dice.sample(holes, dice.randint(1, len(holes)))
        clues = [0 if cell in kept else value for cell, value in enumerate(solution)]
        player, model = FreePlayer(clues, solution, level, seed), Model(clues, solution, level)
        told = []
        for _ in range(50):
            before, save = player.view, player.game.save()
            action = random_action(dice, before, solution, slips)
            events = player.act(action, dice.choice([0, 1, 60_000]))
            model.follow(action, events)
            view, expected, told = player.view, model.view(), told + kinds(events)
            assert {key: view[key] for key in expected} == expected
            assert told.count("stuck") == view["stuck"]
            assert told.count("won") == (view["status"] == "won")
            assert told.count("wrong") == view["mistakes"]
            assert view["moves"] - before["moves"] in (0, 1)
            twin = ninelives.load_game(save)
            assert twin.view() == before
            assert (twin.act(action, player.now), twin.save()) == (events, player.game.save())

    play()


@pytest.mark.parametrize(("rules", "other"), [("deal", "free"), ("free", "deal")])
def test_a_game_imports_only_its_own_rules(rules, other):
    script = f"import ninelives, sys; ninelives.new_game('{rules}'); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert f"ninelives.engine.rules.{rules}.rules" in modules
    assert f"ninelives.engine.rules.{other}.rules" not in modules
