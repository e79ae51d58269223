"""Plain text and tables: tells puzzle lines, rows of grids, titles and comments apart."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.characters import (
    DIGITS,
    capitals,
    count_of,
    made_of,
    words_of,
)
from ninelives.engine.formats.reading.comments import is_serial, those, without_comment
from ninelives.engine.formats.reading.foreign import (
    LONGEST_LINKED_LINE,
    forms_in,
    in_link,
    in_words,
)
from ninelives.engine.formats.reading.found import Finding
from ninelives.engine.formats.reading.grids import Grids
from ninelives.engine.formats.reading.headings import VariantColumn, heading
from ninelives.engine.formats.reading.links import OWN_ADDRESS, has_link, links_apart
from ninelives.engine.formats.reading.maps import lettered_row
from ninelives.engine.formats.reading.marks import masks_of, pencilled_row
from ninelives.engine.formats.reading.oblongs import Oblongs
from ninelives.engine.formats.reading.packed_links import barren_link, host_refusal
from ninelives.engine.formats.reading.rows import (
    QUOTES,
    SEPARATORS,
    Row,
    is_rule,
    split_row,
)
from ninelives.engine.formats.reading.symbols import (
    ALPHABETS,
    BLANKS,
    HALF_A_HEX,
    LONG_WORD,
    OBLONG_SIZE_OF,
    OBLONG_SIZES,
    SIZE_OF,
    SIZES,
    SMALLEST,
    Decoder,
    is_long_puzzle,
    is_rounded,
    wrong_length,
)
from ninelives.engine.formats.reading.variants import variant_in_prose

if TYPE_CHECKING:
    from collections.abc import Generator

    from ninelives.engine.formats.reading.found import Effort

_AROUND_WORDS = "|:=`()[]" + QUOTES
_NUMBERED_ALPHABETS = {"0-15": "0-F", "1-16": "1-G"}
# These sections of a SadMan file hold the play so far.
_PASSED_OVER = ("[STATE]", "[PENCILMARKS]", "[COLOURS]", "[COLORS]", "[SOLUTION]")
_HEADINGS = "PUZZLE SUDOKU GRID LEVEL EASY MEDIUM HARD EXPERT EXTREME SOURCE TOTAL END"
# Beside a good puzzle, a damaged one has at least so many blanks and is at most so many cells off.
_FEWEST_BLANKS = 3
_MOST_CELLS_OFF = 8
_LONGEST_SERIAL_END = 2  # characters, as in "12.)"
# Even 256 cells in a spreadsheet's longest notation take fewer.
_MOST_SYMBOLS = 8192
_TITLES_REMEMBERED = 20
_PENCILLED_ROW = 9 * 9  # a place for each candidate of each cell
_PENCILLED_GRID = 9 * _PENCILLED_ROW


class Text:
    """Takes lines one by one, and adds their puzzles to `found` as soon as each is certain."""

    def __init__(self, decoder: Decoder, found: list[Finding]) -> None:
        self.barren_link: Finding | None = None  # why the first link without a puzzle has none
        self._decoder = decoder
        self._found = found
        self._grids = Grids(decoder, found)
        self._rows = Oblongs(decoder, found, self._grids)
        self._separator = ";"
        self._number = 0  # the latest that stood on a line of its own
        self._lines_to_pass = 0
        self._marks: list[str] | None = None  # the fields so far of a section of pencil marks
        self._column = VariantColumn()
        self._in_lettered_map = False
        self._after_rule = False
        self._in_list = False  # of puzzle lines, where words are a damaged entry
        self._titles: set[str] = set()

    def close(self) -> Effort:
        yield from self._rows.close()

    def add(self, line: int, text: str) -> Effort:
        if len(text) == 81 and made_of(text, DIGITS + ".") and not _pencil_cells(text):
            yield from self._add_whole([Finding(line, text.replace("0", "."))])
            return
        if not text.strip(" "):
            yield from self._rows.gap()
            return
        bare = capitals(text.strip(" \t,;" + QUOTES))
        if (yield from self._obeys(line, text.strip(" " + QUOTES), bare)):
            return
        self._note_mention(line, bare)
        if not self._lines_to_pass and (yield from self._add_special(line, text)):
            self._after_rule = False
            return
        if "#" in text or "//" in text:
            text = yield from without_comment(text)
        text = text.replace(self._separator, ";")
        if not text.strip(" "):
            self._lines_to_pass = 0
            yield from self._rows.gap()
        elif self._lines_to_pass:
            self._lines_to_pass -= 1
            self._add_marks(line, text)
        elif is_rule(text):
            if self._after_rule:
                yield from self._rows.gap()
            self._after_rule = True
        else:
            self._after_rule = False
            yield from self._add_content(line, text, bare)

    def _note_mention(self, line: int, bare: str) -> None:
        if variant := "" if has_link(bare.lower()) else variant_in_prose(bare):
            found = Finding(line, None)
            found.mention = variant
            self._found.append(found)

    def _add_special(self, line: int, text: str) -> Generator[int, None, bool]:
        """Take a line in which `#` or `//` starts no comment, if it is one."""
        forms = yield from forms_in(line, text)
        if forms:
            yield from self._add_whole(forms)
            return True
        lettered = lettered_row(text, not self._in_lettered_map) if len(text) < HALF_A_HEX else ""
        self._in_lettered_map = bool(lettered) or (self._in_lettered_map and is_rule(text))
        cells = list(lettered) or pencilled_row(text)
        if cells:
            yield from self._rows.add(Row(line, cells, text.strip()))
            self._in_list = False
            return True
        if not has_link(text) or len(text) > LONGEST_LINKED_LINE:
            return False
        links, others = links_apart(text)
        if (yield from those(others, is_long_puzzle)):
            return False
        found, seen = [], set()
        for link in links:
            each = (yield from in_link(line, link, self.word)) or host_refusal(line, link)
            yield len(link)
            # Markdown and HTML often show a link as its own text.
            if each and (each.puzzle or link) not in seen:
                seen.add(each.puzzle or link)
                found.append(each)
        if links and not found:
            barren = barren_link(line, links[0])
            self.barren_link = self.barren_link or barren
            found = [barren] if self._in_list and OWN_ADDRESS in text else []
        if found:
            yield from self._add_whole(found)
            self._in_list = not others
        return bool(found)

    def _add_marks(self, line: int, text: str) -> None:
        """A row of SadMan's `[PencilMarks]`, which belong to the puzzle above."""
        if self._marks is not None:
            self._marks += text.split(";" if ";" in text else ",")[: self._grids.last_size]
            if not self._lines_to_pass:
                found = Finding(line, None)
                found.marks = masks_of(self._marks, self._grids.last_size**2)
                found.repeats_last = True
                self._found += [found] if found.marks else []

    def _obeys(self, line: int, text: str, bare: str) -> Generator[int, None, bool]:
        """Act on a line that says how to read the following ones, if it is one."""
        words = words_of(bare, "#:=") if "SIZE" in bare or "SYMBOLS" in bare else []
        if bare.startswith("SEP=") and len(text) > 4:
            self._separator = text[4]
        elif len(words) == 2 and words[0] == "SIZE" and words[1] in map(str, SIZES + OBLONG_SIZES):
            yield from self.close()
            self._grids.declared_size = int(words[1])
        elif len(words) == 2 and words[0] == "SYMBOLS":
            yield from self.close()
            name = _NUMBERED_ALPHABETS.get(words[1], words[1])
            self._decoder.declared = name if name in ALPHABETS else None
        elif bare in _PASSED_OVER or bare == "[PUZZLE]":
            yield from self.close()
            self._lines_to_pass = self._grids.last_size if bare in _PASSED_OVER else 0
            self._marks = [] if bare == "[PENCILMARKS]" else None
        elif bare.startswith("VARIANT:"):
            yield from self.close()
            self._found.append(heading(line, text, self.word))
        else:
            return False
        return True

    def _add_content(self, line: int, text: str, bare: str) -> Effort:
        digits = bare.rstrip(".:)")
        if is_serial(digits) and len(bare) - len(digits) <= _LONGEST_SERIAL_END:
            is_next, self._number = int(digits) == self._number + 1, int(digits)
            if is_next and self._in_list:
                return
        words = words_of(text, SEPARATORS + _AROUND_WORDS)
        if words and capitals(words[0]) in ("TOTAL", "SUM"):
            return
        foreign = (yield from in_words(line, text, words, self.word)) if words else []
        if foreign:
            yield from self._add_whole(self._column.applied(text, foreign))
            return
        long = yield from those(words, is_long_puzzle)
        marks = _pencil_cells(long[0]) if len(long) == 1 else []
        if marks:
            yield from self.add_row(Row(line, marks, long[0]))
            return
        short = yield from those(words, _is_short_puzzle)
        if len(short) == 16:
            long = ["".join(short)]
        if len(short) == 1 and (not long or is_rounded(long[0])):
            yield from self.add_row(_row(line, short[0]))
        elif long or short:
            found = yield from self._best_of(line, long or short)
            yield from self._add_whole(self._column.applied(text, found))
        elif sum(map(len, words)) > _MOST_SYMBOLS:
            yield from self._add_flood(line, text, bare)
        else:
            row = split_row(line, text)
            if row.is_plausible() and not (self._in_list and 0 < len(row.filled) < SMALLEST):
                yield from self.add_row(row)
            else:
                self._column.notice(text)
                yield from self._add_words(row, bare)

    def _add_flood(self, line: int, text: str, bare: str) -> Effort:
        """A line far too full for a row is not split into cells, which would take seconds."""
        row = Row(line, list(text.strip()[:HALF_A_HEX].replace(" ", "")), text.strip(" \t,;"))
        yield from self._rows.settle()
        if row.is_plausible() and not self._grids.is_open():
            yield from self._add_whole([wrong_length(line, row.text, len(row.text))])
        else:
            yield from self._add_words(row, bare[:HALF_A_HEX])

    def add_row(self, row: Row) -> Effort:
        cells = row.cells
        for count in SIZE_OF:
            if len(row.filled) == count and (count > 16 or row.size == 16):
                cells = row.filled
        if len(row.filled) > LONG_WORD:
            yield from self._rows.settle()
        is_small = len(cells) == 16 and row.hollow is None and self._is_small_puzzle(cells)
        if is_small or (len(cells) in (81, 256) and row.filled):
            yield from self._add_whole([self._decoder.decode(cells, [row.line])])
        elif len(row.filled) > LONG_WORD and not self._grids.is_open():
            yield from self._add_whole([self._whole(row.line, row.text, cells)])
        else:
            self._in_list = self._in_list and (not row.size or row.hollow is not None)
            yield from self._rows.add(row)

    def _is_small_puzzle(self, cells: list[str]) -> bool:
        """Sixteen symbols are no row of a 16×16 grid if they keep to 1-4 and repeat some."""
        if self._grids.declared_size in (4, 16):
            return self._grids.declared_size == 4
        clues = [cell for cell in cells if cell not in BLANKS]
        small = [cell for cell in clues if cell in ("1", "2", "3", "4")]
        return len(set(small)) < len(small) >= len(clues) - 1

    def _add_whole(self, found: list[Finding]) -> Effort:
        yield from self.close()
        self._found.extend(found)
        self._in_list = True

    def _add_words(self, row: Row, bare: str) -> Effort:
        """Words are a title, unless they stand where a row or a puzzle line should."""
        yield from self._rows.settle()
        shape = "".join(words_of(bare, DIGITS))
        first = (words_of(bare, DIGITS + ":,;.-*[]#") or [""])[0]
        is_heading = shape in self._titles or first in _HEADINGS.split() or bare.endswith(":")
        if not is_heading and self._grids.is_open():
            row.size = 0
            yield from self._rows.add(row)
            return
        yield from self.close()
        if self._in_list and not is_heading:
            self._found.append(wrong_length(row.line, row.text, len(row.text)))
        elif len(self._titles) < _TITLES_REMEMBERED:
            self._titles.add(shape)

    def _best_of(self, line: int, words: list[str]) -> Generator[int, None, list[Finding]]:
        """A line's puzzles. Solutions and identifiers beside a puzzle are passed over."""
        # Beside a puzzle with square boxes, 36 digits are an identifier.
        if any(len(word) in SIZE_OF for word in words):
            words = [word for word in words if len(word) not in OBLONG_SIZE_OF]
        found = []
        for word in words:
            found.append(self.word(line, word))
            yield len(word)
        lengths = [len(each.puzzle) for each in found if each.puzzle and "." in each.puzzle]
        if not lengths:
            return ([each for each in found if each.problem] or found)[:1]
        return [
            each
            for each, word in zip(found, words)
            if "." in (each.puzzle or "") or (each.problem and _is_damaged_twin(word, lengths[0]))
        ]

    def word(self, line: int, word: str) -> Finding:
        """A puzzle line, with nothing around it."""
        # Where zeros are the empty cells, a last dot ends a sentence.
        if word.find(".") == 81 == len(word) - 1 and "0" in word:
            word = word[:-1]
        cells = _pencil_cells(word) if len(word) == _PENCILLED_GRID else list(capitals(word))
        if len(cells) in SIZE_OF:
            return self._decoder.decode(cells, [line])
        return self._whole(line, word, cells or list(word))

    def _whole(self, line: int, text: str, cells: list[str]) -> Finding:
        """Cells that should be a puzzle, and are too many or too few for one with square boxes."""
        if len(cells) in OBLONG_SIZE_OF:
            return self._decoder.decode(cells, [line])
        return wrong_length(line, text, len(cells))


def _is_short_puzzle(word: str) -> bool:
    return len(word) == 16 and _row(0, word).is_plausible()


def _is_damaged_twin(word: str, length: int) -> bool:
    return count_of(word, ".0") >= _FEWEST_BLANKS and abs(len(word) - length) <= _MOST_CELLS_OFF


def _row(line: int, word: str) -> Row:
    return Row(line, list(capitals(word)), word)


def _pencil_cells(word: str) -> list[str]:
    """The cells of a row that has nine places for each, one for each candidate; or else none."""
    if len(word) not in (_PENCILLED_ROW, _PENCILLED_GRID):
        return []
    cells = []
    for start in range(0, len(word), 9):
        places = zip(word[start : start + 9], "123456789")
        cells.append("".join([a if a == b else "?" for a, b in places if a not in ".0"]))
        if not cells[-1] or "?" in cells[-1]:
            return []
    return cells
