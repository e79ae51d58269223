"""Character tests that agree on both interpreters, of which only CPython knows Unicode."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

DIGITS = "0123456789"
LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_ORDINARY = "".join(map(chr, range(32, 127))) + "\t"
_KNOWS_UNICODE = "é".upper() != "é"
_PARTS_AT_ONCE = 256
_FULL_WIDTH_SHIFT = 0xFEE0
_PLAIN_FORMS = (
    ("", "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a\r\n"),
    (" ", "\x0b\x0c\x1c\x1d\x1e\x1f\x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000"),
    ("|", "¦│┃║┆┊╎"),
    (".", "·•∙⋅・。□"),
    ("...", "…"),
    ("-", "\u2010\u2011\u2013\u2014\u2212"),
    (",", "、"),
    ("'", "\u2018’“”„"),
)
_PLAIN = {symbol: form for form, symbols in _PLAIN_FORMS for symbol in symbols}


def plain(line: str) -> str:
    """The line with ASCII in place of what word processors and other keyboards put for it."""
    if line.strip(_ORDINARY):
        for symbol in set(line):
            if not " " <= symbol <= "~":
                line = line.replace(symbol, _plain_symbol(symbol))
    return line


def _plain_symbol(symbol: str) -> str:
    code = ord(symbol)
    if symbol in _PLAIN:
        return _PLAIN[symbol]
    if 0xFF01 <= code <= 0xFF5E:
        return chr(code - _FULL_WIDTH_SHIFT)
    if 0x2000 <= code <= 0x200A:
        return " "
    return "+" if 0x2500 <= code <= 0x257F else symbol


def capitals(text: str) -> str:
    if not _KNOWS_UNICODE or text.isascii():
        return text.upper()
    return "".join([symbol.upper() if symbol <= "~" else symbol for symbol in text])


def made_of(text: str, symbols: str) -> bool:
    """Whether the text has some of these ASCII symbols, and nothing else."""
    return bool(text) and not text.strip(symbols)


def count_of(text: str, symbols: str) -> int:
    return sum([text.count(symbol) for symbol in symbols])


def words_of(text: str, separators: str) -> list[str]:
    for separator in separators:
        text = text.replace(separator, " ")
    return text.split()


def parts_of(text: str, separator: str) -> Iterator[str]:
    """Like `split`, a few at a time: MicroPython takes seconds to make thousands in one go."""
    while True:
        parts = text.split(separator, _PARTS_AT_ONCE)
        yield from parts[:_PARTS_AT_ONCE]
        if len(parts) <= _PARTS_AT_ONCE:
            return
        text = parts[-1]
