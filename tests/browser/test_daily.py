"""The daily puzzles. The clock starts on Saturday 14 March 2026, at noon UTC."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.stored import put
from tests.browser.tab import DOUBLE_TAP_MS, address
from tests.engine.ghosts import ghost_code

SAMPLE = json.loads((Path(__file__).parent.parent / "data/formats/daily-record.json").read_text())


def with_wins(tab, *days, zone=0):
    put(tab, "settings", json.dumps({"seen-deal": True}))
    for day in days:
        daily = SAMPLE["daily"] | {"date": day, "zone": zone}
        put(tab, f"played:{day}", json.dumps(SAMPLE | {"daily": daily}))


def day(tab, date):
    return tab.page.locator(f'[data-day="{date}"]')


def start_kids(tab, date, level):
    day(tab, date).click()
    tab.page.click('[data-daily="kids"]')
    tab.begin(size=4, level=level, seed=f"daily-{date}")


def expect_streak(tab, days):
    expect(tab.page.locator(".streak")).to_have_attribute("data-streak", str(days))


def set_clock(tab, moment):
    tab.page.clock.set_system_time(moment)
    tab.set_hidden(False)


def test_only_a_win_on_its_day_lengthens_the_streak_and_a_backup_carries_it(new_tab):
    tab = new_tab(timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"]).visit("#/")
    with_wins(tab, "2026-03-13")
    tab.page.get_by_role("link", name="Daily").click()
    expect_streak(tab, 1)
    expect(day(tab, "2026-03-15")).to_have_count(0)
    start_kids(tab, "2026-03-12", "easy")
    tab.win()
    expect_streak(tab, 1)
    tab.button("picker").click()
    expect(day(tab, "2026-03-12")).to_have_accessible_name("Thursday, March 12, 2026: 1 of 4 won")

    start_kids(tab, "2026-03-14", "hard")
    tab.wait(65_000)
    tab.place(tab.wrong_cells()[0])
    tab.win()
    expect_streak(tab, 2)
    tab.button("copy-result").click()
    expect(tab.button("copy-result")).to_have_text("Copied")
    assert tab.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "Nine Lives · Daily · March 14, 2026",
        "🐾 Kids · Hard · 1:05 · Mistakes: 1",
        "🔥 2 days in a row",
    ]

    tab.visit("#/").button("settings").click()
    with tab.page.expect_download() as download:
        tab.button("backup").click()
    abroad = new_tab(timezone_id="Asia/Tokyo").visit("#/daily")
    expect_streak(abroad, 0)
    beside = new_tab(beside=abroad).visit("#/")
    beside.page.locator("input[name=backup]").set_input_files(download.value.path())
    expect_streak(abroad, 2)


def test_an_unfinished_game_outlives_midnight_and_other_dailies_and_still_counts(new_tab):
    tab = new_tab(timezone_id="UTC").visit("#/daily")
    with_wins(tab)
    start_kids(tab, "2026-03-14", "hard")
    tab.play_piece()
    yesterdays = tab.twin, tab.solution
    tab.visit("#/daily").page.clock.fast_forward("12:00:01")
    expect(day(tab, "2026-03-15")).to_have_attribute("aria-pressed", "true")
    start_kids(tab, "2026-03-15", "hard")
    for date, level in [("2026-03-12", "easy"), ("2026-03-11", "easy")]:
        tab.play_piece()
        tab.page.get_by_role("button", name="Back to the calendar").click()
        start_kids(tab, date, level)
    tab.visit("#/daily")
    expect(tab.button("continue")).to_have_text(["Kids · Mar 14", "Kids · Mar 12"])
    tab.button("continue").first.click()
    tab.twin, tab.solution = yesterdays
    tab.agree()
    tab.win()
    expect_streak(tab, 1)


@pytest.mark.parametrize(
    ("zone", "locale", "today", "weekday"),
    [
        ("Pacific/Kiritimati", "de-DE", "2026-03-15", "Mo"),
        ("America/New_York", "en-US", "2026-03-14", "Sun"),
    ],
)
def test_today_and_the_week_are_local(new_tab, zone, locale, today, weekday):
    tab = new_tab(timezone_id=zone, locale=locale).visit("#/daily")
    expect(tab.page.locator("[aria-current]")).to_have_attribute("data-day", today)
    expect(tab.page.locator("th").first).to_have_text(weekday)
    day(tab, today).focus()
    for key, reached in [
        ("ArrowDown", today),
        ("PageUp", today.replace("-03-", "-02-")),
        ("ArrowUp", f"2026-02-{int(today[-2:]) - 7:02}"),
    ]:
        tab.page.keyboard.press(key)
        expect(day(tab, reached)).to_be_focused()


def test_the_streak_survives_daylight_saving_and_a_wrong_clock(new_tab):
    tab = new_tab(timezone_id="America/New_York").visit("#/daily")
    with_wins(tab, "2026-03-07", "2026-03-08", "2026-03-09", "2027-01-01", zone=-240)
    for moment, days in [
        ("2026-03-10T23:59:00-04:00", 3),
        ("2030-01-01T12:00:00Z", 0),
        ("2026-03-08T00:30:00-05:00", 3),
        ("2026-02-01T12:00:00Z", 3),
        ("2026-03-11T00:01:00-04:00", 0),
        ("2026-03-09T00:30:00-04:00", 3),
    ]:
        set_clock(tab, moment)
        expect_streak(tab, days)


def test_a_day_lost_to_the_date_line_can_be_made_up(new_tab):
    # It is Sunday in Auckland, and still Saturday in Los Angeles, where Friday was played.
    tab = new_tab(timezone_id="Pacific/Auckland").visit("#/daily")
    with_wins(tab, "2026-03-13", zone=-420)
    expect_streak(tab, 1)
    start_kids(tab, "2026-03-14", "hard")
    tab.win()
    expect_streak(tab, 2)


@pytest.mark.parametrize("left_on", ["calendar", "reloaded calendar", "ending"])
def test_a_tab_left_open_overnight_offers_the_new_day(new_tab, left_on):
    tab = new_tab(timezone_id="UTC").visit("#/daily")
    with_wins(tab)
    start_kids(tab, "2026-03-14", "hard")
    tab.win()
    if left_on != "ending":
        tab.button("picker").click()
        expect(day(tab, "2026-03-14")).to_be_visible()
    # As a device that slept: no timer has fired.
    tab.page.clock.set_system_time("2026-03-15T09:00:00Z")
    if left_on == "ending":
        tab.button("picker").click()
    elif left_on != "calendar":
        tab.page.reload()
    tab.page.click('[data-daily="kids"]')
    tab.begin(size=4, level="hard", seed="daily-2026-03-15").win()
    expect_streak(tab, 2)


def test_a_game_that_will_not_count_says_so_first(new_tab):
    tab = new_tab(timezone_id="UTC").visit("#/daily")
    warning = tab.page.locator("main").get_by_text("will not count")
    day(tab, "2026-03-13").click()
    expect(warning).to_be_visible()
    for date, warnings in [("2026-03-13", 1), ("2026-03-14", 0)]:
        tab.visit(f"{address(size=4)}&daily={date}").await_status("intro")
        expect(warning).to_have_count(warnings)


@pytest.mark.parametrize(("zone", "before", "after"), [(-420, 3, 4), (480, 0, 1)])
def test_only_a_long_flight_east_bridges_a_date(new_tab, zone, before, after):
    # It is Saturday night in Sydney, and Friday is over in Los Angeles too.
    tab = new_tab(timezone_id="Australia/Sydney").visit("#/")
    with_wins(tab, "2026-03-10", "2026-03-11", "2026-03-12", zone=zone)
    expect_streak(tab.visit("#/daily"), before)
    start_kids(tab, "2026-03-14", "hard")
    tab.win()
    expect_streak(tab, after)


def test_a_friends_code_counts_and_the_won_card_shows_the_result(new_tab):
    game = {"size": 4, "level": "hard", "seed": "daily-2026-03-14"}
    tab = new_tab(timezone_id="UTC").visit(f"#/shared/{ghost_code(**game)}").begin(**game)
    tab.wait(5000)
    tab.win()
    expect_streak(tab, 1)
    tab.visit("#/daily").page.click('[data-daily="kids"]')
    tab.await_status("won")

    tab.visit("#/games").button("remove").click()
    tab.page.clock.run_for(DOUBLE_TAP_MS)
    tab.visit("#/daily").page.click('[data-daily="kids"]')
    expect(tab.page.get_by_role("dialog")).to_contain_text("0:05")


def test_the_date_in_an_address_is_checked_and_fixes_the_puzzle(tab):
    for date, words in [("2026-02-30", "no daily puzzle"), ("2026-03-16", "not out yet")]:
        tab.visit(f"{address(size=4)}&daily={date}")
        expect(tab.page.locator("main")).to_contain_text(words)
    tab.visit(f"{address(size=4, seed='kitten')}&daily=2026-03-14")
    tab.begin(size=4, level="hard", seed="daily-2026-03-14")
