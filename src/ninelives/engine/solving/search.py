"""The solver's search, in integers so small that MicroPython allocates none.

A state lists a mask for each constraint, which is 0 once it is met. First come the cells, with a
bit for each value that they could take. Then, for each unit and value, a bit for each seat of the
unit where the value could go. Values count from 0 here.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work

    # A state, and a constraint to narrow to some of its bits.
    Branch = tuple[list[int], int, int]


def _seats_of(board: Board) -> list[list[tuple[int, int]]]:
    """For each cell and each of its units: the unit's first constraint, and the cell's bit."""
    seats: list[list[tuple[int, int]]] = [[] for _ in board.units_of]
    for unit, cells in enumerate(board.units):
        for seat, cell in enumerate(cells):
            seats[cell].append((board.cell_count + unit * board.size, 1 << seat))
    return seats


class Search:
    # A slice takes as many steps as make up this many cells.
    CELLS_PER_SLICE = 500

    def __init__(self, board: Board, cells: list[int], held: list[int]) -> None:
        """`held` has, for each unit, bit `v` set if a clue there has value `v`."""
        size = board.size
        self._board = board
        self._seats = board.table(_seats_of)
        self._index_of = {1 << index: index for index in range(size)}
        self._cells = cells[:]
        start = self._start = [0] * (board.cell_count + len(held) * size)
        self._unmet = [cell for cell, value in enumerate(cells) if not value]
        for cell in self._unmet:
            seen = board.banned[cell] if board.banned else 0
            for unit in board.units_of[cell]:
                seen |= held[unit]
            mask = start[cell] = ((1 << size) - 1) ^ seen >> 1
            while mask:
                value = self._index_of[mask & -mask]
                mask &= mask - 1
                for first, seat in self._seats[cell]:
                    start[first + value] |= seat
        for unit, values in enumerate(held):
            first = board.cell_count + unit * size
            self._unmet += [first + value for value in range(size) if not values >> value & 2]
        # For each constraint, one more than the number of dead ends that it has caused.
        self._trouble = [1] * len(start)
        self.solutions: list[list[int]] = []

    def run(self, steps: range, step_limit: int) -> Work[bool]:
        """Search depth first for some steps. True means that the count is settled."""
        start, steps_per_slice = self._start, max(1, self.CELLS_PER_SLICE // self._board.cell_count)
        singles = [each for each in self._unmet if not start[each] & (start[each] - 1)]
        if not all(start[each] for each in singles):  # A constraint has no candidate at all.
            return True
        pending = self._branches()
        for step in steps:
            if step % steps_per_slice == 0:
                yield step / step_limit
            state, constraint, kept = pending.pop()
            struck = state[constraint] ^ kept
            if self._strike_all(state, constraint, struck, singles) and self._place(state, singles):
                constraint = self._choose(state)
                if constraint >= 0:
                    mask = state[constraint]
                    pending.append((state[:], constraint, mask & (mask - 1)))
                    pending.append((state, constraint, mask & -mask))
                elif self._cells not in self.solutions:
                    self.solutions.append(self._cells[:])
            if not pending or len(self.solutions) > 1:
                return True
            singles = []
        return False

    def _branches(self) -> list[Branch]:
        """What a run has to search, last first."""
        return [(self._start[:], 0, self._start[0])]

    def _place(self, state: list[int], singles: list[int]) -> bool:
        """Meet these constraints, and all that are left with one bit. False at a dead end."""
        board, index_of, strike_all = self._board, self._index_of, self._strike_all
        size, cell_count = board.size, board.cell_count
        for constraint in singles:
            if not state[constraint]:
                continue
            cell, value = constraint, index_of[state[constraint]]
            if constraint >= cell_count:
                cell = board.units[(constraint - cell_count) // size][value]
                value = constraint % size
            self._cells[cell] = value + 1
            others = state[cell] ^ 1 << value
            if others and not strike_all(state, cell, others, singles):
                return False
            state[cell] = 0
            for first, seat in self._seats[cell]:
                others = state[first + value] ^ seat
                if others and not strike_all(state, first + value, others, singles):
                    return False
                state[first + value] = 0
        return True

    def _strike_all(self, state: list[int], constraint: int, bits: int, singles: list[int]) -> bool:
        """Take some of a constraint's candidates out of all of theirs. False at a dead end."""
        board, index_of, seats = self._board, self._index_of, self._seats
        cell, value = constraint, constraint % board.size
        unit = (constraint - board.cell_count) // board.size
        while bits:
            if unit < 0:
                value = index_of[bits & -bits]
            else:
                cell = board.units[unit][index_of[bits & -bits]]
            bits &= bits - 1
            mask = state[cell] = state[cell] ^ 1 << value
            if not mask & (mask - 1):
                if not mask:
                    self._trouble[cell] += 1
                    return False
                singles.append(cell)
            for first, seat in seats[cell]:
                first += value
                mask = state[first] = state[first] ^ seat
                if not mask & (mask - 1):
                    if not mask:
                        self._trouble[first] += 1
                        return False
                    singles.append(first)
        return True

    def _choose(self, state: list[int]) -> int:
        """The constraint with the most trouble for each candidate, or -1 if all are met."""
        trouble = self._trouble
        best, best_trouble, best_count = -1, 0, 1
        # With its two candidates at least, a constraint needs more trouble than this to be better.
        hopeless = 0
        for constraint in self._unmet:
            if trouble[constraint] > hopeless and state[constraint]:
                candidates = count(state[constraint])
                if trouble[constraint] * best_count > best_trouble * candidates:
                    best, best_trouble, best_count = constraint, trouble[constraint], candidates
                    hopeless = 2 * best_trouble // best_count
        return best
