"""What the screens round a game keep and tell of Sudoku: dailies, races, lists and statistics."""

import json

from playwright.sync_api import expect

import ninelives
from tests.browser.stored import (
    download_backup,
    listed,
    put_daily_win,
    put_wins,
    restore,
    statistics,
)
from tests.browser.tab import address
from tests.engine.ghosts import solution_of

_ENTER = """(moves) => moves.forEach(([cell, value]) => {
  document.querySelector(`[data-cell="${cell}"]`).dispatchEvent(
    new MouseEvent("click", { bubbles: true }));
  document.querySelector(`[data-swatch="${value}"]`).click();
})"""


def enter(tab, moves):
    tab.page.evaluate(_ENTER, moves)
    for cell, value in moves:
        tab.twin.act({"type": "place", "cell": cell, "value": value}, at_ms=tab.now)
    tab.agree()


def solve(tab):
    enter(tab, [(cell, tab.solution[cell]) for cell in tab.empty_cells()])


def test_the_daily_sudoku_leaves_earlier_days_as_they_were(new_tab):
    tab = new_tab(timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"])
    page = tab.page
    page.clock.set_system_time("2026-12-25T12:00:00Z")
    tab.visit("#/daily?date=2026-12-24")
    for game in ("kids", "classic", "hex", "colours"):
        put_daily_win(tab, game, "2026-12-24")
    expect(page.locator(".daily-card")).to_have_count(4)
    expect(page.get_by_role("button", name="December 24, 2026: 4 of 4 won")).to_be_visible()
    tab.button("copy-result").click()
    expect(tab.button("copy-result")).to_have_text("Copied")
    lines = page.evaluate("navigator.clipboard.readText()").splitlines()[1:]
    assert [line.split()[1] for line in lines] == ["Kids", "Classic", "Hex", "Colours"]

    page.get_by_role("button", name="December 25, 2026: 0 of 6 won").click()
    page.click('[data-daily="sudoku"]')
    tab.begin("paper", 9, "hard", "daily-2026-12-25").wait(61_000)
    first = tab.empty_cells()[0]
    enter(tab, [(first, tab.solution[first])])
    tab.button("check").click()
    solve(tab)
    expect(page.locator("[data-streak]")).to_have_attribute("data-streak", "2")
    tab.button("copy-result").click()
    expect(tab.button("copy-result")).to_have_text("Copied")
    assert page.evaluate("navigator.clipboard.readText()").splitlines()[1:] == [
        "🐾 Sudoku · Hard · 1:01 · Mistakes: 0 · Help used: Check",
        "🔥 2 days in a row",
    ]


def test_no_screen_tells_a_wrong_entry_from_a_right_one(new_tab):
    ghost = ninelives.new_game("paper", 6, "easy", "kitten")
    for cell, value in enumerate(solution_of(ghost)):
        if not ghost.view()["cells"][cell]:
            ghost.act({"type": "place", "cell": cell, "value": value}, 1000 * cell)
    tab = new_tab().visit(f"#/shared/{ninelives.share_code(ghost)}").begin("paper", 6)
    cell = tab.empty_cells()[0]
    seen = []
    for value in (tab.solution[cell], tab.solution[cell] % 6 + 1):
        enter(tab, [(cell, value)])
        race = tab.page.locator('[data-racer="you"]').inner_html()
        home = tab.visit("#/").button("continue").inner_html()
        row = listed(tab)
        seen.append([race, home, row.text_content(), row.locator(".thumbnail").inner_html()])
        row.locator('[data-action="open"]').click()
        tab.agree()
    assert seen[0] == seen[1]
    enter(tab, [(cell, tab.solution[cell])])
    solve(tab)
    expect(tab.page.locator(".comparison.ahead")).to_be_visible()


def test_a_win_keeps_its_help_through_a_backup_and_candidates_cost_no_best_time(new_tab):
    tab = new_tab().visit("#/")
    tab.page.evaluate("localStorage['ninelives:1:settings'] = '{\"candidates\": true}'")
    tab.page.reload()
    tab.open("paper", 4, seed="slow").wait(30_000)
    solve(tab)
    tab.visit(address("paper", 4, seed="quick")).begin("paper", 4, seed="quick").wait(5000)
    first, *rest = tab.empty_cells()
    enter(tab, [(first, tab.solution[first])])
    tab.button("check").click()
    enter(tab, [(cell, tab.solution[cell]) for cell in rest])
    listed(tab)
    backup = download_backup(tab)
    helps = sorted(record["help"] for record in json.loads(backup)["records"])
    assert helps == [["candidates"], ["candidates", "check"]]

    other = new_tab().visit("#/games")
    restore(other, backup).locator('[data-action="games"]').click()
    expect(other.page.locator("[data-kept]").first).to_contain_text("Automatic candidates, Check")
    figures = statistics(other, "sudoku-4")
    assert (figures["Best time"], figures["Won without help"]) == ("0:30", "1")


def test_a_second_go_at_a_puzzle_sets_no_best_time(tab):
    mark = tab.page.locator(".bar-title .game-mark")
    first = tab.open("paper", 4).empty_cells()[0]
    enter(tab, [(first, tab.solution[first])])
    played = tab.twin, tab.solution
    tab.button("reset").click()
    expect(mark).to_have_text("Played before, so no best time")
    tab.page.clock.run_for(1000)
    tab.button("bring-back").click()
    tab.twin, tab.solution = played
    tab.agree()
    expect(mark).to_have_count(0)

    tab.page.clock.run_for(1000)
    tab.button("reset").click()
    expect(mark).to_have_count(1)
    solve(tab.begin("paper", 4))
    expect(tab.page.locator(".best-mark")).to_have_text("Played before, so no best time")
    figures = statistics(tab, "sudoku-4")
    assert (figures["Finished"], figures["Best time"]) == ("1", "–")
    listed(tab).last.locator('[data-action="open"]').click()
    expect(mark).to_have_text("Played before, so no best time")


def test_the_trend_charts_a_level_s_ranked_wins_and_says_how_it_is_going(tab):
    tab.visit("#/")
    put_wins(tab, "sudoku", "easy", [300, 320, 200, 220])
    put_wins(tab, "sudoku", "easy", [5, 5, 5, 5, 5], coached=True)
    put_wins(tab, "sudoku", "hard", [600, 610, 590, 600, 9000, 605])
    put_wins(tab, "sudoku-12", "easy", [900, 800])
    put_wins(tab, "classic", "easy", [100] * 25 + [130] * 5)
    put_wins(tab, "hex", "easy", [900])
    tab.button("stats").click()
    sudoku, twelve, classic, hexa = (
        tab.page.locator(f'[data-stats="{game}"] .trend')
        for game in ("sudoku", "sudoku-12", "classic", "hex")
    )
    expect(sudoku).to_contain_text("holding steady at about 10:05")
    sudoku.get_by_label("Easy").check()
    expect(sudoku).to_contain_text("faster: about 3:30 lately, down from 5:10")
    expect(sudoku.get_by_role("img")).to_have_accessible_name(
        "Winning times, oldest first: 5:00, 5:20, 3:20, 3:40"
    )
    expect(twelve).to_contain_text("A few more wins")
    expect(classic).to_contain_text("about 2:10 lately, up from 1:40")
    expect(classic.locator("i")).to_have_count(20)
    expect(hexa).to_have_count(0)
