import json

import pytest
from playwright.sync_api import expect

import ninelives
from tests.browser.stored import everything, expect_notice, statistics


@pytest.fixture
def backup(tab):
    """The file of a player with one win, one game in progress and one changed setting."""
    tab.open(size=4).wait(5000)
    tab.win()
    tab.open().play_piece()
    tab.button("settings").click()
    tab.await_status("paused")
    tab.page.get_by_label("Keep Color Selected").check()
    with tab.page.expect_download() as download:
        tab.button("backup").click()
    tab.page.keyboard.press("Escape")
    tab.await_status("playing")
    return download.value.path().read_text("utf-8")


def restore(tab, data):
    if not tab.button("restore").count():
        tab.button("settings").click()
    file = {"name": "backup.json", "mimeType": "application/json", "buffer": data}
    tab.page.locator("input[type=file]").set_input_files(file)


def test_restoring_brings_everything_keeps_what_is_here_and_doubles_nothing(tab, new_tab, backup):
    other = new_tab().open(seed="mine")
    other.play_piece()
    mine = other.twin
    stored = []
    for data in (backup.encode(), backup.replace("\n", "\r\n").encode("utf-16")):
        restore(other, data)
        expect_notice(other, "has been restored")
        other.button("dismiss").click()
        other.follow(tab)
        stored.append(everything(other))
    assert stored[0] == stored[1]
    assert json.loads(stored[0]["settings"])["keepColour"] is True

    other.button("bring-back").click()
    other.twin = mine
    other.agree()
    assert statistics(other, "classic")["Started"] == "2"
    assert statistics(other, "kids")["Finished"] == "1"


def test_a_bad_file_is_named_and_changes_nothing(tab, backup):
    tab.visit("#/")
    before = everything(tab)
    changed = backup.replace('"keepColour": true', '"keepColour": false')
    for text, words in [
        (changed[:-20], "not a Nine Lives backup"),
        (changed.replace('"version": 1,', '"version": 2,'), "newer version"),
        ("[" * 100_000, "not a Nine Lives backup"),
        (changed.replace('"ms": 5000', '"ms": -1'), "damaged at"),
        (changed.replace("game:classic", "game:hex"), "damaged at “game:hex”"),
        (changed.replace("kitten", "mitten"), "damaged at “game:classic”"),
    ]:
        restore(tab, text.encode())
        expect(tab.page.get_by_role("alert")).to_contain_text(words)
        assert everything(tab) == before


def test_a_game_played_on_in_two_places_keeps_both_ways(tab):
    tab.open(size=4).button("settings").click()
    with tab.page.expect_download() as download:
        tab.button("backup").click()
    tab.page.keyboard.press("Escape")
    tab.play_piece()
    tab.play_piece()

    # The same game, further in time but behind in moves.
    fork = ninelives.new_game(size=4, seed="kitten")
    fork.act({"type": "place", "cell": fork.act({"type": "hint"}, 0)[0]["cells"][0][0]}, 23_000)
    backup = json.loads(download.value.path().read_text("utf-8"))
    backup["entries"]["game:kids"] |= {"save": fork.save(), "moves": 1, "ms": 23_000}
    restore(tab, json.dumps(backup).encode())
    expect_notice(tab, "has been restored")
    tab.agree()
    tab.button("bring-back").click()
    tab.twin = fork
    tab.agree()


def test_a_huge_file_is_refused(tab, tmp_path):
    (tmp_path / "huge.json").write_bytes(b" " * 20_000_001)
    tab.visit("#/").button("settings").click()
    tab.page.locator("input[type=file]").set_input_files(tmp_path / "huge.json")
    expect(tab.page.get_by_role("alert")).to_contain_text("at most 20 MB")
