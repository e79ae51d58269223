"""Whether a puzzle that singles cannot solve is below a level of Sudoku, at it or beyond it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.generation.climbing import climb_towards
from ninelives.engine.techniques.family import families_named
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import Ladder
from ninelives.engine.techniques.technique import (
    V1_EXPERT,
    V1_EXTREME,
    V1_HARD,
    V1_QUADS,
    V1_SHORTCUTS,
)

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.v1.rivals import Rivals
    from ninelives.engine.solving.singles import RightCells

_BASIC = families_named("locked-candidates", "subsets")
_PATTERNS = _BASIC + families_named("fish", "single-value", "wings")
_HARD = Ladder([V1_HARD], _BASIC)
_EXPERT = Ladder([V1_HARD, V1_EXPERT], _PATTERNS)
# level: (the level below, its own reasoning, all else that must not do in its place)
_LADDERS = {
    "hard": (None, _HARD, None),
    "expert": (_HARD, _EXPERT, Ladder([V1_HARD, V1_QUADS], _BASIC)),
    "extreme": (
        _EXPERT,
        Ladder([V1_HARD, V1_EXTREME], _PATTERNS + families_named("colouring", "chains")),
        Ladder(
            [V1_HARD, V1_EXPERT, V1_QUADS, V1_SHORTCUTS],
            _PATTERNS + families_named("uniqueness", "colouring"),
        ),
    ),
}
# A search for a second solution only saves a hopeless climb, so giving it up changes no verdict.
_SEARCH_SLICES = 20


def judge(stalled: RightCells, taken: list[int], level: str, rivals: Rivals) -> Work[bool | None]:
    """Whether the puzzle needs the level's reasoning, or None if that does not solve it.

    Singles have got as far as `stalled`. There was one solution before some cells were `taken`.
    """
    solution, cells = stalled.solution, stalled.cells
    for cell in taken:
        if not cells[cell] and (yield from _finds_rival(rivals, cells, cell)):
            return None
    yield 0.0
    grid = Grid(stalled.board, cells)
    yield 0.0
    below, own, shortcuts = _LADDERS[level]
    if below and (yield from climb_towards(solution, grid, below)):
        return False
    other = grid.copy() if shortcuts else grid
    if not (yield from climb_towards(solution, grid, own)):
        return None
    # Only now is it proved that there is one solution.
    other.unique = True
    return not (shortcuts and (yield from climb_towards(solution, other, shortcuts)))


def _finds_rival(rivals: Rivals, cells: list[int], cell: int) -> Work[bool]:
    search = rivals.search(cells, cell)
    try:
        for _ in range(_SEARCH_SLICES):
            yield next(search)
    except StopIteration as stop:
        return bool(stop.value)
    return False
