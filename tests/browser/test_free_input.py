from playwright.sync_api import expect

from tests.browser.free_tab import FreeTab
from tests.browser.tab import DOUBLE_TAP_MS, PHONE

RED = 3


def units_of(cell):
    def lines(other):
        return other // 9, other % 9, (other // 27, other % 9 // 3)

    return [
        other
        for other in range(81)
        if any(mine == its for mine, its in zip(lines(cell), lines(other), strict=True))
    ]


def test_every_row_of_the_input_table(tab):
    tab = FreeTab.around(tab).open()
    first, second, third = tab.empty_cells()[:3]

    tab.click(first)
    tab.holds(focused=first)
    assert tab.cells_with("tinted") == units_of(first)
    tab.pick(tab.solution[first])
    tab.mirror(type="place", cell=first, value=tab.solution[first])
    tab.holds()

    tab.pick(RED)
    tab.holds(selected=RED)
    assert tab.cells_with("alike") == tab.cells_holding(RED)
    tab.pick(RED)
    tab.holds()

    tab.pick(tab.solution[second])
    tab.click(second)
    tab.mirror(type="place", cell=second, value=tab.solution[second])
    tab.holds()

    # A filled cell is never overwritten, and its colour outranks the selected one.
    other = tab.solution[first] % 9 + 1
    tab.pick(other)
    tab.click(first)
    tab.holds(selected=other, focused=first)
    assert tab.cells_with("alike") == tab.cells_holding(tab.solution[first])
    tab.page.mouse.click(3, 400)
    tab.holds()
    assert tab.cells_with("tinted") == tab.cells_with("alike") == []

    tab.choose(keepColour=True)
    tab.click(third)
    tab.pick(tab.solution[third])
    tab.mirror(type="place", cell=third, value=tab.solution[third])
    tab.holds(selected=tab.solution[third])

    tab.click(first)
    tab.button("undo").click()
    tab.mirror(type="undo")
    tab.holds(selected=tab.solution[third])
    tab.button("hint").click()
    tab.mirror(type="hint", value=tab.solution[third])
    expect(tab.left("undo")).to_have_text("∞")
    expect(tab.left("hint")).to_have_text("2")


def test_notes_keep_focus_and_selection_and_hide_under_a_placement(tab):
    tab = FreeTab.around(tab).open()
    cell = tab.empty_cells()[0]
    peer = next(other for other in tab.empty_cells()[1:] if other in units_of(cell))
    mark = tab.solution[peer]

    tab.button("notes").click()
    tab.pick(mark)
    tab.click(cell)
    tab.shows_notes(cell, 1)
    tab.holds(selected=mark)
    tab.pick(mark)
    tab.click(cell)
    for count in (2, 1):
        tab.pick(tab.solution[cell])
        tab.shows_notes(cell, count)
        tab.holds(focused=cell)

    tab.page.keyboard.press("n")
    tab.fill(peer)
    tab.shows_notes(cell, 0)
    tab.click(cell)
    tab.page.keyboard.press(f"Shift+Digit{mark}")
    expect(tab.page.locator(".remark")).to_contain_text("already has")
    tab.page.keyboard.press("u")
    tab.mirror(type="undo")
    tab.shows_notes(cell, 1)
    assert "with notes" in tab.cell(cell).get_attribute("aria-label")


def test_keys_go_by_their_place_on_any_layout(tab):
    tab = FreeTab.around(tab).open(level="medium")
    cell = tab.empty_cells()[0]
    value = tab.solution[cell]
    for key in ["Home"] + ["ArrowDown"] * (cell // 9) + ["ArrowRight"] * (cell % 9):
        tab.page.keyboard.press(key)
    tab.holds(focused=cell)

    def strike(block, key, **modifiers):
        tab.cell(cell).dispatch_event(
            "keydown", {"code": f"{block}{value}", "key": key} | modifiers
        )

    shifted = [
        ("Digit", "%", {"shiftKey": True}),
        ("Digit", str(value), {"shiftKey": True}),  # French
        ("Numpad", "ArrowDown", {"modifierNumLock": True}),  # Windows hides Shift
        ("Numpad", "ArrowDown", {"modifierNumLock": True, "shiftKey": True}),
    ]
    for turn, (block, key, modifiers) in enumerate(shifted):
        strike(block, key, **modifiers)
        tab.shows_notes(cell, 1 - turn % 2)
        tab.holds(focused=cell)

    plain = [
        ("Digit", "é", {}),
        ("Numpad", str(value), {"modifierNumLock": True}),
        ("Numpad", "ArrowDown", {}),
    ]
    for (block, key, modifiers), undo in zip(plain, ["u", "Control+z", "Meta+z"], strict=True):
        strike(block, key, **modifiers)
        tab.mirror(type="place", cell=cell, value=value)
        tab.page.keyboard.press(undo)
        tab.mirror(type="undo")
    expect(tab.left("undo")).to_have_text("12")

    tab.page.keyboard.press("Escape")
    tab.page.keyboard.press(f"Digit{value}")
    tab.holds(selected=value)
    tab.page.keyboard.press("Enter")
    tab.mirror(type="place", cell=cell, value=value)
    tab.page.keyboard.press("h")
    tab.mirror(type="hint")


def test_a_double_tap_counts_once(new_tab):
    tab = FreeTab.around(new_tab(PHONE, has_touch=True, is_mobile=True)).open(level="hard")
    for cell in tab.empty_cells()[:3]:
        tab.touch(cell)
        tab.swatch(tab.solution[cell]).tap()
        tab.swatch(tab.solution[cell]).tap()
        tab.mirror(type="place", cell=cell, value=tab.solution[cell])
        tab.holds()
    for action in ("hint", "undo"):
        tab.button(action).tap()
        tab.button(action).tap()
        tab.mirror(type=action)
        tab.wait(DOUBLE_TAP_MS)
        tab.button(action).dblclick()
        tab.mirror(type=action)
    tab.fill(tab.empty_cells()[0])
    expect(tab.left("hint")).to_have_text("1")
    expect(tab.left("undo")).to_have_text("8")
