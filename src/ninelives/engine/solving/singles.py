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
        # For each cell: the others of each of its units, boxes before lines as they prove more.
        self.others: list[list[int]] = []
        # And every cell that shares no unit with it.
        self.strangers: list[int] = []
        for bit, own in zip(bits, board.units_of):
            others = [units[unit] ^ bit for unit in reversed(own)]
            near = bit
            for cells in others:
                near |= cells
            self.others.append(others)
            self.strangers.append(self.everything ^ near)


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
        self._unseen[value] &= self._sets.strangers[cell]
        self._flip(cell, value)

    def clear(self, cell: int) -> None:
        value = self.solution[cell]
        self.cells[cell] = 0
        unseen = self._sets.everything
        for home in self._homes[value]:
            if self.cells[home]:
                unseen &= self._sets.strangers[home]
        self._unseen[value] = unseen
        self._flip(cell, value)

    def _flip(self, cell: int, value: int) -> None:
        self._empty ^= self._sets.bits[cell]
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

    def singles_reach(self, holes: list[int], goal: int | None = None) -> bool:
        """Whether singles, tried on `holes` in order, fill the `goal` cell, or else all of them."""
        return self.copy().fill_singles(holes, goal, True)

    def fill_singles(self, holes: list[int], goal: int | None, naked: bool) -> bool:
        """Fill `holes` by hidden singles, and `naked` ones if asked, until `goal` is one too.

        True means that it is, or, without a goal, that all of them are filled.
        """
        is_single = self.is_single if naked else self.is_hidden
        solution, lacks, unseen = self.solution, self._lacks, self._unseen
        units_of, others_of = self.board.units_of, self._sets.others
        while holes:
            unproved = []
            for cell in holes:
                # This is `is_single` spelt out: most of a dig's time is spent here.
                value = solution[cell]
                places = self._empty & unseen[value]
                for others in others_of[cell]:
                    if not places & others:
                        break
                else:
                    candidates = -1
                    if naked:
                        for unit in units_of[cell]:
                            candidates &= lacks[unit]
                    if candidates != 1 << value:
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
