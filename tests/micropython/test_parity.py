"""CPython and MicroPython give the same puzzles, games, saves and errors."""

import json
import random
from pathlib import Path

import pytest

from ninelives.engine.board.lines import read_line
from ninelives.engine.catalogue import describe

CATALOGUE = describe()
LEVELS = [
    (game["size"], level["level"])
    for game in CATALOGUE["games"]
    if game["rules"] == "deal"
    for level in game["levels"]
]
VECTORS = Path(__file__).parents[1] / "data" / "seed-vectors.json"
EVENTS = {
    "placed",
    "wrong",
    "timeout",
    "dealt",
    "joker",
    "spy",
    "life",
    "curse",
    "curse_end",
    "hint",
}


def order(size=4, level="easy", seed="kitten", **changes):
    known = {"rules": "deal", "generator": CATALOGUE["generator"]}
    return known | {"size": size, "level": level, "seed": seed} | changes


def choose(view, solution, dice, slips):
    """The next action of a player who errs or dawdles with the chance `slips`, and its delay."""
    empty = [cell for cell, value in enumerate(view["cells"]) if not value]
    if dice.random() < slips:
        return dice.choice(
            [
                ({"type": "place", "cell": dice.choice(empty)}, 700),
                ({"type": "place", "cell": dice.randrange(len(solution))}, 1),
                ({"type": "hint"}, 0),
                ({"type": "tick"}, dice.randrange(130_000)),
            ]
        )
    if view["piece_waits"]:
        return {"type": "tick"}, dice.choice([2999, 3000, 3001])
    wanted = view["piece"].get("value")
    cell = dice.choice([cell for cell in empty if wanted in (None, solution[cell])])
    return {"type": "place", "cell": cell}, dice.randrange(4000)


def play(both, puzzle, slips, relaxed=False):
    """Play to the end on both interpreters, with a reload on the way. Gives the events' types."""
    dice = random.Random(f"{puzzle['seed']} {slips}")
    now = both.result("start", puzzle=puzzle, relaxed=relaxed)
    _, solution = read_line(puzzle["solution"])
    seen, turn = set(), 0
    while now["view"]["status"] == "playing":
        action, delay = choose(now["view"], solution, dice, slips)
        if turn == 1:
            action = {"type": "hint"}
        at_ms = now["view"]["elapsed_ms"] + delay
        now = both.result("act", game=now["game"], action=action, at_ms=at_ms)
        seen |= {event["type"] for event in now["events"]}
        turn += 1
        if turn == 4 or now["view"]["status"] != "playing":
            loaded = both.result("load", save=json.loads(now["save"]))
            assert (loaded["view"], loaded["save"]) == (now["view"], now["save"])
            both.result("close", game=now["game"])
            now = loaded
    both.result("close", game=now["game"])
    return seen


@pytest.mark.parametrize(("size", "level"), LEVELS)
def test_puzzles(both, size, level):
    seeds = ["0", "18446744073709551615", "kitten"] + [f"seed {n}" for n in range(5 * (size < 16))]
    puzzles = [both.result("generate", **order(size, level, seed)) for seed in seeds]
    assert len({puzzle["puzzle"] for puzzle in puzzles}) == len(seeds)


def test_whole_games_with_every_event(both):
    seen = set()
    for size, level in LEVELS:
        puzzle = both.result("generate", **order(size, level))
        won = play(both, puzzle, slips=0)
        assert "won" in won
        seen |= won | play(both, puzzle, slips=0.5)
        if size < 16:
            seen |= play(both, puzzle, slips=0.1, relaxed=True)
    assert seen >= EVENTS | {"won", "lost"}


def test_seed_vectors(both):
    for vector in json.loads(VECTORS.read_bytes()):
        if vector["normalised"]:
            puzzle = both.result("generate", **order(seed=vector["normalised"]))
            assert (
                puzzle["puzzle"]
                == both.result("generate", **order(seed=vector["number"]))["puzzle"]
            )
            now = both.result("start", puzzle=puzzle, relaxed=False)
            assert now["view"]["seed"] == vector["seed"]
            assert both.result("load", save=json.loads(now["save"]))["view"] == now["view"]


@pytest.mark.parametrize("at_ms", [2**30, 2**31, 2**32 + 1])
def test_times_past_the_small_integers(both, at_ms):
    now = both.result("start", puzzle=both.result("generate", **order()), relaxed=False)
    now = both.result("act", game=now["game"], action={"type": "hint"}, at_ms=at_ms)
    assert both.result("load", save=json.loads(now["save"]))["view"]["elapsed_ms"] == at_ms


ODD = [None, True, -1, 1.5, 2**53, "", 'é🐈<b>"\\\n\x00', [], {}]


@pytest.mark.parametrize("key", ["rules", "size", "level", "generator"])
def test_odd_orders_are_refused_alike(both, key):
    for odd in ODD:
        assert "error" in both.ask("generate", **order(**{key: odd}))


def test_long_seeds_are_measured_in_code_points(both):
    limit = CATALOGUE["seed_limit"]
    assert "result" in both.ask("generate", **order(seed="🐈" * limit))
    assert "error" in both.ask("generate", **order(seed="🐈" * (limit + 1)))


def test_malformed_actions_are_refused_alike(both):
    game = both.result("start", puzzle=both.result("generate", **order()), relaxed=False)["game"]
    tick = {"type": "tick"}
    before = both.result("act", game=game, action=tick, at_ms=100)
    assert "error" in both.ask("act", game=game, action=tick, at_ms=99)
    for odd in ODD:
        for action in (odd, {"type": odd}, {"type": "place", "cell": odd}):
            assert "error" in both.ask("act", game=game, action=action, at_ms=200)
        assert "error" in both.ask("act", game=game, action=tick, at_ms=odd)
    assert both.result("act", game=game, action=tick, at_ms=100) == before


def test_damaged_saves_are_judged_alike(both):
    now = both.result("start", puzzle=both.result("generate", **order()), relaxed=False)
    save = json.loads(
        both.result("act", game=now["game"], action={"type": "hint"}, at_ms=5)["save"]
    )
    for odd in ODD:
        assert "error" in both.ask("load", save=odd)
        for key in save:
            both.ask("load", save=save | {key: odd})
