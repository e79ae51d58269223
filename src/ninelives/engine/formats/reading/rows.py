"""Splits one line of a grid into cells, whatever stands between them."""

from __future__ import annotations

from ninelives.engine.formats.reading.characters import (
    DIGITS,
    LETTERS,
    capitals,
    count_of,
    made_of,
    words_of,
)
from ninelives.engine.formats.reading.symbols import (
    BLANKS,
    HALF_A_HEX,
    SIZES,
    SMALLEST,
    TWELVE,
    are_candidates,
    tidy,
)

SEPARATORS = ";,\t"
QUOTES = "\"'"
_WORD_STARTS = DIGITS + LETTERS + LETTERS.lower()
_HEX_SYMBOLS = DIGITS + LETTERS[:16] + BLANKS
# A line with this share of digits and blanks is a row, perhaps a mistyped one.
_ROW_SHARE = 0.75
# So many cells may be a mistyped row of Hex.
HEX_ROW = range(15, 21)
_LONGEST_MOVE = 7  # characters, in a file of Simple Sudoku
# A cell has two characters at most, as in 16. Anything longer is candidates, or several cells.
LONGEST_CELL = 2
# Between the bars of a row with few of them, anything this wide is a box and not a cell.
_NARROWEST_BOX = 7


class Row:
    """The tidy cells of a line. An empty field of a table is an empty string."""

    def __init__(self, line: int, cells: list[str], text: str = "") -> None:
        self.line = line
        self.cells = cells
        self.text = text
        self.filled = [cell for cell in cells if cell]
        # The size that the row speaks for: it may have a label or spare separators.
        self.size = 0
        for size in SIZES:
            if size <= len(cells) and len(self.filled) <= size + 1:
                self.size = size
        # A row of nothing but this mark may be a rule or a spreadsheet's blank line instead.
        marks = set(self.filled) or {""}
        self.hollow = marks.pop() if len(marks) == 1 and marks & {"", "-", "_", "*"} else None

    def is_plausible(self) -> bool:
        """Whether this is a row, perhaps a mistyped one, rather than words."""
        text = "".join(self.filled)
        # Simple Sudoku saves the player's moves below the grid.
        if (
            text[:1] in ("I", "E")
            and len(self.cells) == len(text) <= _LONGEST_MOVE
            and made_of(text[1:], DIGITS)
        ):
            return False
        if count_of(text, DIGITS + BLANKS) >= _ROW_SHARE * len(text):
            return True
        if len(self.cells) in SIZES and len(self.filled) < len(self.cells) and self._has_slips():
            return True
        if len(self.cells) == 12 and count_of(text, DIGITS + ".") > 0:
            return all(cell in TWELVE or cell in BLANKS for cell in self.filled)
        if len(self.cells) not in HEX_ROW and len(self.cells) < HALF_A_HEX:
            return False
        if count_of(text, _HEX_SYMBOLS) < len(text) - 1:
            return False
        return count_of(text, DIGITS + ".-_*") > 1 or len(set(self.filled)) == len(self.filled)

    def _has_slips(self) -> bool:
        """In a sparse row of a table, a slip or two can outnumber the clues."""
        slips = [cell for cell in self.filled if not made_of(cell, DIGITS + BLANKS)]
        is_titled = self.cells[0] in slips and (len(self.filled) == 1 or len(self.cells[0]) > 1)
        return len(slips) <= 2 and all(len(it) <= LONGEST_CELL for it in slips) and not is_titled


def is_rule(text: str) -> bool:
    """Whether the line is a border. Nine dashes are left open: they could be an empty row."""
    if made_of(text[:1], _WORD_STARTS):
        return False
    marks = "".join(words_of(text, ",;|!" + QUOTES))
    if not made_of(marks, "+-=*_.:~#`/\\") or _bare_fields(text):
        return False
    if count_of(marks, "+=:~#`") or (len(set(marks)) > 1 and "--" in marks):
        return True
    has_columns = "---" in text and max(text.count(bar) for bar in "|,;\t") >= SMALLEST
    if has_columns and len(marks) > max(SIZES):
        return True
    return "." not in marks and len(marks) not in SIZES


