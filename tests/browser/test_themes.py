import json

import pytest
from playwright.sync_api import expect

from tests.browser.looks import pixels
from tests.browser.tab import PHONE, SMALLEST, address

DARK, LIGHT = "rgb(16, 16, 24)", "rgb(251, 246, 255)"

# Holds every flicker at its first frame, so that a test can look at it for as long as it likes.
HOLD_FLICKERS = """
  window.flickers = [];
  const start = document.startViewTransition.bind(document);
  document.startViewTransition = (update) => {
    const transition = start(update);
    flickers.push(transition.ready.then(() => Object.fromEntries(document.getAnimations()
      .filter(({ effect }) => effect.pseudoElement?.startsWith("::view-transition"))
      .map((animation) => {
        animation.pause();
        const { delay, duration } = animation.effect.getTiming();
        return [animation.effect.pseudoElement, [delay, duration]];
      }))));
    window.release = () => (transition.skipTransition(), transition.finished);
    return transition;
  };
"""


def choose_crt(tab):
    stored = json.dumps({"theme": "crt"})
    tab.page.add_init_script(f"localStorage.setItem('ninelives:1:settings', '{stored}')")
    return tab


def expect_theme(tab, theme):
    expect(tab.page.locator("html")).to_have_attribute("data-theme", theme)
    colour = {"crt": "#101018", "pastel": "#fbf6ff", "dark": "#16151f", "contrast": "#fff"}[theme]
    expect(tab.page.locator("[name=theme-color]")).to_have_attribute("content", colour)
    expect(tab.page.locator(".scan-lines, .vignette")).to_have_count(2 * (theme == "crt"))


def test_the_theme_follows_the_game_and_then_the_setting(new_tab):
    tab = new_tab(SMALLEST)
    expect_theme(tab.visit("#/"), "pastel")
    tab.page.click("a.hue-colours")
    expect_theme(tab, "crt")
    expect(tab.page.locator("body")).to_have_css("background-color", "rgb(16, 16, 24)")
    tab.open()
    expect_theme(tab, "pastel")
    tab.button("settings").click()
    for theme in ["crt", "dark", "contrast", "pastel"]:
        tab.page.locator(f"[name=theme][value={theme}]").check()
        expect_theme(tab, theme)
    tab.page.keyboard.press("Escape")
    tab.place(tab.right_cell())
    expect_theme(tab.visit("#/colours"), "pastel")


def test_a_dark_system_gets_the_dark_theme_at_once_unless_the_player_chose(new_tab):
    tab = new_tab(SMALLEST, color_scheme="dark")
    tab.page.add_init_script(
        """document.addEventListener("readystatechange", () => {
          const { content } = document.querySelector("[name=theme-color]");
          const { backgroundColor } = getComputedStyle(document.body);
          window.first = [app.children.length, backgroundColor, content];
        }, { once: true });"""
    )
    expect_theme(tab.visit("#/"), "dark")
    assert tab.page.evaluate("first") == [0, "rgb(22, 21, 31)", "#16151f"]
    expect_theme(tab.visit("#/colours"), "crt")
    tab.visit("#/")
    for scheme, theme in [("light", "pastel"), ("dark", "dark")]:
        tab.page.emulate_media(color_scheme=scheme)
        expect_theme(tab, theme)
    tab.button("settings").click()
    tab.page.check("[name=theme][value=pastel]")
    tab.page.reload()
    expect_theme(tab, "pastel")
    assert tab.page.evaluate("first") == [0, LIGHT, "#fbf6ff"]


@pytest.mark.parametrize(
    ("fragment", "chosen", "colour"),
    [
        (address("free"), False, DARK),
        ("#/colours", False, DARK),
        ("#/", True, DARK),
        (address("deal"), False, LIGHT),
        ("#/play?rules=free&size=4&puzzle=12343412214343..", False, LIGHT),
    ],
)
def test_the_page_has_its_colour_before_its_script_runs(new_tab, fragment, chosen, colour):
    tab = new_tab(SMALLEST, motion=True)
    if chosen:
        choose_crt(tab)
    tab.page.add_init_script(
        HOLD_FLICKERS
        + """document.addEventListener("readystatechange", () => {
          window.first = [app.children.length, getComputedStyle(document.body).backgroundColor];
        }, { once: true });"""
    )
    tab.visit(fragment)
    assert tab.page.evaluate("[first, flickers]") == [[0, colour], []]


@pytest.mark.parametrize(("ratio", "rows"), [(1.25, 5), (2.625, 11)])
@pytest.mark.painted
def test_scan_lines_keep_to_device_pixels(new_tab, ratio, rows):
    tab = new_tab(SMALLEST, motion=True, device_scale_factor=ratio).visit("#/colours")
    lines = tab.page.locator("canvas.scan-lines")
    expect(lines).to_have_css("z-index", "9999")
    expect(lines).to_have_css("pointer-events", "none")
    assert lines.evaluate("(c) => c.width / c.getBoundingClientRect().width") == pytest.approx(
        ratio, abs=0.001
    )
    offsets = lines.evaluate(
        """(canvas) => [0, 70, 190, 333, 480].map((ms) => {
          const [scan] = canvas.getAnimations();
          scan.pause();
          scan.currentTime = ms;
          return canvas.getBoundingClientRect().top * devicePixelRatio;
        })"""
    )
    travelled = [int(8 * ratio * ms / 1000) for ms in [0, 70, 190, 333, 480]]
    assert offsets == pytest.approx([step - rows for step in travelled], abs=0.01)

    tab.page.add_style_tag(content="body { background: #fff } #app, .vignette { display: none }")
    column = [red for red, _, _ in pixels(tab, [[50, y] for y in range(int(530 * ratio))])]
    assert column[rows:] == column[:-rows]
    assert column[:rows].count(255) == column[:rows].count(min(column)) == rows // 2


