"""Timers are exact to the millisecond."""

import pytest

import ninelives
from tests.engine.reference import TICK, Player, kinds, meeting, timeline

SECONDS = {
    (9, "easy"): 90,
    (9, "medium"): 60,
    (9, "hard"): 45,
    (16, "easy"): 120,
    (16, "medium"): 90,
    (16, "hard"): 60,
}


@pytest.mark.parametrize(("size", "level"), SECONDS)
def test_a_piece_times_out_at_its_moment(size, level):
    full = SECONDS[size, level] * 1000
    player = next(it for it in (Player(size, level, seed) for seed in range(9)) if not it.cat)
    assert player.view["piece_ms_left"] == player.view["deadline_ms"] == full
    assert player.wait(full - 1) == []
    assert player.view["piece_ms_left"] == 1
    assert timeline(player.wait(500)) == [("timeout", full)]
    assert (player.view["lives"], player.view["piece_number"]) == (2, 2)


def test_the_clock_stops_at_the_loss_however_late_the_tick():
    player = Player(9, "hard")
    assert timeline(player.wait(2**53 - 1)) == [
        ("timeout", 45_000),
        ("timeout", 90_000),
        ("timeout", 135_000),
        ("lost", 135_000),
    ]
    assert (player.view["elapsed_ms"], player.view["deadline_ms"]) == (135_000, None)


@pytest.mark.parametrize(("size", "relaxed"), [(4, False), (9, True)])
def test_kids_and_relaxed_games_have_no_timer(size, relaxed):
    player = Player(size, "hard", relaxed=relaxed)
    assert player.wait(10**9) == []
    assert (player.view["piece_ms_left"], player.view["elapsed_ms"]) == (None, 10**9)


def cursed():
    """A player whose curse has just begun, and the time."""
    player = meeting("curse")
    player.wait(3000)
    return player, player.now


def test_the_curse_runs_across_pieces_then_ends():
    player, start = cursed()
    player.wait(1)
    assert (player.view["piece_ms_left"], player.view["elapsed_ms"]) == (89_996, start + 1)
    # The second piece spends 7.5 s at four times the speed, which leaves it 60 s.
    assert timeline(player.wait(89_999)) == [
        ("timeout", start + 22_500),
        ("curse_end", start + 30_000),
        ("timeout", start + 90_000),
    ]


def test_a_second_daya_restarts_the_curse():
    player = meeting("curse", "curse")
    assert player.view["curse_ms_left"] == 30_000
    player.wait(2999)
    assert player.view["curse_ms_left"] == 27_001
    assert kinds(player.wait(1)) == ["curse", "dealt"]
    assert (player.view["curse_ms_left"], player.view["timer_rate"]) == (30_000, 4)


@pytest.mark.parametrize("step", [1, 7, 1000, 29_999])
def test_one_late_tick_equals_many_small_ones(step):
    stepped = meeting("curse")
    at_once = ninelives.load_game(stepped.game.save())
    end = 40_000 if step == 1 else 400_000
    events = [
        event for at_ms in [*range(0, end, step), end] for event in stepped.game.act(TICK, at_ms)
    ]
    assert {"curse", "timeout", "curse_end"} <= set(kinds(events))
    assert at_once.act(TICK, end) == events
    assert (at_once.view(), at_once.save()) == (stepped.game.view(), stepped.game.save())
