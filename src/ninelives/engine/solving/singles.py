"""What singles can prove on a board whose solution is known."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board


class _Sets:
    """A board's sets of cells, each as an integer with one bit for each cell."""

    def __init__(self, board: Board) -> None:
        self.everything = (1 << board.cell_count) - 1
        bits = self.bits = [1 << cell for cell in range(board.cell_count)]
        units = [sum([bits[cell] for cell in cells]) for cells in board.units]
        # For each cell: the others of each of its units, and every cell that shares none with it.
        self.others: list[list[int]] = []
        self.strangers: list[int] = []
        for bit, own in zip(bits, board.units_of):
            near = 0
            for unit in own:
                near |= units[unit]
            self.others.append([units[unit] ^ bit for unit in own])
            self.strangers.append(self.everything ^ near)
        for cage in board.cages:
            caged = sum([bits[cell] for cell in cage["cells"]])
            for cell in cage["cells"]:
                self.strangers[cell] &= self.everything ^ caged
        # The three units that a cell has on any board, their other cells, and whether it has more.
        self.usual = [
            (own[0], own[1], own[2], others[0], others[1], others[2], len(own) > 3)
            for own, others in zip(board.units_of, self.others)
        ]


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
        self._sets = board.table(_Sets)
        self._empty = self._sets.everything
        # For each value, the cells that have no peer holding it.
        self._unseen = [self._empty] * (board.size + 1)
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
        sets, lacks, bit = self._sets, self._lacks, 1 << value
        self._unseen[value] &= sets.strangers[cell]
        self._empty ^= sets.bits[cell]
        for unit in self.board.units_of[cell]:
            lacks[unit] ^= bit

    def clear(self, cell: int) -> None:
        value, cells, sets = self.solution[cell], self.cells, self._sets
        cells[cell] = 0
        unseen, strangers = sets.everything, sets.strangers
        for home in self._homes[value]:
            if cells[home]:
                unseen &= strangers[home]
        self._unseen[value] = unseen
        self._empty ^= sets.bits[cell]
        for unit in self.board.units_of[cell]:
            self._lacks[unit] ^= 1 << value

    def missing(self, value: int) -> list[int]:
        """The empty cells where a value belongs."""
        cells = self.cells
        return [cell for cell in self._homes[value] if not cells[cell]]

    def is_hidden(self, cell: int) -> bool:
        """Whether an empty cell is the only place for its value in one of its units."""
        places = self._empty & self._unseen[self.solution[cell]]
        for others in self._sets.others[cell]:  # noqa: SIM110 (a generator costs more than the test)
            if not places & others:
                return True
        return False

    def is_naked(self, cell: int) -> bool:
        """Whether an empty cell's peers hold every value but one."""
        lacks, candidates = self._lacks, -1
        for unit in self.board.units_of[cell]:
            candidates &= lacks[unit]
        return candidates == 1 << self.solution[cell]

    def is_single(self, cell: int) -> bool:
        return self.is_naked(cell) or self.is_hidden(cell)

    def sole_place_in(self, cell: int) -> list[int]:
        """The units in which an empty cell is the only place for its value."""
        places = self._empty & self._unseen[self.solution[cell]]
        units = zip(self.board.units_of[cell], self._sets.others[cell])
        return [unit for unit, others in units if not places & others]

    def plainest(self, empty: list[int]) -> list[int]:
        """Those of the empty cells that have the shortest proofs, or all."""
        cells = [cell for cell in empty if self.is_single(cell)]
        if self.board.cages and not cells:
            from ninelives.engine.solving.areas import summed_cells

            summed = summed_cells(self.board, self.cells)
            cells = [cell for cell in empty if cell in summed]
        return cells or empty

    def singles_reach(self, holes: list[int], goal: int | None = None) -> bool:
        """Whether singles, tried on `holes` in order, fill the `goal` cell, or else all of them."""
        return self.copy().fill_singles(holes, goal, True)

    def fill_singles(self, holes: list[int], goal: int | None, naked: bool) -> bool:
        """Fill `holes` by hidden singles, and `naked` ones if asked, until `goal` is one too.

        True means that it is, or, without a goal, that all of them are filled.
        """
        is_single = self.is_single if naked else self.is_hidden
        solution, lacks, unseen = self.solution, self._lacks, self._unseen
        usual = self._sets.usual
        while holes:
            unproved = []
            for cell in holes:
                # Most of a dig's time is spent here, so `is_single` is spelt out for three units.
                row, column, box, in_row, in_column, in_box, has_more = usual[cell]
                value = solution[cell]
                if not (naked and lacks[row] & lacks[column] & lacks[box] == 1 << value):
                    places = self._empty & unseen[value]
                    has_rivals = places & in_box and places & in_row and places & in_column
                    if has_rivals and not (has_more and is_single(cell)):
                        unproved.append(cell)
                        continue
                self.fill(cell)
                if goal is not None and is_single(goal):
                    return True
            if len(unproved) == len(holes):
                return False
            holes = unproved
        return True

    def copy(self) -> RightCells:
        twin = object.__new__(RightCells)
        twin.board, twin.solution, twin._homes = self.board, self.solution, self._homes
        twin.cells, twin._unseen, twin._lacks = self.cells[:], self._unseen[:], self._lacks[:]
        twin._sets, twin._empty = self._sets, self._empty
        return twin
