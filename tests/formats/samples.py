"""Puzzles of our own, written down in many ways: `(name, text, what the reader must find)`."""

import base64
import json
import zlib
from math import isqrt

import ninelives
from ninelives.cli.output import draw_grid

A, B, C = (ninelives.generate("deal", 9, "hard", seed)["puzzle"] for seed in (1, 2, 3))
SOLVED = ninelives.solve(A)["solution"]
SMALL, OTHER_SMALL = "1.3.3..2.1434.2.", "1..4.41.2..3.32."
HEX = ninelives.generate("deal", 16, "easy", 1)["puzzle"]
# Empty rows are easily taken for blank lines or rules.
HOLLOW = "." * 9 + A[9:36] + "." * 9 + A[45:]


def rows(puzzle):
    size = isqrt(len(puzzle))
    return [puzzle[start : start + size] for start in range(0, len(puzzle), size)]


def table(puzzle, between="", blank=".", before="", after=""):
    lines = [between.join(blank if it == "." else it for it in row) for row in rows(puzzle)]
    return "".join(f"{before}{line}{after}\n" for line in lines)


def markdown(puzzle, header=None):
    lines = table(puzzle, " | ", " ", "| ", " |").splitlines(keepends=True)
    if header:
        lines.insert(0, "| " + " | ".join(header[: len(lines)]) + " |\n")
    return lines[0] + "|---" * isqrt(len(puzzle)) + "|\n" + "".join(lines[1:])


def labelled(puzzle):
    lines = table(puzzle, ",", "").splitlines()
    header = "".join(f",c{number}" for number in range(1, len(lines) + 1))
    return header + "".join(f"\n{number},{line}" for number, line in enumerate(lines, 1)) + "\n"


def values(puzzle, empty=0):
    first = 1 if len(puzzle) == 256 else 0
    return [[empty if it == "." else int(it, 16) + first for it in row] for row in rows(puzzle)]


def spelled(puzzle, alphabet):
    return puzzle.translate(str.maketrans("0123456789ABCDEF", alphabet))


def full_width(text):
    return "".join(chr(ord(it) + 0xFEE0) if "!" <= it <= "~" else it for it in text)


WRITERS = {
    "line": lambda p: p + "\n",
    "numbered line": lambda p: f"12. {p}  # 3.4\n",
    "record": lambda p: f'7;"{p}";hard;\n',
    "groups": lambda p: " ".join(rows(p)) + "\n",
    "flat list": lambda p: ",".join(p) + "\n",
    "rows": table,
    "own grid": lambda p: draw_grid(p) + "\n",
    "full width": lambda p: full_width(draw_grid(p)).replace(" ", "\u3000"),
    "titled": lambda p: "Sunday’s puzzle, no. 17\n2024-01-05\n\n" + table(p, " ").lower(),
    "numbered": lambda p: "12\n" + table(p, "\xa0", "_"),
    "double spaced": lambda p: table(p, "  ", "-", "  ", " \n"),
    "dashes": lambda p: table(p, "", "-"),
    "quoted": lambda p: table(p, '","', "", '"', '"'),
    "tabs": lambda p: table(p, "\t", ""),
    "bars": lambda p: table(p, "|", ""),
    "colons": lambda p: table(p, ":", ""),
    "colons and dots": lambda p: table(p, ":"),
    "sep line": lambda p: "sep=:\n" + table(p, ":", ""),
    "trailing separators": lambda p: "Title;;;\n;;;;;;;;;\n" + table(p, ";", ".", "", ";;"),
    "labelled": labelled,
    "markdown": lambda p: markdown(p, "ABCDEFGHIJKLMNOP") + "\n",
    "spaces for empty": lambda p: "".join(f"| {it} |\n" for it in boxes(p)),
    "numbers": lambda p: "".join(" ".join(map(str, row)) + "\n" for row in values(p)),
    "python rows": lambda p: "".join(f"{row},\n" for row in values(p)),
    "json": lambda p: json.dumps(values(p)) + "\n",
    "json object": lambda p: json.dumps({"size": [9, 9], "grid": values(p, None)}, indent=1) + "\n",
    "json strings": lambda p: json.dumps({"rows": rows(p)}) + "\n",
    "json record": lambda p: json.dumps({"seed": "1234123412341234", "puzzle": p}) + "\n",
    "xml": lambda p: f"<opensudoku><!-- <game/> -->\n<game\n data = '{p}'/></opensudoku>\n",
}


