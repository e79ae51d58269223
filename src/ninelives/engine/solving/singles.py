"""What singles can prove on a board whose solution is known."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board


class RightCells:
    """A partly filled board without mistakes.

    A single is always right, so only a cell's own value needs testing. The tests use nothing but
    the filled cells: whatever they prove, a player can prove too.
    """

    def __init__(self, board: Board, solution: list[int]) -> None:
        """Start with an empty board."""
        self.board = board
        self.solution = solution
        self.cells = [0] * board.cell_count
        self._empty = board.all_cells
        # For each value, the cells that have no peer holding it.
        self._unseen = [board.all_cells] * (board.size + 1)
        # For each unit, one bit for each value that it lacks.
        self._lacks = [(2 << board.size) - 2] * len(board.units)
        # For each value, its cells in the solution.
        self._homes: list[list[int]] = [[] for _ in self._unseen]
        for cell, value in enumerate(solution):
            self._homes[value].append(cell)

    @classmethod
    def of(cls, board: Board, solution: list[int], clues: list[int]) -> RightCells:
        position = cls(board, solution)
        for cell, clue in enumerate(clues):
            if clue:
                position.fill(cell)
        return position

    def fill(self, cell: int) -> None:
        value = self.cells[cell] = self.solution[cell]
        self._unseen[value] &= self.board.strangers[cell]
        self._flip(cell, value)

    def clear(self, cell: int) -> None:
        value = self.solution[cell]
        self.cells[cell] = 0
        unseen = self.board.all_cells
        for home in self._homes[value]:
            if self.cells[home]:
                unseen &= self.board.strangers[home]
        self._unseen[value] = unseen
        self._flip(cell, value)

    def _flip(self, cell: int, value: int) -> None:
        self._empty ^= self.board.cell_bits[cell]
        for unit in self.board.units_of[cell]:
            self._lacks[unit] ^= 1 << value

    def missing(self, value: int) -> list[int]:
        """The empty cells where a value belongs."""
        cells = self.cells
        return [cell for cell in self._homes[value] if not cells[cell]]

    def is_hidden(self, cell: int) -> bool:
        """Whether an empty cell is the only place for its value in one of its units."""
        board = self.board
        places = self._empty & self._unseen[self.solution[cell]]
        bit, sets = board.cell_bits[cell], board.unit_sets
        row, column, box = board.units_of[cell]
        return (
            places & sets[box] == bit or places & sets[row] == bit or places & sets[column] == bit
        )

    def is_naked(self, cell: int) -> bool:
        """Whether an empty cell's peers hold every value but one."""
        row, column, box = self.board.units_of[cell]
        lacks = self._lacks
        return lacks[row] & lacks[column] & lacks[box] == 1 << self.solution[cell]

    def is_single(self, cell: int) -> bool:
        return self.is_naked(cell) or self.is_hidden(cell)

    def singles_reach(self, holes: list[int], goal: int | None = None) -> bool:
        """Whether singles, tried on `holes` in order, fill the `goal` cell, or else all of them."""
        return self.copy().fill_singles(holes, goal, True)

    def fill_singles(self, holes: list[int], goal: int | None, naked: bool) -> bool:
        """Fill `holes` by hidden singles, and `naked` ones if asked, until `goal` is one too.

        True means that it is, or, without a goal, that all of them are filled.
        """
        is_single = self.is_single if naked else self.is_hidden
        solution, lacks, unseen = self.solution, self._lacks, self._unseen
        board = self.board
        units_of, bits, sets = board.units_of, board.cell_bits, board.unit_sets
        while holes:
            unproved = []
            for cell in holes:
                # This is `is_single` spelt out: most of a dig's time is spent here.
                value, (row, column, box) = solution[cell], units_of[cell]
                proved = naked and lacks[row] & lacks[column] & lacks[box] == 1 << value
                if not proved:
                    rest = (self._empty & unseen[value]) ^ bits[cell]
                    proved = not (rest & sets[box] and rest & sets[row] and rest & sets[column])
                if proved:
                    self.fill(cell)
                    if goal is not None and is_single(goal):
                        return True
                else:
                    unproved.append(cell)
            if len(unproved) == len(holes):
                return False
            holes = unproved
        return True

    def copy(self) -> RightCells:
        twin = object.__new__(RightCells)
        twin.board, twin.solution, twin._homes = self.board, self.solution, self._homes
        twin.cells, twin._unseen, twin._lacks = self.cells[:], self._unseen[:], self._lacks[:]
        twin._empty = self._empty
        return twin
