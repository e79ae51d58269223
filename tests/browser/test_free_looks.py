import re

import pytest
from playwright.sync_api import expect

from tests.browser.free_tab import FreeTab
from tests.browser.tab import DESKTOP, PHONE, SIDEWAYS, SMALLEST, seed_opening_with

# What a cell and its tile look like, leaving out what depends on its place.
LOOK = """(cell) => [cell, cell.firstElementChild].map((element) => {
  const style = getComputedStyle(element);
  return [style.background, style.boxShadow, style.clipPath, style.color, style.fontWeight];
})"""
BACKGROUNDS = "(all) => all.map((element) => getComputedStyle(element).backgroundColor)"
OUT_OF_SIGHT = """(all) => all.filter((element) => {
  const { left, top, right, bottom } = element.getBoundingClientRect();
  const hit = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
  const cut = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  return cut || !element.contains(hit);
}).map((element) => element.outerHTML)"""


@pytest.mark.parametrize("theme", ["pastel", "crt"])
@pytest.mark.painted
def test_tiles_match_their_swatches_and_the_screen_fits(tab, theme):
    tab = FreeTab.around(tab, theme=theme).open()
    swatches = tab.page.locator("[data-swatch]").evaluate_all(BACKGROUNDS)
    tiles = tab.page.locator(".cell > .colour").evaluate_all(BACKGROUNDS)
    assert tiles == [swatches[value - 1] for value in tab.view["cells"] if value]

    for viewport in (SMALLEST, PHONE, SIDEWAYS, DESKTOP):
        tab.page.set_viewport_size(viewport)
        tab.page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1}, animations="disabled")
        assert tab.page.locator(".cell, .game button").evaluate_all(OUT_OF_SIGHT) == []
        swatch, board = tab.swatch(1).bounding_box(), tab.page.get_by_role("grid").bounding_box()
        assert swatch["width"] >= 30
        assert swatch["height"] >= 44
        if viewport in (SIDEWAYS, DESKTOP):
            assert swatch["x"] > board["x"] + board["width"]
        else:
            assert swatch["y"] > board["y"] + board["height"]


def test_colours_follows_the_symbols_and_mark_givens_settings(tab):
    tab = FreeTab.around(tab).open()
    placed = tab.empty_cells()[0]
    value = tab.solution[placed]
    given = tab.cells_holding(value)[0]
    tab.fill(placed)
    tab.wait(1000)

    def look_alike():
        return tab.cell(placed).evaluate(LOOK) == tab.cell(given).evaluate(LOOK)

    assert tab.page.locator(".board-grid, .palette").all_text_contents() == ["", ""]
    assert look_alike()
    tab.choose(markGivens="on")
    assert not look_alike()

    tab.choose(symbols="digits")
    expect(tab.page.locator(".palette")).to_have_text("123456789")
    expect(tab.cell(placed)).to_have_text(str(value))
    assert look_alike()
    tab.choose(symbols="digits", markGivens="on")
    assert not look_alike()

    cell = tab.empty_cells()[0]
    tab.click(cell)
    tab.page.keyboard.press(f"Shift+Digit{tab.solution[cell]}")
    note = tab.cell(cell).locator(".notes")
    expect(note).to_have_attribute("data-preview", re.compile(rf"^\s*{tab.solution[cell]}$"))


def test_classic_can_be_played_in_colours(tab):
    tab = FreeTab.around(tab).open("deal", seed=seed_opening_with("spy"))
    assert len(tab.cells_with("given")) == 57
    tab.choose(symbols="colours", markGivens="off")
    tab.place(tab.empty_cells()[0])
    assert tab.cells_with("given") == []
    assert tab.page.locator(".flash.spy > .colour").count() >= 9

    tab.play_until(lambda view: "value" in view["piece"])
    tab.wait(5000)
    assert tab.page.locator(".board-grid, .piece").all_text_contents() == ["", ""]
    names = "orange,sky blue,red,teal,beige,lilac,green,yellow,purple"
    name = names.split(",")[tab.view["piece"]["value"] - 1]
    expect(tab.page.locator(".message-line")).to_have_text(f"Where does {name} go?")
