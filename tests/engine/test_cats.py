"""What the cats do, and how often they come."""

from collections import Counter, namedtuple
from functools import cache
from math import sqrt

import pytest

from tests.engine.reference import Player, kinds, meeting

# level: (base chance, pieces within which a cat is certain)
ODDS = {"easy": (0.15, 10), "medium": (0.075, 20), "hard": (0.05, 30)}
GAMES = [(9, "easy"), (9, "medium"), (9, "hard"), (16, "easy")]
Deal = namedtuple("Deal", "first run empty empty_at_start cat")


@cache
def deals(size, level, relaxed=False, games=None):
    """Every deal of many whole games."""
    seen = []
    for seed in range(games or (500 if size == 9 else 60)):
        player, run = Player(size, level, seed, relaxed), 0
        at_start = player.view["cells"].count(0)
        while player.view["status"] == "playing":
            first = player.view["piece_number"] == 1
            seen.append(Deal(first, run, player.view["cells"].count(0), at_start, player.cat))
            run = 0 if player.cat else run + 1
            player.play_piece()
    return seen


def assert_likely(hits, chances):
    """The number of hits is within 3.5 standard deviations of what the chances add up to."""
    assert sum(chances) > 5
    assert abs(hits - sum(chances)) < 3.5 * sqrt(sum(chance * (1 - chance) for chance in chances))


def test_weights():
    cats = Counter(deal.cat for game in GAMES for deal in deals(*game) if deal.cat)
    for cat, weight in {"joker": 0.35, "spy": 0.35, "life": 0.15, "curse": 0.15}.items():
        assert_likely(cats[cat], [weight] * cats.total())


@pytest.mark.parametrize("level", ODDS)
def test_the_first_piece_has_the_base_chance(level):
    firsts = [deal for deal in deals(9, level) if deal.first]
    assert_likely(sum(bool(deal.cat) for deal in firsts), [ODDS[level][0]] * len(firsts))


@pytest.mark.parametrize(("size", "level"), GAMES)
def test_odds_rise_with_plain_pieces_and_fall_as_the_board_fills(size, level):
    base, cap = ODDS[level]
    groups = {}
    for deal in deals(size, level):
        if deal.empty > 10 and deal.run < cap - 1:
            fall = (deal.empty - 10) / (deal.empty_at_start - 10)
            chance = fall * (base + (1 - base) * deal.run / (cap - 1))
            groups.setdefault((fall > 0.5, deal.run > 2), []).append((bool(deal.cat), chance))
    assert len(groups) == 4
    for group in groups.values():
        assert_likely(sum(hit for hit, _ in group), [chance for _, chance in group])


@pytest.mark.parametrize(("size", "level"), GAMES)
def test_pity_cap_and_floor(size, level):
    longest = ODDS[level][1] - 1
    above = [deal for deal in deals(size, level) if deal.empty > 10]
    assert max(deal.run for deal in above) == longest
    assert all(deal.cat for deal in above if deal.run == longest)
    assert min(deal.empty for deal in deals(size, level) if deal.cat) >= 11


def test_cats_come_right_down_to_the_floor():
    assert any(deal.cat for deal in deals(9, "easy") if deal.empty == 11)


def test_kids_has_no_cats_and_relaxed_has_no_daya():
    assert {deal.cat for deal in deals(4, "hard", games=50)} == {None}
    assert {deal.cat for deal in deals(9, "easy", True, 50)} == {None, "joker", "spy", "life"}


def test_the_joker_fills_any_empty_cell():
    player = meeting("joker")
    assert player.tap(next(cell for cell, value in enumerate(player.view["cells"]) if value)) == []
    cell = player.empty_cells()[-1]
    joker, dealt = player.tap(cell)
    assert (joker["type"], joker["cell"], dealt["type"]) == ("joker", cell, "dealt")
    assert player.view["cells"][cell] == joker["value"] == player.solution[cell]


@pytest.mark.parametrize(
    ("size", "cell", "count"), [(9, 0, 9), (9, 17, 12), (9, 40, 25), (16, 255, 9)]
)
def test_the_spy_shows_cells_and_fills_none(size, cell, count):
    player = meeting("spy", size=size)
    before = player.view
    spy, dealt = player.tap(cell)
    assert len(dict(spy["cells"])) == count
    for near, value in spy["cells"]:
        assert value == player.solution[near]
        assert abs(near // size - cell // size) <= 2 >= abs(near % size - cell % size)
    assert dealt["type"] == "dealt"
    assert (player.view["cells"], player.view["lives"]) == (before["cells"], 3)


@pytest.mark.parametrize("cat", ["joker", "spy"])
def test_tapped_cats_can_time_out(cat):
    player = meeting(cat)
    assert player.wait(89_999) == []
    assert kinds(player.wait(1)) == ["timeout", "dealt"]
    assert player.view["lives"] == 2


@pytest.mark.parametrize(("cat", "lives", "rate"), [("life", 4, 1), ("curse", 3, 4)])
def test_waiting_cats_act_after_three_seconds(cat, lives, rate):
    player = meeting(cat)
    assert (player.view["piece_waits"], player.view["piece_ms_left"]) == (True, None)
    assert player.tap(player.empty_cells()[0], after=2999) == []
    assert (player.view["lives"], player.view["timer_rate"]) == (3, 1)
    assert kinds(player.wait(1)) == [cat, "dealt"]
    assert (player.view["lives"], player.view["timer_rate"]) == (lives, rate)
