"""How far each kind of reasoning gets on a board whose solution is known.

Every answer is a fact about the clues: no order of steps or of search can change it. So any of
this may be tuned without changing the puzzle behind a seed.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.v1.rivals import Rivals
    from ninelives.engine.solving.singles import RightCells

HIDDEN_SINGLES, SINGLES, SUBSETS, CHAINS = range(4)

# What each reasoning adds to singles. This is part of the generator's version: the ladder may
# grow, but not these lists. Patterns of uniqueness have no place here, since another step can
# spoil one, and a player who took that step would be left with forcing chains.
_SUBSETS = "pointing claiming naked-pair hidden-pair naked-triple hidden-triple"
_CHAINS = """
    naked-quad hidden-quad x-wing swordfish jellyfish finned-x-wing finned-swordfish
    finned-jellyfish skyscraper two-string-kite turbot-fish empty-rectangle xy-wing xyz-wing w-wing
    simple-colouring x-chain xy-chain aic
"""
_ELIMINATIONS = {SUBSETS: _SUBSETS.split(), CHAINS: (_SUBSETS + _CHAINS).split()}


def wins_back(
    position: RightCells, holes: list[int], cell: int, reasoning: int, rivals: Rivals
) -> Work[bool]:
    """Whether `reasoning`, which solved the board before `cell` was dug out, still solves it.

    Chains solve most puzzles and are slow, so for them this only asks if it has one solution.
    """
    if rivals.can_swap(position.cells, cell):
        return False
    if reasoning == CHAINS:
        return not (yield from rivals.search(position.cells, cell))
    yield 0.0
    reached = position.copy()
    if reached.fill_singles(holes, cell, reasoning >= SINGLES):
        return True
    # A search finds a second solution far sooner than subsets run dry.
    if reasoning <= SINGLES or (yield from rivals.search(reached.cells, cell)):
        return False
    return (yield from _eliminate(reached.cells, position, reasoning, cell))[cell] > 0


def reach(position: RightCells, holes: list[int], reasoning: int) -> Work[list[int]]:
    """The cells once `reasoning` has filled all that it can."""
    reached = position.copy()
    if reached.fill_singles(holes, None, reasoning >= SINGLES) or reasoning <= SINGLES:
        return reached.cells
    return (yield from _eliminate(reached.cells, position, reasoning, None))


def _eliminate(
    cells: list[int], position: RightCells, reasoning: int, goal: int | None
) -> Work[list[int]]:
    """Go on from where singles have stopped, until the `goal` cell or the board is filled.

    Singles are filled here because the ladder's own would spell out evidence that nobody reads.
    """
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.ladder import next_step, rungs_of

    yield 0.0
    grid, rungs = Grid(position.board, cells), rungs_of(_ELIMINATIONS[reasoning])
    units_of = position.board.units_of
    while grid.empty_count and (goal is None or not grid.cells[goal]):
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
