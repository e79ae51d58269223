"""The daily puzzles: a calendar date fixes the seed, the level and the generator's version."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, excerpt

if TYPE_CHECKING:
    from ninelives.engine.game.protocol import Era

SEED_PREFIX = "daily-"

# A released era never changes. A new generator or schedule gets a new era, from a date to come, and
# a new game gets one that names only itself. Each game's levels run from Monday to Sunday.
ERAS: list[Era] = [
    {
        "from": "2000-01-01",
        "generator": 1,
        "levels": {
            "kids": ["easy", "easy", "easy", "easy", "easy", "hard", "hard"],
            "classic": ["easy", "easy", "medium", "medium", "medium", "hard", "hard"],
            "hex": ["easy", "easy", "easy", "medium", "medium", "medium", "hard"],
            "colours": ["easy", "easy", "medium", "medium", "hard", "hard", "extreme"],
        },
    },
    {
        "from": "2026-12-25",
        "generator": 1,
        "levels": {"sudoku": ["easy", "easy", "medium", "medium", "hard", "hard", "expert"]},
    },
    {
        "from": "2026-12-25",
        "generator": 1,
        "levels": {
            game: ["easy", "easy", "easy", "medium", "medium", "medium", "hard"]
            for game in ("diagonal", "jigsaw", "killer", "windoku")
        },
        "turns": ["diagonal", "jigsaw", "killer", "windoku", "killer", "jigsaw", "killer"],
    },
]


def daily_puzzle(preset_id: str, date: str) -> tuple[str, str, int]:
    """The level, seed and generator of one game on a date, which is written YYYY-MM-DD."""
    if not any(preset_id in era["levels"] for era in ERAS):
        raise EngineError("error-no-daily")
    weekday = _weekday(date)
    eras = [era for era in ERAS if era["from"] <= date and preset_id in era["levels"]]
    if weekday is None or not eras:
        raise EngineError("problem-daily-date", date=excerpt(date))
    return eras[-1]["levels"][preset_id][weekday], SEED_PREFIX + date, eras[-1]["generator"]


def _weekday(date: str) -> int | None:
    """0 for Monday, or None if the calendar has no such date."""
    parts = date.split("-")
    if [len(part) for part in parts] != [4, 2, 2] or "".join(parts).strip("0123456789"):
        return None
    year, month, day = (int(part) for part in parts)
    leap = year % 4 == 0 and (year % 100 != 0 or year % 400 == 0)
    lengths = (31, 28 + leap, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
    if not (1 <= month <= len(lengths) and 1 <= day <= lengths[month - 1]):
        return None
    # Days since 1 January of the year 1, which was a Monday.
    past = year - 1
    days = past * 365 + past // 4 - past // 100 + past // 400 + sum(lengths[: month - 1]) + day - 1
    return days % 7
