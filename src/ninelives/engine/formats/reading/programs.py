"""Positions as other programs pack them. Only the clues are the puzzle, not the play so far."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ninelives.engine.core.errors import excerpt
from ninelives.engine.formats.reading.characters import DIGITS, LETTERS, capitals, made_of
from ninelives.engine.formats.reading.found import Finding, refusal
from ninelives.engine.formats.reading.symbols import Decoder, wrong_length
from ninelives.engine.formats.reading.variants import with_fields
from ninelives.engine.formats.variants.other_rules import names_of
from ninelives.engine.formats.variants.parts import lacking

if TYPE_CHECKING:
    from collections.abc import Generator

UNPACKED_LIMIT = 50_000
_BASE_36 = DIGITS + LETTERS
_ALL_MARKS = 511
_SHORTEST_CODE = 40
_COACH_START = "SCV7_32_"
_OPENSUDOKU_FIELDS = {"1": 3, "2": 3, "3": 3, "4": 4, "5": 5}


def is_packed(word: str) -> bool:
    start = capitals(word[:4])
    is_coach = start[:3] == "SCV" and made_of(start[3:], DIGITS)
    return len(word) >= _SHORTEST_CODE and (is_coach or start[:3] == "S9B")


def unpack(line: int, word: str) -> Generator[int, None, Finding]:
    word = capitals(word.rstrip("."))
    is_wiki = word.startswith("S9B")
    try:
        return _sudokuwiki(line, word[3:]) if is_wiki else (yield from _coach(line, word))
    except ValueError:
        return refusal(line, "error-read-code", program="SudokuWiki" if is_wiki else "sudoku.coach")


def _sudokuwiki(line: int, code: str) -> Finding:
    """Two base-36 digits a cell: a clue, 9 more for a placed digit, or 18 more than the marks."""
    if len(code) != 2 * 81 or not made_of(code, _BASE_36):
        raise ValueError
    numbers = [int(code[at : at + 2], 36) for at in range(0, len(code), 2)]
    if max(numbers) > 18 + _ALL_MARKS:
        raise ValueError
    found = Finding(line, "".join([str(it) if 0 < it <= 9 else "." for it in numbers]))
    found.marks = [it - 18 if it > 18 else _ALL_MARKS for it in numbers]
    return found


def _coach(line: int, word: str) -> Generator[int, None, Finding]:
    from ninelives.engine.formats.reading.inflate import inflate

    code = word[len(_COACH_START) :]
    if not word.startswith(_COACH_START) or not made_of(code, _BASE_36[:32]):
        raise ValueError
    if len(code) > UNPACKED_LIMIT:
        raise ValueError
    data = bytearray()
    for at in range(0, len(code), 8):
        number = int((code[at : at + 8] + "0000000")[:8], 32)
        data.extend(number.to_bytes(5, "big"))
        yield 8
    text = (yield from inflate(bytes(data[: len(code) * 5 // 8]), UNPACKED_LIMIT)).decode()
    try:
        state = json.loads(text)
    except RuntimeError:  # Nested too deeply.
        state = None
    if not isinstance(state, dict):
        raise ValueError
    constraints = state.get("givenConstraints") or []
    if not isinstance(constraints, list) or not all(isinstance(it, dict) for it in constraints):
        raise ValueError
    if constraints:
        return Finding(
            line, None, lacking(names_of([excerpt(it.get("type")) for it in constraints]))
        )
    clues = state.get("givenDigits")
    if not isinstance(clues, str) or len(clues) not in (16, 36, 81, 144, 256):
        raise ValueError
    decoder = Decoder()
    decoder.declared = "1-G"
    found = decoder.decode(list(capitals(clues)), [line])
    return with_fields(found, {"regions": state.get("regions")})


def hodoku(line: int, text: str) -> Finding | None:
    """A grid with `+` before each placed digit, or with struck candidates after a colon."""
    fields = [field.strip() for field in text.split(":", 8)]
    for at, field in enumerate(fields):
        grid = (field.split() or [""])[0]
        if len(grid) < 81 or not made_of(grid, DIGITS + ".+"):
            continue
        struck = fields[at + 1].split() if at + 1 < len(fields) else []
        if not all(len(it) == 3 and made_of(it, DIGITS[1:]) for it in struck):
            struck = []
        first, *placed = grid.split("+")
        if not (placed or struck) or not all(made_of(it[:1], DIGITS[1:]) for it in placed):
            return None
        clues = (first + "".join(["." + it[1:] for it in placed])).replace("0", ".")
        if len(clues) != 81:
            return wrong_length(line, clues, len(clues)) if placed else None
        found = Finding(line, clues)
        if struck:
            found.marks = [_ALL_MARKS] * 81
            for triple in struck:
                value, row, column = [int(digit) - 1 for digit in triple]
                found.marks[9 * row + column] &= ~(1 << value)
        return found
    return None


def opensudoku(line: int, data: str) -> Finding:
    """`version: N`, then each cell's fields: first its value, and last 0 for a clue."""
    for line_break in ("&#10;", "&#13;", "&#XA;", "&#XD;", "\\N"):
        data = capitals(data).replace(line_break, " ")
    words = data.partition(":")[2].split()
    count = _OPENSUDOKU_FIELDS.get(words[0], 0) if words else 0
    fields = [field for field in "".join(words[1:]).split("|") if field]
    if count and len(fields) == 81 * count:
        cells = [(fields[at], fields[at + count - 1]) for at in range(0, len(fields), count)]
        if all(len(value) == 1 and value in DIGITS and it in ("0", "1") for value, it in cells):
            clues = "".join([value if editable == "0" else "0" for value, editable in cells])
            return Finding(line, clues.replace("0", "."))
    return refusal(line, "error-read-code", program="OpenSudoku")
