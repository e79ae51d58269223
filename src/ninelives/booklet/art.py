"""The page's cats, colours and patterns, as PDF drawing instructions."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from fpdf.drawing_primitives import color_from_hex_string

ART = Path(__file__).parent.parent / "art"
CATS = ("joker", "spy", "life", "curse", "frog", "flower")
_PAINT = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}
_TILE = "M6 0h28a6 6 0 0 1 6 6v28a6 6 0 0 1-6 6H6a6 6 0 0 1-6-6V6a6 6 0 0 1 6-6z"

Point = tuple[float, float]


class Picture(NamedTuple):
    """Instructions that fill a square of this side, with y running down."""

    side: int
    instructions: str


@cache
def cat(value: int) -> Picture:
    drawing = (ART / "cats" / f"{CATS[value - 1]}.svg").read_text("utf-8")
    return Picture(128, _translate(drawing))


@cache
def tile(value: int) -> Picture:
    """A colour of the light themes, with its pattern."""
    colour = _first(f"--colour-{value}: (#\\w+)", "colours.css")
    pattern = unquote(_first(f'--pattern-{value}: url\\("[^,]+,(.+)"\\)', "patterns.css"))
    ground = _translate(f'<path d="{_TILE}" fill="{colour}"/>')
    return Picture(40, f"{ground}\n1 0 0 1 8 8 cm\n{_translate(pattern)}")


def _first(pattern: str, sheet: str) -> str:
    return str(re.findall(pattern, (ART / sheet).read_text("utf-8"))[0])


def _translate(drawing: str) -> str:
    """Our own drawings need only groups, paths and circles, in flat colours with round ends."""
    start = {"fill": "#000", "stroke": "none", "stroke-width": "1"}
    return "\n".join(["1 J 1 j", *_shapes(ElementTree.fromstring(drawing), start)])


def _shapes(element: ElementTree.Element, inherited: dict[str, str]) -> Iterator[str]:
    look = inherited | element.attrib
    tag = element.tag.rpartition("}")[2]
    if tag in ("svg", "g"):
        for child in element:
            yield from _shapes(child, look)
    elif tag == "path":
        yield _shape(look["d"], look)
    elif tag == "circle":
        x, y, radius = (float(look[name]) for name in ("cx", "cy", "r"))
        arc = f"A{radius} {radius} 0 0 0 {x}"
        yield _shape(f"M{x} {y - radius}{arc} {y + radius}{arc} {y - radius}z", look)
    elif tag != "defs":
        raise NotImplementedError(f"a booklet cannot draw <{tag}>")


def _shape(path: str, look: dict[str, str]) -> str:
    pen = _Pen()
    parse_path(path, pen)
    paints = [(look["fill"], "rg"), (look["stroke"], "RG")]
    colours = [
        " ".join(f"{part:.3f}" for part in color_from_hex_string(colour).colors) + f" {operator}"
        for colour, operator in paints
        if colour != "none"
    ]
    paint = _PAINT[look["fill"] != "none", look["stroke"] != "none"]
    return " ".join([*colours, look["stroke-width"], "w", *pen.steps, paint])


class _Pen(BasePen):  # type: ignore[misc]
    """Takes a path down in PDF's words. The base class turns other curves into cubic ones."""

    def __init__(self) -> None:
        super().__init__()
        self.steps: list[str] = []

    def _step(self, operator: str, *points: Point) -> None:
        self.steps += [*(f"{x:.2f} {y:.2f}" for x, y in points), operator]

    def _moveTo(self, point: Point) -> None:  # noqa: N802
        self._step("m", point)

    def _lineTo(self, point: Point) -> None:  # noqa: N802
        self._step("l", point)

    def _curveToOne(self, *points: Point) -> None:  # noqa: N802
        self._step("c", *points)

    def _closePath(self) -> None:  # noqa: N802
        self._step("h")
