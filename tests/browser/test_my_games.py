"""No game with a move in it is lost, and every one can be reached."""

import pytest
from playwright.sync_api import expect

import ninelives
from tests.browser.free_tab import FreeTab
from tests.browser.stored import listed, restore, statistics
from tests.browser.tab import SMALLEST, address
from tests.engine.ghosts import ghost_code
from tests.release.recorded import DATA


def open_link(tab, seed):
    link = f"#/shared/{ghost_code(size=4, seed=seed)}"
    tab.visit(link).begin(size=4, seed=seed)
    return link


def open_import(tab, seed):
    line = ninelives.generate(size=4, level="hard", seed=seed)["puzzle"]
    tab.visit(link := f"#/play?rules=deal&puzzle={line}").begin_imported("deal", line)
    return link


def open_seed(tab, seed):
    tab.open(size=4, seed=seed)
    return address(size=4, seed=seed)


def take_up(tab, game):
    tab.twin, tab.solution = game
    tab.agree()


@pytest.mark.parametrize("begin", [open_link, open_import, open_seed])
def test_an_address_continues_its_game_or_shows_its_result_whatever_came_between(tab, begin):
    link = begin(tab, "first")
    tab.play_piece()
    tab.play_piece()
    first = tab.twin, tab.solution
    for seed in ("second", "third"):
        begin(tab, seed)
        tab.play_piece()
    take_up(tab.visit(link), first)
    tab.win()
    take_up(tab.visit("#/").visit(link), first)
    expect(tab.page.get_by_role("dialog")).to_contain_text("Purr-fect")
    expect(listed(tab)).to_have_count(3)


def test_a_game_s_own_code_continues_it_and_a_ghost_of_it_is_a_new_race(tab):
    tab.open(size=4).play_piece()
    tab.visit(f"#/shared/{ninelives.share_code(tab.twin)}").agree()
    open_link(tab, "kitten")


def test_every_reset_can_be_undone(tab):
    games = []
    tab.open()
    for moves in (8, 1):
        tab.play_until(lambda view, moves=moves: view["moves"] == moves)
        games.append((tab.twin, tab.solution))
        tab.button("reset").click()
        tab.begin()
    for game in reversed(games):
        tab.button("bring-back").click()
        take_up(tab, game)
    expect(listed(tab)).to_have_count(2)


def test_two_games_of_one_kind_are_played_side_by_side(new_tab):
    easy = FreeTab.around(new_tab()).open()
    hard = FreeTab.around(new_tab(beside=easy)).open(level="hard")
    for tab in (easy, hard, easy):
        tab.fill(tab.empty_cells()[0])
    for tab in (easy, hard):
        expect(tab.page.get_by_role("dialog")).to_have_count(0)
        tab.page.reload()
        tab.agree()


def test_the_list_continues_reviews_shares_and_removes_with_undo(new_tab):
    tab = new_tab(SMALLEST, timezone_id="UTC", has_touch=True).open(size=4, seed="won")
    tab.wait(7000)
    tab.win()
    won = tab.twin
    tab.open(size=4, seed="untouched")
    tab.visit(address(size=4) + "&daily=2026-03-09").begin(size=4, seed="daily-2026-03-09")
    tab.play_piece()
    rows = listed(tab)
    expect(rows).to_have_text(
        [
            "Continue Kids Easy 1 of 5 · 0:00 Daily · Mar 9 Mar 14",
            "Show the result Kids Easy Won in 0:07 Mar 14",
        ]
    )
    assert rows.first.locator(".thumbnail .placed").get_attribute("d").count("M") == 1

    rows.last.locator("[data-action=share]").click()
    expect(tab.page.locator(".share .field")).to_have_value(ninelives.share_code(won))
    tab.page.keyboard.press("Escape")
    tab.button("review").click()
    expect(tab.page.locator(".review")).to_contain_text("of 5")
    tab.page.go_back()

    box = tab.button("remove").first.bounding_box()
    tab.page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    expect(tab.button("undo")).to_be_focused()
    tab.page.touchscreen.tap(box["x"] + 10, box["y"] + 10)
    expect(rows).to_have_count(1)
    tab.button("undo").click()
    tab.button("open").first.click()
    tab.agree()

    listed(tab).last.locator("[data-action=remove]").click()
    tab.page.reload()
    expect(rows).to_have_count(1)
    assert statistics(tab, "kids")["Finished"] == "1"


def double_tap(tab, control):
    box = control.bounding_box()
    for _ in range(2):
        tab.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        tab.page.wait_for_timeout(300)


def test_the_second_half_of_a_double_tap_presses_nothing_that_the_first_uncovered(new_tab):
    tab = new_tab(SMALLEST, has_touch=True).open(size=4)
    tab.play_piece()
    played = tab.twin, tab.solution
    double_tap(tab, tab.button("reset"))
    tab.begin(size=4).play_piece()
    tab.play_piece()
    double_tap(tab, tab.button("bring-back"))
    take_up(tab, played)
    assert statistics(tab, "kids")["Started"] == "2"

    listed(tab).first.locator("[data-action=remove]").click()
    tab.page.clock.run_for(1000)
    double_tap(tab, tab.button("undo"))
    expect(tab.page.locator("[data-kept]")).to_have_count(2)


def test_a_removed_game_stays_removed_in_another_tab_and_in_the_history(new_tab):
    playing = new_tab().open(size=4)
    playing.play_piece()
    rows = listed(new_tab(beside=playing))
    rows.locator("[data-action=remove]").click()
    playing.button("take-back").wait_for()
    playing.page.clock.run_for(3000)
    playing.button("take-back").click()
    expect(playing.page.get_by_role("alert")).to_contain_text("no longer")
    expect(rows).to_have_count(0)
    assert statistics(playing, "kids")["Started"] == "1"


def test_back_returns_to_the_same_place_in_a_long_list(new_tab):
    tab = new_tab(SMALLEST).visit("#/")
    restore(tab, (DATA / "backup.json").read_bytes())
    tab.button("games").click()
    while not tab.button("review").count():
        tab.page.locator("[data-kept]").last.scroll_into_view_if_needed()
    tab.button("review").first.click()
    expect(tab.page.locator(".review")).to_be_visible()
    tab.page.go_back()
    expect(tab.button("review").first).to_be_in_viewport()
    tab.button("share").last.click()
    assert tab.page.locator(".dialog-layer").bounding_box() == {"x": 0, "y": 0, **SMALLEST}
