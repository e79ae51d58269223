"""Walks on one solved board after another, until a puzzle meets the order or the steps run out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.generation.orders.symmetry import orbits_of
from ninelives.engine.generation.orders.walk import Walk

if TYPE_CHECKING:
    from collections.abc import Callable

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.difficulty import Made
    from ninelives.engine.generation.orders.goals import Goal
    from ninelives.engine.generation.orders.walk import Solver


class Search:
    """`new_board` gives any puzzle, for the sake of its board and its solution."""

    def __init__(
        self,
        new_board: Callable[[], Work[Made]],
        goal_on: Callable[[Board], Goal],
        solve: Solver,
        enough: int,
    ) -> None:
        self._new_board = new_board
        self._goal_on = goal_on
        self._solve = solve
        self._enough = enough
        self._walks: list[Walk] = []

    def run(self, symmetry: str, stream: Stream, step_limit: int) -> Work[bool]:
        """Whether the order was met. A step is the work between two pauses."""
        for step, _ in enumerate(self._walking(symmetry, stream)):
            if step >= step_limit and self._walks:
                return False
            yield min(1.0, step / step_limit)
        return True

    def nearest(self) -> Made:
        walk = max(self._walks, key=lambda it: it.nearness)
        return walk.board, walk.clues, walk.solution

    def _walking(self, symmetry: str, stream: Stream) -> Work[None]:
        while True:
            board, _, solution = yield from self._new_board()
            walk = Walk(board, solution, self._goal_on(board), self._solve, self._enough)
            self._walks = sorted(self._walks, key=lambda it: it.nearness)[-1:] + [walk]
            if (yield from walk.run(orbits_of(symmetry, board.size), stream)):
                return
