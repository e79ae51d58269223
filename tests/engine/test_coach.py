"""The coach, what it strikes and notes, and why a hint is right."""

import random
import subprocess
import sys

import pytest

import ninelives
from ninelives.engine.core.work import finish
from ninelives.engine.game.puzzle import read_clues
from ninelives.engine.help import coach
from ninelives.engine.help.coach import coach_order
from ninelives.engine.techniques import ladder
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import next_step
from tests.engine.coaching import Seat, fishy
from tests.engine.reference import singles
from tests.engine.saving import sealed
from tests.micropython.conftest import CPython


@pytest.fixture
def seat():
    return Seat(CPython(), fishy())


def reloads(seat):
    return ninelives.load_game(seat.now["save"]).view() == seat.view


def test_it_leads_to_a_win_and_fills_nothing_itself(seat):
    seen = set()
    while seat.view["status"] == "playing":
        answer, cells = seat.coach()["explanation"], seat.view["cells"]
        step = answer["step"]
        assert answer["position"]["cells"] == cells
        assert all(seat.solution[cell] == value for cell, value in step["place"])
        seat.act("coach")
        assert (seat.view["cells"], seat.view["hints_left"]) == (cells, 3)
        seat.follow(step)
        seen.add(step["technique"])
    assert "x-wing" in seen
    assert seat.view["coached"]
    assert reloads(seat)
    assert "error" in seat.engine.ask("coach", game=seat.game)


def test_a_level_of_singles_is_taught_by_singles():
    seat, seen = Seat(CPython(), ninelives.generate("free", 9, "medium", "kitten")), set()
    while seat.holes():
        seat.follow(step := seat.coach()["explanation"]["step"])
        seen.add(step["technique"])
    assert seen == {"full-house", "hidden-single", "naked-single"}


def test_the_earliest_mistake_comes_first_and_notes_do_not_count(seat):
    before, holes = seat.coach(), seat.holes()
    for cell in (holes[5], holes[0]):
        seat.act("place", cell=cell, value=seat.solution[cell] % 9 + 1)
        assert seat.coach() == {"mistake": holes[5]}
    seat.act("undo")
    seat.act("undo")
    for cell in holes:
        seat.act("note", cell=cell, value=seat.solution[cell] % 9 + 1)
    assert seat.coach() == before
    assert not seat.view["coached"]


def test_a_strike_hides_notes_for_good_and_replays_without_a_search(seat, monkeypatch):
    step = seat.to_first_pattern()
    cell, value = step["remove"][0]
    seat.act("fill_notes")
    assert value in seat.view["notes"][cell]
    assert seat.act("coach", remove=step["remove"])[0]["remove"] == sorted(step["remove"])
    assert seat.coach()["explanation"]["step"] != step
    seat.act("undo")
    assert seat.act("note", cell=cell, value=value)[0]["struck"]
    assert seat.view["notes"] == seat.coach()["explanation"]["position"]["candidates"]
    assert value not in seat.view["notes"][cell]
    monkeypatch.setattr(coach, "next_step", None)
    assert reloads(seat)


def test_a_strike_tells_nothing_about_the_solution(seat):
    step = seat.to_first_pattern()
    game = ninelives.load_game(seat.now["save"])

    def struck(pairs):
        return game.act({"type": "coach", "remove": pairs}, seat.at_ms)[0]["remove"]

    cell = next(cell for cell in seat.holes() if cell not in dict(step["remove"]))
    for value in range(1, 10):
        assert struck([[cell, value]]) == struck([*step["remove"], [cell, value]]) == []
    assert game.view()["moves"] == seat.view["moves"] + 1
    assert struck(step["remove"]) == sorted(step["remove"])


@pytest.mark.parametrize("pairs", [5, "ab", [1, 2], [[1]], [[81, 1]], [[1, 0]], [[1, 1]] * 730])
def test_a_malformed_strike_changes_nothing(seat, pairs):
    game = ninelives.load_game(seat.now["save"])
    with pytest.raises(ninelives.NineLivesError):
        game.act({"type": "coach", "remove": pairs}, 5)
    assert game.save() == seat.now["save"]


