"""Boards for a terminal, numbered so that a cell's name can be looked up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal

from rich.text import Text

from ninelives.cli.outlines import outlined
from ninelives.engine.core.masks import members
from ninelives.wording import has_long_symbols, symbol_of

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.techniques.grid import Grid
    from ninelives.explaining import ExplainedStep

# The top rule, those between boxes and the bottom one, each as left, crossing, right.
_FINE = ("╭┬╮", "├┼┤", "╰┴╯", "─", "│")
_ASCII = ("+++", "+++", "+++", "-", "|")
_FRAME = "dim"
# Each differs by more than its colour.
_ROLE_STYLES: dict[Literal["pattern", "remove", "place"], str] = {
    "pattern": "bold underline cyan",
    "remove": "bold strike red",
    "place": "bold reverse green",
}


def draw_values(grid: Grid, clues: list[int], fine: bool) -> Text:
    """Clues in bold, and what has been found since in colour."""
    symbols = [symbol_of(grid.board, value) for value in grid.cells]
    cells = [
        Text.assemble((symbol, "bold" if clue else "dim" if symbol == "." else "cyan"))
        for symbol, clue in zip(symbols, clues, strict=True)
    ]
    return _drawn(grid.board, cells, fine)


def draw_candidates(grid: Grid, step: ExplainedStep | None, fine: bool) -> Text:
    """Each empty cell's candidates, with those of a step picked out. Filled cells are bracketed."""
    board = grid.board
    comma = Text("," if has_long_symbols(board) else "")
    styles = {
        (cell, value): style
        for role, style in _ROLE_STYLES.items()
        for cell, value in (step[role] if step else ())
    }
    cells = []
    for cell, held in enumerate(grid.cells):
        parts = [(f"[{symbol_of(board, held)}]", "dim")] if held else []
        for value in members(grid.candidates[cell]):
            parts.append((symbol_of(board, value), styles.get((cell, value), "")))
        cells.append(comma.join(Text.assemble(part) for part in parts))
    return _drawn(grid.board, cells, fine)


def draw_regions(board: Board, fine: bool) -> Text:
    """For a jigsaw killer, whose other drawings show the cages."""
    return outlined(board, [Text(" ")] * board.cell_count, fine, by_cages=False)


def _drawn(board: Board, cells: list[Text], fine: bool) -> Text:
    """A stroke follows each cell of a diagonal, and a shade each cell of a window."""
    for kind, unit in zip(board.kinds, board.units, strict=True):
        if kind in ("diagonal", "window"):
            stroke = "\\" if unit[0] % board.size < unit[-1] % board.size else "/"
            for cell in unit:
                cells[cell].append(stroke if kind == "diagonal" else "░" if fine else "*", "yellow")
    if board.cages or not board.box_width:
        return outlined(board, cells, fine, by_cages=bool(board.cages))
    return _framed(board, cells, fine)


def _framed(board: Board, cells: list[Text], fine: bool) -> Text:
    top, middle, bottom, dash, bar = _FINE if fine else _ASCII
    size = board.size
    box_width, box_height = board.box_width or size, board.box_height or size
    digits = len(str(size))
    widths = [max(digits, *map(len, cells[column::size])) for column in range(size)]
    stacks = [range(start, start + box_width) for start in range(0, size, box_width)]

    def rule(joints: str) -> Text:
        spans = [dash * (sum(widths[column] + 1 for column in stack) + 1) for stack in stacks]
        return Text(f"{'':{digits}} {joints[0]}{joints[1].join(spans)}{joints[2]}", _FRAME)

    def row_of(label: object, items: list[Text], wall: str) -> Text:
        row = Text.assemble((f"{label:>{digits}} {wall} ", _FRAME))
        for stack in stacks:
            for column in stack:
                row.append(items[column]).append(" " * (widths[column] - len(items[column]) + 1))
            row.append(wall + " ", _FRAME)
        row.rstrip()
        return row

    lines = [row_of("", [Text(str(column + 1), _FRAME) for column in range(size)], " ")]
    for row in range(size):
        if row % box_height == 0:
            lines.append(rule(middle if row else top))
        lines.append(row_of(row + 1, cells[row * size : (row + 1) * size], bar))
    return Text("\n").join([*lines, rule(bottom)])
