"""The page shows all that the release had stored. tests/storage cuts the same migration short."""

import pytest
from playwright.sync_api import expect

from tests.release.recorded import DATA, load
from tools.record_release.addresses import fill_storage
from tools.record_release.player import Player, new_page
from tools.record_release.storage import statistics

CONTENTS = load("storage-games")
GAMES = [game for game in CONTENTS["games"] if game["moves"]]


@pytest.mark.parametrize("origin", ["storage", "backup"])
def test_its_games_statistics_and_streak_are_all_there(browser, base_url, origin):
    with new_page(browser) as page:
        fill_storage(page, base_url, load("storage") if origin == "storage" else {})
        player = Player(page, base_url)
        player.visit("#/games")
        if origin == "backup":
            page.locator("input[name=backup]").set_input_files(DATA / "backup.json")
            player.button("games").click()
        playing = sum(game["status"] == "playing" for game in GAMES)
        expect(page.locator("h2 > span").first).to_have_text(str(playing), timeout=20_000)
        while not page.locator("footer").count():
            page.locator("[data-kept]").last.scroll_into_view_if_needed()
        expect(page.locator("[data-kept]")).to_have_count(len(GAMES))

        assert statistics(player) == CONTENTS["statistics"]
        player.visit("#/daily")
        expect(page.locator(".streak")).to_have_attribute("data-streak", str(CONTENTS["streak"]))
