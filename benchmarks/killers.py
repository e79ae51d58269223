"""Proving hard killers unique, beside OR-Tools' CP-SAT with one worker, on one core."""

import importlib
import importlib.util
import os
import sys
from collections.abc import Callable
from time import process_time

from benchmarks.support.figures import Figure
from benchmarks.support.ratings import COLLECTIONS, collection
from ninelives.engine.board.board import Board
from ninelives.engine.board.definitions import read_board
from ninelives.engine.core.work import finish
from ninelives.engine.formats.variants.killers import decode_short_killer
from ninelives.engine.solving.solver import solve

Solver = Callable[[Board], list[list[int]] | None]


def measure() -> list[Figure]:
    if not COLLECTIONS.is_dir():
        print("Killers are skipped: no puzzle collections in ../shared/puzzles.", file=sys.stderr)
        return []
    solvers: list[Solver] = [_ours]
    if importlib.util.find_spec("ortools"):
        solvers.append(_cp_sat())
    else:
        print("CP-SAT is skipped: install the Python package ortools.", file=sys.stderr)
    rows = [line.split("\t") for line in collection("variants/forum-killer-short.tsv")]
    cores = os.sched_getaffinity(0) if hasattr(os, "sched_setaffinity") else None
    if cores:
        os.sched_setaffinity(0, {max(cores)})
    try:
        seconds = [[_seconds(solver, *row) for solver in solvers] for row in rows]
    finally:
        if cores:
            os.sched_setaffinity(0, cores)
    times = list(zip(*seconds, strict=True))
    figures = []
    for what, each in zip(("Proving a killer unique", "The same by CP-SAT"), times, strict=False):
        figures.append(Figure(f"{what}, mean", sum(each) / len(each), "s", decimals=2))
        figures.append(Figure(f"{what}, slowest", max(each), "s", decimals=2))
    if len(times) > 1:
        figures.append(Figure("Killers, against CP-SAT", sum(times[0]) / sum(times[1]), "×", 1, 2))
    return figures


def _seconds(solver: Solver, puzzle: str, solution: str) -> float:
    board = read_board(decode_short_killer(puzzle)[0])
    start = process_time()
    found = solver(board)
    spent = process_time() - start
    if found != [[int(digit) for digit in solution]]:
        raise RuntimeError(f"{solver.__name__} did not prove {puzzle} unique.")
    return spent


def _ours(board: Board) -> list[list[int]] | None:
    return finish(solve(board, [0] * board.cell_count))


def _cp_sat() -> Solver:
    cp_model = importlib.import_module("ortools.sat.python.cp_model")

    def cp_sat(board: Board) -> list[list[int]] | None:
        model = cp_model.CpModel()
        cells = [model.new_int_var(1, board.size, "") for _ in board.units_of]
        for unit in board.units:
            model.add_all_different(cells[cell] for cell in unit)
        for cage in board.cages:
            model.add_all_different(cells[cell] for cell in cage["cells"])
            model.add(sum(cells[cell] for cell in cage["cells"]) == cage["sum"])
        found = []

        def keep(callback: object) -> None:
            found.append([collector.value(cell) for cell in cells])

        base = cp_model.CpSolverSolutionCallback
        collector = type("Collector", (base,), {"on_solution_callback": keep})()
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.enumerate_all_solutions = True
        return found if solver.solve(model, collector) == cp_model.OPTIMAL else None

    return cp_sat
