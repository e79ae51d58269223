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
    from ninelives.engine.techniques.ladder import Ladder

HIDDEN_SINGLES, SINGLES, SUBSETS, CHAINS = range(4)

_ladders: dict[int, Ladder] = {}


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


def _ladder_of(reasoning: int) -> Ladder:
    """What a reasoning adds to singles, which is part of the generator's version.

    Patterns of uniqueness have no place here, since another step can spoil one, and a player who
    took that step would be left with forcing chains.
    """
    if not _ladders:
        from ninelives.engine.techniques.family import families_named
        from ninelives.engine.techniques.ladder import Ladder
        from ninelives.engine.techniques.technique import V1_EXTREME, V1_HARD

        basic = families_named("locked-candidates", "subsets")
        upper = families_named("fish", "single-value", "wings", "colouring", "chains")
        _ladders[SUBSETS] = Ladder([V1_HARD], basic)
        _ladders[CHAINS] = Ladder([V1_HARD, V1_EXTREME], basic + upper)
    return _ladders[reasoning]


def _eliminate(
    cells: list[int], position: RightCells, reasoning: int, goal: int | None
) -> Work[list[int]]:
    """Go on from where singles have stopped, until the `goal` cell or the board is filled."""
    from ninelives.engine.generation.climbing import climb_towards
    from ninelives.engine.techniques.grid import Grid

    yield 0.0
    grid = Grid(position.board, cells)
    yield from climb_towards(position.solution, grid, _ladder_of(reasoning), goal)
    return grid.cells
