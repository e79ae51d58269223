"""Colours, contrast, patterns, marks and motion, in every theme."""

import itertools

import pytest
from coloraide.everything import ColorAll as Color
from playwright.sync_api import expect

from tests.browser.free_tab import FreeTab
from tests.browser.looks import THEMES, closest_pair, colour_of, pixels
from tests.browser.tab import DESKTOP, PHONE, SMALLEST, seed_opening_with
from tests.browser.tour import change_settings

TEXT_ON = {
    "ink": "page surface surface-quiet cell-given cell-alike timer-fill",
    "ink-soft": "page surface surface-quiet",
    "ink-placed": "cell-empty",
    "on-accent": "accent",
    "good": "good-wash",
    "bad": "bad-wash page surface",
    "on-bad": "bad",
    "on-prize": "prize",
    "on-spy": "spy",
}

TOKENS = """(names) => names.map((name) =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`))"""
BOXES = """(all) => all.map((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  const { swatch, value } = element.closest("[data-swatch], [data-value]").dataset;
  return [swatch ?? value, x, y, width, height];
})"""
ANIMATIONS = "[...new Set(document.getAnimations().map((one) => one.animationName))].sort()"
SCAN_PERIOD = 4


def resize(tab, viewport):
    tab.page.set_viewport_size(viewport)
    # A screenshot draws a frame, in which the board takes its new size.
    tab.page.screenshot(clip={"x": 0, "y": 0, "width": 1, "height": 1})


def colours_on_screen(tab):
    """Each value's lightest and darkest shade, 0 for empty, averaged over a scan line's period."""
    boxes = tab.page.locator(".cell, [data-swatch]").evaluate_all(BOXES)
    middles = [(int(x + width / 2), int(y + height / 2)) for _, x, y, width, height in boxes]
    seen = iter(pixels(tab, [[x, y + row] for x, y in middles for row in range(SCAN_PERIOD)]))
    shades = {}
    for value, *_ in boxes:
        period = zip(*itertools.islice(seen, SCAN_PERIOD), strict=True)
        shades.setdefault(value, []).append([sum(part) / SCAN_PERIOD for part in period])
    assert len(shades) == 10
    return [
        (value, colour_of(end(shades[value], key=sum))) for value in shades for end in (min, max)
    ]


def pictures(tab, selector, steps=16):
    """Each element's value, with a grid of its brightness: the element without colour."""
    boxes = tab.page.locator(selector).evaluate_all(BOXES)
    grid = [
        ((column + 0.5) / steps, (row + 0.5) / steps)
        for row in range(steps)
        for column in range(steps)
    ]
    points = [
        [int(x + width * u), int(y + height * v)]
        for _, x, y, width, height in boxes
        for u, v in grid
    ]
    seen = (0.3 * red + 0.59 * green + 0.11 * blue for red, green, blue in pixels(tab, points))
    return [(value, list(itertools.islice(seen, len(grid)))) for value, *_ in boxes]


def shapes_on_tiles(tab):
    """For each value, the points of a tile that stand out from its ground."""
    inside = [row * 16 + column for row in range(2, 14) for column in range(2, 14)]
    return {
        value: {point for point in inside if abs(picture[point] - picture[2 * 16 + 2]) > 50}
        for value, picture in pictures(tab, ".cell > .colour")
    }


def assert_nine_shapes(tab):
    shapes = list(shapes_on_tiles(tab).values())
    assert len(shapes) == 9
    assert min(map(len, shapes)) >= 15
    assert min(len(one ^ other) for one, other in itertools.combinations(shapes, 2)) >= 10


