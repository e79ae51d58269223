"""Turns the cells of a puzzle, as they were written, into a clean puzzle line."""

from __future__ import annotations

from ninelives.engine.core.errors import excerpt
from ninelives.engine.formats.reading.characters import DIGITS, LETTERS, capitals, count_of, made_of
from ninelives.engine.formats.reading.found import Finding, refusal

# The sizes with square boxes. The others are read only where none of these fits.
SIZES = (4, 9, 16)
SMALLEST = SIZES[0]
SIZE_OF = {size * size: size for size in SIZES}
OBLONG_SIZES = (6, 12)
OBLONG_SIZE_OF = {size * size: size for size in OBLONG_SIZES}
BLANKS = ".0-_*X?"
OWN = "0-F"
ALPHABETS = {OWN: "0123456789ABCDEF", "1-G": "123456789ABCDEFG", "A-P": "ABCDEFGHIJKLMNOP"}
# A grid with more spare symbols than this holds pencil marks, and not a slip or two.
_MOST_SLIPS = 2
# No row of a grid has a longer run of symbols, so this is a whole puzzle or a damaged one.
LONG_WORD = 24
# It takes more than this share of a puzzle's symbols.
_PUZZLE_SHARE = 0.8
# From so many cells up, a line may be a whole puzzle of Hex.
HALF_A_HEX = 128
_NUMBERS = {str(value): symbol for value, symbol in enumerate("ABCDEFG", 10)}
# How a value of a 12×12 puzzle may be written, and its symbol.
TWELVE = {it: it for it in "123456789ABC"} | {"10": "A", "11": "B", "12": "C"}


def tidy(cell: str) -> str:
    """One spelling for a cell: `5.0` and `05` are 5, and `..` is a dot."""
    cell = capitals(cell)
    if len(cell) < 2:
        return cell
    if cell in ("NULL", "NONE", "NAN", "-1"):
        return ""
    if cell.endswith("E+00") and len(cell) > 4:
        cell = cell[:-4]
    whole, point, fraction = cell.partition(".")
    if point and made_of(whole, DIGITS) and made_of(fraction, "0"):
        return whole
    if len(cell) == 2 and (cell[0] == "0" or cell[0] == cell[1] in BLANKS):
        return cell[1] if cell[1] in DIGITS + BLANKS else cell
    return cell


def are_candidates(cell: str, size: int) -> bool:
    return made_of(cell, DIGITS[1 : size + 1]) and len(set(cell)) == len(cell)


def is_long_puzzle(word: str) -> bool:
    """Whether a word is meant for a puzzle of 9×9 or more, even if it is damaged."""
    if len(word) < LONG_WORD:
        return "+" in word and is_rounded(word)
    word = capitals(word)
    letters = LETTERS[:16] if len(word) > HALF_A_HEX else ""
    return count_of(word, DIGITS + BLANKS + letters) > _PUZZLE_SHARE * len(word) and (
        count_of(word, DIGITS + letters) > 0 or made_of(word, ".")
    )


def are_hex_candidates(cell: str) -> bool:
    return made_of(cell, DIGITS + LETTERS[:16]) and "".join(sorted(set(cell))) == cell


def _masks(cells: list[str], alphabet: str) -> list[int]:
    """A cell that holds no candidates allows every value."""
    return [
        sum([1 << alphabet.index(it) for it in cell]) if made_of(cell, alphabet) else -1
        for cell in cells
    ]


