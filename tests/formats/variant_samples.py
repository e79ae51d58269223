"""Variants as people pass them on. Each case is a text, and what is found in it.

A puzzle is `(clues, variant)`, and a problem is some of its English words.
"""

import json
from urllib.parse import quote

from ninelives.engine.board.definitions import read_board
from ninelives.engine.formats.board_codes import write_board_code
from ninelives.engine.formats.variants.lz_string import pack
from ninelives.engine.formats.variants.writing import write_puzzle
from tests.engine.boards import OWN, WINDOWS, values_of
from tests.formats.samples import BOX_MAP, OPEN, A, B, table

JIGSAW, SIX, _ = OWN["jigsaw"]
SIX_MAP = "".join(map(str, JIGSAW["regions"]))
MAP = BOX_MAP[:3] + "1" + BOX_MAP[4:20] + "2" + BOX_MAP[21:]
LETTERED = MAP.translate(str.maketrans("123456789", "ABCDEFGHI"))
APART = "9" + BOX_MAP[1:80] + "1"
EMPTY = "." * 81
SHORT = "3<7<B<".ljust(72, "0") + "A<<<00000"
LONG = "3x3:d:k:769:769:" + "2:" * 79
CAGE = {"cells": [0, 1], "sum": 9}
SOLO = write_puzzle("solo", read_board(JIGSAW), values_of(SIX))
CODE = write_board_code(read_board({"box": [3, 3], "cages": [CAGE]}))
PLAY = "https://example.org/#/play?rules=paper&"


def fpuzzles(clues=A, **members):
    cells = [{} if it == "." else {"value": int(it), "given": True} for it in clues]
    return {"size": 9, "grid": [cells[at : at + 9] for at in range(0, 81, 9)], **members}


def link(clues=A, start="https://www.f-puzzles.com/?load=", **members):
    return start + pack(json.dumps(fpuzzles(clues, **members)))


def record(**members):
    return json.dumps({"puzzle": A, **members})


def named(cells):
    return [f"R{cell // 9 + 1}C{cell % 9 + 1}" for cell in cells]


CLASSIC, JIG = (B, "classic"), (A, "jigsaw")
X_LINKS = (
    link(title=str(number), **{"diagonal+": True, "diagonal-": True}) for number in range(99)
)
X_LINK = next(it for it in X_LINKS if "+" in it)