def test_every_theme_keeps_its_colours_apart_and_its_text_clear(new_tab):
    tab = new_tab(SMALLEST).visit("#/")
    page = tab.page
    for theme in THEMES:
        change_settings(tab, theme=theme)
        colours = page.evaluate(TOKENS, ["cell-empty"] + [f"colour-{k}" for k in range(1, 10)])
        assert closest_pair(list(enumerate(map(Color, colours)))) >= 15, theme
        # CRT is judged under a scan line near the edge.
        dimming, least = {"crt": (0.2, 4.5), "contrast": (0, 7)}.get(theme, (0, 4.5))
        for name, grounds in TEXT_ON.items():
            found = page.evaluate(TOKENS, [name, *grounds.split()])
            text, *behind = (Color(one).mix("black", dimming, space="srgb") for one in found)
            assert min(map(text.contrast, behind)) >= least, (theme, name)


@pytest.mark.parametrize("rules", ["free", "deal"])
@pytest.mark.painted
def test_the_nine_colours_stay_apart_on_screenshots(tab, rules):
    tab = FreeTab.around(tab, symbols="colours", markGivens="on")
    tab.open(rules, seed=seed_opening_with(None))
    if rules == "free":
        tab.fill_rightly(tab.empty_cells()[::4])
        tab.wait(1000)
        tab.click(tab.empty_cells()[0])
        assert tab.cells_with("tinted")
    for viewport in (DESKTOP, PHONE):
        resize(tab, viewport)
        for theme in THEMES:
            change_settings(tab, theme=theme)
            least = closest_pair(colours_on_screen(tab))
            assert least >= 12, (theme, viewport)


@pytest.mark.painted
def test_painted_cells_keep_their_digits_clear_and_stay_apart(new_tab):
    tab = new_tab(SMALLEST).open("paper")
    page, painted = tab.page, tab.empty_cells()[:9]
    for paint, cell in enumerate(painted, 1):
        tab.click(cell)
        page.keyboard.press(f"Control+Shift+Digit{paint}")
        page.keyboard.press(f"Digit{tab.solution[cell]}")
    page.keyboard.press("Escape")
    page.mouse.move(0, 0)
    cells = page.locator(".cell.painted")
    boxes = cells.evaluate_all(BOXES)
    edges = [
        [int(x) + 4, int(y + tall / 2) + row] for _, x, y, _, tall in boxes for row in range(4)
    ]
    for theme in THEMES:
        change_settings(tab, theme=theme, patterns=False)
        seen = pixels(tab, edges)
        grounds = [colour_of(max(seen[at : at + 4], key=sum)) for at in range(0, len(seen), 4)]
        inks = cells.evaluate_all("all => all.map((it) => getComputedStyle(it).color)")
        least = min(ground.contrast(ink) for ground, ink in zip(grounds, inks, strict=True))
        assert least >= (7 if theme == "contrast" else 4.5), theme
        pairs = itertools.combinations(grounds, 2)
        assert min(one.delta_e(other, method="2000") for one, other in pairs) >= 12, theme
    change_settings(tab, patterns=True)
    images = cells.evaluate_all("all => all.map((it) => getComputedStyle(it).backgroundImage)")
    assert len({image.split('"')[1] for image in images}) == 9


@pytest.mark.painted
def test_patterns_tell_the_colours_apart_in_the_smallest_cells(new_tab):
    tab = FreeTab.around(new_tab(SMALLEST), symbols="colours", markGivens="off").open()
    assert not any(shapes_on_tiles(tab).values())
    tab.button("settings").click()
    tab.page.check("[name=patterns]")
    tab.page.keyboard.press("Escape")
    for theme in THEMES:
        change_settings(tab, theme=theme)
        assert_nine_shapes(tab)

    def pattern(selector):
        return tab.page.locator(selector).first.evaluate(
            "(it) => getComputedStyle(it).backgroundImage"
        )

    tab.click(tab.empty_cells()[0])
    tab.page.keyboard.press("Shift+Digit3")
    tile = pattern('[data-value="3"] > .colour')
    assert pattern('[data-swatch="3"]') == pattern(".notes .colour") == tile
    tab.open("deal", seed=seed_opening_with(None))
    assert pattern(".piece .colour") == pattern(
        f'[data-value="{tab.view["piece"]["value"]}"] > .colour'
    )