def test_a_save_that_strikes_the_solution_is_damaged(seat):
    head, right = seat.now["head"], seat.solution[1]

    def striking(value):
        return sealed(head, [f'[0,"coach",null,null,[[1,{value}]]]'])

    assert ninelives.load_game(striking(right % 9 + 1)).view()["coached"]
    with pytest.raises(ninelives.NineLivesError, match="damaged"):
        ninelives.load_game(striking(right))


def test_notes_survive_any_mix_of_toggles_and_fills(seat):
    dice, cell = random.Random(5), seat.holes()[0]
    moves = [("note", {"cell": cell, "value": seat.solution[cell]})] * 3
    moves += [("fill_notes", {}), ("undo", {}), ("note", {"cell": cell, "value": 3})]
    moves += [("place", {"cell": 9, "value": seat.solution[9]})]
    for _ in range(80):
        kind, fields = dice.choice(moves)
        seat.act(kind, **fields)
        assert reloads(seat)


def test_it_says_why_it_has_no_step(seat, monkeypatch):
    seat.to_first_pattern()
    monkeypatch.setattr(coach, "coach_order", lambda _: ladder.LADDER.only("full-house"))
    assert seat.coach() == {"beyond": "ladder"}
    monkeypatch.setattr(
        coach, "coach_order", lambda _: ladder.LADDER.only("nishio", "dynamic-forcing-chain")
    )
    monkeypatch.setattr(coach, "Budget", lambda: ladder.Budget(-1))
    assert seat.coach() == {"beyond": "budget"}


def test_deal_rules_have_no_coach():
    seat = Seat(CPython(), ninelives.generate("deal", 4, "easy", 1))
    assert seat.act("coach") == seat.act("fill_notes") == []
    assert seat.engine.ask("coach", game=seat.game)["error"]["id"] == "error-request"


def test_a_hint_is_explained_on_the_board_before_it():
    kinds = set()
    for value in range(1, 10):
        seat = Seat(CPython(), ninelives.generate("free", 9, "hard", "kitten"))
        for _ in range(3):
            before = seat.view["cells"]
            cell = seat.act("hint", value=value)[0]["cell"]
            why = seat.ask("why", game=seat.game, cell=cell)["explanation"]
            is_single = any(cell in found for found in singles(before))
            assert why or not is_single
            kinds.add("single" if is_single else "pattern" if why else "unproved")
            if why:
                assert why["position"]["cells"] == before
                assert why["step"]["place"] == [[cell, seat.solution[cell]]]
                assert why["step"]["lines"][-1]["id"] == "tell-place"
    assert kinds == {"single", "pattern", "unproved"}
    assert seat.ask("why", game=seat.game, cell=seat.holes()[0]) == {"explanation": None}


def test_starting_and_loading_a_coached_game_load_no_coaching(seat):
    seat.follow(seat.to_first_pattern())
    script = (
        "import sys, ninelives.engine.service, ninelives;"
        "ninelives.load_game(sys.argv[1]); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script, seat.now["save"]], text=True)
    assert "engine.rules.free.rules" in loaded
    assert [name for name in ("engine.help.coach", "engine.techniques") if name in loaded] == []


@pytest.mark.parametrize(
    ("size", "level", "beyond_easy"),
    [(9, "easy", set()), (6, "medium", {"cage-must-hold", "innies", "outies"})],
)
def test_a_killer_is_coached_by_its_own_level_s_reasoning(size, level, beyond_easy):
    puzzle = ninelives.generate("paper", size, level, "a", variant="killer")
    grid, used = Grid(*read_clues(puzzle)), set()
    while grid.empty_count:
        step = finish(next_step(grid, coach_order(grid.board)))
        used.add(step.technique)
        grid.apply(step)
    singles = {"full-house", "hidden-single", "naked-single", "cage-last"}
    assert {"cage-combinations"} <= used <= {*singles, "cage-combinations", *beyond_easy}
