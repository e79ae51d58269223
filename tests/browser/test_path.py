"""The Path's map, a stage from its picture to its stars, and the tests."""

from urllib.parse import parse_qs

from playwright.sync_api import expect

import ninelives
from tests.browser.stored import download_backup, listed, put, restore
from tests.browser.tab import INTRO_MS


def stop(tab, stage):
    return tab.page.locator(f'[data-stage="{stage}"]')


def award(tab, stage, stars):
    put(tab, f"earned:path/{stage}/stars:{stars}", "1", version=2)


def begin(tab, action="play-stage"):
    """Opens a new puzzle. Gives its blanks with their values."""
    tab.button(action).click()
    tab.await_status("intro")
    tab.page.clock.run_for(INTRO_MS)
    tab.await_status("playing")
    (clues,) = parse_qs(tab.page.url.partition("?")[2])["puzzle"]
    solution = ninelives.solve(clues)["solution"]
    return [(cell, solution[cell]) for cell, clue in enumerate(clues) if clue == "."]


def fill(tab, blanks):
    for cell, value in blanks:
        tab.cell(cell).dispatch_event("click")
        tab.page.keyboard.press(value)


def expect_stars(tab, where, count):
    expect(tab.page.locator(f"{where}[data-stars]")).to_have_attribute("data-stars", str(count))


def expect_title(tab, words):
    expect(tab.page.locator("h1")).to_have_text(words)


def test_a_child_goes_from_the_picture_to_stars_that_are_never_lost(new_tab):
    tab = new_tab().visit("#/path/last-in-column")
    page = tab.page
    expect(page.get_by_role("alert")).to_contain_text("still closed")
    tab.button("map").click()
    expect(page.locator("a[data-stage]")).to_have_count(1)
    expect(stop(tab, "last-in-row")).to_be_focused()
    page.keyboard.press("Enter")
    page.locator('[data-try="3"]').click()
    expect(page.locator(".twin")).to_have_count(1)
    page.locator('[data-try="1"]').click()
    expect(page.locator(".path-picture.solved")).to_be_visible()

    (first, value), *rest = begin(tab)
    expect(page.locator("[data-swatch] .cat")).to_have_count(4)
    expect(page.locator('[role="timer"], [role="dialog"], .tutor-offer')).to_have_count(0)
    fill(tab, [(first, str(int(value) % 4 + 1)), (first, value)])
    page.keyboard.press("s")
    expect(page.locator("[aria-live]")).to_contain_text("to fill")
    expect(page.locator("[aria-live]")).not_to_contain_text("0:0")
    tab.button("teach").click()
    expect(tab.button("play-stage")).to_have_text("Continue")
    tab.button("play-stage").click()
    expect(tab.cell(first).locator(".cat")).to_be_visible()
    page.go_back()
    expect(stop(tab, "last-in-row")).to_be_visible()

    other = new_tab(beside=tab)
    expect(listed(other)).to_contain_text("The Path · Rows")
    unfinished = download_backup(other)
    other.visit("#/path/last-in-row").button("play-stage").click()
    other.await_status("playing")
    fill(other, rest)
    expect_stars(other, ".goals", 2)
    expect(other.page.locator(".goals .missed")).to_contain_text("No mistakes")
    expect_stars(tab, ".bar ", 2)
    listed(tab)
    two_stars = download_backup(tab)
    # Whichever is tapped first, and however slowly, no tap of a child's turns into a slip.
    for turn, (cell, value) in enumerate(begin(other, "again")):
        taps = [other.cell(cell), other.page.locator(f'[data-swatch="{value}"]')]
        for target in taps if turn % 2 == 0 else reversed(taps):
            target.hover()
            other.page.mouse.down()
            other.page.clock.run_for(900)
            other.page.mouse.up()
            if turn < 2 and target is taps[turn]:
                expect(other.page.locator((".beckons-pad", ".beckons-cell")[turn])).to_be_visible()
        expect(other.cell(cell).locator(".cat")).to_be_visible()
    expect_stars(other, ".goals", 3)
    other.button("next-stage").click()
    expect_title(other, "Columns")
    three_stars = download_backup(tab)

    elsewhere = new_tab()
    for backup, stars, news in (
        (unfinished, 0, "Games added"),
        (three_stars, 3, "Stars added3Prizes added1"),
        (three_stars, 3, "here already"),
        (two_stars, 3, "here already"),
    ):
        listed(elsewhere)
        expect(restore(elsewhere, backup)).to_contain_text(news)
        elsewhere.page.keyboard.press("Escape")
        expect(listed(elsewhere).first).to_contain_text("The Path · Rows")
        expect_stars(elsewhere.visit("#/path"), ".bar ", stars)
    expect(listed(elsewhere).first).not_to_contain_text("0:0")
    elsewhere.button("review").first.click()
    expect(elsewhere.page.locator(".board .cat").first).to_be_visible()
    expect(elsewhere.page.locator(".bar")).not_to_contain_text("0:0")
    expect(elsewhere.button("next-think")).to_have_count(0)


def test_a_test_opens_chapters_and_every_ending_leads_on(new_tab):
    tab = new_tab().visit("#/path")
    heading = tab.page.locator(".ending h2")
    stop(tab, "crossings-test").click()
    blanks = begin(tab)
    tab.button("coach").click()
    expect(tab.page.locator(".coach-aside")).to_have_text("A coached game earns fewer stars.")
    expect(tab.button("fill-notes")).to_be_attached()
    expect(tab.button("fill-notes")).to_be_hidden()
    tab.page.keyboard.press("Escape")
    tab.button("hint").click()
    expect(tab.page.locator("[data-cell].empty")).to_have_count(len(blanks) - 1)
    fill(tab, [it for it in blanks if "empty" in tab.cell(it[0]).get_attribute("class")])
    expect(heading).to_have_text("Not passed yet")
    tab.button("next-stage").click()
    expect_title(tab, "Rows")

    fill(tab, begin(tab.visit("#/path/crossings-test")))
    expect(heading).to_have_text("Test passed!")
    tab.button("next-stage").click()
    expect_title(tab, "Who is missing?")
    tab.visit("#/path")
    expect(tab.page.locator("a[data-stage]")).to_have_count(6)
    expect(stop(tab, "six-last")).to_have_attribute("aria-current", "step")
    expect(stop(tab, "six-last")).to_be_in_viewport()

    stages = tab.page.locator(".stop").evaluate_all("(all) => all.map((it) => it.dataset.stage)")
    award(tab, "forcing-chains-test", 3)
    tab.visit("#/path/pointing")
    expect(tab.page.locator(".lesson .reasons")).to_be_visible()
    tab.page.evaluate(
        """(stages) => stages.forEach((stage) => {
          const key = `ninelives:2:earned:path/${stage}/stars:${stage === "notes" ? 2 : 3}`;
          localStorage[key] = "1";
          dispatchEvent(new StorageEvent("storage", { key, newValue: "1" }));
        })""",
        stages[1:],
    )
    fill(tab, begin(tab.visit("#/path/last-in-row")))
    expect(heading).to_have_text("You walked the whole Path!")
    expect(tab.button("next-stage")).to_have_text("Win more stars")
    tab.button("next-stage").click()
    expect_title(tab, "Notes")
