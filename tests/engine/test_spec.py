"""Board, difficulty, rules and options are each chosen on their own."""

import json

import pytest

import ninelives
from tests.engine.coaching import Seat, fishy
from tests.engine.ghosts import ghost_code
from tests.micropython.conftest import CPython

NINE_LIVES = {"lives": 9, "piece_ms": 5000, "cat_per_mille": 0, "cat_within": None, "hint": True}


def test_a_game_that_is_no_preset_is_generated_played_and_saved():
    engine = CPython()
    spec = {"rules": "deal", "size": 9, "level": "extreme", "budgets": NINE_LIVES}
    puzzle = engine.ask("generate", **spec, clues=65, seed="kitten")["result"]
    assert puzzle["puzzle"].count(".") == 16
    game = engine.ask("start", puzzle=puzzle, budgets=NINE_LIVES)["result"]["game"]
    late = engine.ask("act", game=game, action={"type": "hint"}, at_ms=11_000)["result"]
    assert (late["summary"]["lives"], late["events"][-1]["type"]) == (7, "hint")
    assert ninelives.load_game(late["save"]).view() == late["view"]


def test_a_code_is_refused_for_budgets_that_it_cannot_carry():
    engine = CPython()
    started = engine.ask("start", puzzle=ninelives.generate(size=4), budgets=NINE_LIVES)
    assert engine.ask("share", game=started["result"]["game"])["error"]["id"] == "error-request"


@pytest.mark.parametrize(
    "budgets",
    [None, {}, {"undos": 1, "hints": 1}]
    + [NINE_LIVES | odd for odd in ({"lives": 0}, {"lives": True}, {"hint": 1}, {"piece_ms": 0})],
)
def test_budgets_that_the_rules_cannot_play_by_are_refused(budgets):
    answer = CPython().ask("start", puzzle=ninelives.generate(size=4), budgets=budgets)
    assert answer["error"]["id"] == "error-request"


def test_the_view_names_clashes_and_the_summary_says_when_a_game_is_stuck():
    seat = Seat(CPython(), fishy("extreme"))
    seat.act("place", cell=1, value=3)
    seat.act("place", cell=2, value=3)
    assert seat.view["clashes"] == [[1, 0], [1, 2], [2, 0], [2, 1]]
    for filled, cell in enumerate(seat.holes()[:4]):
        assert (seat.now["summary"]["filled"], seat.now["summary"]["winnable"]) == (filled, True)
        seat.place(cell)
    # The top row is full now, but not rightly.
    assert (seat.view["full_units"], seat.now["summary"]["winnable"]) == ([], False)
    assert seat.ask("review", save=json.loads(seat.now["save"]))["moments"]


def test_a_code_says_what_it_holds_before_any_puzzle_is_made():
    line = "1..4.41.2..3.32."
    ghost = CPython().ask("read_code", text=ghost_code(puzzle=line, relaxed=True))["result"]
    assert (ghost["ghost"], ghost["relaxed"], ghost["puzzle"]) == (True, True, line)
    plain = CPython().ask("read_code", text=ninelives.share_code(ninelives.new_game()))["result"]
    assert (plain["ghost"], plain["relaxed"], "puzzle" in plain) == (False, False, False)
