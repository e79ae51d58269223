"""The page around a variant's game: finding it, its rule, its addresses, and keeping it."""

import json
from urllib.parse import urlencode

from playwright.sync_api import expect

from ninelives.engine.board.definitions import read_board
from ninelives.engine.formats.board_codes import write_board_code
from tests.browser.stored import (
    download_backup,
    kept,
    listed,
    put_daily_win,
    restore,
    statistics,
)
from tests.browser.tab import INTRO_MS, PHONE, address
from tests.browser.test_print import sheet_of
from tests.browser.tour import change_settings
from tests.engine.boards import OWN

KILLER_RULE = "no digit repeats in a cage"
JIGSAW_RULE = "nothing repeats in a region"
KILLER = address("paper", 6, "easy", "kitten") + "&variant=killer"
# A Tuesday, which is the jigsaw's turn.
DAY = "2026-12-29"

_TYPE = """async (moves) => {
  for (const [cell, value] of moves) {
    document.querySelector(`[data-cell="${cell}"]`).click();
    await new Promise((done) => scheduler.postTask(done));
    document.querySelector(`[data-swatch="${value}"]`).click();
    await new Promise((done) => scheduler.postTask(done));
  }
}"""


def started(tab):
    """Waits out the intro, and gives the head of the game's save."""
    tab.await_status("intro")
    tab.page.clock.run_for(INTRO_MS)
    tab.await_status("playing")
    return json.loads(next(iter(kept(tab).values()))["head"] + "]}")


def enter(tab, head, count=None):
    """Writes the right digit into the first empty cells, under paper rules."""
    pairs = enumerate(zip(head["puzzle"], head["solution"], strict=True))
    moves = [[cell, value] for cell, (clue, value) in pairs if clue == "."][:count]
    tab.page.evaluate(_TYPE, moves)
    expect(tab.cell(moves[-1][0])).to_have_attribute("data-value", moves[-1][1])


def imported(line, definition=None, **fields):
    if definition:
        fields["board"] = write_board_code(read_board(definition))
    return "#/play?" + urlencode(fields | {"puzzle": line})


def test_a_variant_is_picked_taught_once_and_remembered(new_tab):
    tab = new_tab(PHONE).visit()
    page = tab.page
    change_settings(tab, **{"seen-free": True})
    page.get_by_role("link", name="Variants").click()
    page.get_by_role("link", name="Killer").click()
    expect(page.locator(".picker-rule")).to_contain_text(KILLER_RULE)
    expect(page.locator(".level-facts")).to_have_text(["A few digits given", *["Sums only"] * 2])
    expect(page.get_by_role("radio", name="Dealt")).to_have_count(0)
    page.get_by_role("button", name="Variants").click()
    page.get_by_role("link", name="Jigsaw").click()
    for choice in ("6×6", "In colours"):
        page.get_by_role("radio", name=choice).check()
    assert page.url.endswith("#/jigsaw?size=6&rules=free")

    page.click('[data-level="easy"]')
    expect(page.get_by_role("dialog")).to_contain_text(JIGSAW_RULE)
    tab.button("next").click()
    head = started(tab)
    assert (head["rules"], head["variant"], len(head["regions"])) == ("free", "jigsaw", 36)
    expect(page.locator("h1")).to_have_text("Jigsaw")
    expect(page.locator(".board.colours")).to_be_visible()
    expect(page.locator(".rule-tip")).to_have_count(0)

    tab.visit("#/jigsaw")
    expect(page.get_by_role("radio", checked=True)).to_have_count(2)
    expect(page.get_by_role("radio", name="In colours")).to_be_checked()
    for choice in ("9×9", "On paper"):
        page.get_by_role("radio", name=choice).check()
    expect(tab.button("continue")).to_have_text("Continue · 6×6 · In colours")
    tab.button("how-to-play").click()
    expect(page.locator(".card-words")).to_contain_text("in a row, a column or a region")
    tab.button("next").click()
    expect(page.locator(".card-words")).to_contain_text("Tap a cell, then a digit")


def test_a_killer_by_link_is_taught_won_raced_reviewed_and_restored(new_tab):
    tab = new_tab().visit(KILLER)
    page = tab.page
    head = started(tab)
    expect(page.locator(".rule-tip")).to_contain_text(KILLER_RULE)
    for paper in ({"format": "A4"}, {"format": "Letter", "landscape": True}):
        printed = " ".join(sheet_of(tab, **paper).extract_text().split())
        assert printed.startswith("Killer Easy The digits in a dashed cage")
    tab.button("resume").click()
    page.clock.run_for(2000)
    enter(tab, head)
    tab.await_status("won")
    page.clock.run_for(3000)
    page.get_by_role("dialog").locator('[data-action="share"]').click()
    code = page.locator(".share .field").input_value().rpartition("/")[2]
    assert statistics(tab, "killer-6")["Best time"] == "0:02"
    tab.button("stats").click()
    expect(page.locator("[data-stats]")).to_have_count(6)

    expect(listed(tab)).to_contain_text("Killer 6×6 Easy")
    picture = page.locator(".thumbnail .joins").get_attribute("d")
    backup = download_backup(tab)
    tab.button("review").click()
    expect(page.locator(".study .size-6")).to_be_visible()

    tab.visit(f"#/shared/{code}")
    assert started(tab)["cages"] == head["cages"]
    expect(page.locator(".race-goal")).to_contain_text("0:02")
    expect(page.locator(".game-mark.reset")).to_be_attached()
    expect(page.locator(".rule-tip")).to_have_count(0)

    other = new_tab().visit("#/games")
    restore(other, backup)
    expect(other.page.locator(".thumbnail .joins")).to_have_attribute("d", picture)
    other.visit(KILLER).await_status("won")


