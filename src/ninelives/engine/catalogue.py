"""The games and their levels: the one table that the engine plays by and the picker shows."""

from __future__ import annotations

from ninelives.engine.errors import EngineError, excerpt

# Fixes the puzzle, pieces, cats and hints behind every seed.
GENERATOR = 1
SEED_LIMIT = 200
LIVES = 3
BOXES = {4: (2, 2), 9: (3, 3), 16: (4, 4)}  # size: (box width, box height)
PER_MILLE = 1000


class Level:
    """What one level of one game is made of."""

    def __init__(
        self,
        name: str,
        clues: int,
        *,
        piece_ms: int | None = None,
        cats: tuple[int, int] | None = None,
        hint: bool = False,
    ) -> None:
        self.name = name
        self.clues = clues
        self.lives = LIVES
        self.piece_ms = piece_ms
        self.cats = cats
        self.hint = hint

    def describe(self) -> dict[str, object]:
        return {
            "level": self.name,
            "clues": self.clues,
            "lives": self.lives,
            "piece_ms": self.piece_ms,
            "cat_chance": self.cats[0] / PER_MILLE if self.cats else None,
            "cat_within": self.cats[1] if self.cats else None,
            "hint": self.hint,
        }


# (base chance in thousandths, number of pieces within which a cat is certain)
_MANY_CATS = (150, 10)
_SOME_CATS = (75, 20)
_FEW_CATS = (50, 30)

# (id, rules, size, levels)
GAMES = (
    ("kids", "deal", 4, [Level("easy", 11, hint=True), Level("hard", 6)]),
    (
        "classic",
        "deal",
        9,
        [
            Level("easy", 57, piece_ms=90_000, cats=_MANY_CATS),
            Level("medium", 45, piece_ms=60_000, cats=_SOME_CATS),
            Level("hard", 32, piece_ms=45_000, cats=_FEW_CATS),
        ],
    ),
    (
        "hex",
        "deal",
        16,
        [
            Level("easy", 179, piece_ms=120_000, cats=_MANY_CATS),
            Level("medium", 141, piece_ms=90_000, cats=_SOME_CATS),
            Level("hard", 102, piece_ms=60_000, cats=_FEW_CATS),
        ],
    ),
)


def find_level(rules: object, size: object, name: object) -> Level:
    """Look a level up, or say which of the three is unknown and what there is instead."""
    games = [game for game in GAMES if game[1] == rules]
    if not games:
        raise _unknown("error-rules", rules, sorted({game[1] for game in GAMES}))
    for _, _, game_size, levels in games:
        if type(size) is int and size == game_size:
            for level in levels:
                if level.name == name:
                    return level
            raise _unknown("error-level", name, [level.name for level in levels])
    raise _unknown("error-size", size, [str(game[2]) for game in games])


def _unknown(message_id: str, given: object, choices: list[str]) -> EngineError:
    return EngineError(message_id, given=excerpt(given), choices=", ".join(choices))


def describe() -> dict[str, object]:
    """The whole table as JSON data."""
    return {
        "generator": GENERATOR,
        "seed_limit": SEED_LIMIT,
        "games": [
            {
                "id": game_id,
                "rules": rules,
                "size": size,
                "box_width": BOXES[size][0],
                "box_height": BOXES[size][1],
                "levels": [level.describe() for level in levels],
            }
            for game_id, rules, size, levels in GAMES
        ],
    }
