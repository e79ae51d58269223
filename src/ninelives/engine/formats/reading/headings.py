"""A variant that is named apart from its puzzles: on a line above them, or in a table's column."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.formats.reading.characters import DIGITS, capitals, made_of, words_of
from ninelives.engine.formats.reading.found import Finding
from ninelives.engine.formats.reading.rows import QUOTES, SEPARATORS
from ninelives.engine.formats.reading.symbols import is_long_puzzle
from ninelives.engine.formats.reading.variants import with_fields
from ninelives.engine.formats.variants.fields import variants_named

if TYPE_CHECKING:
    from ninelives.engine.formats.reading.foreign import ReadWord


def heading(line: int, text: str, read_word: ReadWord) -> Finding:
    """`Variant: NAME`, perhaps with a board's code after it, or with its one puzzle."""
    words = words_of(text.partition(":")[2], SEPARATORS + QUOTES)
    for word in words:
        if is_long_puzzle(word) and ("." in word or (len(word) == 81 and made_of(word, DIGITS))):
            name = " ".join([it for it in words if it != word])
            return with_fields(read_word(line, word), {"variant": name})
    has_code = len(words) > 1 and len(words[-1]) > len("9x9") and words[-1][-1] in DIGITS
    code = words.pop() if has_code else None
    found = Finding(line, None)
    found.heading = {"variant": " ".join(words), "board_code": code}
    return found


class VariantColumn:
    def __init__(self) -> None:
        self._header: list[str] = []
        self._separator = ""

    def notice(self, title: str) -> None:
        """A line of words may be a header."""
        title = capitals(title)
        for separator in SEPARATORS + "|" if "VARIANT" in title else "":
            fields = _fields(title, separator)
            if len(fields) > 1 and "VARIANT" in fields:
                self._header, self._separator = fields, separator

    def applied(self, text: str, finds: list[Finding]) -> list[Finding]:
        if not self._header:
            return finds
        fields = _fields(text, self._separator)
        if len(fields) == len(self._header):
            variant = fields[self._header.index("VARIANT")]
        else:
            variant = "+".join([name for field in fields for name in variants_named(field)[0]])
        return [with_fields(it, {"variant": variant, "regions": _regions(it)}) for it in finds]


def _regions(found: Finding) -> list[int] | None:
    return found.board.definition.get("regions") if found.board else None


def _fields(text: str, separator: str) -> list[str]:
    return [field.strip(" " + QUOTES) for field in text.split(separator)]