@pytest.mark.parametrize(("size", "symbols"), [(4, ["own"]), (9, ["digits", "colours"])])
@pytest.mark.painted
def test_marked_givens_differ_by_more_than_colour(new_tab, size, symbols):
    tab = FreeTab.around(new_tab(SMALLEST)).open("deal", size, seed=seed_opening_with(None, size))
    given = max(cell for cell, value in enumerate(tab.view["cells"]) if value)
    for theme, look in itertools.product(THEMES, symbols):
        seen = []
        for marked in ("on", "off"):
            change_settings(tab, theme=theme, symbols=look, markGivens=marked)
            seen.append(pictures(tab, f'[data-cell="{given}"]', steps=32)[0][1])
        assert sum(abs(on - off) > 40 for on, off in zip(*seen, strict=True)) >= 3, (theme, look)


@pytest.mark.parametrize(("scheme", "canvas"), [("dark", 0), ("light", 255)])
@pytest.mark.painted
def test_forced_colours_keep_lines_colours_and_states(new_tab, scheme, canvas):
    tab = FreeTab.around(new_tab(SMALLEST, forced_colors="active", color_scheme=scheme)).open()
    expect(tab.page.locator(".scan-lines")).to_have_count(0)
    assert_nine_shapes(tab)
    colours = tab.page.evaluate(TOKENS, [f"colour-{value}" for value in range(1, 10)])
    assert closest_pair(list(enumerate([colour_of([canvas] * 3), *map(Color, colours)]))) >= 15

    boxes = tab.page.locator(".cell").evaluate_all(BOXES)
    (_, left, top, _, height), (_, right, *_) = boxes[9], boxes[17]
    across = pixels(tab, [[x, int(top + height) - 1] for x in range(int(left) + 8, int(right) + 8)])
    inked = (rgb == [255 - canvas] * 3 for rgb in across)
    lines = [len(list(run)) for is_line, run in itertools.groupby(inked) if is_line]
    assert [width > 2 for width in lines] == [False, False, True] * 2 + [False, False]

    def picture(selector):
        return tab.page.locator(selector).screenshot()

    tab.button("settings").click()
    for control, part in [("[name=keepColour]",) * 2, ("[value=digits]", "[value=digits] + span")]:
        before = picture(part)
        tab.page.locator(control).dispatch_event("click")
        assert picture(part) != before
    expect(tab.page.locator(".dialog h2")).to_have_css(
        "-webkit-text-fill-color", f"rgb({', '.join([str(255 - canvas)] * 3)})"
    )
    tab.page.keyboard.press("Tab")
    expect(tab.page.locator(":focus")).not_to_have_css("outline-style", "none")


def test_motion_follows_the_setting_and_what_informs_stays(new_tab):
    tab = new_tab(SMALLEST, motion=True).visit("#/")
    assert "drift" in tab.page.evaluate(ANIMATIONS)
    tab.button("settings").click()
    tab.page.check("[name=motion][value=off]")
    assert tab.page.evaluate(ANIMATIONS) == []
    tab.page.emulate_media(reduced_motion="reduce")
    change_settings(tab, motion="on", theme="crt")
    assert "scan" in tab.page.evaluate(ANIMATIONS)
    change_settings(tab, motion="system")
    expect(tab.page.locator(".scan-lines")).to_have_css("animation-name", "none")

    tab.open(seed=seed_opening_with("curse")).wait(3000)
    cell = tab.wrong_cells()[0]
    tab.place(cell)
    expect(tab.page.locator(".timer.cursed")).to_be_visible()
    expect(tab.cell(cell).locator(".miss")).to_have_css("opacity", "1")
    assert tab.page.evaluate(ANIMATIONS) == []

    tab.open(seed=seed_opening_with("spy")).place(tab.empty_cells()[0])
    expect(tab.page.locator(".flash.spy").first).to_have_css(
        "animation", "4s linear 1s both fade-out"
    )
    tab.open(size=4).button("hint").click()
    expect(tab.page.locator(".flash.hint")).to_have_css("opacity", "1")
    tab.win()
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    assert set(tab.page.evaluate(ANIMATIONS)) <= {"shield"}
