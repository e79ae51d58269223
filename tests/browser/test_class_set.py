"""A class set, read back from Chromium's own PDF."""

import io
import re

import pdfplumber
from playwright.sync_api import expect

import ninelives
from tests.browser.tour import change_settings

SMALL = "#/sheets?rules=paper&size=4&level=easy&seed=kitten"
_LINES = """(boards) => boards.map((board) =>
  [...board.querySelectorAll(".cell")].map((cell) => cell.textContent || ".").join(""))"""


def boards(tab):
    """The puzzles and the solutions of a set, once it is whole."""
    expect(tab.button("print")).to_be_enabled(timeout=20_000)
    kinds = (".page:not(.solutions)", ".page.solutions")
    return [tab.page.locator(f"{kind} .board").evaluate_all(_LINES) for kind in kinds]


def printed(tab, **options):
    return pdfplumber.open(io.BytesIO(tab.page.pdf(**options))).pages


def choose(tab, choice, label):
    tab.page.locator(f'[data-choice="{choice}"] select').select_option(label=label)


def test_a_set_from_the_picker_prints_whole_pages_and_its_solutions_can_wait(tab):
    tab.visit("#/jigsaw?size=6&rules=deal").button("sheets").click()
    choose(tab, "sheets-count", "2")
    choose(tab, "sheets-each", "2")
    tab.page.fill('[name="heading"]', "<b>3b</b> & co")
    puzzles, solutions = boards(tab)
    change_settings(tab, theme="crt")
    for paper in ("A4", "Letter"):
        pages = printed(tab, format=paper, print_background=True)
        first, second, last = ("".join(page.extract_text().split()) for page in pages)
        assert first.startswith("<b>3b</b>&coSheet1NameEveryrow,columnandregionholds1to6")
        assert f"2.2{puzzles[3].replace('.', '')}Jigsaw6×6·Easy·Seed" in second
        assert last.startswith("<b>3b</b>&coSolutions1.11.22.12.2")
    assert {char["non_stroking_color"] for char in pages[0].chars} == {(0, 0, 0)}
    shades = pages[0].to_image(resolution=30).original.convert("L").histogram()
    assert shades[255] > 0.8 * sum(shades)

    choose(tab, "print", "Solutions")
    expect(tab.page).to_have_url(re.compile("print=solutions"))
    tab.page.reload()
    assert boards(tab) == [[], solutions]


def test_no_solution_comes_twice_on_the_smallest_board_and_a_set_can_be_stopped(tab):
    drawn = [
        ninelives.generate(rules="paper", size=4, level="easy", seed=f"kitten-{number}")
        for number in range(1, 49)
    ]
    assert len({it["solution"] for it in drawn}) < 48, "this seed has to repeat itself"
    puzzles, solutions = boards(tab.visit(f"{SMALL}&count=8&each=6"))
    assert puzzles[0] == drawn[0]["puzzle"]
    assert len(set(solutions)) == 48
    assert all(map(re.fullmatch, puzzles, solutions))

    choose(tab, "sheets-count", "40")
    tab.page.get_by_role("button", name="Cancel").click()
    expect(tab.page.get_by_role("button", name="Resume")).to_be_visible()
    expect(tab.button("print")).to_be_disabled()
    [page] = printed(tab)
    assert re.fullmatch(r"Puzzles made: \d+ of 240", page.extract_text())
    choose(tab, "sheets-count", "9")
    assert boards(tab)[0][:48] == puzzles

    tab.visit(f"{SMALL}&count=41")
    expect(tab.page.locator("main")).to_contain_text("count cannot be “41”. Choose from: 1–40.")
