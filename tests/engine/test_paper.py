"""Paper rules, case by case. `test_paper_properties.py` plays them at random."""

import copy
import json

import pytest

import ninelives
from ninelives.engine.formats.saves import SAVE_LIMIT
from ninelives.engine.game.log import MOVE_LIMIT
from tests.engine import paper_play
from tests.engine.boards import DIAGONALS, OWN, values_of
from tests.engine.coaching import FISHY
from tests.engine.paper_play import Desk
from tests.engine.reference import kinds
from tests.micropython.conftest import CPython

# In FISHY, cells 1 to 3 are empty. Cell 1 takes 1, 4 or 5 without a clash, and cell 0 is a 3.


@pytest.fixture
def desk():
    return Desk(CPython())


def quiet_slip(desk, cell=1):
    """A wrong value that clashes with nothing."""
    return next(it for it in paper_play.Model(desk).candidates(cell) if it != desk.solution[cell])


def test_a_given_takes_paint_and_nothing_else(desk):
    before = desk.position()
    for kind in ("place", "note", "corner", "erase"):
        assert desk.act(kind, cell=0, value=5) == []
    assert (desk.position(), desk.view["moves"], desk.view["can_undo"]) == (before, 0, False)
    desk.act("paint", cell=0, colour=4)
    assert desk.view["paints"][0] == 4


def test_the_same_entry_twice_is_one_step(desk):
    desk.enter(1, 5)
    assert desk.enter(1, 5) == []
    desk.act("undo")
    assert (desk.view["cells"][1], desk.view["can_undo"]) == (0, False)


@pytest.mark.parametrize(
    "away",
    [{"type": "undo"}, {"type": "erase", "cell": 1}, {"type": "place", "cell": 1, "value": 4}],
)
def test_tidied_marks_come_back_when_the_digit_goes(desk, away):
    desk.act("note", cells=[2, 3, 79], value=5)
    desk.act("corner", cell=2, value=5)
    desk.enter(1, 5)
    assert [desk.view["notes"][cell] for cell in (2, 3, 79)] == [[], [], [5]]
    assert desk.view["corners"][2] == []
    desk.reload()
    desk.act(away["type"], **away)
    assert desk.view["notes"][2] == desk.view["notes"][3] == desk.view["corners"][2] == [5]


def test_a_mark_shows_even_if_it_is_made_beside_its_digit(desk):
    desk.enter(1, 5)
    for value in (3, 5):
        desk.act("note", cell=2, value=value)
    assert desk.view["notes"][2] == [3, 5]


def test_automatic_candidates_remember_strikes_and_spare_the_players_notes(desk):
    desk.act("note", cell=1, value=7)
    desk.act("candidates", on=True)
    desk.act("note", cell=1, value=4)
    desk.enter(2, 5)
    assert desk.view["notes"][1] == [1]
    desk.act("erase", cell=2)
    desk.act("candidates", on=False)
    assert desk.view["notes"][1] == [7]
    desk.act("candidates", on=True)
    assert desk.view["notes"][1] == [1, 5]
    desk.finish()
    assert (desk.view["help"], desk.now["summary"]["coached"]) == (["candidates"], False)


@pytest.mark.parametrize("mode", ["none", "clashes"])
def test_nothing_tells_a_wrong_entry_from_a_right_one(mode):
    """The same keys are pressed on two puzzles that differ only in which entry is the right one."""
    solutions = ["1234341221434321", "1234341241232341"]
    script = [
        {"type": "checking", "mode": mode},
        {"type": "candidates", "on": True},
        {"type": "place", "cell": 8, "value": 2},
        {"type": "bookmark"},
        {"type": "note", "cell": 12, "value": 4},
        {"type": "place", "cell": 10, "value": 4},
        {"type": "place", "cell": 11, "value": 3},
        {"type": "place", "cell": 9, "value": 1},
        {"type": "erase", "cell": 8},
        {"type": "undo"},
        {"type": "return"},
        {"type": "undo"},
        {"type": "redo"},
    ]
    heard = []
    for solution in solutions:
        engine = CPython()
        puzzle = {"rules": "paper", "imported": True, "puzzle": solution[:8] + "." * 8}
        game = engine.ask("start", puzzle=puzzle | {"solution": solution})["result"]["game"]
        answers = [engine.ask("act", game=game, action=it, at_ms=5)["result"] for it in script]
        heard.append([[it[key] for key in ("view", "summary", "events", "log")] for it in answers])
        heard[-1] += [engine.ask("position", game=game, form="marks")]
        heard[-1] += [engine.ask("share", game=game, ghost=True)]
        heard[-1] += [engine.ask("review", save=json.loads(answers[-1]["save"]))]
        checked = engine.ask("act", game=game, action={"type": "check"}, at_ms=5)["result"]
        assert checked["view"]["wrong"] == ([] if solution == solutions[0] else [8])
    assert heard[0] == heard[1]


