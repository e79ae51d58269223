import json

import pytest
from playwright.sync_api import expect

import ninelives
from tests.browser.stored import (
    GAMES,
    everything,
    expect_notice,
    fill_storage,
    free_storage,
    kept,
    put,
    statistics,
)
from tests.browser.tab import SMALLEST, address


def make_moves(tab):
    if tab.view["rules"] == "deal":
        tab.play_piece()
        tab.play_until(lambda view: "value" in view["piece"])
        tab.wait(1500)
        tab.place(tab.wrong_cells()[0])
        return
    first, second, third = tab.empty_cells()[:3]
    for cell, key, action in [
        (first, f"Digit{tab.solution[first]}", {"type": "place", "value": tab.solution[first]}),
        (second, "Shift+Digit9", {"type": "note", "value": 9}),
        (
            third,
            f"Digit{tab.solution[third] % 9 + 1}",
            {"type": "place", "value": tab.solution[third] % 9 + 1},
        ),
    ]:
        tab.wait(500)
        tab.click(cell)
        tab.page.keyboard.press(key)
        tab.mirror(cell=cell, **action)


@pytest.mark.parametrize("game", GAMES)
def test_a_tab_killed_right_after_a_move_loses_nothing(new_tab, game):
    rules, size = GAMES[game]
    killed = new_tab().open(rules, size)
    make_moves(killed)
    killed.page.close(run_before_unload=False)

    tab = new_tab(beside=killed).visit(address(rules, size)).follow(killed)
    [copy] = kept(tab).values()
    assert ninelives.load_game(copy["head"] + copy["tail"] + copy["end"]).view() == tab.view
    assert statistics(tab, game)["Started"] == "1"


def test_what_resumes_and_what_starts_afresh(tab):
    tab.open(size=4, seed="16").play_piece()
    tab.button("pause").click()
    tab.page.reload()
    tab.resume()
    tab.visit("#/").visit(address(size=4, seed="0x10")).agree()
    tab.visit("#/").button("continue").click()
    tab.agree()

    tab.open(size=4, seed="other").play_piece()
    tab.open(size=4, level="hard", seed="other").play_piece()
    tab.visit("#/kids").page.get_by_label("Seed").fill("other")
    tab.page.locator('[data-level="hard"]').click()
    tab.page.keyboard.press("Escape")
    tab.begin(size=4, level="hard", seed="other")
    assert statistics(tab, "kids")["Started"] == "4"


def test_back_and_forward_return_to_the_very_game_that_was_there(tab):
    tab.open(size=4).play_piece()
    first = tab.twin
    tab.visit("#/kids").page.get_by_label("Seed").fill("kitten")
    tab.page.locator('[data-level="easy"]').click()
    tab.page.keyboard.press("Escape")
    tab.begin(size=4).play_until(lambda view: view["moves"] == 2)
    second = tab.twin
    for step, twin in ((tab.page.go_back, first), (tab.page.go_forward, second)):
        step()
        step()
        tab.twin = twin
        tab.resume()


def test_a_replaced_game_is_brought_back_once_even_after_two_slips(tab):
    tab.open(size=4).play_piece()
    played = tab.twin
    for _ in range(2):
        tab.button("reset").click()
        tab.begin(size=4)
    tab.button("bring-back").click()
    tab.twin = played
    tab.agree()
    expect(tab.button("bring-back")).to_have_count(0)


def test_statistics_count_unfinished_play_but_no_hidden_time_and_a_win_once(tab):
    tab.open(size=4, level="hard").wait(7000)
    tab.open(size=4, seed="left").wait(3000)
    tab.open(size=4)
    tab.set_hidden(True)
    tab.page.clock.fast_forward(3_600_000)
    tab.set_hidden(False)
    tab.resume()
    tab.wait(20_000)
    tab.win()
    tab.page.clock.fast_forward(3_600_000)
    tab.page.reload()
    tab.await_status("won")
    assert statistics(tab, "kids") == {
        "Started": "3",
        "Finished": "1",
        "Best time": "0:20",
        "Favourite level": "Easy",
        "Time played": "0:30",
    }
    tab.button("stats").click()
    tab.page.get_by_text("By level").click()
    assert tab.page.locator("tbody td").all_inner_texts() == ["2", "1", "0:20", "1", "0", "–"]


