"""Deal rules: fair pieces, lives and the hint."""

import json
import random
from collections import Counter

import pytest

from ninelives.engine.board.board import classic_board
from ninelives.engine.core.streams import Stream
from ninelives.engine.rules.deal.dealing import draw_value
from ninelives.engine.solving.singles import RightCells
from tests.engine.reference import KIDS_6, LEVELS, Player, cells_of, kinds, meeting, singles

HINT = {"type": "hint"}


@pytest.mark.parametrize(("size", "level"), LEVELS | KIDS_6)
def test_a_player_who_never_guesses_never_loses_a_life(size, level):
    for seed in range(12 if size == 16 else 50):
        player, chance = Player(size, level, seed), random.Random(seed)
        player.solution = None
        while player.view["status"] == "playing":
            cells = player.view["cells"]
            if player.cat in ("life", "curse"):
                player.wait(3000)
            elif player.cat:
                player.tap(chance.choice([cell for cell, held in enumerate(cells) if not held]))
            else:
                hidden, naked = singles(cells)
                value = player.view["piece"]["value"]
                places = [cell for cell, proved in (hidden or naked).items() if proved == value]
                player.tap(chance.choice(places), after=1000)
        assert (player.view["status"], player.view["mistakes"]) == ("won", 0)
        assert player.view["lives"] >= 3
        assert 0 not in player.view["cells"]


def dealt_from(cells, solution):
    position, stream = RightCells.of(classic_board(9), solution, cells), Stream(1)
    return Counter(draw_value(position, stream) for _ in range(1800))


def test_values_with_a_hidden_single_are_equally_likely():
    player = Player(9, "hard", 3)
    dealt = dealt_from(player.view["cells"], player.solution)
    assert set(dealt) == set(singles(player.view["cells"])[0].values())
    assert 1 < len(dealt) < 9
    assert max(dealt.values()) < 1.3 * min(dealt.values())


def test_naked_singles_are_dealt_when_nothing_is_hidden():
    solution = "123456789456789123789123456214365897365897214897214365531642978642978531978531642"
    cells = [
        value if cell in (1, 2, 3, 18, 19, 20, 54, 63) else 0
        for cell, value in enumerate(cells_of(solution))
    ]
    hidden, naked = singles(cells)
    assert (hidden, naked) == ({}, {0: 1})
    assert set(dealt_from(cells, cells_of(solution))) == {1}


def test_any_cell_with_the_value_is_right():
    places = Player(9, "hard").empty_cells()
    assert len(places) > 1
    for cell in places:
        player = Player(9, "hard")
        value = player.view["piece"]["value"]
        placed, dealt = player.tap(cell, after=10)
        assert placed == {"type": "placed", "at_ms": 10, "cell": cell, "value": value}
        assert dealt == {"type": "dealt", "at_ms": 10, "piece": player.view["piece"]}
        assert player.view["cells"][cell] == value


def test_a_wrong_cell_costs_a_life_while_piece_and_timer_go_on():
    player = Player(9, "hard")
    before, cell = player.view, player.empty_cells(right=False)[0]
    assert kinds(player.tap(cell, after=1000)) == ["wrong"]
    assert (player.view["lives"], player.view["piece_ms_left"]) == (2, 44_000)
    assert (player.view["piece"], player.view["cells"]) == (before["piece"], before["cells"])
    player.tap(cell)
    assert kinds(player.tap(cell, after=500)) == ["wrong", "lost"]
    ended = player.view
    assert (ended["status"], ended["piece"], ended["elapsed_ms"]) == ("lost", None, 1500)
    assert player.tap(cell, after=10**7) == []
    assert player.view == ended


def test_ignored_actions_cost_nothing_and_are_not_logged():
    player = Player(9, "hard")
    before = player.game.save()
    filled = next(cell for cell, value in enumerate(player.view["cells"]) if value)
    stale = {"type": "place", "cell": player.empty_cells(right=False)[0], "piece_number": 0}
    note = {"type": "note", "cell": 0, "value": 1}
    for action in ({"type": "place", "cell": filled}, stale, HINT, {"type": "undo"}, note):
        assert player.act(action) == []
    assert player.game.save() == before


def test_a_tap_meant_for_a_piece_that_timed_out_is_ignored():
    player = Player(9, "hard")
    tap = {"type": "place", "cell": player.empty_cells()[0], "piece_number": 1}
    assert kinds(player.act(tap, after=45_000)) == ["timeout", "dealt"]


def test_kids_easy_hints_at_a_provable_cell_as_often_as_asked():
    for seed in range(20):
        hinted, plain = Player(4, "easy", seed), Player(4, "easy", seed)
        while hinted.view["status"] == "playing":
            hints = [hinted.act(HINT) for _ in range(5)]
            assert all(hint == hints[0] for hint in hints)
            [[cell, value]] = hints[0][0]["cells"]
            hidden, naked = singles(hinted.view["cells"])
            assert (hidden | naked)[cell] == value == hinted.view["piece"]["value"]
            assert hinted.tap(cell) == plain.tap(cell)
        assert hinted.view["moves"] == 2 * plain.view["moves"]


@pytest.mark.parametrize(("size", "level"), LEVELS)
def test_only_kids_easy_has_a_hint(size, level):
    player = Player(size, level)
    assert player.view["can_hint"] == bool(player.act(HINT)) == ((size, level) == (4, "easy"))


def test_the_view_is_fresh_json_without_the_solution():
    player = meeting("joker")
    text = json.dumps(player.view)
    assert json.loads(text) == player.view
    assert "solution" not in text
    assert player.solution not in player.view.values()
    for data in player.view.values():
        if isinstance(data, list | dict):
            data.clear()
    assert json.dumps(player.game.view()) == text
