"""Cases on a board with cages. They follow singles and sums by the solver's own pruning."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.solving.cage_search import CageSearch
from ninelives.engine.solving.search import Search
from ninelives.engine.techniques.trail import NOTHING, Trail

if TYPE_CHECKING:
    from collections.abc import Callable, Generator

    from ninelives.engine.techniques.cases import Case
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.links import Links
    from ninelives.engine.techniques.trail import Cause


class SumProver(CageSearch):
    """The search's constraints are the graph's groups, under the same numbers."""

    def __init__(self, grid: Grid, graph: Links) -> None:
        board = grid.board
        super().__init__(board, grid.cells, [grid.layout.all_values ^ it for it in grid.lacks])
        for cell, mask in enumerate(grid.candidates):
            Search._strike_all(self, self._start, cell, self._start[cell] & ~(mask >> 1), [])
        # For each constraint, the node that each of its bits stands for.
        self._nodes = [[0] * board.size for _ in range(graph.loose_from)]
        for node, (cell, value) in enumerate(graph.candidates):
            self._nodes[cell][value - 1] = node
            for first, seat in self._seats[cell]:
                self._nodes[first + value - 1][self._index_of[seat]] = node
        self._hunches = grid.hunches
        self._trouble = grid.hunches.setdefault("trouble", self._trouble)
        self._trail = Trail(board, graph)
        # What is striking now, unless that is a placement.
        self._cause: Cause | None = None

    def best_case(self) -> Generator[None, None, Case | None]:
        """Against a candidate of the cell that the solver would try, which sums and units pinch."""
        cell = self._choose(self._start)
        for index in members(self._start[cell]) if cell >= 0 else ():
            solution = self._hunches.get("solution")
            if solution and solution[cell] == index + 1:
                continue
            if case := (yield from self._refute(self._start, cell, index)):
                return case
        return None

    def _refute(
        self, outer: list[int], cell: int, index: int
    ) -> Generator[None, None, Case | None]:
        """This fails only where the supposition leads to a solution."""
        trail, state, singles = self._trail, outer[:], [cell]
        start = trail.begin(self._nodes[cell][index])
        holds = self._strike_all(state, cell, state[cell] ^ 1 << index, singles)
        while holds and self._place(state, singles):
            yield None
            cell, singles, ending = self._choose(state), [], None
            if cell < 0:
                self._hunches["solution"] = self._cells
                break
            index = members(state[cell])[0]
            ending = yield from self._refute(state, cell, index)
            if ending is None or ending.assumed == NOTHING:
                break
            self._cause = ending
            holds = self._strike_all(state, cell, 1 << index, singles)
            self._cause = None
        else:
            yield None
            ending = trail.dead_end()
        case = ending and trail.traced(start, ending)
        trail.take_back(start)
        return case

    def _strike_all(self, state: list[int], constraint: int, bits: int, singles: list[int]) -> bool:
        nodes, cause = self._nodes[constraint], self._cause
        if cause is None:
            cause = nodes[self._index_of[state[constraint] ^ bits]]
        if not self._trail.is_at(cause):
            self._trail.begin(cause)
        self._trail.strike([nodes[bit] for bit in members(bits)])
        return Search._strike_all(self, state, constraint, bits, singles)

    def _prune_distinct(self, state: list[int], number: int, singles: list[int]) -> bool:
        return self._prune(CageSearch._prune_distinct, state, number, singles)

    def _prune_loose(self, state: list[int], number: int, singles: list[int]) -> bool:
        return self._prune(CageSearch._prune_loose, state, number, singles)

    def _prune(
        self,
        prune: Callable[[CageSearch, list[int], int, list[int]], bool],
        state: list[int],
        number: int,
        singles: list[int],
    ) -> bool:
        fact = self._cause = self._tables.sums[number]
        holds = prune(self, state, number, singles)
        self._cause = None
        if not holds and not self._trail.is_at(fact):
            self._trail.begin(fact)
        return holds
