"""Which typeface sets which letter, and how wide it is."""

import unicodedata
from functools import cache
from itertools import groupby
from pathlib import Path

from fontTools.ttLib import TTFont

from ninelives.booklet.contents import BookletError

FONTS = Path(__file__).with_name("fonts")
_REGULAR, _BOLD = FONTS / "outfit-regular.ttf", FONTS / "outfit-semibold.ttf"
_FALLBACKS = [FONTS / "noto-sans.ttf", FONTS / "noto-sans-sc.ttf"]


@cache
def _widths(face: Path) -> dict[str, float]:
    """Each letter's, in ems."""
    with TTFont(face, fontNumber=0, lazy=True) as font:
        em, metrics = font["head"].unitsPerEm, font["hmtx"]
        return {chr(code): metrics[glyph][0] / em for code, glyph in font.getBestCmap().items()}


def unusable(font: Path, error: Exception) -> BookletError:
    return BookletError(f"cannot use {font} as a font: {error}.")


class Typefaces:
    """The booklet's own, and after them the one that was chosen."""

    def __init__(self, chosen: Path | None = None) -> None:
        self._fallbacks = [*_FALLBACKS, chosen] if chosen else _FALLBACKS
        if chosen:
            try:
                _widths(chosen)
            except Exception as error:  # A damaged font can fail anywhere in its parser.
                raise unusable(chosen, error) from error

    def has(self, letter: str) -> bool:
        return any(letter in _widths(face) for face in (_REGULAR, *self._fallbacks))

    def runs(self, text: str, bold: bool) -> list[tuple[Path, str]]:
        """One face for the whole text if there is one, or else the first that has each letter."""
        faces = [_BOLD if bold else _REGULAR, *self._fallbacks]
        for face in faces:
            if _widths(face).keys() >= set(text):
                return [(face, text)]
        runs = groupby(text, lambda it: next((f for f in faces if it in _widths(f)), faces[0]))
        return [(face, "".join(run)) for face, run in runs]


def width_of(face: Path, text: str) -> float:
    """In ems. A letter that the face lacks is taken to be wide, and a mark to have no width."""
    widths = _widths(face)
    return sum(widths.get(it, 0 if unicodedata.combining(it) else 1.2) for it in text)
