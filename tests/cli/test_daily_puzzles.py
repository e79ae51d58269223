"""The daily recipe, and `ninelives generate --daily`."""

import datetime

import pytest

from ninelives.engine.game.daily import ERAS, daily_recipe
from ninelives.engine.game.presets import GAMES, GENERATOR
from tests.cli.commands import run

RELEASED = [
    ("deal", 4, "hard", "..2.3....43.2.4."),
    ("deal", 9, "hard", "...6.4......9..753..5.3...9.3..4"),
    ("deal", 16, "medium", "..A2.76.B84.9.5.4E8..B.15A..2CD."),
    ("free", 9, "hard", "....1..5........4.5...67.3...28."),
]


@pytest.mark.parametrize(("rules", "size", "level", "opening"), RELEASED)
def test_a_date_gives_the_same_puzzle_for_ever(capsys, rules, size, level, opening):
    call = ("generate", "--rules", rules, "--size", size, "--format", "json")
    [row] = run(capsys, *call, "--daily", "2026-03-14").rows
    assert (row["level"], row["seed"], row["puzzle"][:32]) == (level, "daily-2026-03-14", opening)


def test_the_level_follows_the_weekday_across_leap_years():
    week = ["easy", "easy", "medium", "medium", "hard", "hard", "extreme"]
    for year in (2000, 2023, 2024):
        for days in range(367):
            date = datetime.date(year, 1, 1) + datetime.timedelta(days)
            assert daily_recipe("free", 9, str(date))["level"] == week[date.weekday()]
    assert daily_recipe("free", 9, "2100-03-01")["level"] == week[0]


def test_every_era_names_levels_and_a_generator_that_exist():
    assert [era["from"] for era in ERAS] == sorted({era["from"] for era in ERAS})
    for era in ERAS:
        assert era["generator"] <= GENERATOR
        for game, _, _, levels in GAMES:
            assert len(era["levels"][game]) == 7
            assert set(era["levels"][game]) <= {level.name for level in levels}


@pytest.mark.parametrize(
    "date", ["", "2026-3-14", "2026-02-29", "2100-02-29", "2026-13-01", "1999-12-31", "2026-0x-01"]
)
def test_a_date_without_a_puzzle_is_refused(capsys, date):
    status, out, err = run(capsys, "generate", "--daily", date)
    assert (status, out) == (2, "")
    assert "no daily puzzle" in err


def test_a_date_leaves_no_choice_of_level(capsys):
    status, out, err = run(capsys, "generate", "--daily", "2026-03-14", "--level", "easy")
    assert (status, out) == (2, "")
    assert "--level" in err
