"""`ninelives grade`."""

import pytest

import ninelives
from tests.cli.commands import run
from tests.engine.test_chains import BEYOND

LAST_CELL = "123434122143432."
FULL = "1234341221434321"


def test_a_row_for_each_puzzle_and_a_complaint_for_each_other_line(capsys, tmp_path):
    file = tmp_path / "puzzles.txt"
    file.write_text(f"{LAST_CELL}\nkitten\n{FULL}\n", encoding="utf-16")
    result = run(capsys, "grade", file, "--format", "json")
    assert result.rows == [ninelives.grade(LAST_CELL), ninelives.grade(FULL)]
    assert (result.status, "2" in result.err) == (2, True)


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        ([LAST_CELL], 0, f"{LAST_CELL}  1.0  Full house  (Easy)\n"),
        ([LAST_CELL, "--format", "grid"], 0, "4 3 | 2 .\n1.0  Full house"),
        ([BEYOND, "--step-limit", 1500], 3, "reached its limit"),
        (["1..............."], 1, "several solutions"),
        (["11.............."], 1, "no solution"),
        ([BEYOND, "--step-limit", 1], 3, "too hard for the step limit"),
    ],
)
def test_verdicts(capsys, arguments, status, words):
    result = run(capsys, "grade", *arguments)
    assert (result.status, words in result.out) == (status, True)
