"""A cage in the middle of an argument."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.variants.killer import cage_combinations

if TYPE_CHECKING:
    from ninelives.engine.techniques.grid import Grid


class Cage:
    """A cage as it stands. A *way* is a mask of the values that would complete it."""

    def __init__(self, grid: Grid, number: int) -> None:
        cage = grid.board.cages[number]
        self.number = number
        self.empty: list[int] = []
        self.rest = cage["sum"]
        held = offered = 0
        masks = []
        for cell in cage["cells"]:
            if value := grid.cells[cell]:
                held |= 1 << value
                self.rest -= value
            else:
                self.empty.append(cell)
                masks.append(grid.candidates[cell])
                offered |= masks[-1]
        self.held, self.offered = held, offered
        combinations = grid.board.table(cage_combinations)[number] if masks else []
        self.ways = [it ^ held for it in combinations if it & held == held]
        # Those whose every value has a cell, and that have a value for every cell.
        self.open = [way for way in self.ways if way & offered == way]
        for mask in masks:
            self.open = [way for way in self.open if way & mask]

    def beside(self, value: int) -> int:
        """The other values of the open ways that have this one."""
        return union([way for way in self.open if way >> value & 1]) & ~(1 << value)


def union(ways: list[int]) -> int:
    found = 0
    for way in ways:
        found |= way
    return found
