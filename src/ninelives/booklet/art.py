"""The page's cats, colours and patterns, as PDF instructions and as SVG."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree

from fontTools.pens.basePen import BasePen
from fontTools.svgLib.path import parse_path
from PIL.ImageColor import getrgb

ART = Path(__file__).parent.parent / "art"
CATS = ("joker", "spy", "life", "curse", "frog", "flower")
_PAINT = {(True, True): "B", (True, False): "f", (False, True): "S", (False, False): "n"}
_TILE = "M6 0h28a6 6 0 0 1 6 6v28a6 6 0 0 1-6 6H6a6 6 0 0 1-6-6V6a6 6 0 0 1 6-6z"

Point = tuple[float, float]


class Stamp(NamedTuple):
    """A drawing that fills a square of this side, with y running down: for a PDF and an SVG."""

    side: int
    instructions: str
    markup: str


@cache
def cat(value: int) -> Stamp:
    drawing = (ART / "cats" / f"{CATS[value - 1]}.svg").read_text("utf-8")
    return Stamp(128, *_translate(drawing))


@cache
def tile(value: int) -> Stamp:
    """A colour of the light themes, with its pattern."""
    colour = _first(f"--colour-{value}: (#\\w+)", "colours.css")
    pattern = unquote(_first(f'--pattern-{value}: url\\("[^,]+,(.+)"\\)', "patterns.css"))
    ground, ground_markup = _translate(f'<path d="{_TILE}" fill="{colour}"/>')
    sign, sign_markup = _translate(pattern)
    return Stamp(
        40,
        f"{ground}\n1 0 0 1 8 8 cm\n{sign}",
        f'{ground_markup}<g transform="translate(8 8)">{sign_markup}</g>',
    )


def _first(pattern: str, sheet: str) -> str:
    return str(re.findall(pattern, (ART / sheet).read_text("utf-8"))[0])


def _translate(drawing: str) -> tuple[str, str]:
    """Our own drawings need only groups, paths and circles, in flat colours with round ends."""
    start = {"fill": "#000", "stroke": "none", "stroke-width": "1"}
    shapes = list(_shapes(ElementTree.fromstring(drawing), start))
    paths = "".join(
        "<path" + "".join(f' {name}="{shape[name]}"' for name in ("d", *start)) + "/>"
        for shape in shapes
    )
    return (
        "\n".join(["1 J 1 j", *map(_instructions, shapes)]),
        f'<g stroke-linecap="round" stroke-linejoin="round">{paths}</g>',
    )


def _shapes(element: ElementTree.Element, inherited: dict[str, str]) -> Iterator[dict[str, str]]:
    look = inherited | element.attrib
    tag = element.tag.rpartition("}")[2]
    if tag in ("svg", "g"):
        for child in element:
            yield from _shapes(child, look)
    elif tag == "path":
        yield look
    elif tag == "circle":
        x, y, radius = (float(look[name]) for name in ("cx", "cy", "r"))
        arc = f"A{radius} {radius} 0 0 0 {x}"
        yield look | {"d": f"M{x} {y - radius}{arc} {y + radius}{arc} {y - radius}z"}
    elif tag != "defs":
        raise NotImplementedError(f"a booklet cannot draw <{tag}>")


def _instructions(look: dict[str, str]) -> str:
    pen = _Pen()
    parse_path(look["d"], pen)
    paints = [(look["fill"], "rg"), (look["stroke"], "RG")]
    colours = [
        " ".join(f"{part / 255:.3f}" for part in getrgb(colour)) + f" {operator}"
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
