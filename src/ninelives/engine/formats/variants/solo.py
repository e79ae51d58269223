"""The ids of Simon Tatham's Solo: `PARAMS:givens[,regions][,cages,sums]`."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.definitions import SIZES
from ninelives.engine.board.variants.diagonal import diagonals
from ninelives.engine.board.variants.killer import cage_numbers
from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.variants import parts

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.board.protocol import BoardDefinition
    from ninelives.engine.formats.variants.parts import Decoded

_FORM = "Solo"
_DIGITS = "0123456789"
# Each stands for its place here.
_RUNS = "_abcdefghijklmnopqrstuvwxyz"
# Among edges, `z` joins this many and passes no wall.
_LONGEST_JOIN = 26
_LARGEST_KILLER = 9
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


def _edges(size: int) -> list[tuple[int, int]]:
    """Each inner edge, as the cell before it and the step across it."""
    lines, gaps = range(size), range(size - 1)
    edges = [(row * size + gap, 1) for row in lines for gap in gaps]
    return edges + [(gap * size + column, size) for column in lines for gap in gaps]


def _read_walls(size: int, text: str) -> list[int]:
    """A label for each cell, which those share that no wall parts."""
    edges = _edges(size)
    labels = list(range(size * size))
    passed = 0
    for symbol in text:
        if symbol not in _RUNS:
            raise parts.unreadable(_FORM, symbol)
        joined = _RUNS.index(symbol)
        for cell, stride in edges[passed : passed + joined]:
            old, new = labels[cell + stride], labels[cell]
            labels = [new if label == old else label for label in labels]
        passed += joined + (symbol != "z")
    # A last wall closes the list.
    if passed != len(edges) + 1:
        raise EngineError("error-solo-walls")
    return labels


def solo_lacks(board: Board) -> list[str]:
    """What a board has, and an id has no place for."""
    size, cages = board.size, [cage["cells"] for cage in board.cages]
    given = [it for it in board.definition.get("extra_units", []) if it["kind"] == "diagonal"]
    regions = board.units[2 * size : 3 * size]
    faults = (
        ("given pencil marks", board.banned),
        ("windoku", "window" in board.kinds),
        ("a single diagonal", given and given != diagonals(size)),
        ("cells outside every cage", 0 < sum(map(len, cages)) < size * size),
        ("cages in separate pieces", not all(parts.is_connected(size, it) for it in cages)),
        ("regions in separate pieces", not all(parts.is_connected(size, it) for it in regions)),
        ("killers larger than 9×9", cages and size > _LARGEST_KILLER),
    )
    return [name for name, applies in faults if applies]


def encode_solo(board: Board, clues: list[int]) -> str:
    lacking = solo_lacks(board)
    if lacking:
        raise EngineError("error-write-form", form=_FORM, rule=", ".join(lacking))
    size, fields = board.size, [_write_numbers(clues)]
    params = f"{board.box_height}x{board.box_width}" if board.box_width else f"{size}j"
    if not board.box_width:
        fields.append(_write_walls(size, board.definition["regions"]))
    if "diagonal" in board.kinds:
        params += "x"
    if board.cages:
        params += "k"
        sums = {cage["cells"][0]: cage["sum"] for cage in board.cages}
        fields.append(_write_walls(size, board.table(cage_numbers)))
        fields.append(_write_numbers([sums.get(cell, 0) for cell in range(size * size)]))
    return params + ":" + ",".join(fields)


def _write_numbers(numbers: list[int]) -> str:
    text, run, longest = "", 0, len(_RUNS) - 1
    for number in numbers:
        if run and (number or run == longest):
            text, run = text + _RUNS[run], 0
        elif number and text:
            text += "_"
        if number:
            text += str(number)
        else:
            run += 1
    return text + _RUNS[run] if run else text


def _write_walls(size: int, labels: list[int]) -> str:
    text, run = "", 0
    for is_wall in [labels[at] != labels[at + stride] for at, stride in _edges(size)] + [True]:
        if is_wall:
            while run >= _LONGEST_JOIN:
                text, run = text + "z", run - _LONGEST_JOIN
            text, run = text + _RUNS[run], 0
        else:
            run += 1
    return text
