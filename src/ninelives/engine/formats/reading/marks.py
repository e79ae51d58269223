"""Pencil marks: as forums write them, and whether they are the puzzle rather than notes on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import classic_board
from ninelives.engine.board.lines import read_cells, write_line
from ninelives.engine.formats.reading.characters import (
    DIGITS,
    LETTERS,
    capitals,
    count_of,
    made_of,
    words_of,
)
from ninelives.engine.formats.reading.symbols import are_candidates, are_hex_candidates
from ninelives.engine.solving.search import Search
from ninelives.engine.solving.solver import solve

if TYPE_CHECKING:
    from collections.abc import Generator

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.formats.reading.found import Finding

_ANNOTATIONS = "#*-+@^%$&~'()[]{}<>" + LETTERS
_MOST_ANNOTATIONS = 4  # in a cell
_LONGEST_ROW = 400
_STEP_LIMIT = 20_000
_SLICE_EFFORT = 400


def pencilled_row(text: str) -> list[str]:
    """The cells of a 16×16 row of marks, or of a 9×9 one with a forum's annotations; or none."""
    if len(text) > _LONGEST_ROW:
        return []
    words = words_of(capitals(text), "|!")
    if len(words) == 16:
        is_pencilled = max(map(len, words)) > 1 and count_of("".join(words), LETTERS) > 0
        return words if is_pencilled and all(map(are_hex_candidates, words)) else []
    if words == [DIGITS[1:]] * 9:
        return words
    # Nine words of nine symbols are a whole puzzle, and -1 is an empty cell.
    if len(words) != 9 or count_of(text, "|!") < 2 or "-1" in words or min(map(len, words)) == 9:
        return []
    if made_of("".join(words), DIGITS + "."):
        return []
    cells = []
    for word in words:
        cell = "".join([symbol for symbol in word if symbol not in _ANNOTATIONS])
        if not are_candidates(cell, 9) or len(word) - len(cell) > _MOST_ANNOTATIONS:
            return []
        cells.append(cell)
    return cells if max(map(len, cells)) > 1 else []


class _MarkedSearch(Search):
    def keep_to(self, marks: list[int]) -> Search:
        for cell, mask in enumerate(marks):
            if not self._strike_all(self._start, cell, self._start[cell] & ~mask, []):
                break
        return self


def masks_of(given: object, count: int) -> list[int] | None:
    """From each cell's candidates as a list or as digits, whole or row by row. None allow all."""
    if not isinstance(given, list):
        return None
    if len(given) ** 2 == count and all(isinstance(row, list) for row in given):
        given = [cell for row in given for cell in row]
    if len(given) != count:
        return None
    values = [str(value) for value in range(1, round(count**0.5) + 1)]
    masks = []
    for cell in given:
        marks = {str(it) for it in cell} if isinstance(cell, list) else set(str(cell or ""))
        masks.append(sum([1 << at for at, value in enumerate(values) if value in marks]) or -1)
    return masks


def _clues_of(found: Finding) -> tuple[Board, list[int]]:
    puzzle = found.puzzle or ""
    board = found.board or classic_board(round(len(puzzle) ** 0.5))
    return board, read_cells(board.size, puzzle)


def has_one_solution(found: Finding) -> Generator[int, None, bool]:
    board, cells = _clues_of(found)
    return len((yield from _paced(solve(board, cells, _STEP_LIMIT)))) == 1


def settled_by(found: Finding) -> Generator[int, None, str | None]:
    """The one solution that the marks leave, if the clues alone leave several."""
    board, cells = _clues_of(found)
    marks = found.marks or []

    def marked(board: Board, cells: list[int], held: list[int]) -> Search:
        return _MarkedSearch(board, cells, held).keep_to(marks)

    yield _SLICE_EFFORT
    if len((yield from _paced(solve(board, cells, _STEP_LIMIT)))) < 2:
        return None
    solutions = yield from _paced(solve(board, cells, _STEP_LIMIT, marked))
    is_settled = len(solutions) == 1 and board.is_solved(solutions[0])
    return write_line(board.size, solutions[0]) if is_settled else None


def _paced(work: Work[list[list[int]] | None]) -> Generator[int, None, list[list[int]]]:
    while True:
        try:
            next(work)
        except StopIteration as done:
            return done.value or []
        yield _SLICE_EFFORT
