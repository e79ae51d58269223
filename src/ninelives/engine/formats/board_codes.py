"""A board as numbers, for a code, and as letters and digits, for an address.

docs/formats.md has the layout.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.definitions import SIZES, read_board
from ninelives.engine.board.variants.naming import definition_of, has_usual_units
from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.masks import members
from ninelives.engine.formats.envelope import CODE_LIMIT, read_numbers, write_number

if TYPE_CHECKING:
    from collections.abc import Callable

    from ninelives.engine.board.board import Board

    # The next number, which may be no higher than the one given.
    Take = Callable[[int], int]

_KINDS = ("diagonal", "window")
_DIAGONALS, _WINDOWS, _OTHER_UNITS, _MARKS = 1, 2, 4, 8


def numbers_of(board: Board) -> list[int]:
    definition, parts = board.definition, board.variant.split("+")
    numbers = [board.size, board.box_width or 0] + definition.get("regions", [])
    marked = _MARKS if board.banned else 0
    if has_usual_units(board):
        numbers.append(marked + _DIAGONALS * ("x" in parts) + _WINDOWS * ("windoku" in parts))
    else:
        numbers += [marked + _OTHER_UNITS, len(definition["extra_units"])]
        for unit in definition["extra_units"]:
            numbers += [_KINDS.index(unit["kind"])] + _gaps(unit["cells"])
    numbers.append(len(board.cages))
    for cage in board.cages:
        numbers += [cage["sum"], len(cage["cells"])] + _gaps(cage["cells"])
    return numbers + [sum([1 << it - 1 for it in marks]) for marks in definition.get("marks", [])]


def take_board(take: Take) -> Board:
    size = take(SIZES[-1])
    cell_count, width = size * size, take(size)
    definition: dict[str, object] = (
        {"box": [width, size // width]}
        if width
        else {"regions": [take(size - 1) for _ in range(cell_count)]}
    )

    def cells(count: int) -> list[int]:
        found = [0]
        for _ in range(count):
            found.append(found[-1] + take(cell_count))
        return found[1:]

    marked, units = divmod(take(_MARKS + _OTHER_UNITS), _MARKS)
    if units > _OTHER_UNITS:
        raise EngineError("error-board-code")
    if units == _OTHER_UNITS:
        definition["extra_units"] = [
            {"kind": kind, "cells": cells(size)}
            for _ in range(take(size))
            for kind in [_KINDS[take(len(_KINDS) - 1)]]
        ]
    else:
        variant = ("classic", "x", "windoku", "x+windoku")[units]
        definition["extra_units"] = definition_of(size, {"variant": variant})["extra_units"]
    definition["cages"] = [
        {"sum": total, "cells": cells(take(size))}
        for _ in range(take(cell_count))
        for total in [take(cell_count)]
    ]
    if marked:
        masks = [take((1 << size) - 1) for _ in range(cell_count)]
        definition["marks"] = [list(members(mask << 1)) for mask in masks]
    board = read_board(definition)
    if board.size != size:
        raise EngineError("error-board-code")
    return board


def write_board_code(board: Board) -> str:
    return "".join([write_number(number) for number in numbers_of(board)])


def read_board_code(text: object) -> Board:
    try:
        if isinstance(text, str) and len(text) <= CODE_LIMIT:
            unread = read_numbers(text)
            unread.reverse()

            def take(highest: int) -> int:
                if not unread or unread[-1] > highest:
                    raise EngineError("error-board-code")
                return unread.pop()

            board = take_board(take)
            if not unread:
                return board
    except EngineError:
        pass
    # Which number was at fault would mean nothing to a player.
    raise EngineError("error-board-code")


def _gaps(cells: list[int]) -> list[int]:
    return [cell - before for before, cell in zip([0] + cells, cells)]
