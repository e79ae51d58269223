"""No life is lost to a slip of the hand, or to a game that runs unwatched."""

import pytest
from playwright.sync_api import expect

from ninelives.engine.board.board import classic_board
from ninelives.engine.core.work import finish
from ninelives.engine.help.coach import coach_order
from ninelives.engine.help.explanations import grid_of
from ninelives.engine.techniques.ladder import next_step
from tests.browser.free_tab import FreeTab
from tests.browser.tab import DOUBLE_TAP_MS, PHONE, SIDEWAYS, UNSEEN_MS, seed_opening_with

PLAIN = seed_opening_with(None)


def nothing_was_played(tab):
    """A move that must count comes after any that must not."""
    tab.wait(UNSEEN_MS)
    tab.play_piece()


def spot_on(control, spots):
    box = control.bounding_box()
    return next(
        (x, y)
        for x, y in spots
        if box["x"] + 8 < x < box["x"] + box["width"] - 8
        and box["y"] < y < box["y"] + box["height"]
    )


@pytest.mark.parametrize("action", ["continue", "resume"])
@pytest.mark.parametrize("by", ["finger", "slow mouse", "key"])
def test_the_second_half_of_a_double_tap_misses_the_board(new_tab, action, by):
    # Home's Continue lies over the board only when the phone is held sideways.
    viewport = SIDEWAYS if action == "continue" else PHONE
    tab = new_tab(viewport, has_touch=True).open(level="hard", seed=PLAIN)
    tab.play_until(lambda view: view["moves"] and "value" in view["piece"])
    first = tab.wrong_cells()[0]
    tab.cell(first).focus()
    spots = [(x, y + down) for x, y in map(tab.centre, tab.wrong_cells()) for down in (-14, 0, 14)]
    if action == "continue":
        tab.visit("#/")
    else:
        tab.page.keyboard.press("p")
    tab.page.clock.run_for(DOUBLE_TAP_MS)
    control = tab.button(action)
    if by == "key":
        control.press("Enter")
        tab.await_status("playing")
        tab.cell(first).press("Enter")
    else:
        x, y = spot_on(control, spots)
        for count in (1, 2):
            if by == "finger":
                tab.page.touchscreen.tap(x, y)
            else:
                tab.page.mouse.move(x, y)
                tab.page.mouse.down(click_count=count)
                tab.page.mouse.up(click_count=count)
            tab.await_status("playing")
            tab.wait(DOUBLE_TAP_MS + (-100 if by == "finger" else 100))
    nothing_was_played(tab)


def test_a_double_tap_on_pause_leaves_the_game_paused(new_tab):
    tab = new_tab(PHONE, has_touch=True).open(seed=PLAIN)
    tab.button("pause").tap()
    tab.button("pause").tap()
    tab.page.clock.run_for(DOUBLE_TAP_MS)
    tab.await_status("paused")
    tab.button("pause").tap()
    tab.await_status("playing")


def test_a_tap_as_the_timer_ends_does_not_place_the_next_piece(tab):
    tab.open(level="hard", seed="kitten").play_until(lambda view: "value" in view["piece"])
    tab.wait(tab.view["deadline_ms"] - tab.now)
    tab.wait(UNSEEN_MS - 1)
    tab.click(tab.wrong_cells()[0])
    tab.wait(1)
    tab.place(tab.right_cell())
    assert tab.view["lives"] == 2


def test_tapping_through_a_cats_wait_does_not_place_the_next_piece(tab):
    tab.open(seed=seed_opening_with("life")).wait(2500)
    tab.click(tab.empty_cells()[0])
    tab.wait(500)
    tab.click(tab.empty_cells()[1])
    nothing_was_played(tab)


def test_a_piece_is_charged_once_for_each_wrong_cell(tab):
    one, other = tab.open(size=4, level="hard").wrong_cells()[:2]
    tab.place(one)
    tab.place(other)
    tab.wait(500)
    tab.click(one)
    expect(tab.page.locator(".remark")).to_contain_text("You have tried that cell")
    tab.play_until(lambda view: view["piece"]["value"] == tab.solution[one])
    tab.place(one)
    assert tab.view["lives"] == 1


def is_covered(tab):
    tab.await_status("paused")
    expect(tab.cell(0)).to_be_hidden()
    expect(tab.page.get_by_role("img", name="Your piece")).to_have_count(0)
    expect(tab.page.get_by_role("log")).not_to_contain_text("Where does")
    tab.page.clock.fast_forward(600_000)


def test_a_reload_keeps_a_running_game_running_and_a_paused_one_paused(tab):
    tab.open(seed=PLAIN).page.clock.run_for(1600)
    tab.page.reload()
    tab.agree()
    tab.page.clock.run_for(400)
    expect(tab.page.locator(".elapsed")).to_have_text("0:02")
    tab.button("pause").click()
    for _ in range(2):
        tab.page.reload()
        is_covered(tab)
    tab.resume()
    tab.page.reload()
    tab.agree()


