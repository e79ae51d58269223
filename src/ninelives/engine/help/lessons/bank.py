"""Endless positions and whole puzzles for each technique, from the few that are kept."""

from __future__ import annotations

from ninelives.engine.board.board import Board, classic_board
from ninelives.engine.core.errors import EngineError, excerpt, whole_number
from ninelives.engine.core.seeds import fnv1a
from ninelives.engine.core.streams import Stream
from ninelives.engine.help.lessons.kept import BOARDS, KEPT, ROWS
from ninelives.engine.help.lessons.symmetry import Symmetry
from ninelives.engine.techniques.grid import Grid

LAST_NUMBER = 2**53 - 1
# An empty cell, the clues, and the values that were filled in later.
SYMBOLS = ".123456789abcdefghi"


def position(technique: object, number: object) -> Grid:
    """A position where the technique applies. Number 0 is the worked example."""
    name, index = _checked(technique, number)
    rows = KEPT[name][0]
    grid = read_row(ROWS[rows[index % len(rows)]])
    return varied(grid, _stream(name, index)) if index else grid


def puzzle(technique: object, number: object) -> tuple[Board, list[int]] | None:
    """The board and clues of a puzzle that needs the technique, if any is kept."""
    name, index = _checked(technique, number)
    rows = KEPT[name][1]
    if not rows:
        return None
    board, clues, _, _ = _fields(ROWS[rows[index % len(rows)]])
    # Not the symmetry of the position with this number, which may come from the same puzzle.
    symmetry = Symmetry(board, _stream(name + " puzzle", index))
    return symmetry.board, symmetry.cells(clues)


def varied(grid: Grid, stream: Stream) -> Grid:
    symmetry = Symmetry(grid.board, stream)
    cells, clues = symmetry.cells(grid.cells), symmetry.cells(grid.clues or grid.cells)
    return Grid(symmetry.board, cells, symmetry.masks(grid.candidates), True, clues)


def read_row(row: str) -> Grid:
    board, clues, cells, candidates = _fields(row)
    return Grid(board, cells, candidates, True, clues)


def _fields(row: str) -> tuple[Board, list[int], list[int], list[int]]:
    """The board, the clues, the filled cells, and the candidates that no step has struck."""
    line, *words = row.split()
    board = classic_board(9)
    candidates = [-1] * len(line)
    for word in words:
        if word[0] == "#":
            from ninelives.engine.formats.board_codes import read_board_code

            board = read_board_code(BOARDS[int(word[1:])])
        else:
            for value in word[2:]:
                candidates[9 * int(word[0]) + int(word[1]) - 10] &= ~(1 << int(value))
    symbols = [SYMBOLS.index(symbol) for symbol in line]
    clues = [0 if it > 9 else it for it in symbols]
    return board, clues, [it - 9 if it > 9 else it for it in symbols], candidates


def _checked(technique: object, number: object) -> tuple[str, int]:
    if not isinstance(technique, str) or technique not in KEPT:
        raise EngineError("error-request", given=excerpt(technique))
    return technique, whole_number(number, 0, LAST_NUMBER, "error-request")


def _stream(name: str, number: int) -> Stream:
    return Stream(fnv1a(name + " " + str(number)))