def test_scan_lines_are_drawn_only_for_a_new_size_and_rest_while_hidden(new_tab):
    tab = new_tab(SMALLEST, motion=True)
    tab.visit("#/colours")
    lines = tab.page.locator(".scan-lines")
    playing = "(canvas) => canvas.getAnimations()[0].playState"
    tab.page.evaluate(
        "() => { CanvasRenderingContext2D.prototype.fillRect = () => window.drawn = true }"
    )
    tab.page.clock.run_for(2000)
    tab.set_hidden(True)
    assert lines.evaluate(playing) == "paused"
    tab.set_hidden(False)
    assert lines.evaluate(playing) == "running"
    assert not tab.page.evaluate("window.drawn")
    tab.page.set_viewport_size(PHONE)
    expect(lines).to_have_attribute("width", str(PHONE["width"]))
    assert tab.page.evaluate("window.drawn")


def test_buttons_sink(new_tab):
    tab = new_tab(SMALLEST)
    button = tab.visit("#/colours").page.locator(".button").first
    shadow = "(b) => getComputedStyle(b).boxShadow.split(') ')[1]"
    assert button.evaluate(shadow) == "4px 4px 0px 0px"
    button.hover()
    assert button.evaluate(shadow) == "4px 4px 0px 0px"
    tab.page.mouse.down()
    assert button.evaluate(shadow) == "2px 2px 0px 0px"
    expect(button).to_have_css("transform", "matrix(1, 0, 0, 1, 2, 2)")
    assert tab.page.evaluate(
        """async () => (await document.fonts.load('1em "Jersey 15"')).length"""
    )


def test_the_flicker_holds_up_neither_the_game_nor_a_tap(new_tab):
    tab = new_tab(SMALLEST, motion=True)
    tab.page.add_init_script(HOLD_FLICKERS)
    choose_crt(tab).open(size=4)
    at_once = tab.page.evaluate(
        """(address) => new Promise((resolve) => {
          addEventListener("popstate", () => Promise.resolve().then().then(() => resolve([
            [...document.querySelectorAll("[data-status]")].map((screen) => screen.dataset.status),
            document.querySelectorAll("[data-cell], [data-piece], [data-lives]").length,
          ])));
          location.hash = address;
        })""",
        address(seed="kitten"),
    )
    assert at_once == [["loading"], 0]
    assert tab.page.evaluate("Promise.all(flickers)") == [
        {"::view-transition-old(root)": [0, 160], "::view-transition-new(root)": [160, 220]}
    ]
    tab.begin().place(tab.right_cell())
    tab.page.evaluate("release()")
    expect(tab.page.locator(".flicker")).to_have_count(0)


@pytest.mark.painted
def test_a_pastel_screen_fades_out_without_the_glass(new_tab):
    tab = new_tab(SMALLEST, motion=True)
    tab.page.add_init_script(HOLD_FLICKERS)
    tab.visit("#/").page.add_style_tag(content=".backdrop { display: none }")
    tab.page.click("a.hue-colours")
    tab.page.evaluate("Promise.all(flickers)")
    assert pixels(tab, [[1, y] for y in range(8)]) == [[0xFB, 0xF6, 0xFF]] * 8


def test_a_tap_lands_while_the_browser_takes_its_picture(new_tab):
    tab = new_tab(SMALLEST, motion=True).visit("#/colours")
    # An update that never ends keeps the browser in that short moment.
    tab.page.evaluate(
        """() => new Promise((resolve) => {
          const start = document.startViewTransition.bind(document);
          document.startViewTransition = () => start(() => new Promise(() => resolve()));
          location.hash = "#/";
        })"""
    )
    box = tab.page.evaluate("document.querySelector('a.hue-hex').getBoundingClientRect().toJSON()")
    tab.page.mouse.click(box["x"] + 20, box["y"] + 20)
    expect(tab.page).to_have_url(tab.url + "#/hex")


def test_screens_simply_change_with_motion_off_or_without_the_api(new_tab):
    tab = new_tab(SMALLEST)
    tab.page.add_init_script(HOLD_FLICKERS)
    tab.page.emulate_media(reduced_motion="reduce")
    tab.visit("#/").page.click("a.hue-colours")
    expect(tab.page.locator(".scan-lines")).to_have_css("animation-name", "none")
    assert tab.page.evaluate("flickers.length") == 0
    tab.page.emulate_media(reduced_motion="no-preference")
    tab.page.evaluate("document.startViewTransition = undefined")
    tab.page.go_back()
    expect(tab.page.locator(".home")).to_be_visible()
    expect(tab.page.locator(".flicker")).to_have_count(0)