def test_a_right_and_a_quiet_wrong_entry_differ_only_in_their_value():
    heard = []
    for is_right in (True, False):
        desk = Desk(CPython())
        (event,) = desk.enter(1, desk.solution[1] if is_right else quiet_slip(desk))
        view = desk.view | {"cells": None, "left": sum(desk.view["left"])}
        replayed = ninelives.replay(desk.now["save"])
        heard.append([event | {"value": None}, view, desk.now["summary"], replayed])
    assert heard[0] == heard[1]


def test_each_way_of_checking_shows_its_own(desk):
    desk.enter(1, quiet_slip(desk))
    desk.enter(2, 3)
    for mode, conflicts, wrong in [
        ("none", [], []),
        ("wrong", [0, 2], [1, 2]),
        ("clashes", [0, 2], []),
    ]:
        desk.act("checking", mode=mode)
        assert (desk.view["conflicts"], desk.view["wrong"]) == (conflicts, wrong)
    desk.act("check", cell=1)
    assert (desk.view["wrong"], desk.view["help"]) == ([1], ["check", "wrong"])


def test_settings_cost_nothing_before_the_first_entry(desk):
    desk.act("checking", mode="wrong")
    desk.act("check")
    desk.act("checking", mode="none")
    assert desk.view["moves"] == 0
    desk.slip(1)
    desk.place(1)
    assert desk.view["mistakes"] == 0
    desk.finish()
    assert (desk.view["help"], desk.view["coached"], desk.view["mistakes"]) == ([], False, 1)


def test_rewind_goes_to_the_last_right_position_and_can_be_undone(desk):
    desk.slip(1)
    desk.place(1)
    desk.act("note", cell=3, value=4)
    right = desk.position()
    desk.slip(2)
    desk.place(3)
    astray = desk.position()
    assert kinds(desk.act("rewind")) == ["rewound"]
    assert desk.position() == right
    desk.act("undo")
    assert desk.position() == astray


def test_a_full_wrong_board_says_so_and_plays_on(desk):
    *others, last = desk.holes()
    for cell in others:
        desk.place(cell)
    assert kinds(desk.slip(last)) == ["placed", "full_but_wrong"]
    assert (desk.view["full_but_wrong"], desk.view["wrong"]) == (True, [])
    assert kinds(desk.place(last)) == ["placed", "won"]
    assert desk.act("undo") == []


X_SOLUTION = OWN["diagonal"][2]


@pytest.mark.parametrize(
    ("board", "solution", "other", "clashes"),
    [
        # The first two rows change places, which only the diagonals mind.
        (
            {"box": [3, 3], "extra_units": DIAGONALS},
            X_SOLUTION,
            X_SOLUTION[9:18] + X_SOLUTION[:9],
            True,
        ),
        (
            {"box": [2, 2], "cages": [{"cells": [0, 1], "sum": 3}]},
            paper_play.SMALL,
            "34121234",
            True,
        ),
    ],
)
def test_a_win_needs_every_rule_of_the_board(monkeypatch, board, solution, other, clashes):
    line = "." * len(other) + solution[len(other) :]
    monkeypatch.setitem(paper_play.BOARDS, "own", (board, line, solution))
    desk = Desk(CPython(), "own")
    for cell, value in enumerate(values_of(other)):
        desk.enter(cell, value)
    assert (desk.view["status"], desk.view["full_but_wrong"]) == ("playing", True)
    assert bool(desk.view["conflicts"]) == clashes


