"""The Coach, hints, the review and ghosts under paper rules."""

import pytest

import ninelives
from ninelives.engine.formats.envelope import unseal
from ninelives.engine.game.presets import PRESETS
from tests.engine.coaching import FISHY
from tests.engine.paper_play import Desk
from tests.micropython.conftest import CPython


@pytest.fixture
def desk():
    return Desk(CPython())


def test_the_coach_points_to_the_earliest_wrong_entry(desk):
    desk.slip(3)
    desk.slip(1)
    desk.act("coach")
    assert (desk.coach(), desk.view["wrong"], desk.view["help"]) == ({"mistake": 3}, [3], ["coach"])
    desk.act("erase", cell=3)
    assert desk.coach() == {"mistake": 1}


@pytest.mark.parametrize("automatic", [False, True])
def test_the_coach_points_to_notes_that_leave_out_the_answer(desk, automatic):
    answer = desk.solution[2]
    desk.act("candidates", on=automatic)
    desk.act("note", cell=2, value=answer if automatic else answer % 9 + 1)
    assert desk.coach() == {"mistake": 2, "notes": True}
    desk.act("note", cell=2, value=answer)
    assert "explanation" in desk.coach()


@pytest.mark.parametrize("slip", ["struck", "noted elsewhere"])
def test_the_coach_takes_snyder_notes_for_no_full_list(desk, slip):
    box = [cell for cell in (0, 1, 2, 9, 10, 11, 18, 19, 20) if not desk.view["cells"][cell]]
    home, partner, third = box[:3]
    desk.act("note", cells=[home, partner], value=desk.solution[home])
    desk.act("corner", cell=third, value=desk.solution[partner])
    assert "explanation" in desk.coach()
    for cell in (partner, partner) if slip == "struck" else (home,):
        desk.act("note", cell=cell, value=desk.solution[partner])
    assert desk.coach() == {"mistake": partner, "notes": True}


def test_a_step_strikes_candidates_and_is_undone_like_any_other(desk):
    desk.act("candidates", on=True)
    step = desk.to_first_pattern()
    cell, value = step["remove"][0]
    desk.act("corner", cell=cell, value=value)
    before = desk.position()
    desk.follow(step)
    desk.reload()
    assert not any(value in desk.view["notes"][cell] for cell, value in step["remove"])
    assert desk.view["corners"][cell] == []
    assert desk.coach()["explanation"]["step"] != step
    desk.act("undo")
    assert (desk.position(), desk.coach()["explanation"]["step"]) == (before, step)


def test_the_coach_passes_over_a_step_that_the_notes_show_and_leads_to_the_end(desk):
    desk.act("candidates", on=True)
    step = desk.to_first_pattern()
    for cell, value in step["remove"]:
        desk.act("note", cell=cell, value=value)
    for _ in range(100):
        if desk.view["status"] == "playing":
            later = desk.coach()["explanation"]["step"]
            assert later["remove"] != step["remove"]
            desk.follow(later)
    assert desk.view["status"] == "won"


def test_the_coach_strikes_nothing_unproved(desk):
    desk.act("candidates", on=True)
    before = desk.position()
    for value in before["notes"][1]:
        assert desk.act("coach", remove=[[1, value]])[0]["remove"] == []
    assert desk.position() == before


def test_a_hint_takes_the_chosen_cell_else_a_mistake_else_a_single_and_says_why(desk):
    desk.slip(3)
    assert [desk.act("hint", **where)[0]["cell"] for where in ({"cell": 1}, {})] == [1, 3]
    cell = desk.act("hint", cell=0)[0]["cell"]
    step = desk.ask("why", game=desk.game, cell=cell)["explanation"]["step"]
    assert step["place"] == [[cell, desk.solution[cell]]]
    desk.act("undo")
    assert (desk.view["hinted"], desk.view["hints_used"], desk.view["coached"]) == ([1, 3], 3, True)


