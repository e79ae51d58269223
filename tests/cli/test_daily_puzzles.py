"""The daily recipe, and `ninelives generate --daily`."""

import datetime

import pytest

from ninelives.engine.game import daily
from ninelives.engine.game.daily import ERAS, daily_puzzle
from ninelives.engine.game.presets import PRESETS
from ninelives.engine.generation.generator import NEWEST_GENERATOR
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
            assert daily_puzzle("colours", str(date))[0] == week[date.weekday()]
    assert daily_puzzle("colours", "2100-03-01")[0] == week[0]


def test_every_era_names_levels_and_a_generator_that_exist():
    for preset in PRESETS:
        eras = [era for era in ERAS if preset.id in era["levels"]]
        assert bool(eras) == (preset.id == preset.family)
        assert [era["from"] for era in eras] == sorted({era["from"] for era in eras})
        for era in eras:
            assert era["generator"] <= NEWEST_GENERATOR
            assert len(era["levels"][preset.id]) == 7
            assert set(era["levels"][preset.id]) <= {level[0] for level in preset.levels}


def test_a_new_game_gets_a_daily_and_leaves_the_others_alone(monkeypatch):
    before = daily_puzzle("hex", "2027-06-05")
    era = {"from": "2027-01-01", "generator": 1, "levels": {"fifth": ["hard"] * 7}}
    monkeypatch.setattr(daily, "ERAS", [*ERAS, era])
    assert daily_puzzle("fifth", "2027-06-05") == ("hard", "daily-2027-06-05", 1)
    assert daily_puzzle("hex", "2027-06-05") == before
    with pytest.raises(ValueError, match="problem-daily-date"):
        daily_puzzle("fifth", "2026-12-31")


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
