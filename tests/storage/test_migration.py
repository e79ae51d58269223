"""A storage and a backup that the first release wrote, however their migration is cut short."""

import json

import pytest

import ninelives
from tests.release.recorded import DATA, load
from tests.storage.device import NOON

STORAGE, CONTENTS = load("storage"), load("storage-games")
GAMES = [game for game in CONTENTS["games"] if game["moves"]]
BACKUP = (DATA / "backup.json").read_text("utf-8")
PLAYED = "ninelives:1:played:"


def assert_whole(device):
    tab = device.tab("later")
    found = [(it["id"], ninelives.load_game(it["save"]).view()["cells"]) for it in tab.games()]
    assert sorted(found) == sorted((it["id"], it["cells"]) for it in GAMES)
    records = {PLAYED + it.pop("id"): it for it in tab.records()}
    assert records == {key: json.loads(it) for key, it in STORAGE.items() if key.startswith(PLAYED)}
    assert tab.streak() == CONTENTS["streak"]
    assert tab.settings()["keepColour"] is True
    assert {STORAGE[key] for key in CONTENTS["unusable"]} <= set(device.storage().values())
    return tab


def test_every_game_comes_over_from_its_slot_from_previous_and_from_aside(device):
    assert device.begin(STORAGE).notices() == []
    tab = assert_whole(device)
    assert not [key for key in device.storage() if ":1:game:" in key and ":aside:" not in key]
    report = tab.restore(BACKUP)
    assert (report["added"], report["advanced"], report["records"]) == (0, 0, 0)


def test_its_backup_restores_the_same(device):
    report = device.begin().restore(BACKUP)
    assert report["added"] == len(GAMES)
    assert_whole(device)


@pytest.mark.parametrize("fault", ["writesToLive", "writesToFail"])
def test_a_migration_that_is_cut_short_is_finished_by_the_next_start(device, fault):
    for writes in range(14, 66, 5):
        device.reset(STORAGE, NOON)
        device.newTab("first")
        device.set("first", {fault: writes})
        device.ask("first", "start")
        assert_whole(device)


def test_with_no_room_to_migrate_the_games_are_played_and_the_originals_stay(device):
    storage = {key: text for key, text in STORAGE.items() if ":owner:" not in key}
    device.reset(storage, NOON)
    device.leaveRoom(0)
    assert len(device.tab().games()) == len(GAMES)
    assert device.storage() == storage


def test_many_records_are_packed_and_still_count_once(device):
    record = json.dumps({"game": "kids", "level": "easy", "status": "won", "ms": 1})
    storage = {f"{PLAYED}{number}": record for number in range(1050)}
    device.begin(storage)
    assert len(device.storage()) == 60
    # An open tab of the first release may write some of them again.
    assert len(device.begin(storage | device.storage()).records()) == 1050


def test_a_note_that_the_first_release_erased_does_not_make_its_backup_another_game(device):
    """Written by `feaf139`: a note and a move, and then the same game with that note erased."""
    earlier, later = (
        {"id": "a", "address": "#/play?rules=free", "save": save} for save in load("erased-note")
    )
    for here, there in [(earlier, later), (later, earlier)]:
        tab = device.begin({"ninelives:1:game:colours": json.dumps(here)})
        backup = {"format": "ninelives-backup", "version": 1, "entries": {"game:colours": there}}
        tab.restore(json.dumps(backup))
        assert tab.moves() == [4]


def test_removing_a_game_that_had_no_room_to_migrate_removes_its_original(device):
    storage = {
        key: text for key, text in STORAGE.items() if ":1:game:" in key and "aside" not in key
    }
    device.reset(storage, NOON)
    device.leaveRoom(0)
    tab = device.tab()
    while games := tab.games():
        tab.remove(games[0]["key"])
    assert device.tab("later").games() == []


def test_what_an_old_tab_plays_later_is_found_without_a_reload(device):
    tab = device.begin()
    for save, moves in zip(load("erased-note"), (2, 4), strict=True):
        device.put("ninelives:1:game:colours", json.dumps({"id": "a", "address": "", "save": save}))
        tab.start()
        assert tab.moves() == [moves]
