"""Free rules, one example for each rule."""

import json

import pytest

import ninelives
from tests.engine.free_play import UNDOS, FreePlayer
from tests.engine.reference import cells_of, kinds, singles

CLUES = cells_of(
    "96..3...8"
    ".81.6...."
    "57....4.2"
    "...6....1"
    "..572.39."
    "849...6.."
    ".943..58."
    "....16..3"
    ".2.48.7.9"
)  # fmt: skip
SOLUTION = cells_of(
    "962534178"
    "481267935"
    "573891462"
    "237649851"
    "615728394"
    "849153627"
    "194372586"
    "758916243"
    "326485719"
)  # fmt: skip
SEEDS = range(12)


def start(level="easy", seed=1):
    return FreePlayer(CLUES, SOLUTION, level, seed)


def told(kind, **details):
    return {"type": kind, "at_ms": 0} | details


def changes_nothing(player, move, *arguments):
    before = player.view, player.game.save()
    return move(*arguments) == [] and (player.view, player.game.save()) == before


def test_a_new_game_through_the_public_api():
    view = ninelives.new_game("free", 9, "easy", "kitten").view()
    made = ninelives.generate("free", 9, "easy", "kitten")
    assert view["cells"] == cells_of(made["puzzle"])
    assert cells_of(made["solution"]) not in view.values()
    assert json.loads(json.dumps(view)) == view
    keys = ("status", "hints_left", "undos_left", "wrong", "conflicts", "stuck", "deadline_ms")
    assert [view[key] for key in keys] == ["playing", 3, None, [], [], False, None]


def test_placements_are_permanent():
    player = start()
    assert player.place(2, 2) == [told("placed", cell=2, value=2)]
    assert player.place(3, 1) == [told("wrong", cell=3, value=1)]
    hinted = player.hint()[0]["cell"]
    for cell in (0, 2, 3, hinted):
        for value in (SOLUTION[cell], 7):
            assert changes_nothing(player, player.place, cell, value)
            assert changes_nothing(player, player.note, cell, value)


def test_a_placement_needs_a_value_and_without_one_no_time_passes():
    player = start()
    with pytest.raises(ninelives.NineLivesError, match="needs a “value”"):
        player.game.act({"type": "place", "cell": 2}, 5000)
    assert player.game.view() == player.view


@pytest.mark.parametrize(
    ("placements", "wrong", "conflicts"),
    [
        ([(3, 1)], [3], []),
        ([(2, 9)], [2], [0, 47]),
        ([(3, 6)], [3], [1, 13, 30]),
        ([(3, 1), (6, 1)], [3], [6]),
        ([(5, 1), (3, 1)], [3, 5], [3, 5]),
    ],
    ids=["alone", "row and column", "all three units", "with a later right one", "each other"],
)
def test_wrong_and_conflicting_cells(placements, wrong, conflicts):
    player = start()
    for placement in placements:
        player.place(*placement)
    assert (player.view["wrong"], player.view["conflicts"]) == (wrong, conflicts)
    for _ in placements:
        player.undo()
    assert (player.view["wrong"], player.view["conflicts"]) == ([], [])
    assert player.view["mistakes"] == len(wrong)


@pytest.mark.parametrize(("level", "budget"), UNDOS.items())
def test_undo_budgets(level, budget):
    player = start(level)
    assert changes_nothing(player, player.undo)
    assert (player.view["undos_left"], player.view["can_undo"]) == (budget, False)
    for _ in range(budget or 40):
        player.place(2)
        assert player.undo() == [told("undone", cell=2, value=2)]
    player.place(2)
    assert player.view["can_undo"] == (budget is None)
    assert changes_nothing(player, player.undo) == (budget is not None)


def test_stuck_comes_with_the_move_that_causes_it_and_play_goes_on():
    player = start("extreme")
    player.slip(2)
    player.slip(3)
    for _ in range(3):
        player.place(player.holes()[0])
    player.hint()
    player.note(player.holes()[0], 1)
    assert not player.view["stuck"]
    assert kinds(player.place(player.holes()[0])) == ["placed", "stuck"]
    assert kinds(player.place(player.holes()[0])) == ["placed"]
    while player.undo():
        assert (player.view["stuck"], player.view["status"]) == (True, "playing")


def test_the_last_undo_can_save_the_game_and_the_next_slip_cannot_be_mended():
    player = start("extreme")
    player.slip(2)
    for _ in range(4):
        player.place(player.holes()[0])
    for _ in range(5):
        player.undo()
    assert (player.view["cells"], player.view["stuck"]) == (CLUES, False)
    assert kinds(player.slip(2)) == ["wrong", "stuck"]


def test_a_full_board_with_a_wrong_cell_is_neither_won_nor_hinted():
    player = start()
    player.slip(2)
    for cell in player.holes():
        player.place(cell)
    assert (player.view["status"], player.view["stuck"]) == ("playing", False)
    assert player.view["complete"] == [1, 3, 4, 5, 6, 7, 8, 9]
    assert changes_nothing(player, player.hint, 2)


