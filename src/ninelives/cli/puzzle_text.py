"""A row's puzzle as text that holds its whole board, and that every command reads back."""

import json
from collections.abc import Mapping

from ninelives import api
from ninelives.cli.output import PuzzleFormat, draw_grid
from ninelives.engine.board.board import BOXES
from ninelives.engine.board.facts import facts_of, is_drawn
from ninelives.givens import read_given

HEADING = "Variant: "


def puzzle_text(row: Mapping[str, object], form: str) -> str:
    """`form` is the value of a `PuzzleFormat`."""
    line = str(row["puzzle"])
    if form == PuzzleFormat.JSON:
        return json.dumps(row)
    if form == PuzzleFormat.LINE and row["variant"] == "classic" and not is_drawn(row):
        return line
    if form != PuzzleFormat.GRID:
        return api.write_puzzle(row, str(form))
    board, _ = read_given(row)
    if board.is_usual():
        return draw_grid(line, board)
    if board.size not in BOXES:
        # The reader knows grids of the usual sizes only.
        return api.write_puzzle(row) + "\n"
    heading = HEADING + board.variant
    if is_drawn(facts_of(board)):
        from ninelives.engine.formats.board_codes import write_board_code

        heading += f" {write_board_code(board)}"
    return f"{heading}\n{draw_grid(line, board)}"