def test_hints_can_have_a_budget(desk):
    puzzle = {key: desk.save[key] for key in ("rules", "imported", "puzzle", "solution")}
    desk.game = desk.ask("start", puzzle=puzzle, budgets={"hints": 1})["game"]
    assert desk.act("hint")
    assert (desk.act("hint"), desk.view["hints_left"]) == ([], 0)


def test_the_review_shows_and_proves_mistakes_that_were_put_right(desk):
    desk.slip(1)
    desk.act("erase", cell=1)
    desk.place(2)
    desk.act("note", cell=3, value=1)
    desk.slip(2)
    desk.place(2)
    desk.place(3)
    desk.act("undo")
    desk.finish()
    moments = desk.ask("review", save=desk.save)["moments"]
    assert [(it["type"], it["cell"]) for it in moments[:7]] == [
        *[("wrong", 1), ("erased", 1)],
        *[("placed", 2), ("wrong", 2), ("placed", 2)],
        *[("placed", 3), ("undone", 3)],
    ]
    assert len(desk.faults()) == desk.view["mistakes"] == 2
    for moment, fault in desk.faults():
        assert fault["right"] == desk.solution[moment["cell"]]
        assert fault["explanation"]["position"]["cells"][moment["cell"]] == 0


def test_the_review_has_each_check_with_what_it_found(desk):
    desk.slip(1)
    desk.act("check")
    desk.place(1)
    desk.act("check", cell=1)
    desk.finish()
    moments = desk.ask("review", save=desk.save)["moments"]
    checks = [(it["type"], it["wrong"], it["changes"], it["fault"]) for it in moments[1:4:2]]
    assert checks == [("checked", [1], [], False), ("checked", [], [], False)]


def test_a_ghost_does_not_win_half_way_through_a_step(desk):
    """The return puts one cell right and spoils a later one."""
    first, *others, last = desk.holes()
    for cell in others:
        desk.place(cell)
    desk.slip(last)
    desk.place(first)
    desk.act("bookmark")
    desk.slip(first)
    desk.place(last)
    desk.act("return")
    desk.place(last)
    ghost = ninelives.replay(desk.ask("share", game=desk.game, ghost=True))
    assert (ghost["status"], ghost["elapsed_ms"], ghost["mistakes"]) == ("won", desk.at_ms, 2)


def test_a_codes_numbers_are_as_documented():
    game = ninelives.new_game("paper", puzzle="..34341221434321")
    game.act({"type": "place", "cell": 1, "value": 3}, 1)
    for at_ms, kind in enumerate(("check", "undo", "hint"), 2):
        game.act({"type": kind, "cell": 1}, at_ms)
    game.act({"type": "place", "cell": 0, "value": 1}, 5)
    numbers = unseal(ninelives.share_code(game))[1]
    moves = [33 + 4 + 2, 0, 17 + 1, 1 + 1, 33]
    assert numbers[:4] + numbers[5:] == [1, 10, 2, 4, *[97 + move for move in moves], 0]


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.id)
def test_every_game_travels_in_a_code_generated_or_imported(preset):
    made = ninelives.new_game(preset.rules, preset.size, "easy", "kitten", variant=preset.variant)
    row = ninelives.generate(preset.rules, preset.size, "easy", "kitten", preset.variant)
    for game in (made, ninelives.new_game(preset.rules, puzzle=row)):
        assert ninelives.open_code(ninelives.share_code(game)).view() == game.view()


@pytest.mark.parametrize(("level", "number"), [("extreme", 3), ("expert", 4)])
def test_expert_comes_last_in_a_code(level, number):
    code = ninelives.share_code(ninelives.new_game("paper", 9, level, 7))
    assert unseal(code)[1] == [1, 0, 2, 9, number, 7]


def test_an_unfinished_save_replays_with_its_entries_counted():
    game = ninelives.new_game("paper", puzzle=FISHY)
    game.act({"type": "place", "cells": [1, 2], "value": 3}, 7)
    row = ninelives.replay(game.save())
    assert (row["rules"], row["status"], row["filled"], row["mistakes"]) == (
        "paper",
        "playing",
        2,
        0,
    )
