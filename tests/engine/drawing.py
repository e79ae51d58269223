"""Boards drawn as text, and what a technique finds on them."""

from ninelives.engine.board.board import classic_board
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER


def drawn(picture):
    """The top rows of a 9x9 board: `5` is filled, `(12)` has just these candidates, `-12` all
    others, and `.` any."""
    words = picture.replace("|", " ").split()
    cells, candidates = [0] * 81, [-1] * 81
    for cell, word in enumerate(words):
        mask = sum(1 << int(digit) for digit in word if digit.isdigit())
        if word.isdigit():
            cells[cell] = int(word)
        else:
            candidates[cell] = mask if word[0] == "(" else ~mask
    return Grid(classic_board(9), cells, candidates)


def instances(technique, grid):
    return [step for rung in LADDER.only(technique) for step in rung.steps(grid)]


def grouped_example():
    """Row 1 has a 1 in r1c1 or a group in box 2, and column 6 has it in r3c6 or r9c6."""
    grid = drawn(". -1 -1 | . . -1 | -1 -1 -1")
    for cell in (14, 32, 41, 50, 59, 68):
        grid.remove(cell, 1)
    return grid
