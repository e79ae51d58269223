"""Retake the README's pictures from the real page: `.venv/bin/python -m tools.draw_readme`.

It plays as the browser tests do, with their stopped clock, so every run shows the same games.
"""

import io
import sys
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, Page, sync_playwright

import ninelives
from tests.browser.free_tab import FreeTab
from tests.browser.paper_tab import PaperTab
from tests.browser.run_tab import RunTab
from tests.browser.stored import put, put_daily_win
from tests.browser.tab import Tab, address
from tests.browser.tour import change_settings
from tests.setup.serving import served
from tools import page as built
from tools import programs
from tools.layout import ROOT

FOLDER = Path(ROOT, "docs", "images")
WIDTH, HEIGHT, SCALE = 390, 720, 1.5
GAP, RADIUS = 24, 30
TODAY = "2026-12-30"
TAUGHT = ("paper", "deal", "free", "killer", "backup")
STARS = {"last-in-row": 3, "last-in-column": 3, "last-in-box": 2}
PRIZES = ("first-win", "daily", "round", "all-variants", "run-combo", "run-stage")


def fill_in(tab: FreeTab, moves: int) -> None:
    """Makes the placements that a solver would come to first."""
    steps = ninelives.explain(tab.twin.position("line"), cages=tab.view.get("cages"))["steps"]
    for cell in [cell for step in steps for cell, _ in step["place"]][:moves]:
        tab.wait(17_300)
        tab.fill(cell)


def sudoku(page: Page, url: str) -> None:
    tab = PaperTab(page, url).open(level="hard")
    fill_in(tab, 14)
    for cell, values in enumerate(tab.candidates()):
        if 1 < len(values) < 4:
            tab.click(cell)
            tab.press(*(f"Control+Digit{value}" for value in values))
    tab.click(next(cell for cell in range(40, 81) if tab.view["cells"][cell]))


def killer(page: Page, url: str) -> None:
    tab = PaperTab(page, url)
    change_settings(tab, tints=True)
    puzzle = ninelives.generate(level="medium", seed="kitten", variant="killer")
    tab.visit(address("paper", 9, "medium", "kitten") + "&variant=killer")
    tab.begin_imported("paper", puzzle)
    fill_in(tab, 22)
    empty = set(tab.empty_cells())
    cages = [cage["cells"] for cage in tab.view["cages"] if empty.issuperset(cage["cells"])]
    tab.click(next(cells[0] for cells in cages if len(cells) == 3))


def kids(page: Page, url: str) -> None:
    tab = Tab(page, url).open(size=6)
    for _ in range(3):
        tab.wait(13_000)
        tab.play_piece()


def colours(page: Page, url: str) -> None:
    tab = FreeTab(page, url).open(level="medium")
    fill_in(tab, 8)
    for stage in ("look", "technique", "reasons"):
        tab.wait(1000)
        tab.button("coach").click()
        page.locator(f'[data-coach="{stage}"]').wait_for()


def play_briskly(tab: RunTab) -> None:
    tab.wait(2300)
    tab.play_piece()


def gifts(page: Page, url: str) -> RunTab:
    tab = RunTab(page, url).open_run()
    for stage in range(1, 6):
        if stage > 1:
            offers = tab.view["offers"]
            tab.choose(next((offers.index(it) for it in ("peek", "pocket") if it in offers), 0))
        while not tab.view["offers"]:
            play_briskly(tab)
        tab.await_offers()
    return tab


def run(tab: RunTab) -> None:
    tab.choose(0)
    while len(tab.empty_cells()) > 28 or "value" not in tab.view["piece"]:
        play_briskly(tab)
    tab.wait(2000)


def show(page: Page, url: str, fragment: str, selector: str) -> None:
    page.goto(url + fragment)
    page.locator(selector).first.wait_for()


def returning_player(browser: Browser, url: str) -> Page:
    context = browser.new_context(
        viewport={"width": WIDTH, "height": HEIGHT},
        device_scale_factor=SCALE,
        reduced_motion="reduce",
        locale="en-GB",
        timezone_id="UTC",
    )
    context.clock.install(time=f"{TODAY}T11:00:00Z")
    context.clock.pause_at(f"{TODAY}T12:00:00Z")
    tab = Tab(context.new_page(), url).visit()
    change_settings(tab, companion="spy", **{f"seen-{it}": True for it in TAUGHT})
    for date in ("2026-12-28", "2026-12-29", TODAY):
        put_daily_win(tab, "kids", date)
    for stage, stars in STARS.items():
        put(tab, f"earned:path/{stage}/stars:{stars}", "1", version=2)
    for prize in PRIZES:
        put(tab, f"earned:prize/{prize}/won:1", "1", version=2)
    page: Page = tab.page
    return page


def take_screens(page: Page, url: str) -> dict[str, Image.Image]:
    screens: dict[str, Image.Image] = {}

    def take(name: str) -> None:
        page.mouse.move(0, 0)
        page.wait_for_timeout(1500)
        screens[name] = Image.open(io.BytesIO(page.screenshot()))

    tab = gifts(page, url)
    take("gifts")
    run(tab)
    take("run")
    scenes: tuple[Callable[[Page, str], None], ...] = (kids, colours, killer, sudoku)
    for scene in scenes:
        scene(page, url)
        take(scene.__name__)
    show(page, url, "#/", ".home")
    take("home")
    show(page, url, "#/path", ".trail")
    take("path")
    change_settings(tab, theme="dark")
    show(page, url, "#/lesson/two-string-kite", ".lesson .reasons")
    take("lesson")
    change_settings(tab, theme="own", companion="sleepy", outfit="pirate")
    show(page, url, "#/prizes", ".hook")
    tab.button("wardrobe").click()
    take("wardrobe")
    return screens


def save_strip(name: str, screens: list[Image.Image]) -> None:
    width, height = screens[0].size
    strip = Image.new("RGBA", (len(screens) * (width + GAP) - GAP, height))
    # Drawn large and scaled down, for smooth corners.
    mask = Image.new("L", (4 * width, 4 * height))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 4 * RADIUS, fill=255)
    for number, screen in enumerate(screens):
        screen.putalpha(mask.resize(screen.size))
        strip.paste(screen, (number * (width + GAP), 0))
    strip.save(FOLDER / f"{name}.webp", quality=76, method=6)


def main() -> None:
    built.build(sys.executable)
    command = [sys.executable, "-m", "ninelives", "--no-browser"]
    with served(command) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=programs.find_quickest_chromium(), args=programs.CHROMIUM_FLAGS
        )
        screens = take_screens(returning_player(browser, server.url), server.url)
    save_strip("games", [screens[it] for it in ("home", "sudoku", "killer", "kids", "colours")])
    save_strip("progress", [screens[it] for it in ("run", "gifts", "path", "lesson", "wardrobe")])


if __name__ == "__main__":
    main()
