"""A grid's candidates as the groups that links run through. Chains of every kind walk on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.techniques.layout import Layout

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.board.board import Board
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import CellValue

# A pause comes whenever a candidate's number has none of these bits.
PAUSE_MASK = 63


class Links:
    """A *group* is a cell's candidates, or a value's places in a unit: just one of them is true.

    Any two of a group are weakly linked (not both true), and strongly linked too (not both false)
    if it has no third. Here a candidate is a *node*, its index in `candidates`. A cell's group has
    the cell's number, and the groups of the units follow.

    From `loose_from` on come those of cages, of which *at most* one is true: weak links only.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.cell_count = len(grid.cells)
        self.candidates: list[CellValue] = []
        self._before = grid.board.table(_groups_before)
        self.loose_from = self.cell_count + len(grid.board.units) * grid.board.size
        self.groups: list[list[int]] = [[] for _ in range(self.loose_from)]
        self.groups_of: list[list[int]] = []

    def build(self, with_cells: bool) -> Iterator[None]:
        """Without cells, `groups_of` never leads from one value to another."""
        groups = self.groups
        for cell, mask in enumerate(self._grid.candidates):
            for value in members(mask):
                node, own = len(self.candidates), [cell]
                for before in self._before[cell]:
                    own.append(before + value)
                for group in own:
                    groups[group].append(node)
                self.candidates.append((cell, value))
                self.groups_of.append(own if with_cells else own[1:])
                if node & PAUSE_MASK == PAUSE_MASK:
                    yield None
        if self._grid.board.cages:
            yield from self._add_cages(with_cells)

    def _add_cages(self, with_sums: bool) -> Iterator[None]:
        """A group is a candidate, and those of a later cell that no way has beside it."""
        from ninelives.engine.techniques.cage import Cage

        for number in range(len(self._grid.board.cages)):
            cage = Cage(self._grid, number)
            for index, cell in enumerate(cage.empty):
                for node in self.groups[cell]:
                    value = self.candidates[node][1]
                    barred = ~cage.beside(value) if with_sums else 1 << value
                    for other in cage.empty[index + 1 :]:
                        self._add_loose(node, self.groups[other], barred)
            yield None

    def _add_loose(self, node: int, others: list[int], values: int) -> None:
        if rivals := [other for other in others if values >> self.candidates[other][1] & 1]:
            for member in [node] + rivals:
                self.groups_of[member].append(len(self.groups))
            self.groups.append([node] + rivals)

    def unit_of(self, group: int) -> int:
        return (group - self.cell_count) // self._grid.board.size

    def named(self, nodes: list[int]) -> list[CellValue]:
        return [self.candidates[node] for node in nodes]

    def rivals(self, node: int) -> list[int]:
        """The nodes that are false if this one is true, rising."""
        found = {rival for group in self.groups_of[node] for rival in self.groups[group]}
        found.remove(node)
        return sorted(found)


def _groups_before(board: Board) -> list[list[int]]:
    """For each cell and each of its units, the number just before that unit's first group."""
    first = board.cell_count - 1
    return [[first + unit * board.size for unit, _ in seats] for seats in board.table(Layout).seats]


def length_rating(node_count: int) -> int:
    """The tenths that Sudoku Explainer adds for length: one for each of 4, 6, 8, 12, 16, 24..."""
    tenths, mark = 0, 4
    while node_count - 2 > mark:
        mark += mark // (3 if tenths % 2 else 2)
        tenths += 1
    return tenths
