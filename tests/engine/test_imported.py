"""Games from given clues."""

import json
from pathlib import Path

import pytest

import ninelives
from ninelives.engine.game import importing
from ninelives.engine.solving import solver
from tests.engine.troublemakers import AMBIGUOUS, HOPELESS, PROPER

ROOT = Path(__file__).parents[2]


def easy(size):
    return ninelives.generate(size=size, seed="kitten")


@pytest.mark.parametrize(("size", "piece_ms"), [(4, None), (9, 60_000), (16, 90_000)])
def test_it_has_mediums_timers_and_budgets(size, piece_ms):
    line = easy(size)["puzzle"]
    deal, free = (ninelives.new_game(rules, puzzle=line).view() for rules in ("deal", "free"))
    assert (deal["piece_ms"], deal["lives"], deal["can_hint"]) == (piece_ms, 3, False)
    assert (free["undos_left"], free["hints_left"]) == (15, 3)
    assert (free["imported"], free["size"], free["seed"]) == (True, size, "")
    assert ninelives.new_game(size=size).view()["imported"] is False


def test_the_clues_alone_fix_the_game():
    line = easy(9)["puzzle"]
    one, other = (ninelives.new_game(puzzle=it) for it in (line, f" {line.replace('.', '0')}\n"))
    assert one.act({"type": "tick"}, 200_000) == other.act({"type": "tick"}, 200_000) != []
    assert one.save() == other.save()


@pytest.mark.parametrize(
    ("rules", "puzzle", "words"),
    [
        ("free", HOPELESS, "no solution"),
        ("free", "11" + "." * 14, "no solution"),
        ("free", AMBIGUOUS[0], "several solutions"),
        ("free", "1234341221434321", "already solved"),
        ("deal", PROPER, "Singles alone"),
        ("fast", PROPER, "no rules called"),
        ("free", PROPER[1:], "has 80"),
        ("free", 5, "damaged"),
    ],
)
def test_a_refusal_names_its_cause(rules, puzzle, words):
    with pytest.raises(ValueError, match=words):
        ninelives.new_game(rules, puzzle=puzzle)


def test_past_the_step_limit_it_is_too_hard(monkeypatch):
    monkeypatch.setattr(importing, "solve", lambda *board: solver.solve(*board, 1))
    with pytest.raises(ValueError, match="too hard"):
        ninelives.new_game("free", puzzle=AMBIGUOUS[0])


def test_a_kept_save_opens_without_a_search(monkeypatch):
    monkeypatch.setattr(importing, "solve", None)
    save = (ROOT / "tests/data/formats/imported-save.json").read_text().strip()
    game = ninelives.load_game(save)
    assert (game.view()["imported"], game.view()["timeouts"]) == (True, 1)
    assert json.loads(game.save())["log"] == json.loads(save)["log"]
    with pytest.raises(ValueError, match="damaged"):
        ninelives.load_game(save.replace(',"imported":true', ""))
