"""The next logical step in a game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.work import creeping, finish
from ninelives.engine.help.explanations import SINGLES_LADDER, explanation, grid_of
from ninelives.engine.techniques.family import BEYOND_SINGLES
from ninelives.engine.techniques.ladder import Budget, Ladder, next_step, why_stalled
from ninelives.engine.techniques.technique import EASY, KILLER_MEDIUM, MEDIUM, TAUGHT
from ninelives.engine.techniques.telling import tell

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.rules.base import Coaching
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Advice, CellValue
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.techniques.technique import Technique

_UPPER_LADDER = Ladder([TAUGHT], BEYOND_SINGLES)
_PLAIN_SUMS = Ladder([EASY, MEDIUM, KILLER_MEDIUM], BEYOND_SINGLES)
# Nested chains take some thousands.
_SLICES_TO_HALFWAY = 2000


def coach_order(board: Board) -> Iterator[Technique]:
    """Some direct forms are rated below a naked single, but singles must be taught by singles.

    For the same reason a killer's plain sums come before them.
    """
    yield from SINGLES_LADDER
    if board.cages:
        yield from _PLAIN_SUMS.on(board)
    yield from _UPPER_LADDER.on(board)


class Coach:
    """It sees the clues, the right cells, what it has struck and which cells are marked wrong.

    It never sees the solution, and takes nothing in the player's notes on trust.
    """

    def __init__(
        self, board: Board, clues: list[int], cells: list[int], coaching: Coaching
    ) -> None:
        self._board = board
        self._clues = clues
        self._cells = cells
        self._coaching = coaching
        # What its latest step ruled out. That stays true whatever the player does next.
        self._proved: Sequence[CellValue] = ()

    def advise(self) -> Work[Advice]:
        """The earliest mistake, else the easiest step, else why there is none."""
        coaching = self._coaching
        if coaching.wrong:
            return {"mistake": coaching.wrong[0]}
        if (cell := coaching.misnoted()) is not None:
            return {"mistake": cell, "notes": True}
        grid = grid_of(self._board, self._cells, coaching.struck, self._clues)
        yield 0.0
        budget = Budget()
        step = yield from creeping(_SLICES_TO_HALFWAY, 1, self._new_step(grid, budget))
        if step is None:
            return {"beyond": why_stalled(grid, budget)}
        self._proved = step.remove
        return {"explanation": explanation(grid, tell(step, grid))}

    def _new_step(self, grid: Grid, budget: Budget) -> Work[Step | None]:
        """Steps that the player has taken already are applied to the grid."""
        step = yield from next_step(grid, coach_order(grid.board), budget)
        while step and self._is_noted(step):
            grid.apply(step)
            yield 0.0
            step = yield from next_step(grid, coach_order(grid.board), budget)
        return step

    def proves(self, candidates: list[CellValue]) -> bool:
        """Whether the step that it gave last, or else the one it would give now, rules them out."""
        if not set(candidates) <= set(self._proved):
            finish(self.advise())
        return set(candidates) <= set(self._proved)

    def _is_noted(self, step: Step) -> bool:
        """Whether the player's notes show that they have taken this step already."""
        notes = self._coaching.notes
        if notes is None or step.place:
            return False
        return all(notes[cell] and not notes[cell] >> value & 1 for cell, value in step.remove)
