"""The home screen: the game in progress, today's puzzles and the games."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.run_tab import RunTab
from tests.browser.stored import put, put_daily_win
from tests.browser.tab import SMALLEST, address
from tests.browser.test_fit import misfits

# A Monday, and the fourth day with a daily Sudoku.
LATER = "2026-12-28T12:00:00Z"


@pytest.mark.parametrize(
    ("game", "words", "rules"),
    [("Sudoku", "pencil and eraser", "paper"), ("Classic", "three lives and a clock", "deal")],
)
def test_a_newcomer_is_playing_in_two_taps(new_tab, game, words, rules):
    tab = new_tab(SMALLEST, has_touch=True).visit()
    card = tab.page.get_by_role("link", name=game)
    expect(card.get_by_text(words)).to_be_in_viewport(ratio=1)
    card.tap()
    tab.page.locator('[data-level="easy"]').tap()
    tab.await_status("intro")
    assert f"rules={rules}&size=9&level=easy" in tab.page.url
    expect(tab.page.get_by_role("dialog")).to_have_count(0)


def test_the_played_game_comes_first_then_today_then_the_games_and_all_fits(new_tab):
    tab = new_tab(timezone_id="UTC")
    page = tab.page
    page.add_init_script(path=Path(__file__).with_name("fit.js"))
    page.clock.set_system_time(LATER)
    tab.open(size=6).play_piece()
    tab.visit(address("paper", 4, seed="only looked at")).await_status("intro")
    for date in ("2026-12-27", "2026-12-28"):
        put_daily_win(tab, "hex", date)
    put(tab, "earned:path/last-in-row/stars:3", "1", version=2)
    RunTab(page, tab.url).open_run().play_piece()
    tab.visit("#/")
    expect(page.locator('[data-journey="run"]')).to_have_text("The Run Board 1")
    expect(page.locator('[data-journey="path"]')).to_have_text("The Path Stage 2")
    expect(tab.button("continue")).to_contain_text("Kids 6×6 · Easy 1 of 12")
    expect(page.locator("[data-streak]")).to_have_text("2 days in a row")
    expect(page.locator('[data-daily="hex"]')).to_have_accessible_name("Hex Easy Won in 1:05")

    for width, height in [(568, 320), (667, 375), (1280, 800), (390, 720), (320, 568)]:
        viewport = {"width": width, "height": height}
        assert misfits(tab, viewport, ["de", "ru", "fr"], ("pastel", "crt")) == []
        flags = page.locator("[data-lang]").evaluate_all("all => all.map(it => it.offsetTop)")
        assert (len(flags), len(set(flags))) == (9, 1)
    parts = [".in-progress", ".today", ".journeys", ".game-cards", ".languages"]
    tops = [page.locator(part).bounding_box()["y"] for part in parts]
    assert tops == sorted(tops)

    page.click('[data-daily="sudoku"]')
    tab.await_status("intro")
    assert page.url.endswith("seed=daily-2026-12-28&v=1&daily=2026-12-28")
    tab.visit("#/").button("continue").click()
    tab.agree()


def test_home_and_a_picker_need_no_engine(tab):
    tab.page.add_init_script("delete window.WebAssembly")
    expect(tab.visit().page.locator("[data-daily]")).to_have_count(4)
    tab.page.get_by_role("link", name="Sudoku").click()
    expect(tab.page.locator("[data-level]")).to_have_count(5)