class Decoder:
    """Remembers what a text has said, or shown, about its 16×16 alphabet."""

    def __init__(self) -> None:
        self.declared: str | None = None
        self._shown: set[str] = set()

    def decode(self, cells: list[str], lines: list[int]) -> Finding:
        """`cells` are tidy. `lines` has the line of each row, or just one for a puzzle line."""
        size = SIZE_OF.get(len(cells)) or OBLONG_SIZE_OF[len(cells)]
        used = set(cells)
        marks = [mark for mark in BLANKS if mark in used and mark != "0"]
        # Beside dots or zeros, an X or a dash is more likely a slip than an empty cell.
        if size < 16 and "0" in used:
            marks = ["."]
        meaning = {"": ".", ".": ".", marks[0] if marks else "": "."}
        pencilled = ""  # the alphabet, if the cells are pencil marks
        if size == 12:
            meaning.update(TWELVE)
            meaning["0"] = "."
        elif size < 16:
            spare = sum(map(len, cells)) - len(cells)
            is_pencilled = not marks and "" not in used and spare > _MOST_SLIPS
            pencilled = DIGITS[1 : size + 1] if is_pencilled else ""
            for cell in used:
                if are_candidates(cell, size) and (len(cell) == 1 or is_pencilled):
                    meaning[cell] = cell if len(cell) == 1 else "."
                # SudoCue's mark for a value that the player placed.
                elif cell[:1] == "U" and len(cell) == 2 and are_candidates(cell[1], size):
                    meaning[cell] = "."
            meaning["0"] = "."
        elif not marks and _are_hex_marks(cells):
            names = self._alphabets(list("".join(cells)), False, False)
            if len(names) > 1:
                return refusal(lines[0], "error-alphabet", first=names[0], second=names[1])
            pencilled = ALPHABETS[names[0]]
            meaning.update({cell: "." for cell in used if made_of(cell, pencilled)})
            meaning.update(zip(pencilled, ALPHABETS[OWN]))
        else:
            numbered = not used & set(ALPHABETS["A-P"])
            symbols = [_NUMBERS.get(cell, cell) for cell in cells] if numbered else cells
            zero_is_blank = not marks and "" not in used
            names = self._alphabets(symbols, zero_is_blank, len(lines) == 1 and marks == ["."])
            if len(names) > 1:
                return refusal(lines[0], "error-alphabet", first=names[0], second=names[1])
            if zero_is_blank:
                meaning["0"] = "."
            meaning.update(zip(ALPHABETS[names[0]], ALPHABETS[OWN]))
            if numbered:
                meaning.update({key: meaning[it] for key, it in _NUMBERS.items() if it in meaning})
        for index, cell in enumerate(cells):
            if cell not in meaning:
                return _stranger(cell, index, size, lines)
        found = Finding(lines[0], "".join([meaning[cell] for cell in cells]))
        if pencilled:
            found.marks = _masks(cells, pencilled)
        return found

    def _alphabets(self, symbols: list[str], zero_is_blank: bool, is_own_line: bool) -> list[str]:
        """The alphabets that fit best. More than one means that the text does not say."""
        if self.declared:
            return [self.declared]
        names = sorted(ALPHABETS)
        if zero_is_blank and symbols.count("0") > len(ALPHABETS[OWN]):
            names.remove(OWN)
            symbols = [symbol for symbol in symbols if symbol != "0"]
        fits = [sum([symbols.count(symbol) for symbol in ALPHABETS[name]]) for name in names]
        best = [name for name, fit in zip(names, fits) if fit == max(fits)]
        if len(best) == 1:
            self._shown.add(best[0])
        elif len(self._shown) == 1 and self._shown & set(best):
            return list(self._shown)
        elif not max(fits) or (is_own_line and best[0] == OWN and len(self._shown) < 2):
            return best[:1]
        return best


def _are_hex_marks(cells: list[str]) -> bool:
    if sum(map(len, cells)) - len(cells) <= _MOST_SLIPS or not all(cells):
        return False
    # Numbers up to 16 have two digits too, but no letters beside them.
    return count_of("".join(cells), LETTERS) >= len(ALPHABETS[OWN])


def _stranger(cell: str, index: int, size: int, lines: list[int]) -> Finding:
    if len(lines) == 1:
        given = excerpt(cell)
        return refusal(lines[0], "error-line-symbol", given=given, position=index + 1, size=size)
    return refusal(lines[index // size], "error-grid-symbol", given=excerpt(cell), size=size)


def wrong_length(line: int, text: str, length: int) -> Finding:
    """The problem with something that should have been a whole puzzle."""
    if is_rounded(text) or (lacks_zeros(text, 81) and "0" in text):
        return refusal(line, "error-spreadsheet", given=excerpt(text))
    return refusal(line, "error-line-length", length=length)


def is_rounded(word: str) -> bool:
    """Whether it is a spreadsheet's rendering of a long number, such as 1.23E+80."""
    digits, _, exponent = capitals(word).partition("E+")
    return made_of(digits, DIGITS + ".,") and made_of(exponent.lstrip("0"), DIGITS)


def lacks_zeros(word: str, length: int) -> bool:
    return made_of(word, DIGITS) and len(word) < length and (word == "0" or word[0] != "0")
