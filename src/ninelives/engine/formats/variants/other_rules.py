"""Rules that we lack: their keys in other programs' JSON, and their names in readable words."""

from __future__ import annotations

from ninelives.engine.core.errors import excerpt

# Keys that mean a rule in any JSON.
RULES = {
    "antiknight": "anti-knight",
    "antiking": "anti-king",
    "nonconsecutive": "non-consecutive",
    "disjointgroups": "disjoint groups",
    "thermometer": "thermometers",
    "thermo": "thermometers",
    "slowthermometer": "slow thermometers",
    "arrow": "arrows",
    "doublearrow": "double arrows",
    "palindrome": "palindromes",
    "littlekillersum": "little killer sums",
    "sandwichsum": "sandwich sums",
    "sandwich": "sandwich sums",
    "kropki": "Kropki dots",
    "xv": "XV",
    "quadruple": "quadruples",
    "betweenline": "between lines",
    "lockout": "lockout lines",
    "renban": "renban lines",
    "whispers": "German whispers",
    "regionsumline": "region sum lines",
    "entropicline": "entropic lines",
    "modularline": "modular lines",
    "zipperline": "zipper lines",
    "rowindexer": "row indexers",
    "columnindexer": "column indexers",
    "boxindexer": "box indexers",
    "xsum": "X-sums",
    "skyscraper": "skyscrapers",
    "extraregion": "extra regions",
    "fogofwar": "fog of war",
    "foglight": "fog of war",
}
# These mean one only in f-puzzles.
_PLAIN_KEYS = {
    "odd": "odd cells",
    "even": "even cells",
    "minimum": "minimum cells",
    "maximum": "maximum cells",
    "difference": "difference dots (Kropki)",
    "ratio": "ratio dots (Kropki)",
    "negative": "negative constraints",
    "clone": "clones",
    "givenpencilmarks": "given pencil marks",
}
DRAWINGS = {
    "line": "lines",
    "text": "text",
    "circle": "circles",
    "rectangle": "rectangles",
    "cage": "cosmetic cages",
    "c": "shaded cells",
    "carray": "shaded cells",
}
_MOST_NAMES = 16


def rule_key(key: str) -> str:
    """The key in `RULES` that this one spells, or nothing."""
    key = key.lower().replace("_", "").replace("-", "").replace(" ", "")
    if key in RULES:
        return key
    return key[:-1] if key[-1:] == "s" and key[:-1] in RULES else ""


def names_of(keys: list[str]) -> list[str]:
    """Each once, sorted. An unknown key stands for itself."""
    names = {
        RULES.get(rule_key(key)) or _PLAIN_KEYS.get(key) or DRAWINGS.get(key) or excerpt(key)
        for key in keys
    }
    return sorted(names)[:_MOST_NAMES]
