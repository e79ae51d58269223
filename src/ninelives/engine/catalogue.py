"""The presets, dailies, lessons and Path as JSON data, which the build copies into the page."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.board import facts
from ninelives.engine.board.board import classic_board
from ninelives.engine.core.seeds import SEED_LIMIT
from ninelives.engine.game.daily import ERAS, SEED_PREFIX
from ninelives.engine.game.presets import PRESETS
from ninelives.engine.generation.generator import NEWEST_GENERATOR
from ninelives.engine.help.lessons.kept import KEPT
from ninelives.engine.path.table import describe_path
from ninelives.engine.prizes.table import describe_prizes
from ninelives.engine.rules.deal.cats import PER_MILLE
from ninelives.engine.techniques.family import FAMILIES
from ninelives.engine.techniques.ladder import Ladder
from ninelives.engine.techniques.technique import TAUGHT

if TYPE_CHECKING:
    from ninelives.engine.game.presets import Preset, Row
    from ninelives.engine.game.protocol import Catalogue, FamilyInfo, GameInfo, LevelInfo


def describe() -> Catalogue:
    return {
        "daily": {"seed_prefix": SEED_PREFIX, "eras": ERAS},
        "generator": NEWEST_GENERATOR,
        "seed_limit": SEED_LIMIT,
        "games": [_game(preset) for preset in PRESETS],
        "boards": [
            facts.describe(classic_board(size)) for size in sorted({it.size for it in PRESETS})
        ],
        "prizes": describe_prizes(),
        "lessons": [_family(family.id) for family in FAMILIES if family.id == family.lesson],
        "path": describe_path(),
    }


def _family(name: str) -> FamilyInfo:
    ratings: dict[str, int] = {}
    for technique in Ladder([TAUGHT], [it for it in FAMILIES if it.lesson == name]):
        ratings.setdefault(technique.id, technique.rating)
    return {
        "family": name,
        "classic": any(it.suits("classic") for it in FAMILIES if it.id == name),
        "techniques": [
            {"id": it, "rating": rating / 10, "puzzles": bool(KEPT[it][1])}
            for it, rating in ratings.items()
            if it in KEPT
        ],
    }


def _game(preset: Preset) -> GameInfo:
    board = classic_board(preset.size)
    game = {
        "id": preset.id,
        "family": preset.family,
        "rules": preset.rules,
        "size": preset.size,
        "variant": preset.variant,
        "box_width": board.box_width,
        "box_height": board.box_height,
        "levels": [_level(row) for row in preset.levels],
    }
    return cast("GameInfo", game)


def _level(row: Row) -> LevelInfo:
    level: dict[str, object] = {"level": row[0], "clues": row[1], **row[2]}
    if isinstance(per_mille := level.pop("cat_per_mille", None), int):
        level["cat_chance"] = per_mille / PER_MILLE if level["cat_within"] else None
    return cast("LevelInfo", level)