def boxes(puzzle):
    box = isqrt(isqrt(len(puzzle)))
    for row in rows(puzzle.replace(".", " ")):
        yield " | ".join(" ".join(row[at : at + box]) for at in range(0, len(row), box))


def without_line(text, index):
    lines = text.splitlines(keepends=True)
    return "".join(lines[:index] + lines[index + 1 :])


def banded(puzzle):
    return "".join(row + "\n" * (1 + (at % 3 == 2)) for at, row in enumerate(rows(puzzle)))


def pencil_rows(puzzle):
    marks = {it: "." * (int(it) - 1) + it + "." * (9 - int(it)) for it in "123456789"}
    return "".join("".join(marks.get(it, "123456789") for it in row) + "\n" for row in rows(puzzle))


def marked(puzzle, marks, annotate=lambda cell: cell):
    """A forum's grid, in which each empty cell has `marks(cell)`."""
    size = isqrt(len(puzzle))
    box = isqrt(size)
    cells = [annotate(marks(at)) if it == "." else it for at, it in enumerate(puzzle)]
    boxes = [" ".join(cells[at : at + box]) for at in range(0, len(cells), box)]
    return "".join(f"| {' | '.join(boxes[at : at + box])} |\n" for at in range(0, len(boxes), box))


def beside(solution, other):
    return lambda at: "".join(sorted({solution[at], *other}))


def coach_code(level=9, **state):
    packed = zlib.compress(json.dumps({"gridSize": 9, **state}).encode(), level)
    return "SCv7_32_" + base64.b32hexencode(packed).decode().lower().rstrip("=")


def saved_game(version, notes):
    cells = [f"{it}|{notes}|{int(clue == '.')}|" for clue, it in zip(A, SOLVED, strict=True)]
    return f'<opensudoku><game data="version: {version}&#10;{"".join(cells)}"/></opensudoku>'


