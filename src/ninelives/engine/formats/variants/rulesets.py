"""Whether the rules that a setter wrote in words may say more than the puzzle's data does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.variants import parts
from ninelives.engine.formats.variants.other_rules import RULES, rule_key

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board

_PLAIN = """a all also and any appear appears apply applies are as be box boxes by can cannot cell
cells classic column columns contain contains digit digits each enjoy every exactly fill from fun
good grid have in into is it its luck marked may must no normal not number numbers of once one only
or place puzzle region regions regular repeat repeated repeats row rows rule rules s so standard
sudoku t that the their through to usual with within without x"""
_OF_VARIANT = {
    "x": "along both diagonal diagonals either indicated long main on two",
    "windoku": "extra four gray grey hyper shaded window windows windoku",
    "jigsaw": "bold irregular jigsaw outlined shape shapes",
    "killer": """add cage caged cages clue corner given if indicated inside killer left shown small
sum sums top total totals up upper value""",
}
_TELLING = {
    "knight": RULES["antiknight"],
    "king": RULES["antiking"],
    "consecutive": RULES["nonconsecutive"],
    "disjoint": RULES["disjointgroups"],
    "whisper": RULES["whispers"],
    "fog": RULES["fogofwar"],
}
_QUOTED = 120


def doubt_of(ruleset: object, board: Board) -> EngineError | None:
    """The refusal for words that may state a rule. One that they plainly name is raised."""
    if not ruleset:
        return None
    if not isinstance(ruleset, str):
        raise parts.unreadable("f-puzzles", "ruleset")
    text = " ".join(ruleset.split())
    spaced = "".join([it.lower() if it.isalpha() or it > "~" else " " for it in text])
    known = _PLAIN.split()
    for variant in board.variant.split("+"):
        known += _OF_VARIANT.get(variant, "").split()
    others = set(spaced.split()) - set(known)
    named = {RULES.get(rule_key(it)) or _TELLING.get(it.rstrip("s"), "") for it in others} - {""}
    if named:
        raise parts.lacking(sorted(named))
    if not others and "may repeat" not in spaced and "can repeat" not in spaced:
        return None
    return EngineError("error-read-ruleset", given=text[:_QUOTED] + "…" * (len(text) > _QUOTED))