def test_a_tab_that_was_hidden_and_then_put_away_comes_back_paused(tab):
    tab.open(seed=PLAIN).set_hidden(True)
    is_covered(tab)
    tab.page.reload()
    is_covered(tab)
    tab.resume()


def test_back_starts_no_game_after_the_games_own_arrows(tab):
    page = tab.visit("#/learn").visit("#/").page
    page.get_by_role("link", name="Kids").click()
    page.get_by_label("Seed").fill("kitten")
    page.locator('[data-level="easy"]').click()
    page.keyboard.press("Escape")
    tab.begin(size=4)
    page.get_by_role("button", name="Back to the levels").click()
    page.clock.run_for(DOUBLE_TAP_MS)
    page.get_by_role("button", name="Home").click()
    expect(page.get_by_role("heading", name="Nine Lives")).to_be_visible()
    page.go_back()
    expect(page).to_have_url(tab.url + "#/learn")
    for _ in range(3):
        page.go_forward()
    is_covered(tab)


def test_a_pen_aims_on_hex_and_the_how_to_play_says_so(tab):
    cell = tab.open(size=16, seed=seed_opening_with(None, 16)).right_cell()
    x, y = tab.centre(cell)
    devtools = tab.page.context.new_cdp_session(tab.page)
    pen = {"x": x, "y": y, "button": "left", "clickCount": 1, "pointerType": "pen"}
    for aims in (1, 0):
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", pen | {"type": kind})
        expect(tab.page.locator(".flash.aim")).to_have_count(aims)
    tab.mirror(type="place", cell=cell)
    tab.visit("#/hex").button("how-to-play").click()
    for _ in range(2):
        tab.button("next").press("Enter")
    expect(tab.page.get_by_role("dialog")).to_contain_text("a finger or pen aims first")


def test_a_finger_that_knows_the_rules_is_taught_to_aim_before_its_first_hex(new_tab):
    tab = FreeTab.around(new_tab(PHONE, has_touch=True), **{"seen-deal": True})
    level = tab.visit("#/hex").page.locator('[data-level="easy"]')
    level.tap()
    expect(tab.page.get_by_role("dialog")).to_contain_text("a finger or pen aims first")
    tab.button("next").press("Enter")
    tab.await_status("intro")
    tab.visit("#/hex").page.clock.run_for(DOUBLE_TAP_MS)
    level.tap()
    tab.await_status("intro")


def test_the_coachs_colour_goes_where_the_coach_says(tab):
    tab = FreeTab.around(tab).open()
    grid = grid_of(classic_board(9), tab.view["cells"], [0] * 81)
    [[cell, value]] = finish(next_step(grid, coach_order(grid.board))).place
    noted = next(other for other in tab.empty_cells() if tab.solution[other] != value)
    tab.page.keyboard.press("n")
    tab.click(noted)
    tab.pick(tab.solution[noted])
    tab.shows_notes(noted, 1)
    for key in "nkkk":
        tab.page.keyboard.press(key)
    expect(tab.page.locator('[data-coach="reasons"]')).to_be_attached()
    tab.pick(value)
    tab.mirror(type="place", cell=cell, value=value)


def test_a_press_puts_off_the_next_second_but_no_deadline(tab):
    tab.open(level="hard").wait(950)
    tab.page.locator('[data-cell][data-value="0"]').first.hover()
    tab.page.mouse.down()
    tab.page.clock.run_for(100)
    expect(tab.page.locator(".elapsed")).to_have_text("0:00")
    tab.page.clock.run_for(100)
    expect(tab.page.locator(".elapsed")).to_have_text("0:01")
    tab.page.clock.run_for(tab.view["deadline_ms"] - 1200)
    tab.page.locator('[data-cell][data-value="0"]').last.focus()
    tab.page.clock.run_for(50)
    expect(tab.page.locator("[data-lives]")).to_have_attribute("data-lives", "2")


def test_a_double_click_selects_no_word_on_the_screen_that_it_opens(new_tab):
    page = new_tab({"width": 1280, "height": 800}).visit("#/").page
    card = page.locator(".game-card").first.bounding_box()
    page.mouse.move(card["x"] + 20, card["y"] + 20)
    page.mouse.down()
    page.mouse.up()
    # Whatever the layout, the word is put where the second click falls.
    page.locator(".seed-field label").evaluate(
        "(it, { x, y }) => it.style.cssText = `position:fixed;z-index:9;left:${x}px;top:${y}px`",
        {"x": card["x"] + 10, "y": card["y"] + 10},
    )
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    assert page.evaluate("String(getSelection())") == ""