ZEROS = A.replace(".", "0")
PLAYED = "".join(f"+{it}" if clue == "." else it for clue, it in zip(A, SOLVED, strict=True))
HEX_MARKS = marked(HEX, beside(ninelives.solve(HEX)["solution"], "05"))
BOX_MAP = "".join(str(at // 27 * 3 + at % 9 // 3 + 1) for at in range(81))
# Without its first rows, a puzzle has many solutions.
OPEN = "." * 18 + SOLVED[18:]
SETTLING = marked(OPEN, lambda at: "".join(sorted(SOLVED[at] + SOLVED[at % 9 + 27])))
VARIANT, CODE = "error-read-variant", "error-read-code"
LINK = "https://example.org/play/?s="
NO_ZERO = HEX.replace("0", ".")
ONLY_SMALL = "".join("1234"[at % 4 :].ljust(16, ".") + "\n" for at in range(16))
RECORD = json.dumps({"puzzle": A, "solution": SOLVED})
ROUNDED = "error-spreadsheet"

# A problem is `(line, message id)`.
CASES = {
    "nothing": ("Hello\n\n# 123\n", []),
    "markdown without a header": (markdown(A), [A]),
    "markdown with an empty header": (markdown(A, " " * 9), [A]),
    "solution first": (f"solution,puzzle\n{SOLVED},{A}\n", [A]),
    "numbered lines": (f"1\n{A}\n2\n{B}\n#3 {C}\n", [A, B, C]),
    "headings in a list": (f"Easy\n{A}\n\nHard ones\n{B}\n", [A, B]),
    "words in a list": (f"{A}\nnot a puzzle\n{B}\n", [A, (2, "error-line-length"), B]),
    "a short line": (f"{A}\n{B[:-1]}\n{C}\n", [A, (2, "error-line-length"), C]),
    "a stump": (f"{A}\n{B[:9]}\n{C}\n", [A, (2, "error-grid-rows"), C]),
    "a short small line": (
        f"{SMALL}\n{SMALL[1:]}\n{SMALL}",
        [SMALL, (2, "error-line-length"), SMALL],
    ),
    "a five in a small line": (f"5{SMALL[1:]}\n{SMALL}", [(1, "error-line-symbol"), SMALL]),
    "three sizes": (table(SMALL) + table(A) + table(HEX) + SMALL, [SMALL, A, HEX, SMALL]),
    "blank rows between tables": (",,,,,,,,\n".join([table(A, ",", "")] * 60), [A] * 60),
    "many grids unparted": (table(A) * 50, [A] * 50),
    "a row lost": (
        table(A) + "\n" + without_line(table(B), 4) + "\n" + table(C),
        [A, (11, "error-grid-rows"), C],
    ),
    "a row lost, unparted": (
        table(A) + without_line(table(B), 4) + table(C),
        [A, (10, "error-grid-rows"), C],
    ),
    "a row lost from a band": (without_line(banded(A), 4) + banded(B), [(1, "error-grid-rows"), B]),
    "a row lost, double spaced": (
        (without_line(table(A), 4) + "\n" + table(B)).replace("\n", "\n\n"),
        [(1, "error-grid-rows"), B],
    ),
    "a cell lost, double spaced": (
        (table(A)[1:] + table(B)).replace("\n", "\n\n"),
        [(1, "error-grid-row"), B],
    ),
    "an array cut off": (f"[[1, 0,\n{values(A)}\n", [(1, "error-markup"), A]),
    "records in an array": (f'{{"all": [\n{RECORD},\n{RECORD}]}}', [A, A]),
    "a row too many": (table(A) + A[:9] + "\n\n" + table(B), [(1, "error-grid-rows"), B]),
    "words for a row": (
        table(A).replace(rows(A)[4], "oops") + table(B),
        [(5, "error-grid-row"), B],
    ),
    "a comma too many": (table(A, ",", "").replace(",", ",,", 1), [(1, "error-grid-row")]),
    "two digits in a cell": (table(A, " ").replace(".", "53", 1), [(1, "error-grid-symbol")]),
    "a total row": (f"{A}\nTotal,{SOLVED}\n", [A]),
    "numbers with decimals": (table(A, ",", "0").replace(",", ".00E+00,"), [A]),
    "an error in a cell": (table(A, ",", "0").replace("9", "#N/A", 1), [(1, "error-grid-symbol")]),
    "rounded": (f"{A}\n4.30021E+78,{SOLVED}\n1,23E+80\n", [A, (2, ROUNDED), (3, ROUNDED)]),
    "zeros dropped": (("00" + A[2:].replace(".", "0")).lstrip("0"), [(1, ROUNDED)]),
    "zeros dropped from rows": ("1005\n" + table(A, "", "0")[10:], [(1, ROUNDED)]),
    "1-G": (table(spelled(HEX, "123456789ABCDEFG"), "", "0"), [HEX]),
    "a-p": (table(spelled(HEX, "abcdefghijklmnop"), " "), [HEX]),
    "two alphabets": (table(NO_ZERO), [(1, "error-alphabet")]),
    "a declared alphabet": ("Symbols: 0-F\n" + table(NO_ZERO), [NO_ZERO]),
    "a puzzle line is in 0-F": (NO_ZERO, [NO_ZERO]),
    "rows or puzzles": (ONLY_SMALL, [(1, "error-rows-or-puzzles")]),
    "a declared size": ("Size: 4\n" + ONLY_SMALL, ONLY_SMALL.split()),
    "sixteen small puzzles": (f"{SMALL}\n" * 16, [SMALL] * 16),
    "rows of 81 pencil marks": (pencil_rows(A), [A]),
    "729 pencil marks": (pencil_rows(A).replace("\n", ""), [A]),
    "one such row is a puzzle": ("123456789" * 9, ["123456789" * 9]),
    "a record cut off": (f'{{"solution":\n{RECORD}\n', [(1, "error-markup"), A]),
    "a record without a puzzle": (f'{{"a": 1}}\n{RECORD}', [(1, "error-no-puzzles"), A]),
    "a short puzzle in json": (
        json.dumps([A, B[1:], C], indent=1),
        [A, (3, "error-line-length"), C],
    ),
    "a comma lost in json": (json.dumps(values(A)).replace(",", "", 1), [(1, "error-markup")]),
    "json cut off": (json.dumps(values(A))[:-1], [(1, "error-markup")]),
    "deep json": ("[" * 100, [(1, "error-nesting")]),
    "deep xml": ("<opensudoku>" + "<a>" * 100, [(1, "error-nesting")]),
    "xml cut off": (f"<opensudoku>\n<game data='{A}'/>\n<game data='", [A, (3, "error-markup")]),
    "a comment left open": (
        f"<opensudoku><!-- a\n<game data='{A}'/>\n<!-- b --><game data='{B}'/></opensudoku>",
        [(1, "error-markup"), B],
    ),
    "a band lost": (banded(A)[:62] + banded(B) + banded(C), [(1, "error-grid-rows"), B, C]),
    "a band lost, unparted": (table(A)[:60] + table(B) + table(C), [(1, "error-grid-rows"), B, C]),
    "a clash is no lost band": (banded(A[:72] + A[:9]) + banded(B), [A[:72] + A[:9], B]),
    "no variant in json": (
        json.dumps({"puzzle": A, "regions": BOX_MAP, "cages": [], "diagonal": False}),
        [A],
    ),
    "marks that settle it": (SETTLING, [OPEN]),
    "marks that settle the grid above": (
        f"{table(OPEN)}\n{SETTLING}",
        [OPEN],
    ),
    "marks under a key": (
        json.dumps({"puzzle": OPEN, "candidates": [[int(it)] for it in SOLVED]}),
        [OPEN],
    ),
    "marks in a section": (
        f"[Puzzle]\n{table(OPEN)}[PencilMarks]\n{table(SOLVED, ',')}",
        [OPEN],
    ),
    "lines after an unclosed value": (f'{{"steps": [1,\n2\n{A}\n{B}', [(2, "error-markup"), A, B]),
    "records in an unclosed value": (
        f'[{{"steps": [\n  {RECORD},\n  {RECORD}\n]',
        [(4, "error-markup"), A, A],
    ),
    "marks that settle nothing": (marked(OPEN, lambda at: "123456789"), [OPEN]),
    "annotated marks": (marked(A, beside(SOLVED, "12"), lambda cell: f"a#{cell}*"), [A]),
    "16×16 marks": (HEX_MARKS, [HEX]),
    "16×16 marks in 1-G": (spelled(HEX_MARKS, "123456789ABCDEFG"), [HEX]),
    "a link in a sentence": (f"Stuck (see {LINK}{ZEROS}&d=3), any hints?", [A]),
    "a link before a full stop": (f"Try {LINK}{A}. Or {LINK}{B}", [A, B]),
    "a link in markdown": (f"[{LINK}{A}]({LINK}{A})", [A]),
    "a link in a comment": (f"# From {LINK}{A}\n{A} # {LINK}{A}", [A]),
    "a link as a title": (f"https://example.org/17\n{table(A)}", [A]),
    "a link without clues": ("https://example.org/#/play?seed=cat", [(1, "error-read-seed")]),
    "our own address": (f"#/play?rules=free&puzzle={SMALL}&v=1", [SMALL]),
    "spaces for blanks": (table(A, "", " ") + "\n" + table(B, " ", " "), [A, B]),
    "spaces for blanks, trimmed": (
        "7\n" + "\n".join(map(str.rstrip, table(A, "", " ").splitlines())),
        [A],
    ),
    "spaces for blanks, in bands": (banded(A).replace(".", " "), [A]),
    "spaces for blanks, with empty rows": (table(HOLLOW, "", " "), [HOLLOW]),
    "spaces in a full grid": (banded(SOLVED) + table(SOLVED, " "), [SOLVED, SOLVED]),
    "a slip in the first row": (
        ",,T,,,,,,\n" + table(A, ",", "").split("\n", 1)[1],
        [(1, "error-grid-symbol")],
    ),
    "a short title": ("No,1,,,,,,,\n" + table(A, ",", ""), [A]),
    "unsolved": (json.dumps({"unsolved_grid": values(A), "solved": SOLVED}), [A]),
    "hodoku's library": (f":0000:x:{PLAYED}:123 456::", [A]),
    "a coach's code": (coach_code(givenDigits=ZEROS), [A]),
    "a coach's code, stored": (coach_code(0, givenDigits=ZEROS), [A]),
    "a coach's code, cut off": (coach_code(givenDigits=ZEROS)[:-9], [(1, CODE)]),
    "a coach's code, too big": (coach_code(givenDigits=ZEROS, a="a" * 60_000), [(1, CODE)]),
    "a coach's variant": (
        coach_code(givenDigits=ZEROS, givenConstraints=[{"type": "arrow"}]),
        [(1, VARIANT)],
    ),
    "a packed code, cut off": ("S9B" + "01" * 80, [(1, CODE)]),
    "a saved game of a later version": (saved_game(6, "0"), [(1, CODE)]),
}
for version, notes in enumerate(("1,2,", "12|", "12", "12|3", "12|3|4"), 1):
    CASES[f"a saved game {version}"] = (saved_game(version, notes), [A])
for name, write in WRITERS.items():
    for puzzles in ([A, B], [HOLLOW], [SMALL, OTHER_SMALL], [HEX]):
        CASES[f"{name} {puzzles[0][:12]}"] = ("".join(map(write, puzzles)), puzzles)
