"""A run's score, gifts and saves."""

import json
import random
from functools import cache

import pytest

import ninelives
from ninelives.engine import service
from ninelives.engine.run import gifts, score, stages
from tests.engine.running import SAMPLE, Runner
from tests.engine.test_protocol import Checked

AMOUNT = {row[0]: row[2] for row in gifts.GIFTS}
SECOND_MS = stages.stage(2).piece_ms


@cache
def first_offers(seed, slips):
    runner = Runner(seed=str(seed))
    for _ in range(slips):
        runner.slip()
    runner.clear_board()
    return runner.view["offers"]


def given(gift, slips=1):
    """A run at the start of its second board, just after it took the gift."""
    seed = next(seed for seed in range(100) if gift in first_offers(seed, slips))
    runner = Runner(seed=str(seed))
    for _ in range(slips):
        runner.slip()
    runner.clear_board()
    runner.points_before = runner.points.copy()
    runner.act("choose", index=runner.view["offers"].index(gift))
    return runner


def empty(runner):
    return [cell for cell, value in enumerate(runner.view["cells"]) if not value]


def gained(runner, reason):
    return runner.points[reason] - runner.points_before[reason]


def test_a_quick_clean_board_pays_for_pieces_combo_units_and_itself():
    runner = Runner()
    pieces, open_units = runner.view["cells"].count(0), 12 - len(runner.view["full_units"])
    runner.clear_board()
    steps = sum(combo // score.COMBO_PER_STEP for combo in range(1, pieces + 1))
    assert runner.points == {
        "piece": pieces * score.PIECE_POINTS,
        "combo": steps * score.PIECE_POINTS,
        "unit": open_units * 4 * score.UNIT_POINTS,
        "board": score.BOARD_POINTS,
        "clean": score.CLEAN_POINTS,
    }


@pytest.mark.parametrize(("gift", "slow", "slipped"), [("treat", 4, 0), ("steady", 8, 4)])
def test_what_a_slow_piece_and_a_slip_leave_of_a_combo(gift, slow, slipped):
    runner = given(gift)
    while runner.view["combo"] < 8:
        runner.place(runner.view["quick_until_ms"] - runner.view["elapsed_ms"])
    runner.place(runner.view["quick_until_ms"] - runner.view["elapsed_ms"] + 1)
    assert runner.view["combo"] == slow
    runner.slip()
    assert runner.view["combo"] == slipped


def test_time_and_haste_change_the_clock_and_haste_pays():
    assert given("time").view["piece_ms"] == SECOND_MS * (100 + AMOUNT["time"]) // 100
    runner = given("haste")
    assert runner.view["piece_ms"] == SECOND_MS * (100 - gifts.HASTE_TIME_PERCENT) // 100
    runner.place()
    plain = sum(gained(runner, reason) for reason in ("piece", "combo", "unit"))
    assert gained(runner, "risk") == plain * AMOUNT["haste"] // 100 > 0


def test_the_bank_saves_unused_time_and_runs_out():
    runner = given("bank")
    runner.place()
    saved = SECOND_MS * AMOUNT["bank"] // 100
    assert runner.view["bank_ms"] == saved
    assert runner.act("tick", SECOND_MS) == ["banked"]
    runner.place(100)
    assert runner.view["bank_ms"] == saved - 100
    assert runner.act("tick", SECOND_MS + saved - 101) == ["banked"]
    assert runner.act("tick", 1) == ["timeout", "dealt"]


def test_lives_come_back_but_never_pass_nine():
    assert given("life", slips=5).view["lives"] == 4 + AMOUNT["life"]
    assert not any("life" in first_offers(seed, AMOUNT["life"] - 1) for seed in range(20))
    runner = given("mend")
    runner.clear_board()
    assert runner.view["lives"] == 9
    runner = given("mend", slips=2)
    runner.slip()
    runner.clear_board()
    assert runner.view["lives"] == 6 + AMOUNT["mend"]


def test_a_shield_takes_the_first_wrong_tap_of_each_board():
    runner = given("shield")
    for _ in range(AMOUNT["shield"]):
        assert runner.slip() == ["wrong", "shielded"]
    assert runner.view["clean"]
    assert (runner.view["lives"], runner.slip(), runner.view["lives"]) == (8, ["wrong"], 7)
    runner.clear_board()
    runner.act("choose", index=0)
    assert runner.view["shields"] >= AMOUNT["shield"]


def test_a_dare_pays_and_costs_more_for_one_board():
    runner = given("dare")
    runner.slip()
    assert (runner.view["lives"], runner.view["risk_percent"]) == (
        8 - gifts.DARE_LIVES,
        AMOUNT["dare"],
    )
    runner.clear_board()
    assert gained(runner, "risk") > 0
    assert (runner.held(), runner.view["risk_percent"]) == ({}, 0)


def test_treat_wager_and_harvest_pay():
    assert gained(given("treat"), "treat") == AMOUNT["treat"]
    runner = given("wager")
    runner.clear_board()
    assert gained(runner, "clean") == 2 * score.CLEAN_POINTS * AMOUNT["wager"]
    runner = given("harvest")
    plain = (18 - len(runner.view["full_units"])) * 6 * score.UNIT_POINTS
    runner.clear_board()
    assert gained(runner, "unit") == pytest.approx(plain * (1 + AMOUNT["harvest"] / 100), abs=18)


def test_the_pocket_swaps_pieces_while_the_clock_runs_on():
    runner = given("pocket")
    first = runner.view["piece"]
    assert runner.act("keep", 1000) == ["kept", "dealt"]
    assert runner.view["kept"] == first["value"]
    assert runner.view["piece_ms_left"] == SECOND_MS
    runner.act("keep", 1000)
    assert (runner.view["piece"], runner.view["piece_ms_left"]) == (first, SECOND_MS - 1000)


@pytest.mark.parametrize("takes_its_place", [True, False])
def test_a_dealt_joker_empties_the_pocket_only_by_taking_its_last_place(takes_its_place):
    runner = given("pocket")
    while sum(runner.solution[cell] == runner.view["piece"]["value"] for cell in empty(runner)) > 1:
        runner.place()
    runner.act("keep")
    kept = runner.view["kept"]
    service._games[runner.now["game"]].game.rules._coming_cat = "joker"
    runner.place()
    assert (runner.view["piece"], runner.view["kept"]) == ({"cat": "joker"}, kept)
    cells = [cell for cell in empty(runner) if (runner.solution[cell] == kept) == takes_its_place]
    assert ("unkept" in runner.act("place", cell=cells[0])) == takes_its_place


def test_a_peek_shows_the_next_piece():
    assert given("treat").view["ahead"] is None
    runner = given("peek")
    ahead = runner.view["ahead"]
    runner.place()
    assert runner.view["piece"] == ahead


def test_a_peek_gives_longer_to_be_quick_in():
    plain, peeking = (
        view["quick_until_ms"] - view["elapsed_ms"]
        for view in (given("treat").view, given("peek").view)
    )
    assert peeking == plain * (100 + AMOUNT["peek"]) // 100


@pytest.mark.parametrize("cat", ["joker", "spy"])
def test_a_cat_in_hand_comes_so_many_times(cat):
    runner = given(cat)
    for _ in range(AMOUNT[cat]):
        assert cat in runner.act(cat) + runner.act("place", cell=runner.view["clues"].index(1))
    assert (runner.act(cat), runner.held()) == ([], {})


def test_there_are_three_offers_even_when_all_is_held():
    held = gifts.Gifts()
    for gift, _, _, limit in gifts.GIFTS:
        while held.count(gift) < limit:
            held.take(gift)
    held.end_board()
    offers = held.offer(stages.recipe_of("1", 1).stream("gifts"), 9, True)
    assert sorted(offers) == ["dare", "treat", "wager"]


def test_no_stack_of_gifts_keeps_the_clock_from_closing_in():
    held = gifts.Gifts()
    for _ in range(next(row[3] for row in gifts.GIFTS if row[0] == "time")):
        held.take("time")
    assert held.piece_ms(stages.stage(100).piece_ms) * (100 + gifts.BANK_PERCENT) // 100 < 100


def test_a_run_that_is_left_alone_ends_but_waits_between_boards():
    runner = Runner()
    runner.clear_board()
    assert runner.act("tick", 10**9) == []
    runner.act("choose", index=0)
    assert runner.act("tick", 10**9)[-2:] == ["timeout", "lost"]


def test_a_relaxed_run_has_no_clock_and_ends_by_retiring():
    runner = Runner(relaxed=True)
    runner.place(10**7)
    assert (runner.view["combo"], runner.view["deadline_ms"]) == (1, None)
    runner.clear_board()
    assert runner.act("retire") == ["lost"]
    assert runner.act("choose", index=0) == []
    runner.reload()


def test_an_action_out_of_turn_or_out_of_range_changes_nothing():
    runner = Runner()
    for _ in range(2):
        before = runner.view, runner.now["save"]
        idle = ("place" if runner.view["offers"] else "choose", "keep", "joker", "spy")
        assert not any(runner.act(kind, index=0, cell=0) for kind in idle)
        for index in (-1, 3, True, "0", 1.0, None):
            action = {"type": "choose", "index": index}
            assert "error" in runner.engine.ask(
                "act", game=runner.now["game"], action=action, at_ms=9
            )
        runner.act("tick")
        assert (runner.view, runner.now["save"]) == before
        runner.clear_board()


def test_a_prepared_board_is_the_one_that_choose_would_make(monkeypatch):
    plain, prepared = Runner(), Runner()
    game = prepared.now["game"]
    for seed, stage in (("kitten", 3), ("other", 2)):
        puzzle = prepared.ask("run_board", seed=seed, stage=stage)
        assert (
            prepared.engine.ask("prepare", game=game, puzzle=puzzle)["error"]["id"]
            == "error-puzzle"
        )
    prepared.ask("prepare", game=game, puzzle=prepared.ask("run_board", seed="kitten", stage=2))
    for runner in (plain, prepared):
        runner.clear_board()
        runner.act("choose", index=1)
        # Neither a prepared run nor loading makes a board.
        monkeypatch.setattr(stages, "make", None)
    assert prepared.now["save"] == plain.now["save"]
    prepared.reload()


@pytest.mark.parametrize("seed", range(4))
def test_any_actions_keep_the_invariants_and_a_save_gives_the_same_run(seed):
    runner = Runner(None if seed else Checked(), str(seed), relaxed=seed == 3)
    liked = ("peek", "pocket", "joker", "spy") if seed % 2 else ()
    for stages_played in (3, 12 if seed else 4):
        runner.wander(random.Random(seed), stages_played, liked)
        runner.reload()
    assert ninelives.load_game(runner.now["save"]).view()["score"] == runner.view["score"]
    assert ninelives.replay(runner.now["save"])["score"] == runner.view["score"]


def test_a_damaged_save_is_refused():
    runner = given("joker")
    runner.place()
    save = json.loads(runner.now["save"])
    *early, choice, last = save["log"]
    changes = [
        {key: value} for key in ("seed", "relaxed", "first", "log") for value in (None, "1x")
    ]
    changes += [{"relaxed": True}, {"log": [*early, choice]}, {"log": [*early, last]}]
    for more in ({"index": (choice[5]["index"] + 1) % 3}, {"puzzle": "." * 36}, {"solution": 7}):
        changes.append({"log": [*early, [*choice[:5], choice[5] | more], last]})
    changes.append({"log": [*early, choice[:2], last]})
    for change in changes:
        with pytest.raises(ninelives.NineLivesError, match="damaged"):
            ninelives.load_game(json.dumps(save | change))
    assert runner.engine.ask("review", save=save)["error"]["id"] == "error-run-review"


def test_the_library_starts_the_same_run_and_words_its_refusals():
    assert ninelives.new_run("kitten").save() == Runner().now["save"]
    assert ninelives.new_run().view()["seed"] != ninelives.new_run().view()["seed"]
    with pytest.raises(ninelives.NineLivesError, match="Relaxed"):
        ninelives.new_run(relaxed=1)


def test_the_sample_save_still_opens():
    sample = json.loads(SAMPLE.read_text("utf-8"))
    assert Runner().ask("load", save=json.loads(sample["save"]))["summary"] == sample["summary"]
