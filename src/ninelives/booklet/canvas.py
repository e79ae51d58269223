"""Something to draw on, in millimetres from the top left. A PDF and an SVG are both one."""

import re
from abc import ABC, abstractmethod
from typing import NamedTuple

from ninelives.booklet.art import Stamp
from ninelives.booklet.contents import Style
from ninelives.booklet.typefaces import Typefaces, width_of

Colour = tuple[int, int, int]
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
INK = (51, 39, 90)
SOFT = (98, 86, 138)
ACCENT = (106, 54, 214)
LINE = (160, 150, 190)
WASH = (222, 213, 245)
DIAGONAL = (255, 232, 186)
WINDOW = (208, 234, 228)
DIAGONAL_IN_WINDOW = (214, 216, 170)
DIAGONAL_LINE = (226, 176, 96)
# The plain style's grey for each colour that is not black there.
_GREYS = {
    WHITE: 255,
    DIAGONAL: 234,
    WINDOW: 228,
    WASH: 200,
    DIAGONAL_IN_WINDOW: 218,
    DIAGONAL_LINE: 160,
    LINE: 110,
}

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_CAPITAL_HEIGHT = 0.7
# A space, or a Chinese comma, colon or full stop.
_BREAK = "[ \uff0c\uff1a\u3002]"


class Type(NamedTuple):
    """`size` is the font's, in millimetres."""

    size: float
    colour: Colour = INK
    bold: bool = False


class Dash(NamedTuple):
    """A line begins `phase` into a dash."""

    length: float
    gap: float
    phase: float = 0


class Pen(NamedTuple):
    """Its lines have square ends."""

    colour: Colour
    width: float
    dash: Dash | None = None


class Canvas(ABC):
    def __init__(self, width: float, height: float, style: Style, faces: Typefaces) -> None:
        self.width, self.height = width, height
        self._is_plain = style is Style.PLAIN
        self._faces = faces

    def _shade(self, colour: Colour) -> Colour:
        grey = _GREYS.get(colour, 0)
        return (grey, grey, grey) if self._is_plain else colour

    def measure(self, text: str, look: Type) -> float:
        return look.size * sum(width_of(*run) for run in self._faces.runs(text, look.bold))

    def wrap(self, text: str, look: Type, room: float) -> list[str]:
        """One line if it nearly fits, or else two of like length. `put` shrinks what is over."""
        breaks = [found.end() for found in re.finditer(_BREAK, text.rstrip("。"))]
        width = self.measure(text, look)
        if not breaks or width <= room * 1.05:
            return [text]
        middle = min(breaks, key=lambda at: abs(self.measure(text[:at], look) - width / 2))
        return [text[:middle].strip(), text[middle:].strip()]

    def put(
        self, text: str, x: float, y: float, look: Type, align: float = LEFT, room: float = 0
    ) -> None:
        """Write a line whose capitals are centred on `y`, smaller if it would pass `room`."""
        if room and (width := self.measure(text, look)) > room:
            look = look._replace(size=look.size * room / width)
        self._write(text, x, y + look.size * _CAPITAL_HEIGHT / 2, look, align)

    @abstractmethod
    def _write(self, text: str, x: float, baseline: float, look: Type, align: float) -> None: ...

    @abstractmethod
    def can_show(self, letter: str) -> bool: ...

    @abstractmethod
    def line(self, x1: float, y1: float, x2: float, y2: float, pen: Pen) -> None: ...

    @abstractmethod
    def square(self, x: float, y: float, side: float, fill: Colour) -> None: ...

    @abstractmethod
    def frame(self, x: float, y: float, side: float, radius: float, pen: Pen) -> None:
        """The outline of a square with round corners."""

    @abstractmethod
    def disc(self, x: float, y: float, side: float, fill: Colour, pen: Pen | None = None) -> None:
        """`x` and `y` are the top left of the square around it."""

    @abstractmethod
    def stamp(self, stamp: Stamp, x: float, y: float, side: float) -> None:
        """Draw a cat or a tile around a centre."""
