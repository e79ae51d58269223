"""A ladder's climb on a board whose solution is known."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.ladder import next_step

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.ladder import Ladder


def climb_towards(
    solution: list[int], grid: Grid, ladder: Ladder, goal: int | None = None
) -> Work[bool]:
    """Go on from where singles have stopped. True once the `goal` cell or the board is filled.

    Singles are filled here because the ladder's own would spell out evidence that nobody reads.
    """
    units_of = grid.board.units_of
    while grid.empty_count and (goal is None or not grid.cells[goal]):
        step = yield from next_step(grid, ladder)
        if step is None:
            return False
        grid.apply(step)
        empty_before = 0
        while grid.empty_count != empty_before:
            empty_before = grid.empty_count
            for cell, value in enumerate(solution):
                if grid.cells[cell]:
                    continue
                places, (row, column, box) = grid.places[value], units_of[cell]
                for mask in (grid.candidates[cell], places[row], places[column], places[box]):
                    if not mask & (mask - 1):
                        grid.place(cell, value)
                        break
            yield 0.0
    return True
