import pytest
from playwright.sync_api import expect

from tests.browser.tab import INTRO_MS, address, seed_opening_with


@pytest.mark.parametrize("size", [4, 9, 16])
def test_each_game_is_won_by_clicks(tab, size):
    tab.open(size=size).win()
    expect(tab.page.get_by_role("dialog")).to_contain_text("New best time!")


def test_the_single_file_plays_with_no_server_and_no_network(new_tab, page_file):
    tab = new_tab(url=page_file.as_uri(), offline=True)
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url.split(":")[0]))
    tab.open(size=4).win()
    assert set(asked) <= {"file", "blob", "data"}


def test_three_mistakes_lose_and_the_same_puzzle_is_offered(tab):
    seed = seed_opening_with(None)
    tab.open(seed=seed)
    for cell in tab.wrong_cells()[:3]:
        tab.place(cell)
    tab.await_status("lost")
    expect(tab.page.get_by_role("dialog")).to_contain_text("You filled 0 of 24 cells.")
    tab.button("again").click()
    tab.begin(seed=seed)


def test_time_outs_lose_on_the_millisecond(tab):
    tab.open(level="hard")
    while tab.view["status"] == "playing":
        tab.wait(tab.view["deadline_ms"] - tab.now - 1)
        tab.wait(1)
    assert tab.view["timeouts"] >= 3
    expect(tab.page.get_by_role("dialog")).to_contain_text("Out of lives")


def test_a_best_time_is_kept_for_its_level_and_only_beaten_by_a_better_one(tab):
    dialog = tab.page.get_by_role("dialog")
    tab.open(size=4)
    for ms, mark in [
        (20_000, "New best time!"),
        (30_000, "Best: 0:20"),
        (10_000, "New best time!"),
    ]:
        tab.wait(ms)
        tab.win()
        expect(dialog).to_contain_text(mark)
        tab.button("again").click()
        tab.begin(size=4)
    tab.visit("#/kids").page.reload()
    expect(tab.page.locator('[data-level="easy"]')).to_contain_text("Best: 0:10")
    expect(tab.page.locator('[data-level="hard"]')).not_to_contain_text("Best")


def test_the_joker_fills_any_cell_with_a_ripple(tab):
    tab.open(seed=seed_opening_with("joker"))
    cell = tab.empty_cells()[5]
    tab.place(cell)
    expect(tab.cell(cell)).to_have_attribute("data-value", str(tab.solution[cell]))
    expect(tab.page.locator(".ripple")).to_have_count(1)


def test_the_spy_shows_its_square_for_five_seconds_and_fills_nothing(tab):
    tab.open(seed=seed_opening_with("spy"))
    tab.place(40)
    square = [row * 9 + column for row in range(2, 7) for column in range(2, 7)]
    glow = tab.page.locator(".flash.spy")
    shown = "(all) => all.map((one) => getComputedStyle(one.firstChild, '::before').content)"
    assert glow.evaluate_all(shown) == [f'"{tab.solution[cell]}"' for cell in square]
    tab.set_hidden(True)
    expect(glow.first).to_have_css("animation-play-state", "paused")
    tab.set_hidden(False)
    tab.resume()
    tab.wait(4999)
    expect(glow).to_have_count(25)
    tab.wait(1)
    expect(glow).to_have_count(0)


def test_loki_takes_no_tap_and_brings_a_fourth_life(tab):
    tab.open(seed=seed_opening_with("life"))
    tab.place(tab.empty_cells()[0])
    tab.wait(2999)
    tab.wait(1)
    expect(tab.page.locator("[data-lives]")).to_have_attribute("data-lives", "4")
    expect(tab.page.locator(".hearts .floating")).to_have_count(1)


def test_daya_speeds_the_piece_timer_but_not_the_game_clock(tab):
    tab.open(seed=seed_opening_with("curse"))
    tab.wait(3000)
    tab.play_until(lambda view: not view["piece_waits"])
    tab.wait(5000)
    expect(tab.page.locator(".timer.cursed")).to_have_text("1:10×4")
    expect(tab.page.locator(".elapsed")).to_have_text(f"0:{tab.now // 1000:02}")


def test_only_kids_easy_has_a_hint_and_it_flashes_a_right_cell(tab):
    tab.open(size=4)
    tab.button("hint").click()
    [[cell, _]] = tab.mirror(type="hint")[0]["cells"]
    expect(tab.cell(cell).locator(".flash.hint")).to_have_count(1)
    tab.wait(1500)
    expect(tab.page.locator(".flash.hint")).to_have_count(0)
    for size, level in [(4, "hard"), (9, "easy")]:
        tab.open(size=size, level=level)
        expect(tab.button("hint")).to_have_count(0)


def test_no_clock_runs_in_the_intro_and_a_tap_only_skips_it(tab):
    tab.visit(address(seed=seed_opening_with(None))).await_status("intro")
    tab.page.clock.run_for(INTRO_MS - 1)
    tab.page.locator(".cell.empty").first.dblclick()
    tab.await_status("playing")
    tab.page.clock.run_for(1000)
    expect(tab.page.locator(".timer")).to_have_text("1:29")
    expect(tab.page.locator(".cell.empty")).to_have_count(24)
    expect(tab.page.locator("[data-lives]")).to_have_attribute("data-lives", "3")


def test_pause_covers_the_board_and_it_and_a_hidden_tab_stop_the_clocks(tab):
    tab.open(seed=seed_opening_with(None))
    tab.button("pause").click()
    tab.await_status("paused")
    expect(tab.cell(0)).to_be_hidden()
    tab.page.clock.fast_forward(600_000)
    tab.page.keyboard.press("Escape")
    tab.set_hidden(True)
    tab.page.clock.fast_forward(600_000)
    tab.set_hidden(False)
    expect(tab.cell(0)).to_be_hidden()
    tab.resume()
    tab.wait(2000)
    expect(tab.page.locator(".elapsed")).to_have_text("0:02")


def test_a_message_clears_itself(tab):
    tab.open(seed=seed_opening_with(None))
    tab.place(tab.wrong_cells()[0])
    expect(tab.page.locator(".remark")).to_have_text("Not there. 2 lives left.")
    tab.wait(4000)
    expect(tab.page.locator(".remark")).to_have_count(0)


def test_reset_replays_the_seed(tab):
    tab.open().play_piece()
    tab.button("reset").click()
    tab.begin()


def test_a_hint_does_not_outlast_its_piece(tab):
    tab.open(size=4)
    tab.button("hint").click()
    tab.mirror(type="hint")
    expect(tab.page.locator(".flash.hint")).to_have_count(1)
    tab.play_piece()
    expect(tab.page.locator(".flash.hint")).to_have_count(0)