def test_the_same_clues_on_two_boards_are_two_games(tab):
    page = tab.page
    boxes, _, solution = OWN["6x6"]
    line = "..." + solution[3:]
    caged = boxes | {"cages": [{"cells": [0, 1], "sum": 8}]}
    other_cage = boxes | {"cages": [{"cells": [1, 2], "sum": 7}]}
    for count, board in enumerate((None, caged, other_cage), 1):
        enter(tab, started(tab.visit(imported(line, board))), 1)
        assert len(kept(tab)) == count
    assert "variant=killer&board=" in page.url
    expect(page.locator("h1")).to_have_text("Killer")

    # The engine names the board of an address that leaves out its variant.
    tab.visit(imported(line, caged))
    expect(tab.cell(0)).to_have_attribute("data-value", "6")
    expect(listed(tab).locator(".kept-title")).to_have_text(
        [*["Your puzzle · Killer 6×6"] * 2, "Your puzzle 6×6"]
    )


def test_cards_stop_the_game_where_a_line_will_not_do(tab):
    page, words = tab.page, tab.page.locator(".card-words")
    tab.visit(address("deal", 6, "easy", "kitten") + "&variant=jigsaw")
    expect(words).to_contain_text(JIGSAW_RULE)
    page.clock.fast_forward(200_000)
    tab.button("next").click()
    tab.await_status("playing")
    expect(page.locator(".elapsed")).to_have_text("0:00")
    expect(page.locator("[data-cell] .cat")).to_have_count(0)

    diagonals, line, _ = OWN["diagonal"]
    tab.visit(imported(line, diagonals | {"cages": [{"cells": [0, 1], "sum": 9}]}))
    expect(words).to_contain_text(KILLER_RULE)
    tab.button("next").click()
    expect(words).to_contain_text("two long diagonals")
    tab.button("next").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Killer + Diagonal")


def test_a_day_offers_the_variant_whose_turn_it_is(new_tab):
    tab = new_tab(timezone_id="UTC")
    page = tab.page
    page.clock.set_system_time(f"{DAY}T12:00:00Z")
    tab.visit("#/daily")
    change_settings(tab, **{"seen-paper": True, "seen-jigsaw": True})
    put_daily_win(tab, "killer", "2026-12-28")
    # The Killer of the 28th was won out of turn, and joins that day's six.
    for date, count in [("2026-12-24", "0 of 4"), ("2026-12-28", "1 of 7"), (DAY, "0 of 6")]:
        assert count in page.locator(f'[data-day="{date}"]').get_attribute("aria-label")
    tab.visit("#/").page.click('[data-daily="jigsaw"]')
    head = started(tab)
    assert page.url.endswith(f"level=easy&variant=jigsaw&seed=daily-{DAY}&v=1&daily={DAY}")
    enter(tab, head)
    tab.await_status("won")
    tab.visit("#/")
    expect(page.locator('[data-daily="jigsaw"]')).to_contain_text("Won in")
    expect(page.locator("[data-streak]")).to_have_text("2 days in a row")


def test_a_bad_address_is_refused_by_its_cause(tab):
    jigsaw, line, _ = OWN["jigsaw"]
    for fragment, words in [
        (address("paper") + "&variant=samurai", "no variant called “samurai”"),
        (imported(line, variant="jigsaw+thermo"), "no variant called “jigsaw+thermo”"),
        (address("paper") + "&variant=x+killer", "No puzzle is made for the variant “x+killer”"),
        (address("deal") + "&variant=killer", "only under the rules called “paper”"),
        ("#/killer?rules=free", "only under the rules called “paper”"),
        (address("paper", 6) + "&variant=x", "Diagonal has no board of the size “6”"),
        ("#/jigsaw?size=12", "Choose from: 6, 9."),
        (address("paper", 9, "expert") + "&variant=windoku", "no level called “expert”"),
        (address("paper") + "&variant=x&daily=2026-03-01", "no daily puzzle"),
        (imported(line, variant="jigsaw"), "A jigsaw needs its regions"),
        (imported(line, variant="windoku"), "Windoku is played on 9×9"),
        (imported(line, jigsaw).replace("&puzzle", "A&puzzle"), "damaged or cut short"),
        (
            imported(line, jigsaw, rules="paper", size=6, level="medium").split("&puzzle")[0],
            "cut short",
        ),
    ]:
        expect(tab.visit(fragment).page.locator("main.interlude")).to_contain_text(words)
    assert not kept(tab)


def test_a_variant_in_colours_is_never_painted_in_the_theme_of_colours(tab):
    tab.page.add_init_script(
        """window.themes = new Set();
        new MutationObserver(() => themes.add(document.documentElement.dataset.theme))
          .observe(document, { subtree: true, attributeFilter: ["data-theme"] })"""
    )
    tab.visit(address("free", 9, "easy", "kitten") + "&variant=x").page.wait_for_selector("main")
    assert tab.page.evaluate("[...themes]") == ["pastel"]
