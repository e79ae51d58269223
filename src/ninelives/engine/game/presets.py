"""The games: named choices of rules, board, difficulty and budgets.

Version 1 saves and `NL1` codes hold no budgets, so a released level never changes.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.board.board import VARIANTS
from ninelives.engine.core.errors import EngineError, refuse_text
from ninelives.engine.game.spec import unknown
from ninelives.engine.rules.registry import known_rules

if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import TypeAlias

    from ninelives.engine.game.protocol import Budgets, GameId, Level
    from ninelives.engine.rules.deal.protocol import DealBudgets
    from ninelives.engine.rules.free.protocol import FreeBudgets

    # A level's name, its number of clues and its budgets.
    Row: TypeAlias = tuple[Level, int, Budgets]


class Preset:
    def __init__(
        self,
        name: GameId,
        rules: str,
        size: int,
        graded: bool,
        *levels: Row,
        family: GameId | None = None,
        symmetric: bool = False,
        variant: str = "classic",
    ) -> None:
        self.variant = variant
        self.id = name
        self.family = family or name
        self.symmetric = symmetric
        self.rules = rules
        self.size = size
        self.graded = graded
        self.levels = levels

    def fields(self, level: object) -> dict[str, object]:
        """What one level adds to rules and size, as `Spec` reads it."""
        for name, clues, budgets in self.levels:
            if name == level:
                return {
                    "clues": clues,
                    "graded": self.graded,
                    "symmetric": self.symmetric,
                    "budgets": budgets,
                }
        raise unknown("error-level", level, [row[0] for row in self.levels])


def _deal(
    seconds: int | None, cat_per_mille: int = 0, cat_within: int | None = None, hint: bool = False
) -> DealBudgets:
    return {
        "lives": 3,
        "piece_ms": seconds and 1000 * seconds,
        "cat_per_mille": cat_per_mille,
        "cat_within": cat_within,
        "hint": hint,
    }


def _free(undos: int | None) -> FreeBudgets:
    return {"undos": undos, "hints": 3}


def _sudoku(name: GameId, size: int, *levels: tuple[Level, int]) -> Preset:
    """A size has only the levels that it can fill in good time. Their clues are at most so many."""
    rows: list[Row] = [(level, clues, {"hints": None}) for level, clues in levels]
    return Preset(name, "paper", size, True, *rows, family="sudoku", symmetric=True)


def _variant(family: GameId, variant: str, size: int, **clues: tuple[int, ...]) -> list[Preset]:
    """A preset for each set of rules that is given the clues of its Easy, Medium and Hard."""
    presets = []
    for rules in ("paper", "deal", "free"):
        if rules in clues:
            words = [family] + [str(size)] * (size != 9) + [rules] * (rules != "paper")
            budgets = _SMALL_DEAL if (rules, size) == ("deal", 6) else _VARIANT_BUDGETS[rules]
            rows = zip(_VARIANT_LEVELS, clues[rules], budgets)
            name, graded = cast("GameId", "-".join(words)), rules != "deal"
            presets.append(Preset(name, rules, size, graded, *rows, family=family, variant=variant))
    return presets


_VARIANT_LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
_VARIANT_BUDGETS: Mapping[str, list[Budgets]] = {
    "paper": [{"hints": None}] * 3,
    "deal": [_deal(90, 150, 10), _deal(60, 75, 20), _deal(45, 50, 30)],
    "free": [_free(None), _free(15), _free(10)],
}
# A small board is quicker to search, and has few pieces in which a cat can come.
_SMALL_DEAL: list[Budgets] = [_deal(60, 150, 5), _deal(45, 100, 8), _deal(30, 75, 12)]
_CLASSIC = [
    Preset(
        "kids", "deal", 4, False, ("easy", 11, _deal(None, hint=True)), ("hard", 6, _deal(None))
    ),
    Preset(
        "classic",
        "deal",
        9,
        False,
        ("easy", 57, _deal(90, 150, 10)),
        ("medium", 45, _deal(60, 75, 20)),
        ("hard", 32, _deal(45, 50, 30)),
    ),
    Preset(
        "hex",
        "deal",
        16,
        False,
        ("easy", 179, _deal(120, 150, 10)),
        ("medium", 141, _deal(90, 75, 20)),
        ("hard", 102, _deal(60, 50, 30)),
    ),
    Preset(
        "colours",
        "free",
        9,
        True,
        ("easy", 41, _free(None)),
        ("medium", 35, _free(15)),
        ("hard", 29, _free(10)),
        ("extreme", 23, _free(5)),
    ),
    _sudoku(
        "sudoku", 9, ("easy", 38), ("medium", 32), ("hard", 30), ("expert", 28), ("extreme", 28)
    ),
    _sudoku("sudoku-4", 4, ("easy", 6)),
    _sudoku("sudoku-6", 6, ("easy", 18), ("medium", 14), ("expert", 14)),
    _sudoku("sudoku-12", 12, ("easy", 72), ("medium", 62), ("hard", 60), ("expert", 58)),
    _sudoku("sudoku-16", 16, ("easy", 140), ("medium", 122), ("hard", 116)),
    Preset(
        "kids-6",
        "deal",
        6,
        False,
        ("easy", 24, _deal(None, hint=True)),
        ("medium", 18, _deal(None)),
        # No special cats: four of the six values wear their faces.
        ("hard", 13, _deal(90)),
        family="kids",
    ),
]
PRESETS = (
    _CLASSIC
    + _variant("killer", "killer", 9, paper=(12, 0, 0))
    + _variant("killer", "killer", 6, paper=(4, 0, 0))
    + _variant("jigsaw", "jigsaw", 9, paper=(36, 32, 30), deal=(52, 41, 30), free=(40, 32, 30))
    + _variant("jigsaw", "jigsaw", 6, paper=(16, 14, 12), deal=(20, 16, 12), free=(18, 14, 12))
    + _variant("diagonal", "x", 9, paper=(36, 32, 30), deal=(50, 39, 28), free=(38, 32, 30))
    + _variant("windoku", "windoku", 9, paper=(32, 28, 26), deal=(48, 37, 26), free=(36, 28, 26))
)
# The budgets of an imported puzzle, by rules and size. None stands for any other size.
_FOR_IMPORTS: Mapping[str, Mapping[int | None, Budgets]] = {
    "deal": {9: _deal(60, 75, 20), 16: _deal(90, 75, 20), None: _deal(None)},
    "free": {None: _free(15)},
    "paper": {None: {"hints": None}},
}


def find_preset(rules: object, size: object, variant: object = None) -> Preset:
    """The API, the commands and addresses name a preset by its rules, size and variant."""
    name, wanted = known_rules(rules), "classic" if variant is None else variant
    if wanted != "classic" and wanted not in VARIANTS:
        raise unknown("error-variant-generated", wanted, ("classic",) + VARIANTS)
    presets = [it for it in PRESETS if it.rules == name and it.variant == wanted]
    if not presets:
        raise EngineError("error-killer-rules")
    for preset in presets:
        if type(size) is int and size == preset.size:
            return preset
    refuse_text(size)
    raise unknown("error-size", size, sorted([preset.size for preset in presets]))


def import_budgets(rules: object, size: int) -> Budgets:
    by_size = _FOR_IMPORTS[known_rules(rules)]
    return by_size.get(size) or by_size[None]
