"""What goes into a booklet."""

from enum import StrEnum
from math import isqrt
from pathlib import Path
from typing import NamedTuple

PUZZLE_LIMIT = 1000
TITLE_LIMIT = 80


class BookletError(ValueError):
    """A booklet cannot be made as asked. The message says why."""


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"


class Symbols(StrEnum):
    DIGITS = "digits"
    LETTERS = "letters"
    HEX = "hex"
    CATS = "cats"
    COLOURS = "colours"


SIZES_OF = {
    Symbols.DIGITS: (4, 6, 9, 12, 16),
    Symbols.LETTERS: (12,),
    Symbols.HEX: (16,),
    Symbols.CATS: (4, 6),
    Symbols.COLOURS: (4, 6, 9),
}
_SYMBOLS_BY_SIZE = {12: Symbols.LETTERS, 16: Symbols.HEX}
# None stands for a puzzle that was read.
_PICTURES = {
    (None, 4): Symbols.CATS,
    ("deal", 4): Symbols.CATS,
    ("deal", 6): Symbols.CATS,
    ("free", 9): Symbols.COLOURS,
}


class Item(NamedTuple):
    """One puzzle of a booklet. A generated one has a game and a seed, an imported one a rating."""

    puzzle: str
    solution: str
    symbols: Symbols
    level: str | None
    game: str | None = None
    seed: str | None = None
    rating: float | None = None

    @property
    def size(self) -> int:
        return isqrt(len(self.puzzle))


class Design(NamedTuple):
    per_page: int
    paper: Paper
    title: str
    font: Path | None = None


def choose_symbols(wanted: Symbols | None, size: int, rules: str | None = None) -> Symbols:
    """The wanted symbols if there are enough of them, or by default the game's own."""
    if wanted is None:
        return _PICTURES.get((rules, size)) or _SYMBOLS_BY_SIZE.get(size, Symbols.DIGITS)
    if size not in SIZES_OF[wanted]:
        choices = " or ".join(symbols for symbols in Symbols if size in SIZES_OF[symbols])
        raise BookletError(
            f"--symbols {wanted} does not suit a {size}×{size} board. Use {choices}."
        )
    return wanted