CASES = {
    "solo in a sentence": (f"Stuck on ({SOLO}). Help?", [(SIX, "jigsaw")]),
    "solo in a table": (f'7,"{SOLO}",hard\n{SOLO},hard', [(SIX, "jigsaw")] * 2),
    "solo in its link": (f"https://example.org/solo.html#{quote(SOLO)}", [(SIX, "jigsaw")]),
    "solo in a comment": (f"# {SOLO}\n{B}", [CLASSIC]),
    "a classic solo": ("2x2:1_2k3b", [("12...........3..", "classic")]),
    "a solo seed": ("3x3db#529619113385357", ["random seed"]),
    "a label is no solo": ("4x4:1xx3xxx2xxx1xx4x", [("1..3...2...1..4.", "classic")]),
    "andoku": (f"{A}|{MAP}|X\t1\n{A}||H\n{B}||", [(A, "x+jigsaw"), (A, "windoku"), CLASSIC]),
    "andoku, a region short": (f"{A}|{MAP[:-1]}|", ["80 instead of 81"]),
    "killers": (
        f"Try {SHORT}.\n{quote(SHORT)}\n{LONG}",
        [(EMPTY, "killer")] * 2 + [(EMPTY, "x+killer")],
    ),
    "a killer cut off": (SHORT[:-1], ["80 instead of 81"]),
    "a map beside": (f"{A} {MAP}\n{LETTERED},{A}", [JIG, JIG]),
    "a map below": (f"{table(A)}\nRegions:\n{table(MAP, ' ')}\n{table(B)}", [JIG, CLASSIC]),
    "a map glued below": (table(A) + table(LETTERED) + f"{A}\n{MAP}\n", [JIG, JIG]),
    "a small map below": (f"{SIX}\n{SIX_MAP}", [(SIX, "jigsaw")]),
    "a map with a slip": (f"{A}\n2{MAP[1:]}", ["wrong number of cells: 10"]),
    "a map in pieces": (f"{A} {APART}", ["row 1, column 1 is not connected"]),
    "a map alone": (MAP, ["without its clues"]),
    "a heading": (
        f"Variant: x\n{table(A)}\n{A}\nVariant: classic\n{B}",
        [(A, "x")] * 2 + [CLASSIC],
    ),
    "a heading with a board": (f"Variant: killer {CODE}\n{A}\n{A}", [(A, "killer"), "its cages"]),
    "a heading with regions": (
        f"Variant: jigsaw {write_board_code(read_board(JIGSAW))}\n{table(SIX, ' ')}",
        [(SIX, "jigsaw")],
    ),
    "a heading with its puzzle": (f"Variant: x {A}\n{B}", [(A, "x"), CLASSIC]),
    "a column": (f"puzzle,variant\n{A},windoku\n{B},classic", [(A, "windoku"), CLASSIC]),
    "a column beside a map": (
        f",puzzle,regions,variant\n1,{A},{MAP},x+jigsaw\n2,{A},,thermo",
        [(A, "x+jigsaw"), "not supported: thermometers"],
    ),
    "andoku, damaged": (f"{A}|{MAP[:60]}|\n{A}||XH", ["60 instead of 81", "“XH” does not belong"]),
    "a map too many": (f"{A}\n{MAP}\n{MAP}", [JIG, "without its clues"]),
    "f-puzzles in markdown": (f"[{X_LINK}]({X_LINK})", [(A, "x")]),
    "json, named last": (
        json.dumps({"all": [A, B], "variant": "x"}, indent=1),
        [(A, "x"), (B, "x")],
    ),
    "json": (
        "\n".join([record(variant="x", cages=[CAGE]), record(meta={"regions": MAP})]),
        [(A, "x+killer"), JIG],
    ),
    "json, named first": (
        json.dumps({"type": "Diagonal", "all": [A, B]}, indent=1),
        [(A, "x"), (B, "x")],
    ),
    "json, a whole board": (
        record(board={"box": [3, 3], "extra_units": WINDOWS}),
        [(A, "windoku")],
    ),
    "json, only cages": (json.dumps({"cages": [CAGE]}), [(EMPTY, "killer")]),
    "json, no cages": (record(variant="killer"), ["needs its cages"]),
    "json, cut off": (record(cages=[CAGE])[:-1], ["damaged"]),
    "json, other rules": (record(anti_knight=True, thermos=[[1]]), ["anti-knight, thermometers"]),
    "json, another variant": (record(variant="samurai"), ["not supported: samurai"]),
    "a wrong sum": (record(cages=[CAGE | {"sum": 18}]), ["cannot add up to 18"]),
    "a cage too big": (record(cages=[{"cells": [*range(10)], "sum": 45}]), ["too many cells"]),
    "an overlap": (record(cages=[CAGE, CAGE | {"cells": [1, 2]}]), ["column 2 is in two cages"]),
    "a cell outside": (record(cages=[CAGE | {"cells": [0, 81]}]), ["“81”, which is not on"]),
    "addresses": (
        f"See {PLAY}variant=x windoku&puzzle={A}&v=1.\n{PLAY}board={CODE}&puzzle={A}\n{PLAY}seed=1",
        [(A, "x+windoku"), (A, "killer"), "holds no clues"],
    ),
    "a page that names a rule": (
        f"https://example.org/sudokux.htm?bd={A}\nhttps://example.org/killer.htm?bd={A}",
        [(A, "x"), "needs its cages"],
    ),
    "f-puzzles": (f"Try {X_LINK.replace('+', ' ')} or {quote(link(B))}.", [(A, "x"), CLASSIC]),
    "f-puzzles, unpacked": (
        json.dumps(fpuzzles(killercage=[{"cells": named([0]), "value": "3"}])),
        [(A, "killer")],
    ),
    "sudokupad": (
        link(start="https://sudokupad.app/fpuz", title="猫", solution=[1]),
        [(A, "classic")],
    ),
    "sudokupad's own": (link(start="https://sudokupad.app/scl"), ["own format (scl)"]),
    "short links": ("https://sudokupad.app/abc123\nf-puzzles.com/?id=y2", ["its server"] * 2),
    "windows": (
        link(extraregion=[{"cells": named(it["cells"])} for it in WINDOWS]),
        [(A, "windoku")],
    ),
    "one window": (link(extraregion=[{"cells": named(WINDOWS[0]["cells"])}]), ["extra regions"]),
    "two rules": (
        link(antiking=True, odd=[1], xv=[], newrule=[1]),
        ["anti-king, newrule, odd cells"],
    ),
    "drawings": (link(line=[1], text=[1]), ["without them: lines, text"]),
    "a rule in words": (link(ruleset="A knight's move apart, digits differ."), ["anti-knight"]),
    "words that matter": (link(OPEN, ruleset="Corners are prime."), ["Corners are prime"]),
    "words that do not": (link(ruleset="For my aunt."), [(A, "classic")]),
    "plain words": (link(OPEN, ruleset="Normal sudoku rules apply."), [(OPEN, "classic")]),
    "a link cut off": (link()[:-20], ["f-puzzles code is damaged"]),
    "a link too big": (link(title="a" * 200_000), ["unpacks to more"]),
}
