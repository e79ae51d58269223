"""A PDF to draw on, in millimetres from the top left: text that fits, and shared pictures."""

import unicodedata
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from fpdf import FPDF
from fpdf.fonts import TTFFont
from fpdf.syntax import Name, PDFArray, PDFContentStream

from ninelives.booklet.art import Picture
from ninelives.booklet.contents import BookletError, Paper

Colour = tuple[int, int, int]
BLACK = (0, 0, 0)
WHITE = (255, 255, 255)
INK = (51, 39, 90)
SOFT = (98, 86, 138)
ACCENT = (106, 54, 214)
LINE = (160, 150, 190)
WASH = (222, 213, 245)

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_FONTS = Path(__file__).with_name("fonts")
_REGULAR, _BOLD, _CHOSEN = "outfit-regular", "outfit-semibold", "chosen"
_FALLBACKS = ["noto-sans", "noto-sans-sc"]
_CAPITAL_HEIGHT = 0.7


class Type(NamedTuple):
    """`size` is the font's, in millimetres."""

    size: float
    colour: Colour = INK
    bold: bool = False


class Canvas(FPDF):
    def __init__(self, paper: Paper, font: Path | None) -> None:
        super().__init__(format=paper.value)
        self.set_auto_page_break(False)
        self._forms: dict[Picture, int] = {}
        self._letters: dict[str, set[str]] = {}
        self._fallbacks = [*_FALLBACKS, _CHOSEN] if font else _FALLBACKS
        if font:
            try:
                self._load(_CHOSEN, font)
            except Exception as error:  # A damaged font can fail anywhere in its parser.
                raise BookletError(f"cannot use {font} as a font: {error}.") from error

    def _load(self, face: str, file: Path) -> None:
        self.add_font(face, fname=file)
        font = self.fonts[face]
        assert isinstance(font, TTFFont)
        self._letters[face] = set(map(chr, font.cmap))

    def _has(self, face: str, text: str) -> bool:
        """A face is loaded, and so embedded, only when it is first asked for."""
        if face not in self._letters:
            self._load(face, _FONTS / f"{face}.ttf")
        return self._letters[face].issuperset(text)

    def has(self, letter: str) -> bool:
        return any(self._has(face, letter) for face in (_REGULAR, *self._fallbacks))

    def can_show(self, letter: str) -> bool:
        """Letters are set one by one from the left, which would garble marks and Arabic."""
        return (
            letter.isprintable()
            and not unicodedata.category(letter).startswith("M")
            and unicodedata.bidirectional(letter) not in ("R", "AL")
            and self.has(letter)
        )

    def measure(self, text: str, look: Type) -> float:
        return sum(self._select(face, run, look.size) for face, run in self._runs(text, look))

    def put(
        self, text: str, x: float, y: float, look: Type, align: float = LEFT, room: float = 0
    ) -> None:
        """Write a line whose capitals are centred on `y`, smaller if it would pass `room`."""
        width = self.measure(text, look)
        size = look.size
        if 0 < room < width:
            size, width = size * room / width, room
        x -= align * width
        self.set_text_color(*look.colour)
        for face, run in self._runs(text, look):
            advance = self._select(face, run, size)
            self.text(x, y + size * _CAPITAL_HEIGHT / 2, run)
            x += advance

    def _runs(self, text: str, look: Type) -> list[tuple[str, str]]:
        """One face for the whole text if there is one, or else the first that has each letter."""
        faces = [_BOLD if look.bold else _REGULAR, *self._fallbacks]
        for face in faces:
            if self._has(face, text):
                return [(face, text)]
        runs = groupby(text, lambda letter: next(f for f in faces if self._has(f, letter)))
        return [(face, "".join(run)) for face, run in runs]

    def _select(self, face: str, text: str, size: float) -> float:
        """Make a face the current one, and return the text's width in it."""
        self.set_font(face, size=size * self.k)
        font = self.fonts[face]
        assert isinstance(font, TTFFont)
        return float(sum(font.cw[ord(letter)] for letter in text)) * size / 1000

    def pen(self, colour: Colour, width: float) -> None:
        self.set_draw_color(*colour)
        self.set_line_width(width)

    def stamp(self, picture: Picture, x: float, y: float, side: float) -> None:
        """Draw a picture around a centre. The file holds it once, however often it is drawn."""
        # fpdf2 has no public call for form objects, and without them every cat costs a kilobyte.
        catalogue = self._resource_catalog
        if picture not in self._forms:
            self._forms[picture] = catalogue.next_xobject_index
            catalogue.next_xobject_index += 1
            catalogue.form_xobjects.append((self._forms[picture], _Form(picture)))
        scale = side * self.k / picture.side
        left, top = (x - side / 2) * self.k, (self.h - y + side / 2) * self.k
        call = f"/I{self._forms[picture]} Do"
        catalogue.index_stream_resources(call, self.page)
        self._out(f"q {scale:.4f} 0 0 {-scale:.4f} {left:.2f} {top:.2f} cm {call} Q")


class _Form(PDFContentStream):
    def __init__(self, picture: Picture) -> None:
        super().__init__(picture.instructions.encode(), compress=True)
        self.type = Name("XObject")
        self.subtype = Name("Form")
        self.b_box = PDFArray([-2, -2, picture.side + 2, picture.side + 2])
        self.resources = "<<>>"