def test_a_repeat_in_a_cage_is_a_conflict():
    desk = Desk(CPython(), "cages")
    desk.act("place", cells=[1, 6], value=3)
    assert desk.view["conflicts"] == [1, 6]


@pytest.mark.parametrize(
    ("action", "words"),
    [
        ({"type": "erase"}, "needs a “cell”"),
        ({"type": "erase", "cells": []}, "at least one cell"),
        ({"type": "erase", "cells": 3}, "at least one cell"),
        ({"type": "erase", "cell": 1, "cells": [2]}, "either"),
        ({"type": "place", "cells": [1, 81], "value": 1}, "no cell “81”"),
        ({"type": "erase", "cell": 1, "layer": "ink"}, "digit, notes, corners, paint"),
        ({"type": "paint", "cell": 1}, "needs a “colour”"),
        ({"type": "paint", "cell": 1, "colour": 10}, "“colour” cannot be “10”"),
        ({"type": "paint", "cell": 1, "colour": "3"}, "is text"),
        ({"type": "checking", "mode": []}, "none, clashes, wrong"),
        ({"type": "candidates", "on": 1}, "true, false"),
    ],
)
def test_a_bad_action_is_refused_by_name_and_changes_nothing(action, words):
    game = ninelives.new_game("paper", puzzle=FISHY)
    before = game.save()
    with pytest.raises(ninelives.NineLivesError, match=words):
        game.act(action, 5)
    assert game.save() == before


def test_a_view_and_events_are_the_callers_to_keep_or_change():
    def spoil(data):
        for item in data.values() if isinstance(data, dict) else data:
            if isinstance(item, (list, dict)):
                spoil(item)
        data.clear()

    game, twin = (ninelives.new_game("paper", puzzle=FISHY) for _ in range(2))
    first = game.view()
    kept = copy.deepcopy(first)
    for kind in ("candidates", "corner", "paint", "place", "check", "undo"):
        action = {"type": kind, "on": True, "cells": [1, 2], "value": 5, "colour": 2}
        twin.act(copy.deepcopy(action), 0)
        spoil([game.act(action, 0), game.view(), action])
        assert game.view() == json.loads(json.dumps(twin.view()))
    assert (first, game.save()) == (kept, twin.save())


@pytest.mark.parametrize("cells", [[255], [254, 255], range(100, 107), range(256)])
def test_a_save_has_room_for_as_many_long_moves_as_a_game_takes(cells):
    game = ninelives.new_game("paper", puzzle=ninelives.generate("deal", 16, "easy", 1)["puzzle"])
    game.act({"type": "tick"}, 2**53 - 1)
    empty = len(game.save())
    game.act({"type": "paint", "cells": list(cells), "colour": 9}, 2**53 - 1)
    each = len(game.save()) - empty + len(",")
    assert empty + each * MOVE_LIMIT / game._game.log.weight < SAVE_LIMIT


def test_the_position_is_copied_as_a_line_or_a_grid_of_marks():
    game = ninelives.new_game("paper", puzzle="1..4...2.14.4...")
    game.act({"type": "place", "cell": 1, "value": 2}, 0)
    game.act({"type": "note", "cell": 13, "value": 3}, 0)
    assert game.position() == "12.4...2.14.4..."
    assert game.position("marks").splitlines() == [
        "+--------+---------+",
        "| 1   2  | 3    4  |",
        "| 3   34 | 13   2  |",
        "+--------+---------+",
        "| 23  1  | 4    3  |",
        "| 4   3  | 123  13 |",
        "+--------+---------+",
    ]
    with pytest.raises(ninelives.NineLivesError, match="line, marks"):
        game.position("picture")


def test_the_reader_takes_a_copied_grid_of_marks():
    marks = ninelives.new_game("paper", puzzle=FISHY).position("marks")
    (found,) = ninelives.read_puzzles(marks)
    assert ninelives.solve(found["puzzle"])["solution"] == ninelives.solve(FISHY)["solution"]
