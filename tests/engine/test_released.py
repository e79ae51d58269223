"""What must never change: the games of generator 1, and how saves of format 1 load.

If a pinned game fails, shared seeds would change: make the change a new generator version.
"""

import json
from hashlib import sha256
from pathlib import Path

import pytest

import ninelives
from tests.engine.reference import LEVELS, Player, cells_of

DATA = Path(__file__).parents[1] / "data"
PINNED = json.loads((DATA / "generator-1.json").read_text("utf-8"))
SEEDS = ("kitten", "1", "2")
GAMES = [("deal", size, level) for size, level in LEVELS] + [
    ("free", 9, level) for level in ("easy", "medium", "hard", "extreme")
]


def dealt(size, level, seed):
    """Every piece and cat of a won game with one time-out, and each hint's cell after an @."""
    player, story = Player(size, level, seed), []
    while player.view["status"] == "playing":
        story.append(str(player.cat or player.view["piece"]["value"]))
        for event in player.act({"type": "hint"}):
            story += [f"@{cell}" for cell, _ in event["cells"]]
        if len(story) == 5 and player.view["piece_ms_left"]:
            player.wait(player.view["piece_ms_left"])
        else:
            player.play_piece()
    assert player.view["status"] == "won"
    return " ".join(story)


def hinted(level, seed):
    """The cells of three hints: by chance, after a placement, and for a selected colour."""
    game = ninelives.new_game("free", 9, level, seed)
    solution = cells_of(ninelives.generate("free", 9, level, seed)["solution"])
    story = []
    for selected in (None, None, 5):
        before = game.view()["cells"]
        game.act({"type": "hint", "value": selected}, 0)
        after = game.view()["cells"]
        story += [f"@{cell}" for cell, value in enumerate(after) if value != before[cell]]
        game.act({"type": "place", "cell": after.index(0), "value": solution[after.index(0)]}, 0)
    return " ".join(story)


def sample(rules, size, level):
    """The first seed's game in full, and a digest of the others'."""
    games = [
        {
            "puzzle": ninelives.generate(rules, size, level, seed)["puzzle"],
            "play": dealt(size, level, seed) if rules == "deal" else hinted(level, seed),
        }
        for seed in SEEDS
    ]
    return {**games[0], "others": sha256(json.dumps(games[1:]).encode()).hexdigest()[:16]}


@pytest.mark.parametrize(("rules", "size", "level"), GAMES)
def test_generator_1_keeps_its_games(rules, size, level):
    assert sample(rules, size, level) == PINNED[f"{rules} {size} {level}"]


def test_every_cat_is_pinned():
    pieces = {piece for game in PINNED.values() for piece in game["play"].split()}
    assert pieces >= {"joker", "spy", "life", "curse"}


@pytest.mark.parametrize("rules", ["deal", "free"])
def test_a_save_of_format_1_loads(rules):
    save = (DATA / "formats" / f"save-1-{rules}.txt").read_text("utf-8")
    expected = json.loads((DATA / "formats" / f"save-1-{rules}-view.json").read_text("utf-8"))
    view = ninelives.load_game(save).view()
    # A view may gain keys.
    assert {key: view[key] for key in expected} == expected