def split_row(line: int, text: str) -> Row:
    for quote in QUOTES:
        text = text.replace("=" + quote, "").replace(quote, "")
    return Row(line, _cells(text), text.strip(" \t,;"))


def _bare_fields(text: str) -> list[str]:
    """A row with bars or colons only between its cells, so that one at an end is no border."""
    for separator in "|:":
        fields = text.strip(" ").split(separator)
        if len(fields) in SIZES and max(map(len, fields)) <= len(str(len(fields))):
            return [field.strip() for field in fields]
    return []


def _cells(text: str) -> list[str]:
    fields = _bare_fields(text)
    if fields:
        return list(map(tidy, fields))
    for separator in SEPARATORS:
        if separator in text:
            fields = [field.strip() for field in text.split(separator)]
            if _are_single(fields) and "|" not in text.replace(separator, ""):
                return list(map(tidy, fields))
            text = text.replace(separator, " ")
    text = text.replace("!", "|").strip()
    if "|" in text:
        parts = text.split("|")
        parts = parts[0 if parts[0] else 1 : None if parts[-1] else -1]
        fields = [part.strip() for part in parts]
        if _are_single(fields) and (len(parts) > SMALLEST or max(map(len, parts)) < _NARROWEST_BOX):
            return list(map(tidy, fields))
        placed = _by_position(parts)
        if placed:
            return list(map(tidy, placed))
    words = words_of(text, "|[]()" if text[:1] in "[(" else "|")
    if len(words) > 1 and _is_label(words[0], "".join(words[1:])):
        words.pop(0)
    if len(words) >= SMALLEST and _are_cells(words):
        return list(map(tidy, words))
    return list(capitals("".join(words)))


def _are_single(fields: list[str]) -> bool:
    """Whether each field of a table holds one cell, not a box or a whole row."""
    filled = [field for field in fields if field]
    unlabelled = fields[1:] if len(fields) > SMALLEST else fields
    if len(fields) < SMALLEST or any(len(field.split()) > 1 for field in unlabelled):
        return False
    if len(filled) == 1:
        return len(tidy(filled[0])) <= LONGEST_CELL
    return not filled or _are_cells(filled)


def _are_cells(words: list[str]) -> bool:
    long = [tidy(word) for word in words if len(word) > LONGEST_CELL]
    long = [word for word in long if len(word) > LONGEST_CELL]
    if len(long) < 2 and len(words) != len(long) + 1:
        return True
    if len(long) == len(words) and len(set(map(len, long))) == 1:
        return False
    return all(are_candidates(word, 9) for word in long)


def _is_label(word: str, rest: str) -> bool:
    if not made_of(capitals(word[:-1]).lstrip("R"), DIGITS):
        return False
    return word[-1] in ":)" or (word[-1] == "." and len(rest) in SIZES)


def _by_position(boxes: list[str]) -> list[str]:
    """The cells of a ruled row in which an empty cell is a space, or nothing if it is not one."""
    count, width = len(boxes), len(boxes[0]) if boxes else 0
    if count * count not in SIZES or width < count or set(map(len, boxes)) != {width}:
        return []
    if count_of("".join(boxes), BLANKS.replace("0", "") + "x" if count == 4 else BLANKS + "x"):
        return []
    cells = []
    for box in boxes:
        words = box.split()
        if width == count:
            cells += [symbol.strip() for symbol in box]
            continue
        if any(len(word) > (LONGEST_CELL if count == 4 else 1) for word in words):
            return []
        placed, end = [""] * count, 0
        for word in words:
            end = box.index(word, end) + len(word)
            placed[(end - 1) * count // width] = word
        if [word for word in placed if word] != words:
            return []
        cells += placed
    return cells
