"""What is kept, and what goes when room runs short."""

from tests.storage.device import source

KIDS = source("deal", 4)


def test_a_move_writes_no_more_late_in_a_game_than_early(device):
    tab = device.begin()
    tab.open(source(), "fresh")
    costs = []
    for _ in range(10):
        before = device.written()
        tab.note(200)
        costs.append(device.written() - before)
    assert max(costs) < 1.1 * costs[0]
    assert device.tab("later").moves() == [2000]


def test_opening_a_game_again_and_again_leaves_one_copy_and_removing_it_only_its_record(device):
    tab = device.begin()
    for _ in range(4):
        tab.open(source(), "address")
        tab.note(70)
    assert tab.moves() == [280]
    assert sum(":game:" in name for name in device.storage()) == 1

    tab.open(KIDS, "fresh")
    tab.remove(tab.games()[0]["key"])
    assert tab.moves() == []
    assert not any(":log:" in name for name in device.storage())
    assert len(tab.records()) == 2
    tab.undo()
    assert device.tab("later").moves() == [280]
    assert len(tab.records()) == 2


def test_the_oldest_finished_games_make_room_and_nothing_else_does(device):
    tab = device.begin()
    tab.open(source(seed="oldest, and unfinished"), "fresh")
    tab.place(2)
    for seed in "abcd":
        device.wait(1000)
        tab.open(KIDS | {"seed": seed}, "fresh")
        tab.place(16)
    tab.open(source(), "fresh")
    device.leaveRoom(0)

    left = []
    while tab.state()["trouble"] is None:
        tab.note(5)
        left.append(
            "".join(it["source"]["seed"] for it in tab.games() if not it["card"]["winnable"])
        )
    assert (left[0], left[-1]) == ("dcb", "")
    assert all("dcb".startswith(seeds) for seeds in left)
    assert tab.notices() == ["storage-made-room"]
    later = device.tab("later")
    assert [game["source"]["seed"] for game in later.games()] == [
        "kitten",
        "oldest, and unfinished",
    ]
    assert sorted(it["status"] for it in later.records()) == ["playing"] * 2 + ["won"] * 4


def test_games_with_no_move_leave_only_their_records_and_those_are_packed(device):
    tab = device.begin()
    for _ in range(130):
        tab.open(KIDS, "fresh")
    assert len(device.tab("later").records()) == 130
    assert len(device.storage()) < 40


def test_the_latest_game_is_the_latest_whatever_the_clock_does(device):
    tab = device.begin()
    for seed, wait in [("a", 10**10), ("b", -2 * 10**10), ("c", 0)]:
        device.wait(wait)
        tab.open(KIDS | {"seed": seed}, "fresh")
        tab.place(1)
    assert [game["source"]["seed"] for game in tab.games()] == ["c", "b", "a"]


def test_a_game_won_in_two_tabs_counts_once_with_its_first_win(device):
    first = device.begin()
    first.open(source(), "fresh")
    first.place(1)
    second = device.tab("second")
    second.open(source(), "address")
    second.note(1)
    second.open(KIDS, "fresh")
    key = second.games()[0]["key"]
    device.wait(9000)
    first.place(81)
    # Having seen the solution, the second tab opens it anew and has the better time.
    second.open(source(), {"key": key})
    device.wait(1000)
    second.place(81)
    later = device.tab("later")
    assert sorted(game["card"]["ms"] for game in later.games()) == [1000, 9000]
    assert [it["ms"] for it in later.records() if it["game"] == "colours"] == [9000]


def test_a_game_that_lost_a_chunk_is_set_aside_whole_and_the_others_open(device):
    tab = device.begin()
    for seed in ("sound", "kitten"):
        tab.open(source(seed=seed), "fresh")
        tab.note(150)
    storage, spoilt = device.storage(), tab.games()[0]
    storage["ninelives:" + spoilt["chunk"]] += "x"

    tab = device.begin(storage)
    tab.open(source(), "address")
    assert tab.game["view"]["moves"] == 0
    assert (tab.notices(), tab.moves(), len(tab.records())) == (["save-damaged"], [150], 3)
    assert storage["ninelives:2:game:" + spoilt["key"]] in device.storage().values()
