"""The JSON of f-puzzles, which SudokuPad reads too."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.definitions import SIZES
from ninelives.engine.board.variants import windoku
from ninelives.engine.board.variants.diagonal import diagonals
from ninelives.engine.core.errors import EngineError, excerpt
from ninelives.engine.formats.variants import parts
from ninelives.engine.formats.variants.fields import cages_from, cells_from
from ninelives.engine.formats.variants.other_rules import DRAWINGS, names_of

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.board.protocol import ExtraUnit
    from ninelives.engine.formats.variants.parts import Decoded

FORM = "f-puzzles"
# In the order of `diagonals`.
_DIAGONALS = ("diagonal-", "diagonal+")
_READ = ("size", "grid", "killercage", "extraregion", "ruleset") + _DIAGONALS
_HARMLESS = "title author solution highlightconflicts disabledlogic truecandidatesoptions"
_IN_CELLS = "value given region centerpencilmarks cornerpencilmarks candidates highlight"
_NO_SHADE = ("#FFFFFF", "#ffffff")


def decode_fpuzzles(given: object) -> Decoded:
    """Anything that is not known to be harmless is refused. The caller judges the `ruleset`."""
    data = _lowered(given)
    size, grid = data.get("size"), data.get("grid")
    if type(size) is not int or size not in SIZES:
        raise EngineError("error-variant-size", given=excerpt(size), low=SIZES[0], high=SIZES[-1])
    if not isinstance(grid, list) or not all(isinstance(row, list) for row in grid):
        raise parts.unreadable(FORM, "grid")
    parts.check_count(FORM, sum(map(len, grid)), size * size)
    if any(len(row) != size for row in grid):
        raise parts.unreadable(FORM, "grid")
    cells = [_lowered(cell) for row in grid for cell in row]
    units = [unit for key, unit in zip(_DIAGONALS, diagonals(size)) if data.get(key)]
    extra = _extra_units(size, data.get("extraregion") or [])
    _refuse_others(data, cells, [] if extra is not None else ["extraregion"])
    labels = [cell.get("region", box) for cell, box in zip(cells, _usual_regions(size))]
    regions = [label for label in labels if type(label) is int]
    if len(regions) < len(labels):
        raise parts.lacking(["cells in no region"])
    definition = parts.shape_of(size, regions)
    definition["extra_units"] = [it for it in _known_units(size) if it in units + (extra or [])]
    definition["cages"] = cages_from(size, data.get("killercage") or [], "value")
    # A value that is not given was entered in play, unless there is nothing else to go by.
    has_clues = definition["cages"] or any(cell.get("given") for cell in cells)
    return definition, [_clue(size, it) if it.get("given") or not has_clues else 0 for it in cells]


def _lowered(given: object) -> dict[str, object]:
    if not isinstance(given, dict):
        raise parts.unreadable(FORM, excerpt(given))
    return {str(key).lower(): value for key, value in given.items()}


def _refuse_others(
    data: dict[str, object], cells: list[dict[str, object]], keys: list[str]
) -> None:
    known, in_cells = list(_READ) + _HARMLESS.split(), _IN_CELLS.split()
    keys = keys + [key for key, value in data.items() if value and key not in known]
    for cell in cells:
        keys += [
            key for key, it in cell.items() if it and key not in in_cells and it not in _NO_SHADE
        ]
    rules = [key for key in keys if key not in DRAWINGS]
    if rules:
        raise parts.lacking(names_of(rules))
    if keys:
        raise EngineError("error-read-drawn", rule=", ".join(names_of(keys)))


def _clue(size: int, cell: dict[str, object]) -> int:
    value = excerpt(cell.get("value") or 0)
    if value not in [str(number) for number in range(size + 1)]:
        raise EngineError("error-grid-symbol", given=value, size=size)
    return int(value)


def _known_units(size: int) -> list[ExtraUnit]:
    return diagonals(size) + (windoku.windows() if size == windoku.SIZE else [])


def _extra_units(size: int, given: object) -> list[ExtraUnit] | None:
    """None unless the extra regions are diagonals, or all four windows."""
    if not isinstance(given, list):
        return None
    groups = [cells_from(size, number, group) for number, group in enumerate(given, 1)]
    units = [unit for unit in _known_units(size) if unit["cells"] in groups]
    windows = [unit for unit in units if unit["kind"] == "window"]
    return units if len(units) == len(groups) and len(windows) in (0, 4) else None


def _usual_regions(size: int) -> list[int]:
    return parts.box_labels(size, parts.squarest_height(size))


def encode_fpuzzles(board: Board, clues: list[int]) -> str:
    """Written by hand, so that every interpreter gives the same bytes."""
    if board.banned:
        raise EngineError("error-write-form", form=FORM, rule="given pencil marks")
    size, cells = board.size, []
    for clue, usual, units in zip(clues, _usual_regions(size), board.units_of):
        fields = [f'"value":{clue},"given":true'] if clue else []
        region = units[2] - 2 * size
        cells.append("{" + ",".join(fields + [f'"region":{region}'] * (region != usual)) + "}")
    rows = [_listed(cells[start : start + size]) for start in range(0, len(cells), size)]
    members = [f'"size":{size}', '"grid":' + _listed(rows)]
    extra = board.definition.get("extra_units", [])
    members += [f'"{key}":true' for key, unit in zip(_DIAGONALS, diagonals(size)) if unit in extra]
    others = ["{" + _cells(size, it["cells"]) + "}" for it in extra if it not in diagonals(size)]
    if others:
        members.append('"extraregion":' + _listed(others))
    if board.cages:
        cages = [_cells(size, it["cells"]) + ',"value":"' + str(it["sum"]) for it in board.cages]
        members.append('"killercage":' + _listed(["{" + cage + '"}' for cage in cages]))
    return "{" + ",".join(members) + "}"


def _cells(size: int, cells: list[int]) -> str:
    return '"cells":' + _listed([f'"R{cell // size + 1}C{cell % size + 1}"' for cell in cells])


def _listed(items: list[str]) -> str:
    return "[" + ",".join(items) + "]"
