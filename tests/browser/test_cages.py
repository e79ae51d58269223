"""A killer in play: its sums, notes, tints and combinations."""

import re

from playwright.sync_api import expect

from tests.browser.tab import SMALLEST, address
from tests.browser.test_variant_games import started
from tests.browser.tour import change_settings

# The least room, in pixels, between a sum's baseline and the marks under it.
_CLEARANCE = """() => Math.min(...[...document.querySelectorAll(".cage > text")].flatMap((sum) => {
  const at = new DOMPoint(+sum.getAttribute("x"), +sum.getAttribute("y"));
  const { x, y } = at.matrixTransform(sum.getScreenCTM());
  const marks = document.elementFromPoint(x, y).querySelectorAll(".notes");
  return [...marks].map((notes) => notes.getBoundingClientRect().top - y);
}))"""
_GROUNDS = """(cells) => cells.map((cell) => getComputedStyle(cell).backgroundColor)"""


def test_a_killer_on_the_smallest_phone(tab):
    page = tab.page
    page.set_viewport_size(SMALLEST)
    tab.visit(address("paper", 9, "hard", "kitten") + "&variant=killer")
    started(tab)
    change_settings(tab, tints=True)
    expect(page.locator(".with-tints")).to_be_attached()
    cells = page.locator("[data-cell]")
    grounds = cells.evaluate_all(_GROUNDS)
    cages = cells.evaluate_all("(cells) => cells.map((cell) => cell.ariaLabel.split('cage')[1])")
    pairs = [(cell, cell + 9) for cell in range(72)]
    pairs += [(cell, cell + 1) for cell in range(81) if cell % 9 < 8]
    assert all(grounds[one] != grounds[other] for one, other in pairs if cages[one] != cages[other])

    tab.click(cages.index(next(cage for cage in cages if cage.startswith(" of 2 "))))
    expect(page.locator("[data-combination]").first).to_have_attribute(
        "data-preview", re.compile(r"^\d\+\d$")
    )

    head = cages.index(" of 4 with sum 21")
    before = page.locator(".board").bounding_box()
    tab.click(head)
    ways = page.locator("[data-combination]")
    expect(ways).to_have_count(11)
    assert page.locator(".board").bounding_box() == before
    page.keyboard.press("o")
    expect(ways.first).to_be_focused()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect(page.get_by_role("log")).to_contain_text("1 + 4 + 7 + 9 is struck out.")
    page.keyboard.press("u")
    expect(ways.nth(1)).to_have_attribute("aria-pressed", "false")
    page.keyboard.press("Escape")

    for key, marks in (("i", ".own"), ("Shift+Digit1", ".corner")):
        page.keyboard.press(key)
        expect(tab.cell(head).locator(marks)).to_be_attached()
        assert 0 < page.evaluate(_CLEARANCE) < 5

    page.keyboard.press("5")
    expect(page.locator(".sum-left")).to_have_text("16 left")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("5")
    expect(page.locator(".cage-lights .broken")).to_have_text("21")
    expect(page.get_by_text("A digit repeats in the cage of 21.")).to_be_visible()
    page.keyboard.press("1")
    expect(page.locator(".cage-lights .broken")).to_have_count(0)
