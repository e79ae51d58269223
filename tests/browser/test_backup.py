"""Backups on screen. What a restore does to the data is in tests/storage."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.stored import (
    download_backup,
    everything,
    expect_notice,
    listed,
    restore,
    statistics,
)
from tests.release.recorded import DATA

FIRST_RELEASE = (DATA / "backup.json").read_text("utf-8")


def settings_of(tab):
    return json.loads(everything(tab).get("settings", "{}"))


@pytest.fixture
def backup(tab):
    """The file of a player with one win, one game in progress and Relaxed on."""
    tab.open(size=4, seed="won").wait(5000)
    tab.win()
    tab.open(size=4).play_piece()
    tab.button("settings").click()
    tab.page.get_by_label("Relaxed").check()
    text = download_backup(tab)
    tab.page.keyboard.press("Escape")
    return text


def test_a_restore_says_what_it_added_and_asks_before_changing_settings(new_tab, backup):
    other = new_tab()
    for seed in "bc":
        other.open(size=4, seed=seed).play_piece()
    report = restore(other, backup.encode("utf-16"))
    expect(report.locator("dl > div")).to_have_text(
        ["Games added2", "New in the statistics2", "Prizes added1", "RelaxedOn"]
    )
    assert not settings_of(other).get("relaxed")
    other.button("use-settings").click()
    assert settings_of(other)["relaxed"] is True
    other.page.keyboard.press("Escape")
    other.agree()

    expect(restore(other, backup)).to_contain_text("here already")
    other.button("games").click()
    expect(other.page.locator("[data-kept]")).to_have_count(4)
    assert statistics(other, "kids")["Started"] == "4"


def test_an_open_game_goes_on_from_where_the_backup_took_it(tab, new_tab, backup):
    other = new_tab().visit("#/")
    expect(restore(other, backup)).to_contain_text("now in use")
    other.page.keyboard.press("Escape")
    other.button("continue").click()
    other.follow(tab)

    tab.play_piece()
    tab.button("settings").click()
    expect(restore(other, download_backup(tab))).to_contain_text("Games taken further1")
    other.page.keyboard.press("Escape")
    other.agree()


def test_a_bad_file_is_named_and_changes_nothing(tab, backup, tmp_path):
    huge = tmp_path / "backup.json"
    huge.write_text(" " * 20_000_001)
    before = everything(tab.visit("#/"))
    for text, words in [
        (backup[:-20], "not a Nine Lives backup"),
        (backup.replace('"version":2,"settings"', '"version":3,"settings"'), "newer version"),
        ("[" * 100_000, "not a Nine Lives backup"),
        (backup.replace('"ms":5000', '"ms":-1'), "damaged at “records"),
        (FIRST_RELEASE.replace("backed up", "backed on"), "damaged at “game:classic”"),
        (huge, "at most 20 MB"),
    ]:
        expect(restore(tab, text).get_by_role("alert")).to_contain_text(words)
        assert everything(tab) == before
        tab.page.keyboard.press("Escape")


def test_a_player_with_something_to_lose_is_advised_once_and_the_browser_is_asked(tab):
    tab.page.add_init_script("navigator.storage.persist = async () => (window.asked = true)")
    tab.open(size=4, seed="0")
    assert tab.page.evaluate("window.asked") is None
    for seed in "12345":
        expect(tab.visit("#/").page.locator(".notice")).to_have_count(0)
        tab.open(size=4, seed=seed).play_piece()
    assert tab.page.evaluate("window.asked") is True
    expect_notice(tab.visit("#/"), "A backup keeps them safe")
    with tab.page.expect_download() as download:
        tab.button("take-offer").click()
    assert len(json.loads(download.value.path().read_text("utf-8"))["games"]) == 5
    tab.page.reload()
    expect(tab.page.locator(".home")).to_be_visible()
    expect(tab.page.locator(".notice")).to_have_count(0)


def test_an_installed_app_offers_restore_while_it_is_empty(tab):
    tab.page.add_init_script("navigator.standalone = true")
    expect_notice(tab.visit("#/"), "Played in the browser before?")
    with tab.page.expect_file_chooser() as chooser:
        tab.button("take-offer").click()
    chooser.value.set_files(DATA / "backup.json")
    tab.button("games").click()
    expect(listed(tab).first).to_be_visible()
    expect(tab.visit("#/").page.get_by_text("Played in the browser")).to_have_count(0)
