"""Tells a variant from a classic puzzle, so that its rules are never dropped in silence."""

from __future__ import annotations

from ninelives.engine.board.board import BOXES
from ninelives.engine.formats.reading.characters import (
    capitals,
)
from ninelives.engine.formats.reading.found import Finding, refusal

JIGSAW, KILLER, DIAGONAL, WINDOKU = "Jigsaw", "Killer", "Sudoku X", "Windoku"
_NAMES = (
    ("JIGSAW", JIGSAW),
    ("JIGMAP", JIGSAW),
    ("KILLER", KILLER),
    ("DIAGONAL", DIAGONAL),
    ("SUDOKUX", DIAGONAL),
    ("WINDOKU", WINDOKU),
)
_KEYS = {
    "REGIONS": JIGSAW,
    "JIGSAW": JIGSAW,
    "CAGES": KILLER,
    "KILLERCAGE": KILLER,
    "DIAGONAL": DIAGONAL,
    "DIAGONALS": DIAGONAL,
    "DIAGONAL+": DIAGONAL,
    "DIAGONAL-": DIAGONAL,
    "WINDOKU": WINDOKU,
}
_SOLO_FLAGS = (("j", JIGSAW), ("k", KILLER), ("x", DIAGONAL))
_ANDOKU_FLAGS = {"X": DIAGONAL, "H": WINDOKU}
_SIZE_OF = {size * size: size for size in BOXES}
_ARROWS = "<>^v`'"
_FEWEST_ARROWS = 27
_SHORTEST_GAME = 12  # characters after the parameters of a Solo id


def variant(line: int, rules: list[str]) -> Finding:
    return refusal(line, "error-read-variant", rule=", ".join(rules))


def rules_named(text: str) -> list[str]:
    text = capitals(text)
    return sorted({rule for name, rule in _NAMES if name in text})


def rule_of_key(key: str) -> str:
    return _KEYS.get(key, "")


def rules_beside(text: str, words: list[str]) -> list[str]:
    """The rules on a puzzle's line: a map of regions, and Andoku's last field."""
    rules = [JIGSAW] if any(map(is_jigsaw, words)) else []
    fields = text.split("|")
    if len(fields) == 3 and len(fields[1]) in (0, len(fields[0].strip())):
        flag = capitals((fields[2].split() or [""])[0])
        if flag in _ANDOKU_FLAGS:
            rules.append(_ANDOKU_FLAGS[flag])
    return rules


def are_boxes(regions: list[str]) -> bool:
    size = _SIZE_OF.get(len(regions))
    if not size:
        return False
    wide, high = BOXES[size]
    pairs = {(it, at // size // high, at % size // wide) for at, it in enumerate(regions)}
    return len(pairs) == len(set(regions)) == size


def is_jigsaw(word: str) -> bool:
    """Whether the symbols map regions other than boxes: equal in number, and lying together."""
    size = _SIZE_OF.get(len(word))
    if not size or word.count(word[0]) != size or any(word.count(it) != size for it in set(word)):
        return False
    across = sum([word[at] == word[at - 1] for at in range(len(word)) if at % size])
    down = sum([word[at] == word[at - size] for at in range(size, len(word))])
    is_joined = across > 0 and down > 0 and across + down >= size * (size - 1)
    return is_joined and not are_boxes(list(word))
