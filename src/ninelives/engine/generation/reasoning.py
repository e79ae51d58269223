"""How far each kind of reasoning gets on a board whose solution is known.

Every answer is a fact about the clues: no order of steps or of search can change it. So any of
this may be tuned without changing the puzzle behind a seed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.board.singles import Position
    from ninelives.engine.work import Work

HIDDEN_SINGLES, SINGLES, SUBSETS, SEARCH = range(4)

# What SUBSETS adds to singles. This is part of the generator's version: the ladder may grow, but
# not this list.
_ELIMINATIONS = (
    "pointing",
    "claiming",
    "naked-pair",
    "hidden-pair",
    "naked-triple",
    "hidden-triple",
)


def wins_back(position: Position, holes: list[int], cell: int, reasoning: int) -> Work[bool]:
    """Whether `reasoning`, which solved the board before `cell` was dug out, still solves it."""
    naked = reasoning >= SINGLES
    if position.is_hidden(cell) or (naked and position.is_naked(cell)):
        return True
    if _can_swap(position, cell):
        return False
    reached = position.copy()
    if reached.fill_singles(holes, cell, naked):
        return True
    if reasoning <= SINGLES:
        return False

    from ninelives.engine.board.solver import has_rival

    # Even for SUBSETS: a search finds a second solution far sooner than techniques run dry.
    if (yield from has_rival(position.geometry, position.cells, cell, position.solution[cell])):
        return False
    if reasoning == SEARCH:
        return True
    return 0 not in (yield from _with_subsets(reached.cells, position))


def reach(position: Position, holes: list[int], reasoning: int) -> Work[list[int]]:
    """The cells once `reasoning`, short of search, has filled all that it can."""
    reached = position.copy()
    if reached.fill_singles(holes, None, reasoning >= SINGLES) or reasoning <= SINGLES:
        return reached.cells
    return (yield from _with_subsets(reached.cells, position))


def _with_subsets(cells: list[int], position: Position) -> Work[list[int]]:
    """Go on from where singles have stopped. The ladder's own singles would spell out evidence."""
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.ladder import next_step, rungs_of

    yield 0.0
    grid, rungs = Grid(position.geometry, cells), rungs_of(_ELIMINATIONS)
    units_of = position.geometry.units_of
    while grid.empty_count:
        step = yield from next_step(grid, rungs)
        if step is None:
            break
        grid.apply(step)
        empty_before = 0
        while grid.empty_count != empty_before:
            empty_before = grid.empty_count
            for cell, value in enumerate(position.solution):
                if grid.cells[cell]:
                    continue
                places, (row, column, box) = grid.places[value], units_of[cell]
                for mask in (grid.candidates[cell], places[row], places[column], places[box]):
                    if not mask & (mask - 1):
                        grid.place(cell, value)
                        break
            yield 0.0
    return grid.cells


def _can_swap(position: Position, cell: int) -> bool:
    """Whether the cell's value and another can trade places among empty cells alone.

    That is the commonest way for a second solution to arise, and much the quickest to see.
    """
    geometry, solution, cells = position.geometry, position.solution, position.cells
    holders, value = position.holders(), solution[cell]
    for partner in geometry.units[geometry.units_of[cell][0]]:
        if cells[partner] or partner == cell:
            continue
        both = value + solution[partner]
        traders = [cell]
        for trader in traders:
            homes = holders[both - solution[trader]]
            row, column, box = geometry.units_of[trader]
            trio = (homes[row], homes[column], homes[box])
            if cells[trio[0]] or cells[trio[1]] or cells[trio[2]]:
                break
            for home in trio:
                if home not in traders:
                    traders.append(home)
        else:
            return True
    return False
