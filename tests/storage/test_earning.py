"""What is earned only rises, whichever tab or backup it comes from."""

import json

import pytest

from tests.storage.device import RefusedError

PUZZLE = "1.3.3..2.1.34.2."


def test_two_tabs_keep_the_greater_count_in_one_entry(device):
    first, second = device.begin(), device.tab("second")
    assert first.earnings() == second.earnings() == {}
    first.earn("stars/a", 3)
    second.earn("stars/a", 2)
    second.earn("stars/b", 1)
    assert device.tab("third").earnings() == {"stars/a": 3, "stars/b": 1}
    first.earn("stars/a", 4)
    assert sum("stars/a" in name for name in device.storage()) == 1


def test_a_restore_merges_by_maximum_and_a_second_changes_nothing(device):
    tab = device.begin()
    tab.earn("stars/a", 3)
    tab.earn("stars/b", 1)
    backup = tab.backUp()
    tab = device.begin()
    tab.earn("stars/a", 1)
    tab.earn("stars/b", 2)
    assert tab.restore(backup)["hasEarned"]
    before = device.storage()
    assert not tab.restore(backup)["hasEarned"]
    assert tab.earnings() == {"stars/a": 3, "stars/b": 2}

    older = json.loads(backup)
    del older["earned"]
    tab.restore(json.dumps(older))
    for damaged in ([], {"stars/a": -1}, {"stars/a": "9"}, {"stars/a:1": 9}):
        with pytest.raises(RefusedError, match="backup-damaged"):
            tab.restore(json.dumps(older | {"earned": damaged}))
    assert device.storage() == before


def test_a_lessons_puzzle_keeps_its_technique_through_a_backup(device):
    tab = device.begin()
    source = {"rules": "paper", "size": 4, "level": "medium", "seed": "", "generator": 1}
    tab.open(source | {"puzzle": PUZZLE, "lesson": "x-wing"}, "fresh")
    tab.note(1)
    backup = tab.backUp()
    tab = device.begin()
    tab.restore(backup)
    assert [game["source"]["lesson"] for game in tab.games()] == ["x-wing"]
