"""The next logical step in a free game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.work import finish
from ninelives.engine.help.explanations import SINGLES, explanation, grid_of
from ninelives.engine.techniques.ladder import (
    BEYOND_LADDER,
    LADDER,
    OVER_BUDGET,
    Budget,
    next_step,
    rungs_of,
)
from ninelives.engine.telling import tell

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.techniques.step import Candidate

# The ladder rates some direct forms below a naked single, but a level of singles must be taught
# by singles.
_RUNGS = rungs_of(SINGLES) + [rung for rung in LADDER if rung.technique not in SINGLES]


class Coach:
    """It sees the right cells, what it has struck and which cells are marked wrong.

    It never sees the solution or the player's notes.
    """

    def __init__(self, board: Board, cells: list[int], struck: list[int], wrong: list[int]) -> None:
        self._board = board
        self._cells = cells
        self._struck = struck
        self._wrong = wrong
        # What its latest step ruled out. That stays true whatever the player does next.
        self._proved: Sequence[Candidate] = ()

    def advise(self) -> Work[dict[str, Any]]:
        """The earliest mistake, else the easiest step, else why there is none."""
        if self._wrong:
            return {"mistake": self._wrong[0]}
        grid = grid_of(self._board, self._cells, self._struck)
        yield 0.0
        budget = Budget()
        step = yield from next_step(grid, _RUNGS, budget)
        if step is None:
            return {"beyond": OVER_BUDGET if budget.is_spent else BEYOND_LADDER}
        self._proved = step.remove
        return {"explanation": explanation(grid, tell(step, grid))}

    def proves(self, candidates: list[Candidate]) -> bool:
        """Whether the step that it gave last, or else the one it would give now, rules them out."""
        if not set(candidates) <= set(self._proved):
            finish(self.advise())
        return set(candidates) <= set(self._proved)
