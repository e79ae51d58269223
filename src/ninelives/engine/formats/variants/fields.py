"""A board from the fields of a record: `variant`, `regions`, `cages` and `board`.

Unlike `board_of`, it takes them as people write them, and says which cage or region is wrong.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.board.board import BOXES, VARIANTS
from ninelives.engine.board.variants.naming import definition_of
from ninelives.engine.core.errors import EngineError, excerpt
from ninelives.engine.formats.variants import parts
from ninelives.engine.formats.variants.other_rules import names_of

if TYPE_CHECKING:
    from collections.abc import Mapping

    from ninelives.engine.board.protocol import BoardDefinition, Cage

_FORM = "JSON"
_DIGITS = "0123456789"
_OTHER_NAMES = {
    "diagonal": "x",
    "diagonals": "x",
    "sudokux": "x",
    "xsudoku": "x",
    "hyper": "windoku",
    "hypersudoku": "windoku",
    "irregular": "jigsaw",
    "squiggly": "jigsaw",
}
_NO_RULE = "classic standard normal regular default vanilla none sudoku easy medium hard expert"


def variants_named(name: str) -> tuple[list[str], list[str]]:
    """Our variants in a name such as `Killer Sudoku X`, and its words that name none."""
    for separator in "+,_/":
        name = name.replace(separator, " ")
    ours, others = [], []
    for word in name.lower().replace("sudoku-", "sudoku ").replace("-sudoku", "").split():
        if _OTHER_NAMES.get(word, word) in VARIANTS:
            ours.append(_OTHER_NAMES.get(word, word))
        elif word not in _NO_RULE.split() and word.strip(_DIGITS + "x×"):
            others.append(word)
    return ours, others


def definition_from(size: int, fields: Mapping[str, object]) -> BoardDefinition:
    """For `read_board`, which checks the rest."""
    name, given = fields.get("variant") or "", fields.get("board")
    if not isinstance(name, str):
        raise EngineError("error-board", field="variant")
    named, others = variants_named(name)
    if others:
        raise parts.lacking(names_of(others))
    drawn = dict(given) if isinstance(given, dict) else {}
    for key in ("regions", "cages"):
        if fields.get(key):
            drawn[key] = fields[key]
    if drawn.get("regions"):
        drawn.pop("box", None)
        drawn.update(parts.shape_of(size, _labels(size, drawn.pop("regions"))))
        named = [it for it in named if it != "jigsaw"]
    if drawn.get("cages"):
        drawn["cages"] = cages_from(size, drawn["cages"], "sum")
    variant = "+".join([it for it in VARIANTS if it in named])
    usual = definition_of(size, drawn | {"variant": variant})
    if not isinstance(given, dict) and "regions" not in drawn and size not in BOXES:
        raise EngineError("error-variant-needs-regions")
    return cast("BoardDefinition", usual | drawn)


def _labels(size: int, given: object) -> list[int]:
    """From a symbol for each cell, whole or row by row, or from each region's cells."""
    rows = given if isinstance(given, list) else [given]
    is_flat = len(rows) == size * size
    symbols: list[object] = []
    for row in rows:
        if isinstance(row, str) and not is_flat:
            symbols += list("".join(row.split()))
        else:
            symbols += row if isinstance(row, list) else [row]
    if any(type(it) not in (int, str) for it in symbols):
        raise EngineError("error-board", field="regions")
    parts.check_count(_FORM, len(symbols), size * size)
    if set(symbols) == set(range(size * size)):
        return [symbols.index(cell) // size for cell in range(size * size)]
    return [symbols.index(it) for it in symbols]


def cages_from(size: int, given: object, sum_key: str) -> list[Cage]:
    if not isinstance(given, list):
        raise EngineError("error-board", field="cages")
    cages, taken = [], set()
    for number, cage in enumerate(given, 1):
        cells = cells_from(size, number, cage)
        for cell in cells:
            if cell in taken:
                raise parts.refusal_at("error-cage-overlap", size, cell)
            taken.add(cell)
        total = cage.get(sum_key)
        if total is None or total == "":
            raise parts.refusal_at("error-cage-no-sum", size, cells[0])
        total = parts.read_number(_FORM, excerpt(total).strip())
        cages.append(parts.cage_of(size, cells, total))
    return cages


def cells_from(size: int, number: int, group: object) -> list[int]:
    """The `cells` of the group with this number, each counted from 0 or named as in `R1C1`."""
    given = group.get("cells") if isinstance(group, dict) else None
    if not isinstance(given, list) or not given:
        raise EngineError("error-cage-empty", number=number)
    cells = [_cell(size, it) for it in given]
    if -1 in cells:
        outside = excerpt(given[cells.index(-1)])
        raise EngineError("error-cage-outside", number=number, given=outside, size=size)
    return sorted(cells)


def _cell(size: int, given: object) -> int:
    if type(given) is int:
        return given if 0 <= given < size * size else -1
    if not isinstance(given, str) or given[:1] not in ("R", "r"):
        return -1
    row, _, column = given[1:].replace("c", "C").partition("C")
    lines = [str(line + 1) for line in range(size)]
    return lines.index(row) * size + lines.index(column) if row in lines and column in lines else -1
