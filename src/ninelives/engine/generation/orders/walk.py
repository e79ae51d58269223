"""A walk among the puzzles of one solution, which trades clues to get nearer to a goal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.generation.orders.goals import MET, lacks_clues
from ninelives.engine.solving.singles import RightCells
from ninelives.engine.techniques.grid import Grid

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeAlias

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.orders.goals import Goal

    Solver: TypeAlias = Callable[[Board, list[int]], Work[list[list[int]] | None]]

# So many trades in a row that bring it no nearer end a walk.
_PATIENCE = 80
# With fewer, most trades lead back to the puzzle that they began with.
_ORBITS_GIVEN = 3


class Walk:
    """`clues` is the nearest puzzle so far. One that meets the goal is dug down to `enough`."""

    def __init__(
        self, board: Board, solution: list[int], goal: Goal, solve: Solver, enough: int
    ) -> None:
        self.board = board
        self.solution = solution
        self.clues = solution
        self.nearness = -1
        self._goal = goal
        self._solve = solve
        self._enough = enough
        # The cells that each other solution found so far changes. One of them must be a clue.
        self._rivals: list[list[list[int]]] = [[] for _ in solution]
        self._judged: dict[bytes, int | None] = {}

    def run(self, orbits: list[list[int]], stream: Stream) -> Work[bool]:
        """True once `clues` meet the goal."""
        given: list[list[int]] = []
        cells, idle = self.solution[:], 0
        while idle < _PATIENCE:
            before = self.nearness
            kept = [orbits[it] for it in stream.shuffled(range(len(orbits)))]
            kept = [orbit for orbit in kept if cells[orbit[0]] and orbit not in given]
            yield from self._dig(cells, kept + given)
            if self.nearness > before and lacks_clues(self.nearness):
                yield from self._top_up(orbits)
            if self.nearness == MET:
                if (
                    yield from self._goal.confirms(
                        Grid(self.board, self.clues, unique=True, clues=self.clues)
                    )
                ):
                    return True
                self.nearness -= 1
                return False
            idle = 0 if self.nearness > before else idle + 1
            cells = self.clues[:]
            taken = [orbit for orbit in orbits if not cells[orbit[0]]]
            given = [taken[it] for it in stream.shuffled(range(len(taken)))[:_ORBITS_GIVEN]]
            for orbit in given:
                self._give(cells, orbit)
        return False

    def _dig(self, cells: list[int], orbits: list[list[int]]) -> Work[None]:
        """Take each orbit that leaves one solution, and a puzzle that is not too hard."""
        for orbit in orbits:
            for cell in orbit:
                cells[cell] = 0
            nearness = None if self._has_rival(cells, orbit) else (yield from self._judge(cells))
            if nearness is None or nearness < self.nearness == MET:
                self._give(cells, orbit)
            elif nearness >= self.nearness:
                self.clues, self.nearness = cells[:], nearness
                if nearness == MET and len(cells) - cells.count(0) <= self._enough:
                    return

    def _top_up(self, orbits: list[list[int]]) -> Work[None]:
        """Give whichever orbit helps most, again and again. Then dig out what is not needed."""
        while lacks_clues(self.nearness):
            start = self.clues
            for orbit in orbits:
                if not start[orbit[0]] and self.nearness != MET:
                    cells = start[:]
                    self._give(cells, orbit)
                    nearness = yield from self._judge(cells)
                    if nearness is not None and nearness > self.nearness:
                        self.clues, self.nearness = cells, nearness
            if self.clues is start:
                return
        yield from self._dig(self.clues[:], [it for it in orbits if self.clues[it[0]]])

    def _give(self, cells: list[int], orbit: list[int]) -> None:
        for cell in orbit:
            cells[cell] = self.solution[cell]

    def _has_rival(self, cells: list[int], orbit: list[int]) -> bool:
        for taken in orbit:
            for changed in self._rivals[taken]:
                for cell in changed:
                    if cells[cell]:
                        break
                else:
                    return True
        return False

    def _judge(self, cells: list[int]) -> Work[int | None]:
        yield 0.0
        position = RightCells.of(self.board, self.solution, cells)
        position.fill_singles([cell for cell, it in enumerate(cells) if not it], None, True)
        stalled = position.cells
        # Many puzzles of a walk stall at the same place.
        start = stalled if self._goal.is_past_singles else cells
        key = bytes(start)
        if key not in self._judged:
            self._judged[key] = None
            if 0 not in stalled or (yield from self._is_unique(stalled)):
                self._judged[key] = yield from self._goal.nearness(
                    Grid(self.board, start, unique=True, clues=cells)
                )
        return self._judged[key]

    def _is_unique(self, cells: list[int]) -> Work[bool]:
        found = yield from self._solve(self.board, cells)
        for rival in found or []:
            changed = [cell for cell, it in enumerate(rival) if it != self.solution[cell]]
            for cell in changed:
                self._rivals[cell].append(changed)
        return found is not None and len(found) == 1
