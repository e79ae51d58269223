"""A canvas that is an SVG. Its text stays text, and it carries the letters that it uses."""

from base64 import b64encode
from collections import defaultdict
from functools import lru_cache
from html import escape
from io import BytesIO
from pathlib import Path
from zlib import crc32

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from ninelives.booklet.art import Stamp
from ninelives.booklet.canvas import CENTRE, LEFT, RIGHT, WHITE, Canvas, Colour, Pen, Type
from ninelives.booklet.contents import Style
from ninelives.booklet.typefaces import Typefaces

_ANCHORS = {LEFT: "start", CENTRE: "middle", RIGHT: "end"}

_Attributes = dict[str, str | float]


class SvgCanvas(Canvas):
    def __init__(self, width: float, height: float, style: Style, font: Path | None) -> None:
        super().__init__(width, height, style, Typefaces(font))
        ground: _Attributes = {"width": width, "height": height, "fill": self._hex(WHITE)}
        self._shapes = [_element("rect", ground)]
        self._texts: dict[bool, list[str]] = defaultdict(list)
        self._letters: dict[bool, dict[Path, set[str]]] = defaultdict(lambda: defaultdict(set))

    def finish(self, name: str) -> str:
        parts = [_element("title", {}, escape(name)), *self._shapes]
        for bold, texts in self._texts.items():
            weight = 600 if bold else 400
            fonts = [_cut(face, "".join(sorted(it))) for face, it in self._letters[bold].items()]
            # Named by their content, since the pictures of one notebook share their fonts.
            named = {f"face-{weight}-{crc32(font.encode()):x}": font for font in fonts}
            rules = "".join(
                f"@font-face{{font-family:{family};font-weight:{weight};"
                f"src:url(data:font/woff;base64,{font})}}"
                for family, font in named.items()
            )
            families = ",".join([*named, "Outfit", "Arial", "sans-serif"])
            look: _Attributes = {"font-family": families, "font-weight": weight}
            parts += [_element("style", {}, rules), _element("g", look, "\n".join(texts))]
        root: _Attributes = {
            "xmlns": "http://www.w3.org/2000/svg",
            "width": f"{self.width:g}mm",
            "height": f"{self.height:g}mm",
            "viewBox": f"0 0 {self.width:g} {self.height:g}",
            "stroke-linecap": "square",
            "text-rendering": "geometricPrecision",
            "role": "img",
        }
        return _element("svg", root, "\n".join(parts)) + "\n"

    def _hex(self, colour: Colour) -> str:
        return "#" + bytes(self._shade(colour)).hex()

    def _stroke(self, pen: Pen) -> _Attributes:
        stroke: _Attributes = {"stroke": self._hex(pen.colour), "stroke-width": pen.width}
        if pen.dash:
            stroke["stroke-dasharray"] = f"{pen.dash.length:.3f} {pen.dash.gap:.3f}"
            stroke["stroke-dashoffset"] = pen.dash.phase
        return stroke

    def can_show(self, letter: str) -> bool:
        """The viewer sets the text, and has fonts of its own."""
        return letter.isprintable()

    def _write(self, text: str, x: float, baseline: float, look: Type, align: float) -> None:
        for face, run in self._faces.runs(text, look.bold):
            self._letters[look.bold][face].update(run)
        attributes: _Attributes = {"x": x, "y": baseline, "text-anchor": _ANCHORS[align]}
        attributes |= {"font-size": look.size, "fill": self._hex(look.colour)}
        self._texts[look.bold].append(_element("text", attributes, escape(text)))

    def _add(self, tag: str, paint: _Attributes, **geometry: float) -> None:
        self._shapes.append(_element(tag, {**geometry, **paint}))

    def line(self, x1: float, y1: float, x2: float, y2: float, pen: Pen) -> None:
        self._add("line", self._stroke(pen), x1=x1, y1=y1, x2=x2, y2=y2)

    def square(self, x: float, y: float, side: float, fill: Colour) -> None:
        self._add("rect", {"fill": self._hex(fill)}, x=x, y=y, width=side, height=side)

    def frame(self, x: float, y: float, side: float, radius: float, pen: Pen) -> None:
        paint = self._stroke(pen) | {"fill": "none"}
        self._add("rect", paint, x=x, y=y, width=side, height=side, rx=radius)

    def disc(self, x: float, y: float, side: float, fill: Colour, pen: Pen | None = None) -> None:
        paint = (self._stroke(pen) if pen else {}) | {"fill": self._hex(fill)}
        self._add("circle", paint, cx=x + side / 2, cy=y + side / 2, r=side / 2)

    def stamp(self, stamp: Stamp, x: float, y: float, side: float) -> None:
        move = f"translate({x - side / 2:.2f} {y - side / 2:.2f}) scale({side / stamp.side:.4f})"
        self._shapes.append(_element("g", {"transform": move}, stamp.markup))


def _element(tag: str, attributes: _Attributes, markup: str = "") -> str:
    start = tag + "".join(
        f' {name}="{it if isinstance(it, str) else format(round(it, 3), "g")}"'
        for name, it in attributes.items()
    )
    return f"<{start}>{markup}</{tag}>" if markup else f"<{start}/>"


@lru_cache(maxsize=64)
def _cut(face: Path, letters: str) -> str:
    """A WOFF font of these letters alone, in Base64."""
    subsetter = Subsetter(Options(layout_features=[], hinting=False))
    subsetter.populate(text=letters)
    with TTFont(face, fontNumber=0, recalcTimestamp=False) as font, BytesIO() as file:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(file)
        return b64encode(file.getvalue()).decode()
