"""The search on a board with cages, where every step also prunes by sums.

A state goes on with the cells' masks as the sums last saw them, which tells what changed. It ends
with the cells' values, because a branch may be taken up after an unrelated one.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.variants.killer import combinations
from ninelives.engine.core.masks import count
from ninelives.engine.solving.search import Search
from ninelives.engine.solving.sums import sums_of

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.solving.search import Branch


class _Tables:
    """Sums are numbered with the distinct ones first."""

    def __init__(self, board: Board) -> None:
        distinct, loose = sums_of(board)
        self.sums = distinct + loose
        self.sums_at: list[list[int]] = [[] for _ in board.units_of]
        for number, (added, taken, _) in enumerate(self.sums):
            for cell in added + taken:
                self.sums_at[cell].append(number)
        self.overlaps = [_overlaps(board, cells) for cells, _, _ in distinct]
        # For each mask, its lowest and highest value.
        self.lowest = self.highest = b"\0"
        for value in range(1, board.size + 1):
            self.lowest += bytes([value]) + self.lowest[1:]
            self.highest += bytes([value]) * len(self.highest)
        # By `total << 5 | length`, as they are needed.
        self.combinations: dict[int, list[int]] = {}


def _overlaps(board: Board, cells: tuple[int, ...]) -> list[tuple[int, int, list[int]]]:
    """For each unit with several of the cells: its first constraint, other seats, and the rest."""
    found = []
    units = [unit for cell in cells for unit in board.units_of[cell]]
    for unit in sorted({unit for unit in units if units.count(unit) > 1}):
        own = board.units[unit]
        seats = sum([1 << seat for seat, cell in enumerate(own) if cell not in cells])
        rest = [cell for cell in cells if cell not in own]
        found.append((board.cell_count + unit * board.size, seats, rest))
    return found


class CageSearch(Search):
    # Each step is a slice.
    CELLS_PER_SLICE = 1

    def __init__(self, board: Board, cells: list[int], held: list[int]) -> None:
        super().__init__(board, cells, held)
        tables = self._tables = board.table(_Tables)
        self._seen = len(self._start)
        self._start += [-1] * board.cell_count + cells
        for cell, sums in enumerate(tables.sums_at):
            self._trouble[cell] += len(sums)
        # A sum of no cells cannot be met, and no change of a cell would bring it up.
        self._is_impossible = not tables.sums[0][0]
        self._pending = super()._branches()

    def _branches(self) -> list[Branch]:
        """Proofs are too long to start over, so a run takes up the oldest open branch instead."""
        self._pending.reverse()
        return self._pending

    def _choose(self, state: list[int]) -> int:
        """The cell with the most trouble for its candidates squared, or -1 if none is left."""
        trouble = self._trouble
        best, best_trouble, best_width = -1, 0, 1
        for cell in range(self._board.cell_count):
            if state[cell]:
                width = count(state[cell]) ** 2
                if trouble[cell] * best_width > best_trouble * width:
                    best, best_trouble, best_width = cell, trouble[cell], width
        return best

    def _place(self, state: list[int], singles: list[int]) -> bool:
        if self._is_impossible:
            return False
        tables, seen = self._tables, self._seen
        sums, sums_at, first_loose = tables.sums, tables.sums_at, len(tables.overlaps)
        values_at = seen + len(sums_at)
        self._cells = state[values_at:]
        is_due = bytearray(len(sums))
        due: list[int] = []
        done = 0
        while super()._place(state, singles):
            singles = []
            for cell in range(len(sums_at)):
                if state[cell] != state[seen + cell]:
                    state[seen + cell] = state[cell]
                    for number in sums_at[cell]:
                        if not is_due[number]:
                            is_due[number] = 1
                            due.append(number)
            if done == len(due):
                state[values_at:] = self._cells
                return True
            while done < len(due) and not singles:
                number = due[done]
                done += 1
                is_due[number] = 0
                if not (
                    self._prune_distinct(state, number, singles)
                    if number < first_loose
                    else self._prune_loose(state, number, singles)
                ):
                    for cell in sums[number][0] + sums[number][1]:
                        if state[seen + cell]:
                            self._trouble[cell] += 1
                    return False
        return False

    def _prune_distinct(self, state: list[int], number: int, singles: list[int]) -> bool:
        """Keep to the combinations that still fit. False at a dead end."""
        tables, values, strike_all = self._tables, self._cells, self._strike_all
        cells, _, total = tables.sums[number]
        empty = []
        placed = once = twice = 0
        for cell in cells:
            mask = state[cell]
            if mask:
                empty.append(cell)
                twice |= once & mask
                once |= mask
            else:
                bit = 1 << values[cell] - 1
                if placed & bit:
                    return False
                placed |= bit
                total -= values[cell]
        if not empty:
            return not total
        key = total << 5 | len(empty)
        if key not in tables.combinations:
            tables.combinations[key] = combinations(self._board.size, len(empty), total)
        absent = ~once | placed
        possible, needed = 0, -1
        for combination in tables.combinations[key]:
            if not combination & absent:
                for cell in empty:
                    if not state[cell] & combination:
                        break
                else:
                    possible |= combination
                    needed &= combination
        if not possible:
            return False
        for cell in empty:
            mask = state[cell]
            kept = mask & needed & ~twice
            if kept & (kept - 1):
                return False
            kept = kept or mask & possible
            if len(empty) == 2:
                kept &= self._partners(state[empty[0] + empty[1] - cell], total)
            if kept != mask and not strike_all(state, cell, mask ^ kept, singles):
                return False
        if needed:
            # A value that the cells must hold, and can only within a unit, leaves its other cells.
            for first, seats, rest in tables.overlaps[number]:
                locked = needed
                for cell in rest:
                    locked &= ~state[cell]
                while locked:
                    constraint = first + self._index_of[locked & -locked]
                    locked &= locked - 1
                    struck = state[constraint] & seats
                    if struck and not strike_all(state, constraint, struck, singles):
                        return False
        return True

    def _partners(self, mask: int, total: int) -> int:
        """The values that make the total with one of a mask's."""
        found = 0
        while mask:
            partner = total - self._tables.lowest[mask]
            if 0 < partner <= self._board.size:
                found |= 1 << partner - 1
            mask &= mask - 1
        return found

    def _prune_loose(self, state: list[int], number: int, singles: list[int]) -> bool:
        """Keep each cell within what the others' extremes leave it. False at a dead end."""
        added, taken, total = self._tables.sums[number]
        values, lowest, highest = self._cells, self._tables.lowest, self._tables.highest
        # How far the total is above the least that the cells could make, and below the most.
        above, below = total, -total
        for cell in added:
            mask = state[cell]
            above -= lowest[mask] or values[cell]
            below += highest[mask] or values[cell]
        for cell in taken:
            mask = state[cell]
            above += highest[mask] or values[cell]
            below -= lowest[mask] or values[cell]
        if above < 0 or below < 0:
            return False
        if min(above, below) >= self._board.size - 1:
            return True
        for cells in (added, taken):
            for cell in cells:
                mask = state[cell]
                low, high = lowest[mask], highest[mask]
                struck = 0
                if high - low > above:
                    struck = mask & -(1 << low + above)
                if high - low > below:
                    struck |= mask & (1 << high - below - 1) - 1
                if struck and not self._strike_all(state, cell, struck, singles):
                    return False
            above, below = below, above
        return True
