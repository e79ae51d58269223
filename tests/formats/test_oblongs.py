"""Reading 6×6 and 12×12 puzzles, and the tables of as many columns that are none."""

import json
from math import isqrt

import pytest

import ninelives
from ninelives.cli.output import draw_grid
from tests.formats.test_reader import outcomes


def made(size, count=3, level="easy"):
    return [ninelives.generate("paper", size, level, seed)["puzzle"] for seed in range(count)]


def rows_of(line):
    size = isqrt(len(line))
    return [line[start : start + size] for start in range(0, len(line), size)]


def joined(line, between, blank="."):
    rows = [between.join(blank if it == "." else it for it in row) for row in rows_of(line)]
    return "\n".join(rows) + "\n"


def numbers(line):
    return [[int(it.replace(".", "0"), 16) for it in row] for row in rows_of(line)]


def in_bands(line):
    rows, height = rows_of(line), isqrt(isqrt(len(line)))
    return "".join(row + "\n" * (1 + (at % height == 0)) for at, row in enumerate(rows, 1))


WRITERS = {
    "line": lambda line: line + "\n",
    "zeros, lower case": lambda line: line.replace(".", "0").lower() + "\n",
    "named line": lambda line: f"Puzzle 7: {line} # easy\n",
    "our grid": lambda line: draw_grid(line) + "\n",
    "bare rows": lambda line: joined(line, ""),
    "bands": in_bands,
    "titled": lambda line: "Grid 01\n" + joined(line, " ", "0"),
    "csv": lambda line: joined(line, ",", "") + "\n",
    "csv line": lambda line: ",".join(line) + "\n",
    "numbers": lambda line: "".join(" ".join(map(str, row)) + "\n" for row in numbers(line)),
    "json rows": lambda line: json.dumps({"grid": numbers(line)}) + "\n",
    "json flat": lambda line: json.dumps([it for row in numbers(line) for it in row]) + "\n",
    "json line": lambda line: json.dumps({"puzzle": line}) + "\n",
}


@pytest.mark.parametrize("size", [6, 12])
@pytest.mark.parametrize("name", WRITERS)
def test_however_it_is_written(name, size):
    puzzles = made(size, 20)
    assert outcomes("".join(map(WRITERS[name], puzzles))) == puzzles


def test_a_file_may_mix_all_sizes():
    puzzles = [made(size, 1)[0] for size in (6, 9, 12, 4, 6, 16, 12, 6)]
    assert outcomes("\n".join(map(draw_grid, puzzles))) == puzzles
    assert outcomes("\n".join(puzzles)) == puzzles


@pytest.mark.parametrize(("size", "spare"), [(4, ",,"), (9, ",,,")])
def test_spare_separators_make_no_larger_grid(size, spare):
    puzzles = made(size, 12)
    text = "".join(joined(puzzle, ",", "0") for puzzle in puzzles)
    assert outcomes(text.replace("\n", spare + "\n")) == puzzles


def test_an_identifier_of_36_digits_is_passed_over():
    [puzzle] = made(9, 1)
    assert outcomes(f"{'102' * 12},{puzzle}") == [puzzle]


@pytest.mark.parametrize("size", [6, 12])
def test_damage_is_named(size):
    [puzzle] = made(size, 1)
    rows = rows_of(puzzle)
    for damaged, problem in (
        (["D" + puzzle[1:]], (1, "error-line-symbol")),
        ([puzzle[1:]], (1, "error-line-length")),
        (rows[1:], (1, "error-grid-rows")),
        ([*rows[:2], rows[2][1:], *rows[3:]], (3, "error-grid-row")),
        ([*rows[:2], "." * (size - 1) + "D", *rows[3:]], (3, "error-grid-symbol")),
    ):
        assert outcomes("\n".join([*damaged, "", puzzle])) == [problem, puzzle]


def test_solos_boxes_lie_as_ours(shared_puzzles):
    for size in (6, 12):
        found = outcomes(shared_puzzles / "variants" / f"solo-{size}x{size}.tsv")
        puzzles = [each for each in found if isinstance(each, str)]
        assert len(puzzles) > 5
        assert all(ninelives.solve(puzzle)["solutions"] == 1 for puzzle in puzzles)
