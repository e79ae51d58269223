"""Grids as lists of rows, and lists of puzzles, in the library."""

import pytest

import ninelives

LINE = "1..4.41.2..3.32."
ROWS = [[1, 0, 0, 4], [0, 4, 1, 0], [2, 0, 0, 3], [0, 3, 2, 0]]


@pytest.mark.parametrize(
    "grid",
    [
        ROWS,
        tuple(tuple(cell or None for cell in row) for row in ROWS),
        [[str(cell or "") for cell in row] for row in ROWS],
        [cell for row in ROWS for cell in row],
        [[float(cell or "nan") for cell in row] for row in ROWS],
        list(LINE),
        ["1..4", "0410\n", "2. | .3", ". 3 2 ."],
    ],
)
def test_a_grid_is_its_line(grid):
    for answer in (ninelives.solve, ninelives.grade, ninelives.explain):
        assert answer(grid) == answer(LINE)


def test_hex_has_numbers_from_1_and_symbols_from_0():
    rest = [[None] * 16] * 15
    for first in (range(1, 17), [str(it) for it in range(1, 17)], "0123456789abcdef"):
        assert ninelives.write_puzzle([first, *rest]) == "0123456789ABCDEF" + "." * 240


@pytest.mark.parametrize(
    ("grid", "words"),
    [
        (ROWS[:3], "needs 4 rows, but this one has 3"),
        ([[1, 0, 0], *ROWS[1:]], "Line 1: This row needs 4 cells, but it has 3"),
        ([*ROWS[:3], [0, 5, 0, 0]], "Line 4: “5” does not belong"),
        ([*ROWS[:3], [0, True, 0, 0]], "“True” does not belong"),
        ([*ROWS[:3], [0, 1.5, 0, 0]], "“1.5” does not belong"),
        ([*ROWS[:3], "1x.."], "“x” does not belong"),
        (["." * 81] * 2, "needs 9 cells, but it has 81"),
    ],
)
def test_a_bad_grid_is_refused_with_its_fault(grid, words):
    with pytest.raises(ninelives.NineLivesError, match=words):
        ninelives.solve(grid)


def test_a_list_of_results_is_answered_with_a_list():
    rows = [ninelives.generate(size=4, seed=seed) for seed in (1, 2)]
    for answer in (ninelives.solve, ninelives.grade, ninelives.explain):
        assert answer(rows) == [answer(row) for row in rows]
        assert answer([]) == []
