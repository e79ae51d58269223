"""A canvas that is a PDF."""

import unicodedata
from pathlib import Path

from fpdf import FPDF
from fpdf.syntax import Name, PDFArray, PDFContentStream

from ninelives.booklet.art import Stamp
from ninelives.booklet.canvas import Canvas, Colour, Pen, Type
from ninelives.booklet.contents import Style
from ninelives.booklet.typefaces import Typefaces, unusable, width_of

_POINTS_IN_A_MILLIMETRE = 72 / 25.4


class PdfCanvas(Canvas):
    def __init__(
        self, width: float, height: float, style: Style, font: Path | None, scale: float = 1
    ) -> None:
        """All is printed `scale` times as large as it is drawn."""
        super().__init__(width, height, style, Typefaces(font))
        self.document = FPDF(unit=scale * _POINTS_IN_A_MILLIMETRE, format=(width, height))
        self.document.set_auto_page_break(False)
        self.document.add_page()
        self._forms: dict[Stamp, int] = {}
        self._families: dict[Path, str] = {}
        if font:
            try:
                self._family(font)
            except Exception as error:  # A damaged font can fail anywhere in its parser.
                raise unusable(font, error) from error

    def finish(self) -> bytes:
        return bytes(self.document.output())

    def _family(self, face: Path) -> str:
        """A face is loaded, and so embedded, only when it is first used."""
        if face not in self._families:
            self._families[face] = f"face-{len(self._families)}"
            self.document.add_font(self._families[face], fname=face)
        return self._families[face]

    def can_show(self, letter: str) -> bool:
        """Letters are set one by one from the left, which would garble marks and Arabic."""
        return (
            letter.isprintable()
            and not unicodedata.category(letter).startswith("M")
            and unicodedata.bidirectional(letter) not in ("R", "AL")
            and self._faces.has(letter)
        )

    def _write(self, text: str, x: float, baseline: float, look: Type, align: float) -> None:
        document = self.document
        x -= align * self.measure(text, look)
        document.set_text_color(*self._shade(look.colour))
        for face, run in self._faces.runs(text, look.bold):
            document.set_font(self._family(face), size=look.size * document.k)
            document.text(x, baseline, run)
            x += look.size * width_of(face, run)

    def _take(self, pen: Pen) -> None:
        self.document.set_draw_color(*self._shade(pen.colour))
        self.document.set_line_width(pen.width)
        self.document.set_dash_pattern(*pen.dash or ())

    def line(self, x1: float, y1: float, x2: float, y2: float, pen: Pen) -> None:
        self._take(pen)
        self.document.line(x1, y1, x2, y2)

    def square(self, x: float, y: float, side: float, fill: Colour) -> None:
        self.document.set_fill_color(*self._shade(fill))
        self.document.rect(x, y, side, side, "F")

    def frame(self, x: float, y: float, side: float, radius: float, pen: Pen) -> None:
        self._take(pen)
        self.document.rect(x, y, side, side, round_corners=True, corner_radius=radius)

    def disc(self, x: float, y: float, side: float, fill: Colour, pen: Pen | None = None) -> None:
        self.document.set_fill_color(*self._shade(fill))
        if pen:
            self._take(pen)
        self.document.ellipse(x, y, side, side, "DF" if pen else "F")

    def stamp(self, stamp: Stamp, x: float, y: float, side: float) -> None:
        """The file holds it once, however often it is drawn."""
        # fpdf2 has no public call for form objects, and without them every cat costs a kilobyte.
        document = self.document
        catalogue = document._resource_catalog
        if stamp not in self._forms:
            self._forms[stamp] = catalogue.next_xobject_index
            catalogue.next_xobject_index += 1
            catalogue.form_xobjects.append((self._forms[stamp], _Form(stamp)))
        scale = side * document.k / stamp.side
        left, top = (x - side / 2) * document.k, (self.height - y + side / 2) * document.k
        call = f"/I{self._forms[stamp]} Do"
        catalogue.index_stream_resources(call, document.page)
        document._out(f"q [] 0 d {scale:.4f} 0 0 {-scale:.4f} {left:.2f} {top:.2f} cm {call} Q")


class _Form(PDFContentStream):
    def __init__(self, stamp: Stamp) -> None:
        super().__init__(stamp.instructions.encode(), compress=True)
        self.type = Name("XObject")
        self.subtype = Name("Form")
        self.b_box = PDFArray([-2, -2, stamp.side + 2, stamp.side + 2])
        self.resources = "<<>>"
