"""From a tap on Coach to its painted answer, through whole puzzles of each level of Colours."""

from collections.abc import Iterator

from playwright.sync_api import Page

from benchmarks.support.figures import Figure, p95
from benchmarks.support.player import Puzzle, open_game, puzzle_of
from benchmarks.support.rig import Rig
from ninelives.engine.board.board import classic_board
from ninelives.engine.core.work import finish
from ninelives.engine.help.coach import coach_order
from ninelives.engine.help.explanations import grid_of
from ninelives.engine.techniques.ladder import next_step

LEVELS = ("easy", "medium", "hard", "extreme")
SIZE = 9
PUZZLES = 2
LIMIT_MS = 200


def answer_times(page: Page, puzzle: Puzzle) -> Iterator[float]:
    """Follow the Coach to the end. Its own order, on CPython, says what it will have placed."""
    open_game(page, puzzle)
    page.wait_for_selector('[data-status="playing"]')
    grid = grid_of(classic_board(SIZE), puzzle.clues, [0] * len(puzzle.clues))
    while grid.empty_count:
        step = finish(next_step(grid, coach_order(grid.board)))
        if step is None:
            raise RuntimeError(f"The puzzle at {puzzle.address} is beyond the ladder.")
        yield page.evaluate("probes.coach()")
        for cell, value in step.place:
            page.evaluate("([cell, value]) => probes.fill(cell, value)", [cell, value])
        grid.apply(step)
    page.wait_for_selector('[data-status="won"]')


def measure(rig: Rig) -> list[Figure]:
    figures = []
    for level in LEVELS:
        times: list[float] = []
        with rig.tab() as page:
            page.goto(rig.url)
            for number in range(PUZZLES):
                times += answer_times(page, puzzle_of("free", SIZE, level, f"coach {number}"))
        what = f"Coach answer, {level.title()}"
        figures += [
            Figure(f"{what}, p95 of {len(times)}", p95(times), "ms", LIMIT_MS),
            Figure(f"{what}, slowest", max(times), "ms"),
        ]
    return figures
