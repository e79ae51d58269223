"""A board that a player is still drawing: what to show of it, what is wrong and what is left."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.board.board import BOXES, Board
from ninelives.engine.board.definitions import read_board
from ninelives.engine.board.facts import describe, facts_of, is_drawn
from ninelives.engine.board.variants import windoku
from ninelives.engine.board.variants.diagonal import diagonals
from ninelives.engine.board.variants.jigsaw import in_reading_order
from ninelives.engine.board.variants.naming import parts_of
from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.board_codes import write_board_code
from ninelives.engine.formats.variants.parts import cage_of, groups_of, is_connected, refusal_at

if TYPE_CHECKING:
    from collections.abc import Mapping

    from ninelives.engine.board.protocol import (
        BoardData,
        BoardDefinition,
        Cage,
        CodedBoard,
        Flaw,
        Sketched,
    )

_UNPAINTED = -1


def read_sketch(fields: Mapping[str, object]) -> Sketched:
    """Of a `Sketch`, trusting none of it. Regions and cages count only if its variant has them."""
    size, parts = fields.get("size"), parts_of(fields.get("variant"))
    if type(size) is not int or size not in BOXES:
        raise EngineError("error-board", field="size")
    frame = _frame(size, parts, fields.get("frame"))
    regions = _regions(size, fields.get("regions")) if "jigsaw" in parts else []
    cages = _cages(size, fields.get("cages")) if "killer" in parts else []
    caged = sum([len(cage["cells"]) for cage in cages])
    found: Sketched = {
        "board": _drawing(frame, parts, regions, cages),
        "flaws": _region_flaws(size, regions) + _cage_flaws(size, cages),
        "scattered": [it["cells"][0] for it in cages if not is_connected(size, it["cells"])],
        "unpainted": regions.count(_UNPAINTED),
        "uncaged": size * size - caged,
        "total": sum([cage["sum"] for cage in cages]),
        "full_total": size * size * (size + 1) // 2,
        "named": None,
    }
    total, needed = found["total"], found["full_total"]
    if not found["flaws"] and (total > needed or (total < needed and caged == size * size)):
        found["flaws"].append(
            _flaw(EngineError("error-cage-total", total=total, needed=needed), [])
        )
    if not (found["flaws"] or found["unpainted"] or ("killer" in parts and not cages)):
        definition = frame.definition.copy()
        if regions:
            del definition["box"]
            definition["regions"] = in_reading_order(regions)
        definition["cages"] = cages
        board = read_board(definition)
        named: CodedBoard = {"variant": board.variant}
        if is_drawn(facts_of(board)):
            named["board_code"] = write_board_code(board)
        found["named"] = named
    return found


def _frame(size: int, parts: list[str], given: object) -> Board:
    """The boxes, diagonals, windows and marks: as usual, unless the puzzle brought its own."""
    own: BoardDefinition = {} if given is None else read_board(given).definition
    if "windoku" in parts and size != windoku.SIZE and not own:
        raise EngineError("error-windoku-size", size=size)
    units = []
    for part, kind in (("x", "diagonal"), ("windoku", "window")):
        if part in parts:
            brought = [unit for unit in own.get("extra_units", []) if unit["kind"] == kind]
            units += brought or (diagonals(size) if part == "x" else windoku.windows())
    marks = {"marks": own["marks"]} if "marks" in own else {}
    board = read_board({"box": own.get("box", list(BOXES[size])), "extra_units": units} | marks)
    if board.size != size:
        raise EngineError("error-board", field="box")
    return board


def _are_within(given: object, low: int, high: int) -> bool:
    return isinstance(given, list) and all(type(it) is int and low <= it < high for it in given)


def _regions(size: int, given: object) -> list[int]:
    regions = cast("list[int]", given)
    if not _are_within(given, _UNPAINTED, size) or len(regions) != size * size:
        raise EngineError("error-board", field="regions")
    return regions


def _cages(size: int, given: object) -> list[Cage]:
    refusal = EngineError("error-board", field="cages")
    if not isinstance(given, list):
        raise refusal
    cages: list[Cage] = []
    for cage in given:
        cells, total = (cage.get("cells"), cage.get("sum")) if isinstance(cage, dict) else (0, 0)
        if not (cells and _are_within(cells, 0, size * size) and _are_within([total], 0, 1000)):
            raise refusal
        cages.append({"cells": sorted(cast("list[int]", cells)), "sum": cast("int", total)})
    caged = [cell for cage in cages for cell in cage["cells"]]
    if len(set(caged)) < len(caged):
        raise refusal
    return sorted(cages, key=lambda cage: cage["cells"][0])


def _drawing(frame: Board, parts: list[str], regions: list[int], cages: list[Cage]) -> BoardData:
    data = describe(frame)
    data["variant"] = "+".join(parts) or "classic"
    data["cages"] = [{"cells": it["cells"], "sum": it["sum"], "combinations": []} for it in cages]
    if regions:
        data["box_width"] = data["box_height"] = None
        data["units"] = [unit for unit in data["units"] if unit["kind"] != "box"]
        for cells in groups_of(regions):
            data["units"].append({"kind": "region", "number": regions[cells[0]], "cells": cells})
    return data


def _flaw(error: EngineError, cells: list[int]) -> Flaw:
    return {"id": error.message_id, "args": error.arguments, "cells": cells}


def _region_flaws(size: int, regions: list[int]) -> list[Flaw]:
    """A small region is only unfinished: on a painted board there is a large one for it."""
    return [
        _flaw(refusal_at("error-region-cells", size, it[0], count=len(it), needed=size), it)
        for it in groups_of(regions)
        if len(it) > size and regions[it[0]] != _UNPAINTED
    ]


def _cage_flaws(size: int, cages: list[Cage]) -> list[Flaw]:
    flaws = []
    for cage in cages:
        cells = cage["cells"]
        try:
            if not cage["sum"] and len(cells) <= size:
                raise refusal_at("error-cage-no-sum", size, cells[0])
            cage_of(size, cells, cage["sum"])
        except EngineError as error:
            flaws.append(_flaw(error, cells))
    return flaws
