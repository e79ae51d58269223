"""Puzzles on boards that exist only as data, each as (definition, puzzle line, solution)."""

from math import isqrt

from ninelives.engine.board.lines import write_line
from ninelives.engine.formats.variants.andoku import decode_andoku
from ninelives.engine.formats.variants.killers import decode_long_killer, decode_short_killer
from ninelives.engine.formats.variants.solo import decode_solo

DIAGONALS = [
    {"kind": "diagonal", "cells": list(range(0, 81, 10))},
    {"kind": "diagonal", "cells": list(range(8, 73, 8))},
]
WINDOWS = [
    {
        "kind": "window",
        "cells": [corner + 9 * down + along for down in range(3) for along in range(3)],
    }
    for corner in (10, 14, 46, 50)
]
_REGIONS = """
    000011
    002111
    222213
    244333
    445533
    445555"""

OWN = {
    "6x6": (
        {"box": [3, 2]},
        ".....4....62......3.6....12.5.5..2..",
        "625314134562251436346125412653563241",
    ),
    "jigsaw": (
        {"regions": [int(digit) for digit in "".join(_REGIONS.split())]},
        "..1.4....5.64............2..........",
        "251643342516465321134265526134613452",
    ),
    "diagonal": (
        {"box": [3, 3], "extra_units": DIAGONALS},
        "...6.......2.3.45....4.2.......9........1.8......4.3.6.............6..29...8..5.3",
        "451687932862139457379452681618593274743216895295748316134925768587364129926871543",
    ),
}
# A 4×4 killer with no clues: each cage's cells and sum.
SMALL_CAGES = [
    ([0, 4], 4),
    ([1, 2], 5),
    ([3, 7, 6], 7),
    ([5], 4),
    ([8, 9, 13, 12], 10),
    ([10, 11], 7),
    ([14], 2),
    ([15], 1),
]
OUTSIDE = [
    "andoku-jigsaw",
    "andoku-x",
    "andoku-windoku",
    "andoku-jigsaw-x",
    "andoku-jigsaw-windoku",
    "solo-6x6",
    "solo-12x12",
]


def decoder_of(name):
    killers = {"forum-killer-short": decode_short_killer, "forum-killer-long": decode_long_killer}
    return killers.get(name, decode_andoku if name.startswith("andoku") else decode_solo)


def rows_of(shared_puzzles, name):
    """A collection's puzzles as it writes them, each with its solution."""
    rows = (shared_puzzles / "variants" / f"{name}.tsv").read_text("utf-8").splitlines()
    return [row.split("\t")[:2] for row in rows]


def outside(shared_puzzles, name):
    """The puzzles of a collection, which lists its easiest first."""
    puzzles = []
    for text, solution in rows_of(shared_puzzles, name):
        definition, clues = decoder_of(name)(text)
        puzzles.append((definition, write_line(isqrt(len(clues)), clues), solution))
    return puzzles


def values_of(line):
    return [0 if symbol == "." else int(symbol, 16) for symbol in line]
