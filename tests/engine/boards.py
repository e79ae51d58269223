"""Puzzles on boards that exist only as data, each as (definition, puzzle line, solution)."""

import re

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
OUTSIDE = [
    "andoku-jigsaw",
    "andoku-x",
    "andoku-windoku",
    "andoku-jigsaw-x",
    "andoku-jigsaw-windoku",
    "solo-6x6",
    "solo-12x12",
]


def outside(shared_puzzles, name):
    """The puzzles of a collection, which lists its easiest first."""
    rows = (shared_puzzles / "variants" / f"{name}.tsv").read_text("utf-8").splitlines()
    read = _andoku if name.startswith("andoku") else _solo
    return [(*read(row.split("\t")[0]), row.split("\t")[1]) for row in rows]


def _andoku(text):
    puzzle, regions, extra = [*text.split("|"), ""][:3]
    definition = {"regions": [int(digit) - 1 for digit in regions]} if regions else {"box": [3, 3]}
    if extra:
        definition["extra_units"] = {"X": DIAGONALS, "H": WINDOWS}[extra]
    return definition, puzzle


def _solo(text):
    height, width, givens = re.fullmatch(r"(\d)x(\d):(.*)", text).groups()
    puzzle = "".join(
        f"{int(token):X}" if token.isdigit() else "." * (ord(token) - ord("a") + 1)
        for token in re.findall(r"\d+|[a-z]", givens)
    )
    return {"box": [int(width), int(height)]}, puzzle


def values_of(line):
    return [0 if symbol == "." else int(symbol, 16) for symbol in line]
