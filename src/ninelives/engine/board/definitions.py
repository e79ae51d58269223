"""A board from a definition that came from outside, such as a save's."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.board.board import BOXES, Board, classic_board
from ninelives.engine.core.errors import EngineError, excerpt

if TYPE_CHECKING:
    from collections.abc import Callable

    from ninelives.engine.board.protocol import BoardDefinition

SIZES = range(4, 17)
_EXTRA_KINDS = ("diagonal", "window")


def read_board(given: object) -> Board:
    """The board of a `Board.definition`. A refusal names the field that is wrong."""
    if not isinstance(given, dict) or ("box" in given) == ("regions" in given):
        raise _refusal("box")
    size = _size_of_box(given["box"]) if "box" in given else _size_of_regions(given["regions"])
    for field in sorted(given):
        if field == "extra_units":
            _check_list(given[field], field, size, size, _is_extra_unit)
        elif field == "cages":
            _check_list(given[field], field, size, size * size, _is_cage)
        elif field == "marks":
            _check_marks(given[field], size)
        elif field not in ("box", "regions"):
            # A rule that we lack would change the puzzle, so it cannot be passed over.
            raise _refusal(field)
    definition = {field: data for field, data in given.items() if data}
    # One board has one definition, so that its code and its save are always the same.
    for field in ("extra_units", "cages"):
        if field in definition:
            definition[field] = [it | {"cells": sorted(it["cells"])} for it in definition[field]]
    if "marks" in definition:
        definition["marks"] = [sorted(set(values)) for values in definition["marks"]]
    if "cages" in definition:
        definition["cages"].sort(key=lambda cage: cage["cells"][0])
        caged = [cell for cage in definition["cages"] for cell in cage["cells"]]
        if len(set(caged)) < len(caged):
            raise _refusal("cages")
    if size in BOXES and definition == {"box": list(BOXES[size])}:
        return classic_board(size)
    return Board(cast("BoardDefinition", definition))


def _size_of_box(box: object) -> int:
    sides = _numbers(box, 2, SIZES[-1])
    if len(sides) != 2 or sides[0] * sides[1] not in SIZES:
        raise _refusal("box")
    return sides[0] * sides[1]


def _size_of_regions(given: object) -> int:
    regions = _numbers(given, 0, SIZES[-1])
    size = max(regions) + 1 if regions else 0
    if size not in SIZES or any(regions.count(region) != size for region in range(size)):
        raise _refusal("regions")
    return size


def _check_list(
    items: object,
    field: str,
    size: int,
    most: int,
    is_good: Callable[[dict[str, object], int, int], bool],
) -> None:
    """Each item has `cells`, all different, and one more field, which `is_good` judges."""
    if not isinstance(items, list) or len(items) > most:
        raise _refusal(field)
    for item in items:
        if not isinstance(item, dict) or len(item) != 2:
            raise _refusal(field)
        cells = _numbers(item.get("cells"), 0, size * size - 1)
        if len(set(cells)) < len(cells) or not is_good(item, len(cells), size):
            raise _refusal(field)


def _check_marks(given: object, size: int) -> None:
    is_list = isinstance(given, list) and len(given) == size * size
    if not is_list or any(
        it != [] and not _numbers(it, 1, size) for it in cast("list[object]", given)
    ):
        raise _refusal("marks")


def _is_extra_unit(unit: dict[str, object], cell_count: int, size: int) -> bool:
    return unit.get("kind") in _EXTRA_KINDS and cell_count == size


def _is_cage(cage: dict[str, object], cell_count: int, size: int) -> bool:
    least = cell_count * (cell_count + 1) // 2
    most = least + cell_count * (size - cell_count)
    return cell_count > 0 and bool(_numbers([cage.get("sum")], least, most))


def _numbers(given: object, low: int, high: int) -> list[int]:
    """`given` if it is a list of whole numbers from `low` to `high`, and else an empty one."""
    if isinstance(given, list) and all(type(it) is int and low <= it <= high for it in given):
        return given
    return []


def _refusal(field: str) -> EngineError:
    return EngineError("error-board", field=excerpt(field))
