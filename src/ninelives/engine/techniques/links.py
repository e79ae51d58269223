"""A grid's candidates as the groups that links run through. Chains of every kind walk on it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Candidate

# A pause comes whenever a candidate's number has none of these bits.
PAUSE_MASK = 63


class Links:
    """A *group* is a cell's candidates, or a value's places in a unit: just one of them is true.

    Any two of a group are weakly linked (not both true), and strongly linked too (not both false)
    if it has no third. Here a candidate is a *node*, its index in `candidates`. A cell's group has
    the cell's number, and the groups of the units follow.
    """

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self.cell_count = len(grid.cells)
        self.candidates: list[Candidate] = []
        self.groups: list[list[int]] = [[] for _ in range(4 * self.cell_count)]
        self.groups_of: list[tuple[int, ...]] = []

    def build(self, with_cells: bool) -> Iterator[None]:
        """Without cells, `groups_of` never leads from one value to another."""
        size, groups = self._grid.board.size, self.groups
        for cell, mask in enumerate(self._grid.candidates):
            row, column, box = self._grid.board.units_of[cell]
            for value in members(mask):
                node, first = len(self.candidates), self.cell_count + value - 1
                own = (cell, first + box * size, first + row * size, first + column * size)
                for group in own:
                    groups[group].append(node)
                self.candidates.append((cell, value))
                self.groups_of.append(own if with_cells else own[1:])
                if node & PAUSE_MASK == PAUSE_MASK:
                    yield None

    def unit_of(self, group: int) -> int:
        return (group - self.cell_count) // self._grid.board.size

    def named(self, nodes: list[int]) -> list[Candidate]:
        return [self.candidates[node] for node in nodes]

    def rivals(self, node: int) -> list[int]:
        """The nodes that are false if this one is true, rising."""
        found = {rival for group in self.groups_of[node] for rival in self.groups[group]}
        found.remove(node)
        return sorted(found)


def length_rating(node_count: int) -> int:
    """The tenths that Sudoku Explainer adds for length: one for each of 4, 6, 8, 12, 16, 24..."""
    tenths, mark = 0, 4
    while node_count - 2 > mark:
        mark += mark // (3 if tenths % 2 else 2)
        tenths += 1
    return tenths
