"""What the page stored, backed up and linked to opens whole. The run has samples of its own."""

import json

import pytest
from playwright.sync_api import expect

from tests.release.recorded import assert_kept
from tests.samples.pinned import DATA, load
from tests.storage.conftest import device  # noqa: F401
from tools.record_release.addresses import fill_storage
from tools.record_release.player import new_page, until
from tools.record_samples import screens

BACKUP = load("backup")


def by_id(items):
    return {item["id"]: item for item in items}


def await_shown(page, wanted):
    until(lambda: screens.shown(page), lambda shown: shown | wanted == shown)


@pytest.mark.parametrize("origin", ["storage", "backup"])
def test_every_game_record_and_count_is_there(device, origin):  # noqa: F811
    tab = device.begin(load("storage") if origin == "storage" else {})
    if origin == "backup":
        tab.restore((DATA / "backup.json").read_text("utf-8"))
    assert_kept(BACKUP["settings"], tab.settings(), "settings")
    again = json.loads(tab.backUp())
    for part in ("games", "records"):
        assert_kept(by_id(BACKUP[part]), by_id(again[part]), part)
    assert tab.earnings() == BACKUP["earned"]
    assert (again["aside"], tab.notices()) == (BACKUP["aside"], [])
    copies = [json.loads(text) for name, text in load("storage").items() if ":2:game:" in name]
    sources = {
        it["record"]["id"]: it["source"] for it in copies if it.get("record") and "head" in it
    }
    assert_kept(sources, {it["id"]: it["source"] for it in tab.games()}, "sources")


def test_the_samples_hold_every_kind_of_entry():
    kinds = {name.split(":")[2] for name in load("storage")}
    assert kinds >= {
        "settings",
        "draft",
        "game",
        "log",
        "earned",
        "records",
        "aside",
        "size",
        "rules",
    }
    assert {key.split("/")[0] for key in BACKUP["earned"]} == {"drill", "path", "prize"}
    assert {key for game in BACKUP["games"] for key in game} >= {"daily", "code", "lesson", "stage"}


def test_the_page_shows_the_drawings_stars_and_last_choices(browser, base_url):
    with new_page(browser) as page:
        fill_storage(page, base_url, load("storage"))
        page.goto("about:blank")
        page.goto(base_url + "#/import")
        for size, cells in load("drafts").items():
            page.get_by_label("Board size").select_option(size)
            until(lambda: screens.draft(page), cells.__eq__)
        page.goto(base_url + "#/path")
        stars = str(BACKUP["earned"]["path/last-in-row/stars"])
        expect(page.locator("[data-stars]").first).to_have_attribute("data-stars", stars)
        page.goto(base_url + "#/jigsaw")
        await_shown(page, {"chosen": ["6", "deal"]})


def test_an_address_opens_the_same_puzzle_or_screen(browser, base_url):
    with new_page(browser) as page:
        page.clock.set_system_time(screens.TODAY)
        for address, shown in load("addresses").items():
            page.goto(base_url + address)
            await_shown(page, shown)
