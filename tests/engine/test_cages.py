"""The search on boards with cages."""

import random
import subprocess
import sys
from itertools import combinations as choices
from itertools import permutations

import pytest

from ninelives.engine.board.board import classic_board
from ninelives.engine.board.definitions import read_board
from ninelives.engine.board.variants.killer import combinations
from ninelives.engine.core.work import finish
from ninelives.engine.solving import solver
from ninelives.engine.solving.solver import solve
from ninelives.engine.solving.sums import sums_of
from tests.engine.boards import OWN, outside, values_of


def every_4x4():
    rows, grids = list(permutations(range(1, 5))), [()]
    for _ in range(4):
        longer = [grid + row for grid in grids for row in rows]
        grids = [it for it in longer if len({(at % 4, v) for at, v in enumerate(it)}) == len(it)]
    return [list(grid) for grid in grids if classic_board(4).is_solved(grid)]


def cages_over(solution, dice, longest):
    """Cages that a solution meets. They leave gaps, and now and then lie scattered."""
    size, cages = max(solution), []
    free = list(range(len(solution)))
    while free:
        cells = [free.pop(0)]
        for _ in range(dice.randrange(longest)):
            near = dice.choice(cells) + dice.choice([1, size])
            cell = near if near in free else dice.randrange(len(solution))
            fits = solution[cell] not in [solution[it] for it in cells]
            if fits and cell in free:
                cells.append(cell)
                free = [it for it in free if it != cell]
        if dice.random() < 0.9:
            cages.append({"cells": cells, "sum": sum(solution[cell] for cell in cells)})
    return cages


@pytest.mark.parametrize("first_run", [1, 300])
def test_the_count_is_that_of_trying_every_grid(monkeypatch, first_run):
    monkeypatch.setattr(solver, "_FIRST_RUN_STEPS", first_run)
    grids, dice, counts = every_4x4(), random.Random(0), set()
    assert len(grids) == 288
    for _ in range(300):
        solution = dice.choice(grids)
        cages = cages_over(solution, dice, 4)
        if dice.random() < 0.4:
            wrong = dice.choice(cages)
            wrong["sum"] = sum(dice.sample(range(1, 5), len(wrong["cells"])))
        board = read_board({"box": [2, 2], "cages": cages})
        share = dice.choice([0, 0, 0.2, 1])
        clues = [value * (dice.random() < share) for value in solution]
        right = [
            grid
            for grid in grids
            if board.meets_cages(grid) and all(it in (0, grid[at]) for at, it in enumerate(clues))
        ]
        found = finish(solve(board, clues))
        assert len(found) == min(2, len(right))
        assert all(grid in right for grid in found)
        counts.add(len(found))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("name", OWN)
def test_implied_sums_and_the_search_keep_the_solution(name):
    definition, puzzle, line = OWN[name]
    solution, dice = values_of(line), random.Random(name)
    for _ in range(5):
        board = read_board(definition | {"cages": cages_over(solution, dice, 5)})
        distinct, loose = sums_of(board)
        assert len(distinct) > len(board.cages)
        for added, taken, total in distinct + loose:
            assert sum(solution[it] for it in added) - sum(solution[it] for it in taken) == total
        assert all(len({solution[it] for it in cells}) == len(cells) for cells, _, _ in distinct)
        assert finish(solve(board, values_of(puzzle))) == [solution]


def test_the_largest_board():
    solution = [(row * 4 + row // 4 + column) % 16 + 1 for row in range(16) for column in range(16)]
    board = read_board({"box": [4, 4], "cages": cages_over(solution, random.Random(1), 4)})
    clues = [value * (cell % 3 > 0) for cell, value in enumerate(solution)]
    assert finish(solve(board, clues)) == [solution]


def test_combinations_are_complete():
    for length in range(1, 10):
        sets = list(choices(range(1, 10), length))
        for total in range(-1, 47):
            masks = [sum(1 << value - 1 for value in it) for it in sets if sum(it) == total]
            assert sorted(combinations(9, length, total)) == sorted(masks)


def test_sums_that_miss_the_boards_total_are_refuted_in_one_step():
    cages = [{"cells": [row * 9 + at for at in range(9)], "sum": 45} for row in range(1, 9)]
    cages += [{"cells": [0, 1, 2, 3], "sum": 20}, {"cells": [4, 5, 6, 7, 8], "sum": 24}]
    assert finish(solve(read_board({"box": [3, 3], "cages": cages}), [0] * 81, 1)) == []


def test_a_hard_killer_takes_few_steps_and_keeps_its_limit(shared_puzzles):
    definition, _, solution = outside(shared_puzzles, "forum-killer-short")[0]
    board = read_board(definition)
    assert list(solve(board, [0] * 81, 3)) == [0, 1 / 3, 2 / 3]
    assert finish(solve(board, [0] * 81, 3)) is None
    assert finish(solve(board, [0] * 81, 1500)) == [values_of(solution)]


def test_a_long_proof_loses_no_work_between_runs(shared_puzzles):
    definition, _, solution = outside(shared_puzzles, "forum-killer-short")[10]
    assert finish(solve(read_board(definition), [0] * 81, 1500)) == [values_of(solution)]


def test_moving_between_branches_loses_no_solution(shared_puzzles, monkeypatch):
    for first_run, (definition, _, line) in enumerate(
        outside(shared_puzzles, "forum-killer-short")[:3], 1
    ):
        monkeypatch.setattr(solver, "_FIRST_RUN_STEPS", first_run)
        assert finish(solve(read_board(definition), [0] * 81)) == [values_of(line)]


def test_a_classic_board_imports_nothing_of_cages():
    script = """
import sys
from ninelives.engine.board.board import classic_board
from ninelives.engine.solving import solver
from ninelives.engine.solving.solver import solve
list(solve(classic_board(4), [0] * 16))
assert not [name for name in sys.modules if name.endswith(("cage_search", ".sums"))]"""
    subprocess.run([sys.executable, "-c", script], check=True)