@pytest.mark.parametrize("last", ["placed", "hinted"])
def test_a_win_stops_the_clock_and_the_game(last):
    player = start()
    *most, cell = player.holes()
    for hole in most:
        player.place(hole)
    player.wait(7000)
    assert kinds(player.place(cell) if last == "placed" else player.hint()) == [last, "won"]
    assert player.wait(500) == player.undo() == player.hint() == []
    view = ninelives.load_game(player.game.save()).view()
    assert view == player.view
    assert (view["status"], view["elapsed_ms"], view["can_undo"]) == ("won", 7000, False)


def test_three_hints_stay_for_good():
    player = start("extreme")
    player.place(2)
    cells = sorted(player.hint()[0]["cell"] for _ in range(3))
    assert changes_nothing(player, player.hint)
    assert player.undo() == [told("undone", cell=2, value=2)]
    assert changes_nothing(player, player.undo)
    view = player.view
    assert (view["hints_left"], view["hints_used"], view["hinted"]) == (0, 3, cells)
    assert [view["cells"][cell] for cell in cells] == [SOLUTION[cell] for cell in cells]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_hint_takes_the_selected_value_and_else_the_players_latest_right_one(seed):
    player = start(seed=seed)
    player.place(2, 2)
    player.slip(3)
    player.place(5, 4)
    player.undo()
    assert player.hint(7)[0]["value"] == 7
    assert player.hint()[0]["value"] == 2


def test_a_hint_passes_over_values_with_no_empty_cell_left():
    player = start()
    for cell in player.holes(9):
        player.slip(cell)
    player.place(2, 2)
    assert player.hint(9)[0]["value"] == 2
    for cell in player.holes(2):
        player.place(cell)
    assert player.hint(9)[0]["value"] not in (2, 9)


def test_any_other_hint_is_a_provable_cell_drawn_from_the_seed():
    cells = [start(seed=seed).hint()[0]["cell"] for seed in SEEDS]
    assert cells == [start(seed=seed).hint()[0]["cell"] for seed in SEEDS]
    hidden, naked = singles(CLUES)
    assert len(set(cells)) > 3
    assert set(cells) <= {*hidden, *naked} < set(start().holes())


@pytest.mark.parametrize("seed", SEEDS)
def test_a_wrong_placement_proves_nothing_to_a_hint(seed):
    provable = {cell for found in singles(CLUES) for cell in found if SOLUTION[cell] == 1}
    player = start(seed=seed)
    assert set() < provable < set(player.holes(1))
    for cell in set(player.holes()) - set(player.holes(1)):
        player.slip(cell)
    assert player.hint(1)[0]["cell"] in provable


def test_a_hinted_cell_can_be_in_conflict_but_never_wrong():
    player = start()
    for cell in set(player.holes(1)) - {6}:
        player.place(cell)
    player.place(7, 1)
    assert player.hint(1) == [told("hinted", cell=6, value=1)]
    assert (player.view["wrong"], 6 in player.view["conflicts"]) == ([7], True)


def test_notes_toggle_for_free_and_outside_undo():
    player = start("extreme")
    assert player.note(3, 5) == [told("noted", cell=3, value=5, on=True, hidden=False)]
    player.note(3, 1)
    player.note(3, 9)
    assert changes_nothing(player, player.undo)
    assert player.view["notes"][3] == [1, 5, 9], "The clue 9 in this row hides nothing."
    assert player.note(3, 5) == [told("noted", cell=3, value=5, on=False, hidden=False)]
    assert (player.view["notes"][3], player.view["undos_left"]) == ([1, 9], 5)


@pytest.mark.parametrize(
    ("placement", "shown"),
    [
        ((2, 2), [1]),
        ((12, 2), [1]),
        ((2, 1), [1, 2]),
        ((27, 2), [1, 2]),
        ((3, 5), []),
        ((3, 1), []),
    ],
    ids=["in the row", "in the box", "wrong", "no peer", "right on top", "wrong on top"],
)
def test_marks_are_hidden_and_never_destroyed(placement, shown):
    player = start()
    player.note(3, 1)
    player.note(3, 2)
    player.place(*placement)
    assert player.view["notes"][3] == shown
    player.undo()
    assert player.view["notes"][3] == [1, 2]


def test_a_mark_stays_hidden_while_anything_rules_it_out():
    player = start()
    player.note(3, 2)
    player.place(2, 2)
    player.place(12, 2)
    player.undo()
    assert player.view["notes"][3] == []


@pytest.mark.parametrize("taps", [1, 2, 3])
def test_tapping_a_hidden_mark_never_erases_it(taps):
    player = start()
    player.place(2, 2)
    for _ in range(taps):
        assert player.note(3, 2) == [told("noted", cell=3, value=2, on=True, hidden=True)]
    assert player.view["notes"][3] == []
    player.undo()
    assert player.view["notes"][3] == [2]
