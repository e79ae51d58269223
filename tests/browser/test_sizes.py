"""Games with several sizes: their pickers, addresses and spare puzzles."""

from playwright.sync_api import expect

import ninelives
from tests.browser.stored import listed
from tests.browser.tab import address

_SPARES = "Object.keys(localStorage).flatMap((key) => key.split(':spare:1:')[1] ?? []).sort()"


def levels(tab):
    return tab.page.locator("[data-level] b")


def test_a_picker_offers_a_size_s_own_levels_and_remembers_the_size(tab):
    page = tab.visit("#/sudoku").page
    expect(levels(tab)).to_have_text(["Easy", "Medium", "Hard", "Expert", "Extreme"])
    page.get_by_label("Seed").fill("kitten")
    page.get_by_role("radio", name="9×9").press("ArrowLeft")
    expect(page.get_by_role("radio", name="6×6")).to_be_checked()
    page.keyboard.press("ArrowLeft")
    expect(levels(tab)).to_have_text(["Easy"])
    levels(tab).click()
    tab.begin("paper", 4)

    expect(tab.visit("#/kids").page.get_by_role("radio", name="4×4")).to_be_checked()
    tab.visit("#/sudoku").page.reload()
    expect(page.get_by_role("radio", name="4×4")).to_be_checked()
    tab.visit("#/").open("paper", 6).page.get_by_role("button", name="Back to the levels").click()
    expect(page.get_by_role("radio", name="6×6")).to_be_checked()


def test_continue_and_bring_back_reach_across_sizes(tab):
    tab.open(size=6, seed="replaced").play_piece()
    tab.open(size=6, seed="latest").play_piece()
    tab.visit("#/kids")
    expect(tab.button("continue")).to_have_text("Continue · 6×6")
    expect(tab.button("bring-back")).to_have_text("Bring back")
    tab.button("continue").click()
    tab.agree()

    tab.open(size=4).play_piece()
    tab.visit("#/kids").page.get_by_role("radio", name="6×6").check()
    expect(tab.button("continue")).to_have_accessible_name("Continue Kids 6×6, Easy, at 0:00")
    expect(listed(tab).locator("b")).to_have_text(["Kids", "Kids 6×6", "Kids 6×6"])
    squares = tab.page.locator(".thumbnail").nth(1).evaluate("it => it.innerHTML.split('M')")
    assert len(squares) - 1 == 36


def test_an_address_refuses_what_a_size_lacks_by_name(tab):
    for fragment, words in [
        (address("paper", 4, "expert"), "no level called “expert” on 4×4. Choose from: easy."),
        (address("free", 9, "expert"), "no level called “expert”"),
        ("#/sudoku?size=7", "the size “7”"),
        (address("paper", 6) + "&daily=2026-03-14", "no daily puzzle"),
        (address("paper", 9) + "&daily=2026-03-14", "no daily puzzle"),
    ]:
        expect(tab.visit(fragment).page.get_by_role("alert")).to_contain_text(words)
    # A daily's seed is any other seed in a game that has no daily.
    tab.open(size=6, seed="daily-2026-03-14")
    assert "&daily=" not in tab.page.url


def test_an_address_opens_clues_of_the_new_sizes_on_paper(tab):
    for size in (6, 12):
        line = ninelives.generate("paper", size, "easy", "kitten")["puzzle"]
        tab.visit(f"#/play?puzzle={line.lower().replace('.', '0')}").begin_imported("paper", line)
        assert tab.page.url.endswith(f"rules=paper&size={size}&level=medium&puzzle={line}&v=1")


def test_every_level_is_made_ahead_and_the_slow_ones_last(tab):
    tab.visit("#/sudoku?size=6")
    while "sudoku-6:expert" not in (made := tab.page.evaluate(_SPARES)):
        tab.page.wait_for_timeout(50)
    assert made == ["sudoku-6:easy", "sudoku-6:expert", "sudoku-6:medium"]
