"""The daily puzzles: a calendar date fixes the seed, the level and the generator's version."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, excerpt
from ninelives.engine.game.presets import GAMES, find_level

if TYPE_CHECKING:
    from typing import Any

SEED_PREFIX = "daily-"

# A released era never changes. A new generator or schedule gets a new era, from a date to come.
# Each game's levels run from Monday to Sunday.
ERAS: list[dict[str, Any]] = [
    {
        "from": "2000-01-01",
        "generator": 1,
        "levels": {
            "kids": ["easy", "easy", "easy", "easy", "easy", "hard", "hard"],
            "classic": ["easy", "easy", "medium", "medium", "medium", "hard", "hard"],
            "hex": ["easy", "easy", "easy", "medium", "medium", "medium", "hard"],
            "colours": ["easy", "easy", "medium", "medium", "hard", "hard", "extreme"],
        },
    }
]


def daily_recipe(rules: str, size: int, date: str) -> dict[str, Any]:
    """The level, seed and generator of one game on a date, which is written YYYY-MM-DD."""
    find_level(rules, size, "easy")  # Names what is wrong with an unknown game.
    game_id = next(game[0] for game in GAMES if game[1:3] == (rules, size))
    weekday = _weekday(date)
    eras = [era for era in ERAS if era["from"] <= date]
    if weekday is None or not eras:
        raise EngineError("problem-daily-date", date=excerpt(date))
    return {
        "level": eras[-1]["levels"][game_id][weekday],
        "seed": SEED_PREFIX + date,
        "generator": eras[-1]["generator"],
    }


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
