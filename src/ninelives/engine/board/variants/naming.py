"""Between a board and the fields that rows, views and saves name it by."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ninelives.engine.board.board import BOXES, VARIANTS
from ninelives.engine.board.variants import windoku
from ninelives.engine.board.variants.diagonal import diagonals
from ninelives.engine.core.errors import EngineError, excerpt

if TYPE_CHECKING:
    from collections.abc import Mapping

    from ninelives.engine.board.board import Board
    from ninelives.engine.board.protocol import BoardFacts, ExtraUnit

# The field that a variant cannot do without, and the refusal.
_DRAWN = (
    ("jigsaw", "regions", "error-variant-needs-regions"),
    ("killer", "cages", "error-variant-needs-cages"),
)


def parts_of(variant: object) -> list[str]:
    """The variants that a name joins, in their order. An address turns a plus into a space."""
    if variant == "classic":
        return []
    named = variant.replace(" ", "+").split("+") if isinstance(variant, str) else [None]
    parts = [part for part in VARIANTS if part in named]
    if len(parts) != len(named):
        choices = ", ".join(("classic",) + VARIANTS)
        raise EngineError("error-variant", given=excerpt(variant), choices=choices)
    return parts


def definition_of(size: int, fields: Mapping[str, object]) -> dict[str, object]:
    """From `variant`, `regions` and `cages`, for `read_board` to check.

    Regions and cages count whether the name has them or not, since they change the puzzle.
    """
    parts = parts_of(fields.get("variant") or "classic")
    definition = {field: fields[field] for _, field, _ in _DRAWN if fields.get(field) is not None}
    for part, field, refusal in _DRAWN:
        if part in parts and not definition.get(field):
            raise EngineError(refusal)
    if "regions" not in definition and size in BOXES:
        definition["box"] = list(BOXES[size])
    if "windoku" in parts and size != windoku.SIZE:
        raise EngineError("error-windoku-size", size=size)
    definition["extra_units"] = _usual_units(size, parts)
    return definition


def variant_facts(board: Board) -> BoardFacts:
    definition, size = board.definition, board.size
    facts: BoardFacts = {"variant": board.variant}
    if "regions" in definition:
        facts["regions"] = definition["regions"][:]
    if board.cages:
        facts["cages"] = [{"cells": cage["cells"][:], "sum": cage["sum"]} for cage in board.cages]
    has_usual_box = "regions" in definition or tuple(definition["box"]) == BOXES.get(size)
    if board.banned or not (has_usual_box and has_usual_units(board)):
        facts["board"] = json.loads(json.dumps(definition))
    return facts


def has_usual_units(board: Board) -> bool:
    """Whether its variant's name says where its diagonals and windows lie."""
    usual = _usual_units(board.size, board.variant.split("+"))
    return board.definition.get("extra_units", []) == usual


def _usual_units(size: int, parts: list[str]) -> list[ExtraUnit]:
    units = diagonals(size) if "x" in parts else []
    return units + windoku.windows() if "windoku" in parts else units
