"""Boards to and from data. The usual ones need no import, which keeps start-up short."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import BOXES, classic_board
from ninelives.engine.core.errors import EngineError

if TYPE_CHECKING:
    from collections.abc import Mapping

    from ninelives.engine.board.board import Board
    from ninelives.engine.board.protocol import BoardData, BoardFacts

FACTS = ("variant", "regions", "cages", "board")


def is_drawn(fields: Mapping[str, object]) -> bool:
    """Whether some fields hold a part of a board, and not just its name."""
    return any(fields.get(key) is not None for key in FACTS[1:])


def board_of(size: int, fields: Mapping[str, object]) -> Board:
    """The board of some `BoardFacts`, trusting none of them. Each may be absent or None."""
    if size in BOXES and not is_drawn(fields) and fields.get("variant") in (None, "classic"):
        return classic_board(size)
    from ninelives.engine.board.definitions import read_board
    from ninelives.engine.board.variants.naming import definition_of

    given = fields.get("board")
    board = read_board(definition_of(size, fields) if given is None else given)
    if board.size != size:
        raise EngineError("error-board", field="regions" if given is None else "board")
    return board


def facts_of(board: Board) -> BoardFacts:
    if board.is_usual():
        return {"variant": "classic"}
    from ninelives.engine.board.variants.naming import variant_facts

    return variant_facts(board)


def describe(board: Board) -> BoardData:
    data: BoardData = {
        "size": board.size,
        "box_width": board.box_width,
        "box_height": board.box_height,
        "variant": board.variant,
        "units": [
            {"kind": board.kinds[unit], "number": board.number_of(unit), "cells": cells}
            for unit, cells in enumerate(board.units)
        ],
        "cages": [],
    }
    if board.banned:
        data["marks"] = board.definition["marks"]
    if board.cages:
        from ninelives.engine.board.variants.killer import describe_cages

        data["cages"] = describe_cages(board)
    return data
