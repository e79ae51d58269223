"""A game's position as text, for a forum or another solver. It holds only what the player sees."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.board.lines import write_line
from ninelives.engine.rules.actions import choice

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.game.game import Game


def write_position(game: Game, form: object) -> str:
    choice("form", form, ("line", "marks"))
    board, cells = game.rules.board, game.rules.cells
    if form == "line":
        return write_line(board.size, cells)
    notes = cast("list[list[int]]", game.rules.view().get("notes") or [[]] * len(cells))
    values = [
        [value] if value else notes[cell] or _candidates(board, cells, cell)
        for cell, value in enumerate(cells)
    ]
    return _grid(board, [write_line(board.size, held or [0]) for held in values])


def _candidates(board: Board, cells: list[int], cell: int) -> list[int]:
    seen = {cells[peer] for peer in board.peers()[cell]}
    return [value for value in range(1, board.size + 1) if value not in seen]


def _grid(board: Board, texts: list[str]) -> str:
    """Columns as wide as their longest cell, and walls round the boxes if there are any."""
    size = board.size
    across, down = board.box_width or size, board.box_height or size
    widths = [max([len(texts[cell]) for cell in board.units[size + it]]) for it in range(size)]
    lines = []
    for start in range(0, board.cell_count, size):
        row = [(texts[start + it] + " " * width)[:width] for it, width in enumerate(widths)]
        boxes = ["  ".join(row[it : it + across]) for it in range(0, size, across)]
        wall = "+" + "+".join(["-" * (len(box) + 2) for box in boxes]) + "+"
        if start // size % down == 0:
            lines.append(wall)
        lines.append("| " + " | ".join(boxes) + " |")
    return "\n".join(lines + lines[:1])
