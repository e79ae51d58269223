"""The how-to-play, the tips for a newcomer, and the light that answers a move."""

import json

from playwright.sync_api import expect

from tests.browser.stored import everything
from tests.browser.tab import SIDEWAYS, SMALLEST, seed_opening_with
from tests.browser.tour import change_settings

CONTRACT = "[role=gridcell], [data-cell], [data-value], [data-piece], [data-lives], [data-swatch]"
FITS = "(body) => body.scrollHeight <= body.clientHeight && body.scrollWidth <= body.clientWidth"


def seen(tab):
    settings = json.loads(everything(tab).get("settings", "{}"))
    return {name.removeprefix("seen-") for name in settings if name.startswith("seen-")}


def check_card(tab):
    assert tab.page.get_by_role("dialog").locator(CONTRACT).count() == 0
    for viewport in (SIDEWAYS, SMALLEST):
        tab.page.set_viewport_size(viewport)
        assert tab.page.locator(".dialog-body").evaluate(FITS)


def press(tab, *keys):
    for key in keys:
        tab.page.keyboard.press(key)


def test_the_first_pick_teaches_by_keyboard_and_the_second_plays_at_once(tab):
    page = tab.visit("#/kids").page
    page.get_by_label("Seed").fill("kitten")
    page.locator('[data-level="easy"]').click()
    expect(page.get_by_role("dialog")).to_contain_text("has each cat just once")
    check_card(tab)
    page.clock.run_for(60_000)
    assert page.locator("[data-status]").count() == 0

    tab.button("next").press("Enter")
    expect(page.get_by_role("img", name="Your piece: Daya")).to_be_visible()
    press(tab, "Tab", "Enter")
    expect(page.get_by_role("log")).to_contain_text("this row already has Daya")
    check_card(tab)
    press(tab, "ArrowDown", "ArrowLeft", "Enter")
    expect(page.get_by_role("button", name="Row 2, column 2: Daya")).to_be_focused()
    expect(page.get_by_role("log")).to_contain_text("Your piece: Loki")
    press(tab, "Shift+Tab", "Enter", "Tab", "Tab", "Enter")
    expect(page.get_by_role("log")).to_contain_text("Well done!")
    press(tab, "Enter")
    expect(page.get_by_role("img", name="Step 3 of 3")).to_be_visible()
    check_card(tab)
    press(tab, "Enter")
    tab.begin(size=4)
    assert seen(tab) == {"deal"}

    tab.visit("#/classic").button("how-to-play").click()
    expect(page.get_by_role("dialog")).to_contain_text("has each digit just once")
    press(tab, "Escape")
    page.locator('[data-level="easy"]').click()
    tab.await_status("intro")


def test_an_address_only_offers_the_lesson_and_the_board_stays_put(new_tab):
    tab = new_tab(SMALLEST).open("free")
    page = tab.page
    board, offer = page.locator(".stage").bounding_box(), tab.button("how-to-play").bounding_box()
    assert offer["y"] >= board["y"] + board["height"]
    tab.button("how-to-play").click()
    tab.await_status("paused")

    dialog = page.get_by_role("dialog")
    tab.button("next").click()
    for name in ("green", "Row 2, column 2: empty", "Row 1, column 3: empty", "yellow"):
        dialog.get_by_role("button", name=name, exact=True).click()
    expect(dialog.get_by_role("button", name="Row 2, column 2: green")).to_be_visible()
    expect(dialog.get_by_role("button", name="Row 1, column 3: yellow")).to_be_visible()
    check_card(tab)
    tab.button("next").click()
    expect(dialog.locator(".wrong")).to_have_count(1)
    dialog.get_by_role("button", name="Undo").click()
    expect(dialog.locator(".wrong")).to_have_count(0)
    tab.button("next").click()
    check_card(tab)
    press(tab, "Escape")
    tab.agree()
    expect(tab.button("how-to-play")).to_have_count(0)
    assert page.locator(".stage").bounding_box() == board

    tab.button("pause").click()
    tab.button("how-to-play").click()
    expect(dialog).to_contain_text("has each colour just once")
    page.go_back()
    expect(dialog).to_have_count(0)


def test_sudoku_is_practised_by_writing_over_a_slip(new_tab):
    tab = new_tab(SMALLEST).open("paper")
    tab.button("how-to-play").click()
    tab.button("next").click()
    dialog = tab.page.get_by_role("dialog")
    dialog.get_by_role("button", name="1", exact=True).click()
    expect(dialog.locator(".conflict")).to_have_count(2)
    check_card(tab)
    for name in ("4", "Row 1, column 3: empty", "3", "Row 4, column 4: empty", "1"):
        dialog.get_by_role("button", name=name, exact=True).click()
    expect(dialog).to_contain_text("Well done!")
    expect(dialog.locator(".conflict")).to_have_count(0)
    tab.button("next").click()
    check_card(tab)


def test_six_cats_show_their_own_box_and_a_winner_is_offered_no_lesson(tab):
    tab.open(size=6).button("how-to-play").click()
    sources = tab.page.locator(".unit-picture .cat").evaluate_all("all => all.map(it => it.src)")
    assert (len(sources), len(set(sources))) == (6 + 5 + 6, 6)
    press(tab, "Escape")
    tab.open(size=4).win()
    change_settings(tab, **{"seen-deal": False})
    expect(tab.open().button("how-to-play")).to_have_count(0)


def test_a_cat_is_introduced_once_beside_the_board(new_tab):
    seed = seed_opening_with("joker")
    tab = new_tab(SMALLEST).open(seed=seed)
    tip = tab.page.locator(".cat-tip")
    expect(tip).to_contain_text("Meet Chu-Chu!")
    board = tab.page.locator(".stage").bounding_box()
    assert tip.bounding_box()["y"] >= board["y"] + board["height"]
    assert seen(tab) == {"joker"}
    tab.play_piece()
    assert tab.page.locator(".stage").bounding_box() == board
    tab.button("reset").click()
    tab.begin(seed=seed)
    expect(tip).to_have_count(0)


def test_light_marks_a_lost_life_each_finished_unit_and_the_win(tab):
    def lit():
        return tab.page.locator(".flourish > i").evaluate_all("all => all.map(i => i.className)")

    tab.open(size=4, level="hard").place(tab.wrong_cells()[0])
    expected = ["hurt", "heart"]
    units = {
        "row": lambda cell: cell // 4,
        "column": lambda cell: cell % 4,
        "box": lambda cell: (cell // 8, cell % 4 // 2),
    }
    while tab.view["status"] == "playing":
        assert lit() == expected
        cell = tab.right_cell()
        tab.place(cell)
        empty = tab.empty_cells()
        done = [kind for kind, of in units.items() if of(cell) not in map(of, empty)]
        expected = done or expected
    assert lit() == ["win"]
