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
    HEX = "hex"
    CATS = "cats"
    COLOURS = "colours"


SIZES_OF = {
    Symbols.DIGITS: (4, 9, 16),
    Symbols.HEX: (16,),
    Symbols.CATS: (4,),
    Symbols.COLOURS: (4, 9),
}
_SYMBOLS_BY_SIZE = {4: Symbols.CATS, 16: Symbols.HEX}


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


def choose_symbols(wanted: Symbols | None, size: int, rules: str = "deal") -> Symbols:
    """The wanted symbols if there are enough of them, or by default the game's own."""
    if wanted is None:
        return _SYMBOLS_BY_SIZE.get(size, Symbols.COLOURS if rules == "free" else Symbols.DIGITS)
    if size not in SIZES_OF[wanted]:
        choices = " or ".join(symbols for symbols in Symbols if size in SIZES_OF[symbols])
        raise BookletError(
            f"--symbols {wanted} does not suit a {size}×{size} board. Use {choices}."
        )
    return wanted
