"""What goes into a booklet."""

from enum import StrEnum
from pathlib import Path
from typing import NamedTuple

from ninelives.engine.board.board import Board

PUZZLE_LIMIT = 1000
TITLE_LIMIT = 80
GUTTER_LIMIT = 20
PICTURE_PIXELS = 1200
PIXEL_RANGE = range(100, 5001)


class BookletError(ValueError):
    """A booklet cannot be made as asked. The message says why."""


class Paper(StrEnum):
    A4 = "a4"
    LETTER = "letter"
    A5 = "a5"
    B5 = "b5"
    POCKET = "5x8"
    DIGEST = "5.5x8.5"
    TRADE = "6x9"
    EXECUTIVE = "7x10"
    LARGE = "8x10"


# Width and height, in millimetres.
PAPER_SIZES = {
    Paper.A4: (210, 297),
    Paper.LETTER: (215.9, 279.4),
    Paper.A5: (148, 210),
    Paper.B5: (176, 250),
    Paper.POCKET: (127, 203.2),
    Paper.DIGEST: (139.7, 215.9),
    Paper.TRADE: (152.4, 228.6),
    Paper.EXECUTIVE: (177.8, 254),
    Paper.LARGE: (203.2, 254),
}


class Style(StrEnum):
    COLOUR = "colour"
    PLAIN = "plain"


class Symbols(StrEnum):
    DIGITS = "digits"
    LETTERS = "letters"
    HEX = "hex"
    CATS = "cats"
    COLOURS = "colours"


SIZES_OF = {
    Symbols.DIGITS: range(4, 17),
    Symbols.LETTERS: (12,),
    Symbols.HEX: (16,),
    Symbols.CATS: range(4, 7),
    Symbols.COLOURS: range(4, 10),
}
_SYMBOLS_BY_SIZE = {12: Symbols.LETTERS, 16: Symbols.HEX}
# None stands for a puzzle that was read.
_FOR_KIDS = ((None, 4), ("deal", 4), ("deal", 6))


class Item(NamedTuple):
    """One puzzle of a booklet. A generated one has a game and a seed, an imported one a rating."""

    board: Board
    clues: list[int]
    solution: str
    symbols: Symbols
    level: str | None
    game: str | None = None
    seed: str | None = None
    rating: float | None = None
    is_estimate: bool = False

    @property
    def size(self) -> int:
        return self.board.size


class Design(NamedTuple):
    per_page: int | None
    paper: Paper
    title: str
    font: Path | None = None
    language: str = "en"
    style: Style = Style.COLOUR
    gutter: int | None = None
    tiles: bool = False


def symbols_for(board: Board) -> list[Symbols]:
    fitting = [symbols for symbols in Symbols if board.size in SIZES_OF[symbols]]
    return [Symbols.DIGITS] if board.cages else fitting


def choose_symbols(
    wanted: Symbols | None,
    size: int,
    rules: str | None = None,
    variant: str = "classic",
    style: Style = Style.COLOUR,
) -> Symbols:
    """The wanted symbols if there are enough, or by default the game's own: in plain, Sudoku's."""
    if "killer" in variant:
        if wanted not in (None, Symbols.DIGITS):
            raise BookletError(f"--symbols {wanted} cannot be added up in a killer. Use digits.")
        return Symbols.DIGITS
    if wanted is None:
        if style is Style.COLOUR and rules == "free" and size in SIZES_OF[Symbols.COLOURS]:
            return Symbols.COLOURS
        if style is Style.COLOUR and variant == "classic" and (rules, size) in _FOR_KIDS:
            return Symbols.CATS
        return _SYMBOLS_BY_SIZE.get(size, Symbols.DIGITS)
    if size not in SIZES_OF[wanted]:
        choices = " or ".join(symbols for symbols in Symbols if size in SIZES_OF[symbols])
        raise BookletError(
            f"--symbols {wanted} does not suit a {size}×{size} board. Use {choices}."
        )
    return wanted
