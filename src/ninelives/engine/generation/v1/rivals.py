"""Whether digging out a clue lets in a second solution, a rival of the known one.

Extreme asks hundreds of times a puzzle. The solver's big integers would each be an allocation on
MicroPython, so this keeps to small ones, and makes use of the solution that it knows.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.masks import count

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work

_STEP_LIMIT = 200_000
_STEPS_PER_SLICE = 12


class Rivals:
    """The rivals of one solved board."""

    def __init__(self, board: Board, solution: list[int]) -> None:
        self._board = board
        self._solution = solution
        self._peers, self._unit_bits = board.table(_tables_of)
        # For each value and unit, the cell that holds it in the solution.
        self._homes = [[0] * len(board.units) for _ in range(board.size + 1)]
        for cell, value in enumerate(solution):
            for unit in board.units_of[cell]:
                self._homes[value][unit] = cell
        # For each cell, the rivals found so far that change it, each as the cells that it changes.
        self._known: list[list[list[int]]] = [[] for _ in solution]

    def is_known(self, cells: list[int], cell: int) -> bool:
        """Whether this clue alone keeps out a rival that has been found before."""
        for changed in self._known[cell]:
            for other in changed:
                if cells[other] and other != cell:
                    break
            else:
                return True
        return False

    def can_swap(self, cells: list[int], cell: int) -> bool:
        """Whether an empty cell's value and another can trade places among empty cells alone."""
        solution, units_of = self._solution, self._board.units_of
        for partner in self._board.units[units_of[cell][0]]:
            if cells[partner] or partner == cell:
                continue
            both = solution[cell] + solution[partner]
            traders = [cell]
            for trader in traders:
                homes = self._homes[both - solution[trader]]
                row, column, box = units_of[trader]
                if cells[homes[row]] or cells[homes[column]] or cells[homes[box]]:
                    break
                for unit in units_of[trader]:
                    if homes[unit] not in traders:
                        traders.append(homes[unit])
            else:
                for trader in traders:
                    self._known[trader].append(traders)
                return True
        return False

    def search(self, cells: list[int], cell: int) -> Work[bool]:
        """Whether any rival changes this empty cell.

        A state has a mask of candidates for each cell. A filled cell's bit is shifted above them.
        """
        size, solution = self._board.size, self._solution
        state = self._first_state(cells)
        state[cell] &= ~(1 << solution[cell])
        holes = [hole for hole, value in enumerate(cells) if not value]
        singles = [hole for hole in holes if not state[hole] & (state[hole] - 1)]
        pending = [(state, singles, (1 << len(self._board.units)) - 1)]
        unit_bits = self._unit_bits
        for step in range(_STEP_LIMIT):
            if not pending:
                return False
            if step % _STEPS_PER_SLICE == 0:
                yield 0.0
            state, singles, stale = pending.pop()
            if not self._fill_singles(state, singles, stale):
                continue
            fork = self._fork(state, holes)
            if fork < 0:
                changed = [hole for hole in holes if state[hole] >> size != 1 << solution[hole]]
                for hole in changed:
                    self._known[hole].append(changed)
                return True
            # Most rivals are much like the solution, so its value is tried first.
            mask = state[fork]
            bit = mask & 1 << solution[fork] or mask & -mask
            rest = state[:]
            state[fork], rest[fork] = bit, mask ^ bit
            pending.append((rest, [fork] if count(mask) == 2 else [], unit_bits[fork]))
            pending.append((state, [fork], unit_bits[fork]))
        # Either answer would be a guess, and would tie a seed's puzzle to the count of steps.
        raise EngineError("error-no-puzzle")

    def _first_state(self, cells: list[int]) -> list[int]:
        board = self._board
        size = board.size
        lacks = [(2 << size) - 2] * len(board.units)
        for cell, value in enumerate(cells):
            if value:
                for unit in board.units_of[cell]:
                    lacks[unit] ^= 1 << value
        state = cells[:]
        for cell, (row, column, box) in enumerate(board.units_of):
            value = cells[cell]
            state[cell] = 1 << value + size if value else lacks[row] & lacks[column] & lacks[box]
        return state

    def _fork(self, state: list[int], holes: list[int]) -> int:
        """An empty cell with the fewest candidates, or -1 if the board is full."""
        size = self._board.size
        filled = 2 << size
        fork, fewest = -1, size + 1
        for hole in holes:
            mask = state[hole]
            if mask < filled:
                mask &= mask - 1
                if not mask & (mask - 1):
                    return hole
                if count(mask) < fewest:
                    fork, fewest = hole, count(mask)
        return fork

    def _fill_singles(self, state: list[int], singles: list[int], stale: int) -> bool:
        """Fill these cells and every single that follows. False at a contradiction.

        `stale` has a bit for each unit that has changed since it was searched for hidden singles.
        """
        size, units = self._board.size, self._board.units
        peers, unit_bits = self._peers, self._unit_bits
        values = (2 << size) - 2
        unit = 0
        while True:
            for cell in singles:
                bit = state[cell]
                if not bit:
                    return False
                state[cell] = bit << size
                for peer in peers[cell]:
                    if state[peer] & bit:
                        mask = state[peer] = state[peer] ^ bit
                        if not mask & (mask - 1):
                            if not mask:
                                return False
                            singles.append(peer)
                        stale |= unit_bits[peer]
            lone = 0
            while not lone:
                if not stale:
                    return True
                if not stale >> unit:
                    unit = 0
                while not stale >> unit & 1:
                    unit += 1
                stale ^= 1 << unit
                cells = units[unit]
                unit += 1
                once = twice = 0
                for cell in cells:
                    mask = state[cell]
                    twice |= once & mask
                    once |= mask
                if (once | once >> size) & values != values:
                    return False
                lone = (once ^ twice) & values
            singles = []
            for cell in cells:
                mask = state[cell] & lone
                if mask:
                    if mask & (mask - 1):
                        return False
                    state[cell] = mask
                    stale |= unit_bits[cell]
                    singles.append(cell)


def _tables_of(board: Board) -> tuple[list[list[int]], list[int]]:
    """For each cell: its peers, and a bit for each of its units."""
    return board.peers(), [1 << row | 1 << column | 1 << box for row, column, box in board.units_of]
