"""The cells behind a verdict."""

from ninelives.engine.board.board import classic_board
from ninelives.engine.board.lines import read_line
from ninelives.engine.core.work import finish
from ninelives.engine.solving.diagnosis import diagnose
from tests.formats.samples import SOLVED, A


def diagnosis(puzzle, *limit):
    size, cells = read_line(puzzle)
    return finish(diagnose(classic_board(size), cells, *limit))


def test_a_proper_puzzle():
    assert diagnosis(A) == {"verdict": "unique", "cells": [], "solution": read_line(SOLVED)[1]}


def test_every_clashing_clue_is_named():
    assert diagnosis("1.1..2..1..2...3")["cells"] == [0, 2, 8]


def test_a_mistyped_clue_is_among_a_few_suspects():
    cell = A.index(".")
    typos = [diagnosis(A[:cell] + value + A[cell + 1 :]) for value in "123456789"]
    hidden = [typo["cells"] for typo in typos if typo["verdict"] == "none"]
    assert hidden
    assert all(cell in suspects and len(suspects) < 16 for suspects in hidden)


def test_the_step_limit():
    assert diagnosis("." * 81, 1) == {"verdict": "too-hard", "cells": [], "solution": None}
