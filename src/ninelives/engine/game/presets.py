"""The games and their levels: the one table that the engine plays by and the picker shows."""

from __future__ import annotations

from ninelives.engine.core.errors import EngineError, excerpt, refuse_text

# Fixes the puzzle, pieces, cats and hints behind every seed.
GENERATOR = 1
SEED_LIMIT = 200
LIVES = 3
HINTS = 3
BOXES = {4: (2, 2), 9: (3, 3), 16: (4, 4)}  # size: (box width, box height)
PER_MILLE = 1000


class Level:
    """What one level of one game is made of."""

    def __init__(self, name: str, clues: int) -> None:
        self.name = name
        self.clues = clues

    def describe(self) -> dict[str, object]:
        return {"level": self.name, "clues": self.clues}


class DealLevel(Level):
    def __init__(
        self,
        name: str,
        clues: int,
        *,
        piece_ms: int | None = None,
        cats: tuple[int, int] | None = None,
        hint: bool = False,
    ) -> None:
        super().__init__(name, clues)
        self.lives = LIVES
        self.piece_ms = piece_ms
        self.cats = cats
        self.hint = hint

    def describe(self) -> dict[str, object]:
        return super().describe() | {
            "lives": self.lives,
            "piece_ms": self.piece_ms,
            "cat_chance": self.cats[0] / PER_MILLE if self.cats else None,
            "cat_within": self.cats[1] if self.cats else None,
            "hint": self.hint,
        }


class FreeLevel(Level):
    def __init__(self, name: str, clues: int, *, undos: int | None) -> None:
        super().__init__(name, clues)
        self.undos = undos  # None is unlimited.
        self.hints = HINTS

    def describe(self) -> dict[str, object]:
        return super().describe() | {"undos": self.undos, "hints": self.hints}


# (base chance in thousandths, number of pieces within which a cat is certain)
_MANY_CATS = (150, 10)
_SOME_CATS = (75, 20)
_FEW_CATS = (50, 30)

# (id, rules, size, levels)
GAMES: tuple[tuple[str, str, int, list[Level]], ...] = (
    ("kids", "deal", 4, [DealLevel("easy", 11, hint=True), DealLevel("hard", 6)]),
    (
        "classic",
        "deal",
        9,
        [
            DealLevel("easy", 57, piece_ms=90_000, cats=_MANY_CATS),
            DealLevel("medium", 45, piece_ms=60_000, cats=_SOME_CATS),
            DealLevel("hard", 32, piece_ms=45_000, cats=_FEW_CATS),
        ],
    ),
    (
        "hex",
        "deal",
        16,
        [
            DealLevel("easy", 179, piece_ms=120_000, cats=_MANY_CATS),
            DealLevel("medium", 141, piece_ms=90_000, cats=_SOME_CATS),
            DealLevel("hard", 102, piece_ms=60_000, cats=_FEW_CATS),
        ],
    ),
    (
        "colours",
        "free",
        9,
        [
            FreeLevel("easy", 41, undos=None),
            FreeLevel("medium", 35, undos=15),
            FreeLevel("hard", 29, undos=10),
            FreeLevel("extreme", 23, undos=5),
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
    refuse_text(size)
    raise _unknown("error-size", size, [str(game[2]) for game in games])


def imported_level(rules: object, size: int) -> Level:
    """An imported puzzle has Medium's timers and budgets. Kids has no Medium, and no timer."""
    if rules == "deal" and size == 4:
        return DealLevel("medium", 0)
    return find_level(rules, 9 if rules == "free" else size, "medium")


def _unknown(message_id: str, given: object, choices: list[str]) -> EngineError:
    return EngineError(message_id, given=excerpt(given), choices=", ".join(choices))


def describe() -> dict[str, object]:
    """The whole table as JSON data."""
    # Imported here, so that the page's engine does not compile it at every start.
    from ninelives.engine.game.daily import ERAS, SEED_PREFIX

    return {
        "daily": {"seed_prefix": SEED_PREFIX, "eras": ERAS},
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
