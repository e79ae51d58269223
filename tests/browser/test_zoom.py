"""A large board, magnified on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.paper_tab import PaperTab

PHONE = {"width": 375, "height": 553}

_IS_IN_WINDOW = """(cell) => {
  const { left, top, width, height } = cell.getBoundingClientRect();
  return cell.contains(document.elementFromPoint(left + width / 2, top + height / 2));
}"""
_SMALLEST_NOTE = """(notes) =>
  Math.min(...notes.map((note) => Number.parseFloat(getComputedStyle(note).fontSize)))"""


@pytest.fixture
def tab(new_tab):
    return PaperTab.around(new_tab(PHONE, has_touch=True)).open(16)


def shows(tab, cell):
    return tab.cell(cell).evaluate(_IS_IN_WINDOW)


def test_zoom_makes_notes_legible_and_follows_the_cell_in_use(tab):
    tab.press("i")
    tab.cell(255).tap()
    tab.button("zoom").tap()
    assert tab.cell(255).bounding_box()["width"] > 42
    assert tab.page.locator(".cell .notes").evaluate_all(_SMALLEST_NOTE) > 11
    assert (shows(tab, 255), shows(tab, 240)) == (True, False)
    tab.press(*["ArrowLeft"] * 15)
    assert (shows(tab, 255), shows(tab, 240)) == (False, True)

    for _ in range(3):
        tab.button("coach").tap()
        tab.page.clock.run_for(600)
    expect(tab.page.locator("[data-coach=reasons]")).to_be_visible()
    assert tab.cell(0).bounding_box()["width"] < 24
    (target,) = tab.selected()
    tab.press("Escape")
    expect(tab.page.locator(".magnifier.large")).to_be_visible()
    assert shows(tab, target)


def test_a_change_out_of_sight_is_brought_into_it(tab):
    cell = tab.empty_cells()[0]
    tab.cell(cell).tap()
    tab.button("zoom").tap()
    for button in (tab.swatch(1), tab.button("undo"), tab.button("redo")):
        tab.page.locator(".magnifier").evaluate("(frame) => frame.scrollTo(999, 999)")
        assert not shows(tab, cell)
        button.tap()
        assert shows(tab, cell)


def test_a_pinch_zooms_where_it_is_made_and_selects_nothing(tab):
    devtools = tab.page.context.new_cdp_session(tab.page)
    box = tab.cell(187).bounding_box()

    def pinch(*spans):
        for index, span in enumerate(spans):
            points = [{"x": box["x"] + way * span, "y": box["y"]} for way in (-1, 1)]
            kind = "touchMove" if index else "touchStart"
            devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    pinch(20, 40, 60)
    expect(tab.button("zoom")).to_have_attribute("aria-pressed", "true")
    assert (shows(tab, 187), shows(tab, 0)) == (True, False)
    pinch(60, 40, 20)
    expect(tab.button("zoom")).to_have_attribute("aria-pressed", "false")
    assert tab.selected() == []
    assert tab.page.evaluate("visualViewport.scale") == 1
