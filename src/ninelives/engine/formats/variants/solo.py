"""The ids of Simon Tatham's Solo: `PARAMS:givens[,regions][,cages,sums]`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.definitions import SIZES
from ninelives.engine.board.variants.diagonal import diagonals
from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.variants import parts

if TYPE_CHECKING:
    from ninelives.engine.board.protocol import BoardDefinition
    from ninelives.engine.formats.variants.parts import Decoded

_FORM = "Solo"
_DIGITS = "0123456789"
# Each stands for its place here.
_RUNS = "_abcdefghijklmnopqrstuvwxyz"
# Among edges, `z` joins this many and passes no wall.
_LONGEST_JOIN = 25
# These tell how a puzzle was made, and change no rule.
_LEVELS = ("dt", "db", "di", "da", "de", "du")
_SYMMETRIES = ("m8", "md4", "m4", "md2", "m2", "r4", "r2", "a")


def decode_solo(text: str) -> Decoded:
    params, _, description = text.strip().partition(":")
    if "#" in params:
        raise EngineError("error-solo-seed")
    size, box, flags = read_params(params)
    fields = description.split(",")
    needed = 1 + (not box) + 2 * ("k" in flags)
    if len(fields) != needed:
        raise EngineError("error-solo-parts", count=len(fields), needed=needed)
    clues = _read_numbers(size, fields[0])
    if max(clues) > size:
        raise EngineError("error-grid-symbol", given=str(max(clues)), size=size)
    definition: BoardDefinition = (
        {"box": box} if box else {"regions": parts.regions_of(size, _read_walls(size, fields[1]))}
    )
    if "x" in flags:
        definition["extra_units"] = diagonals(size)
    if "k" in flags:
        labels, sums = _read_walls(size, fields[-2]), _read_numbers(size, fields[-1])
        definition["cages"] = parts.cages_of(size, labels, sums, all_caged=True)
    return definition, clues


def read_params(params: str) -> tuple[int, list[int], str]:
    """The size, the box unless it is a jigsaw, and the letters of the further rules."""
    rules = params
    for ending in _LEVELS + _SYMMETRIES:
        if rules.endswith(ending):
            rules = rules[: -len(ending)]
    shape = rules.rstrip("xk")
    flags = rules[len(shape) :]
    is_jigsaw = shape.endswith("j")
    sides = [shape[:-1], "1"] if is_jigsaw else shape.split("x")
    if len(sides) != 2 or not all(side and not side.strip(_DIGITS) for side in sides):
        raise parts.unreadable(_FORM, params)
    height, width = [parts.read_number(_FORM, side) for side in sides]
    if width * height not in SIZES or not (is_jigsaw or min(width, height) > 1):
        raise EngineError("error-variant-size", given=shape, low=SIZES[0], high=SIZES[-1])
    return width * height, [] if is_jigsaw else [width, height], flags


def _read_numbers(size: int, text: str) -> list[int]:
    """A number for each cell, where a letter stands for a run of empty ones."""
    numbers: dict[int, int] = {}
    cell = start = 0
    for end, symbol in enumerate(text + "_"):
        if symbol in _DIGITS:
            continue
        if symbol not in _RUNS:
            raise parts.unreadable(_FORM, symbol)
        if start < end:
            numbers[cell] = parts.read_number(_FORM, text[start:end])
            cell += 1
        cell += _RUNS.index(symbol)
        start = end + 1
    parts.check_count(_FORM, cell, size * size)
    return [numbers.get(cell, 0) for cell in range(size * size)]


def _read_walls(size: int, text: str) -> list[int]:
    """A label for each cell, which those share that no wall parts."""
    lines, gaps = range(size), range(size - 1)
    edges = [(row * size + gap, 1) for row in lines for gap in gaps]
    edges += [(gap * size + column, size) for column in lines for gap in gaps]
    labels = list(range(size * size))
    passed = 0
    for symbol in text:
        if symbol not in _RUNS:
            raise parts.unreadable(_FORM, symbol)
        joined = min(_RUNS.index(symbol), _LONGEST_JOIN)
        for cell, stride in edges[passed : passed + joined]:
            old, new = labels[cell + stride], labels[cell]
            labels = [new if label == old else label for label in labels]
        passed += joined + (symbol != "z")
    # A last wall closes the list.
    if passed != len(edges) + 1:
        raise EngineError("error-solo-walls")
    return labels
