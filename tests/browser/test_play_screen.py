"""The frame of a game: where things stand, and what can be told apart."""

import io

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from tests.browser.free_tab import FreeTab
from tests.browser.looks import THEMES, colour_of
from tests.browser.tab import DESKTOP, SMALLEST, seed_opening_with
from tests.browser.tour import change_settings

PHONE = {"width": 390, "height": 720}
SCREENS = [SMALLEST, PHONE, {"width": 568, "height": 320}, DESKTOP]

# The tests stop requestAnimationFrame, but an observer still reports with the next frame.
_TWO_FRAMES = """async () => {
  for (const _ of [1, 2]) await new Promise((resolve) => {
    const observer = new ResizeObserver(() => resolve(observer.disconnect()));
    observer.observe(document.documentElement);
  });
}"""
_FILL = "(it) => getComputedStyle(it).backgroundColor"
_INKS = """(all) => all.map((it) => {
  const { color, backgroundColor } = getComputedStyle(it);
  return [it.dataset.preview ?? it.textContent, color + backgroundColor];
})"""
# For each pair, the share of their ink that only one of the two has.
_UNLIKE = """async (element, pairs) => {
  const font = `64px ${getComputedStyle(element).fontFamily}`;
  await document.fonts.load(font, pairs.join(""));
  const ink = (symbol) => {
    const pen = new OffscreenCanvas(96, 96).getContext("2d");
    Object.assign(pen, { font, textAlign: "center" });
    pen.fillText(symbol, 48, 72);
    const { data } = pen.getImageData(0, 0, 96, 96);
    return [...data].filter((_, at) => at % 4 === 3).map((it) => it > 127);
  };
  return pairs.map(([first, second]) => {
    const [one, other] = [ink(first), ink(second)];
    const count = (test) => one.filter((inked, at) => test(inked, other[at])).length;
    return count((a, b) => a !== b) / count((a, b) => a || b);
  });
}"""


def resize(tab, viewport):
    tab.page.set_viewport_size(viewport)
    tab.page.evaluate(_TWO_FRAMES)


def box(tab, selector):
    return tab.page.locator(selector).evaluate("(it) => it.getBoundingClientRect().toJSON()")


def test_reset_is_small_and_far_from_the_board_and_the_thumb(new_tab):
    tab = new_tab(PHONE).open()
    reset = box(tab, '[data-action="reset"]')
    assert reset["top"] - box(tab, ".board")["bottom"] > 80
    assert reset["right"] < PHONE["width"] / 3
    assert reset["height"] < box(tab, '[data-action="cats"]')["height"]


def test_on_a_desktop_the_column_is_as_tall_as_the_board_and_holds_a_pad(tab):
    tab = FreeTab.around(tab).open()
    for viewport in (DESKTOP, {"width": 1920, "height": 1080}, {"width": 1024, "height": 768}):
        resize(tab, viewport)
        board = box(tab, ".board")
        assert abs(box(tab, ".game > .bar")["top"] - board["top"]) < 2
        assert abs(box(tab, ".seed-bar")["bottom"] - board["bottom"]) < 2
        keys = [tab.swatch(value).bounding_box() for value in range(1, 10)]
        assert len({key["x"] for key in keys}) == len({key["y"] for key in keys}) == 3
        assert min(key["x"] for key in keys) > board["right"]
    tab.fill_rightly(tab.empty_cells()[:2])
    expect(tab.page.locator(".progress")).to_have_text(f"2 / {len(tab.empty_cells()) + 2}")


def test_the_ending_leaves_the_whole_board_in_view(tab):
    tab.open(size=4).win()
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    for viewport in SCREENS:
        resize(tab, viewport)
        board, sheet = box(tab, ".board"), box(tab, ".dialog")
        assert board["bottom"] <= sheet["top"] or board["right"] <= sheet["left"], viewport
        assert min(board["top"], board["left"]) >= 0
        assert board["width"] >= 230
    expect(tab.page.locator(".dialog-backdrop")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    resize(tab, SMALLEST)
    tab.page.keyboard.press("Escape")
    expect(tab.page.locator(".stage")).to_have_css("transform", "none")
    expect(tab.page.locator(".game > .bar")).to_have_css("opacity", "1")


def test_in_crt_hex_digits_that_are_easily_mixed_up_differ(tab):
    tab.open(size=16, seed=seed_opening_with("spy", 16)).place(136)
    change_settings(tab, theme="crt")
    for selector in (".cell > .glyph", ".flash.spy > .glyph"):
        shown = tab.page.locator(selector).evaluate_all(_INKS)
        digits = {colour for symbol, colour in shown if symbol.isdigit()}
        letters = {colour for symbol, colour in shown if symbol.isalpha()}
        assert digits
        assert letters
        assert digits.isdisjoint(letters)
    fills = {}
    while len(fills) < 2:
        if value := tab.view["piece"].get("value"):
            fills[value > 10] = tab.page.locator(".piece-face").evaluate(_FILL)
        tab.play_piece()
    assert fills[True] != fills[False]
    tab.play_until(lambda view: "value" in view["piece"])
    for selector in (".piece .glyph", ".cell .glyph"):
        assert min(tab.page.locator(selector).first.evaluate(_UNLIKE, ["8B", "0D"])) > 0.25


def test_the_cats_can_be_looked_up_while_the_clocks_stand(tab):
    tab.open(seed=seed_opening_with(None))
    tab.button("cats").click()
    names = ["Chu-Chu", "Ymil", "Loki", "Daya"]
    expect(tab.page.get_by_role("dialog").locator("dd")).to_contain_text(names)
    tab.await_status("paused")
    tab.page.clock.fast_forward(600_000)
    tab.page.keyboard.press("Escape")
    tab.agree()
    expect(tab.page.locator(".timer")).to_have_text("1:30")
    expect(tab.open(size=4).button("cats")).to_have_count(0)


def test_a_colour_in_the_message_line_carries_its_swatch(tab):
    tab = FreeTab.around(tab).open()
    named = tab.page.locator(".message-line .value-name")
    tab.pick(2)
    for language in ("zh", "ru", "tr", "en"):
        change_settings(tab, language=language)
        expect(tab.page.locator("html")).to_have_attribute("lang", language)
        expect(named).to_have_text(tab.swatch(2).get_attribute("aria-label"))
    shade = tab.swatch(2).evaluate(_FILL)
    expect(named.locator(".colour")).to_have_css("background-color", shade)
    tab.click(next(cell for cell in tab.empty_cells() if tab.solution[cell] != 2))
    expect(tab.page.locator(".remark.bad .value-name")).to_have_text("sky blue")
    change_settings(tab, symbols="digits")
    expect(named).to_have_count(0)


@pytest.mark.painted
def test_what_the_spy_reveals_looks_unlike_the_filled_cells(tab):
    tab.open(seed=seed_opening_with("spy"))
    square = [row * 9 + column for row in range(2, 7) for column in range(2, 7)]
    hidden = next(cell for cell in square if not tab.view["cells"][cell])
    filled = next(cell for cell in square if tab.view["cells"][cell])
    tab.place(40)
    tab.page.add_style_tag(content=".flash.spy { opacity: 1 !important }")
    for theme in THEMES:
        change_settings(tab, theme=theme)
        shots = [Image.open(io.BytesIO(tab.cell(it).screenshot())) for it in (hidden, filled)]
        one, other = (colour_of(ImageStat.Stat(it.convert("RGB")).median) for it in shots)
        assert one.delta_e(other, method="2000") > 15, theme
