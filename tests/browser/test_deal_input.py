from playwright.sync_api import expect

from tests.browser.tab import PHONE, seed_opening_with


def test_a_double_tap_with_the_spy_costs_nothing(tab):
    tab.open(seed=seed_opening_with("spy"))
    cell = tab.empty_cells()[0]
    tab.place(cell)
    tab.click(cell)
    tab.wait(1000)
    tab.play_piece()


def test_a_finger_aims_first_on_hex(new_tab):
    tab = new_tab(PHONE, has_touch=True, is_mobile=True).open(
        size=16, seed=seed_opening_with(None, 16)
    )
    right = tab.right_cell()
    tab.touch(tab.wrong_cells()[0])
    tab.touch(right)
    expect(tab.cell(right).locator(".flash.aim")).to_have_count(1)
    tab.touch(next(cell for cell, value in enumerate(tab.view["cells"]) if value))
    expect(tab.page.locator(".remark")).to_contain_text("Your aim stays")
    tab.touch(right)
    tab.mirror(type="place", cell=right)

    tab.play_until(lambda view: "value" in view["piece"])
    right = tab.right_cell()
    tab.touch(right)
    tab.button("drop").tap()
    tab.mirror(type="place", cell=right)
    assert tab.view["mistakes"] == 0


def test_a_finger_places_at_once_on_classic_but_a_swipe_places_nothing(new_tab):
    tab = new_tab(PHONE, has_touch=True, is_mobile=True).open(seed=seed_opening_with(None))
    x, y = tab.centre(tab.wrong_cells()[0])
    devtools = tab.page.context.new_cdp_session(tab.page)
    for kind, points in [
        ("Start", [(x, y)]),
        ("Move", [(x, y + 30)]),
        ("Move", [(x, y)]),
        ("End", []),
    ]:
        touches = [{"x": left, "y": top} for left, top in points]
        devtools.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
    cell = tab.right_cell()
    tab.cell(cell).tap()
    tab.mirror(type="place", cell=cell)


def test_arrows_and_enter_win_a_game(tab):
    tab.open(size=4)
    while tab.view["status"] == "playing":
        cell = tab.right_cell()
        for key in (
            ["ArrowUp"] * 4 + ["Home"] + ["ArrowDown"] * (cell // 4) + ["ArrowRight"] * (cell % 4)
        ):
            tab.page.keyboard.press(key)
        expect(tab.cell(cell)).to_be_focused()
        tab.page.keyboard.press("Enter")
        tab.mirror(type="place", cell=cell)
    tab.page.keyboard.press("Escape")
    expect(tab.page.get_by_role("dialog")).to_have_count(0)


def test_a_finger_aims_the_spy_on_a_filled_cell_too(new_tab):
    tab = new_tab(PHONE, has_touch=True).open(size=16, seed=seed_opening_with("spy", 16))
    clue = next(cell for cell, value in enumerate(tab.view["cells"]) if value)
    tab.touch(clue)
    expect(tab.cell(clue).locator(".flash.aim")).to_have_count(1)
    tab.agree()
