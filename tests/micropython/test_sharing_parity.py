"""Codes are written, read and refused alike on both interpreters."""

import json
import random

import pytest

import ninelives
from tests.engine.ghosts import finish, forged, ghost_code

KIDS = ghost_code(size=4, seed="kitten")


@pytest.mark.parametrize(
    ("rules", "seed"), [("deal", "猫 🐈"), ("deal", "🐈" * 200), ("free", 2**64 - 1)], ids=range(3)
)
def test_a_ghost_is_written_and_raced_alike(both, rules, seed):
    game = finish(ninelives.new_game(rules, seed=seed, relaxed=True), pace=2**33, slips=1)
    handle = both.result("load", save=json.loads(game.save()))["game"]
    code = both.result("share", game=handle, ghost=True)
    assert (
        both.result("read_code", text=f"é\n{code}.")["code"] == code == ninelives.share_code(game)
    )
    fresh = both.result("start", **both.result("shared_puzzle", code=code))["game"]
    assert both.result("race", game=fresh, code=code)["ghost"]["status"] == "won"


def test_an_imported_puzzle_travels_alike(both):
    line = ninelives.generate(size=16, seed=1)["puzzle"]
    puzzle = both.result("import", rules="free", puzzle=line, generator=1)
    handle = both.result("start", puzzle=puzzle, relaxed=False)["game"]
    code = both.result("share", game=handle, ghost=True)
    assert both.result("shared_puzzle", code=code)["puzzle"] == puzzle


def test_damage_is_met_alike(both):
    draw = random.Random(1)
    for text in (None, "", KIDS[:-1], "NL1" + "z" * 199 + "1", "x" * 40_001):
        assert "error" in both.ask("read_code", text=text)

    def change(numbers):
        numbers[draw.randrange(len(numbers))] = draw.choice([0, 3, 10, 0xD800, 2**31, 2**64, 9**99])
        return numbers

    for _ in range(60):
        both.ask("shared_puzzle", code=forged(KIDS, change))


def test_a_save_with_anything_anywhere_is_refused_alike(both):
    save = finish(ninelives.new_game(size=4, seed=1)).save()
    for scrap in (None, True, -1, 1.5, 1e300, 2**53, "", "猫", [], [[]], [[0, 1]], {"": 1}):
        for key in json.loads(save):
            both.ask("load", save=json.loads(save) | {key: scrap})
        for place in range(5):
            entry = [0, "coach" if place == 4 else "place", 1, 1, None]
            entry[place] = scrap
            assert "error" in both.ask("load", save=json.loads(save) | {"log": [entry]})
