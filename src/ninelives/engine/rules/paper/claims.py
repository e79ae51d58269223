"""What a player means by their notes: a cell's whole list, or only where a value goes in a box."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.rules.paper.history import parts_of
from ninelives.engine.rules.paper.sheet import NOTES

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.rules.paper.history import History
    from ninelives.engine.rules.paper.sheet import Sheet


def misnoted(board: Board, sheet: Sheet, history: History, solution: list[int]) -> int | None:
    """The first empty cell whose centre marks are meant to rule out its answer."""
    shown, struck = sheet.shown[NOTES], _struck(history, solution)
    for cell, notes in enumerate(shown):
        answer = 1 << solution[cell]
        if sheet.cells[cell] or notes & answer:
            continue
        if sheet.is_automatic:
            return cell
        if notes and (cell in struck or not _is_partial(board, shown, cell, answer)):
            return cell
    return None


def _is_partial(board: Board, shown: list[int], cell: int, missing: int) -> bool:
    """As in Snyder notation: each note has a partner in the box, which lacks `missing`."""
    elsewhere = 0
    for other in board.units[board.units_of[cell][2]]:
        if other != cell:
            elsewhere |= shown[other]
    return not shown[cell] & ~elsewhere and not elsewhere & missing


def _struck(history: History, solution: list[int]) -> set[int]:
    """The cells where the answer's note was last changed by itself, and not along with others."""
    seen, struck = set(), set()
    for step in history.backwards():
        for change in step:
            layer, cell, bits = parts_of(change)
            if layer == NOTES and bits >> solution[cell] & 1 and cell not in seen:
                seen.add(cell)
                if bits == 1 << solution[cell]:
                    struck.add(cell)
    return struck