def test_the_older_of_two_tabs_stops_and_says_why(new_tab):
    older = new_tab().open(size=4)
    older.play_piece()
    newer = new_tab(beside=older).visit(address(size=4)).follow(older)
    expect(older.page.get_by_role("dialog")).to_contain_text("opened in another tab")
    newer.wait(2000)
    newer.play_piece()

    older.button("take-back").click()
    older.follow(newer)
    expect(newer.page.get_by_role("dialog")).to_contain_text("opened in another tab")
    older.win()
    newer.button("take-back").click()
    newer.await_status("won")
    figures = statistics(newer, "kids")
    assert (figures["Started"], figures["Finished"]) == ("1", "1")


BLOCK = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""
REMOVE = 'Object.defineProperty(window, "localStorage", { value: undefined })'


@pytest.mark.parametrize("script", [BLOCK, REMOVE], ids=["blocked", "absent"])
def test_without_storage_the_game_is_played_with_a_notice(tab, script):
    tab.page.add_init_script(script)
    tab.open(size=4)
    expect_notice(tab, "not let the game store")
    tab.win()
    assert statistics(tab, "kids")["Finished"] == "1"


@pytest.mark.parametrize(
    ("spoil", "words", "place"),
    [
        (lambda text: text[:-40], "was damaged", "aside:"),
        (lambda text: text.replace(r"at_ms\":0", r"at_ms\":1"), "was damaged", "aside:"),
        (lambda text: text.replace(r"version\":2", r"version\":3"), "newer version", "game:"),
    ],
    ids=["cut", "altered", "newer"],
)
def test_a_bad_save_is_kept_untouched_and_the_rest_survives(tab, spoil, words, place):
    tab.open(size=4, seed="sound").play_piece()
    tab.open(size=4).play_piece()
    before = everything(tab.visit("#/"))
    name = next(iter(kept(tab)))
    spoilt = spoil(before.pop(name))
    put(tab, name, spoilt, version=2)

    tab.open(size=4)
    expect_notice(tab, words)
    after = everything(tab)
    assert [name.startswith(place) for name, text in after.items() if text == spoilt] == [True]
    assert before.items() <= after.items()


def test_a_fresh_game_takes_the_puzzle_made_ahead_of_time(tab):
    tab.visit("#/colours")
    spare = "localStorage.getItem('ninelives:1:spare:1:colours:extreme')"
    while not (made := tab.page.evaluate(spare)):
        tab.page.wait_for_timeout(50)
    tab.page.locator('[data-level="extreme"]').click()
    tab.page.keyboard.press("Escape")
    tab.begin("free", 9, "extreme", json.loads(made)["seed"])
    assert tab.page.evaluate(spare) != made


def test_reset_on_full_storage_leaves_the_stored_game(tab):
    tab.open(size=4).play_piece()
    played = tab.twin
    fill_storage(tab)
    tab.button("reset").click()
    asked = []
    tab.page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    tab.begin(size=4).page.reload()
    assert asked == ["beforeunload"]
    tab.twin = played
    tab.agree()


def test_moves_that_could_not_be_stored_outlive_a_second_tab(new_tab):
    first = new_tab().open()
    fill_storage(first)
    first.play_until(lambda view: view["moves"] == 8)
    new_tab(beside=first).visit(address(seed="kitten")).await_status("playing")
    first.button("take-back").click()
    first.agree()
    free_storage(first)
    first.wait(3000)
    expect(first.page.locator(".notice")).to_have_count(0)
    first.page.reload()
    first.agree()


def test_a_mark_shows_beside_any_dialog_until_there_is_room_and_then_all_is_stored(new_tab):
    tab = new_tab(SMALLEST, timezone_id="UTC").visit("#/")
    fill_storage(tab)
    tab.visit(address(size=4) + "&daily=2026-03-14")
    tab.begin(size=4, level="hard", seed="daily-2026-03-14").win()
    expect_notice(tab, "storage is full")
    notice, dialog = (tab.page.locator(it).bounding_box() for it in (".notice", ".dialog"))
    assert notice["y"] + notice["height"] <= dialog["y"]
    tab.button("dismiss").click()
    mark = tab.page.get_by_role("button", name="Not saved")
    expect(mark).to_be_visible()

    free_storage(tab.visit("#/"))
    expect(mark).to_be_visible()
    tab.page.clock.run_for(2000)
    expect(mark).to_have_count(0)
    tab.page.reload()
    assert statistics(tab, "kids")["Finished"] == "1"
    expect(tab.visit("#/daily").page.locator(".streak")).to_have_attribute("data-streak", "1")
