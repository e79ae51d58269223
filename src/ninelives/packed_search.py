"""A search for the solver that packs all constraints into one big integer.

A state has a field for each constraint: one bit for each candidate that could still meet it, under
a guard bit that is set while it is unmet. Subtracting one from every field at once borrows the
guard of exactly those fields that are empty, so a few operations find all contradictions, all
naked and hidden singles, and the best place to branch.

On CPython this takes a third of the time of the engine's own search. On MicroPython, where every
big integer is garbage to collect, it takes ten times as long, so it is no part of the engine.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.streams import Stream

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work

# The tables grow with the sixth power of the size: under 1 MB here, but 20 MB for Hex.
LARGEST_SIZE = 9


class Cover:
    """The tables of the exact cover for one board. A candidate is `cell * size + value - 1`."""

    def __init__(self, board: Board) -> None:
        size = self.size = board.size
        width = self.width = size + 1
        field_count = board.cell_count + len(board.units) * size
        self.bit_count = field_count * width
        self.everything = (1 << self.bit_count) - 1
        self.guards = self.everything // ((1 << width) - 1) << size
        self.candidate_at = [0] * self.bit_count
        # For each candidate, its bit in each of its fields.
        # For each field, all bits that meeting it settles.
        self.masks: list[int] = []
        settled = [1 << field * width + size for field in range(field_count)]
        fields_of = []
        for cell, units in enumerate(board.units_of):
            seats = [(unit * size, board.units[unit].index(cell)) for unit in units]
            for index in range(size):
                places = [(board.cell_count + first + index, seat) for first, seat in seats]
                places.append((cell, index))
                mask = 0
                for field, seat in places:
                    self.candidate_at[field * width + seat] = len(self.masks)
                    mask |= 1 << field * width + seat
                for field, _ in places:
                    settled[field] |= mask
                self.masks.append(mask)
                fields_of.append([field for field, _ in places])
        # For each candidate, the bits of a state that outlive placing it.
        self.survivors = []
        for fields in fields_of:
            gone = 0
            for field in fields:
                gone |= settled[field]
            self.survivors.append(self.everything ^ gone)


class PackedSearch:
    def __init__(self, board: Board, cells: list[int], _held: list[int]) -> None:
        self._board = board
        cover = self._cover = board.table(Cover)
        self._clues = [cell * cover.size + value - 1 for cell, value in enumerate(cells) if value]
        self._start = cover.everything
        for candidate in self._clues:
            self._start &= cover.survivors[candidate]
        self._stream = Stream(0)
        self._trouble = 0  # Guards of the constraints behind recent dead ends.
        self.solutions: list[list[int]] = []

    def run(self, steps: range, step_limit: int) -> Work[bool]:
        """Search depth first for some steps. True means that the count is settled."""
        cover = self._cover
        placed = self._clues[:]
        pending = [(self._start, len(placed))]
        self._trouble = 0
        for step in steps:
            yield step / step_limit
            state, depth = pending.pop()
            del placed[depth:]
            state = self._place_singles(state, placed)
            if state > 0:
                candidate = self._choose(state)
                pending.append((state ^ cover.masks[candidate], len(placed)))
                placed.append(candidate)
                pending.append((state & cover.survivors[candidate], len(placed)))
            elif state == 0:
                solution = [candidate % cover.size + 1 for candidate in sorted(placed)]
                if solution not in self.solutions:
                    self.solutions.append(solution)
            if not pending or len(self.solutions) > 1:
                return True
        return False

    def _place_singles(self, state: int, placed: list[int]) -> int:
        """Return the state once no single is left: 0 when solved, -1 at a contradiction."""
        cover = self._cover
        guards, size = cover.guards, cover.size
        candidate_at, survivors = cover.candidate_at, cover.survivors
        while state:
            unmet = state & guards
            ones = unmet >> size
            lowered = state - ones
            if lowered & guards != unmet:
                self._trouble |= unmet ^ (lowered & guards)
                return -1
            lone = unmet ^ (((state & lowered) - ones) & guards)
            if not lone:
                break
            singles = state & (lone - (lone >> size))
            while singles:
                candidate = candidate_at[singles.bit_length() - 1]
                kept = survivors[candidate]
                state &= kept
                singles &= kept
                placed.append(candidate)
        return state

    def _choose(self, state: int) -> int:
        """A candidate of a constraint with the fewest, preferring one that has caused trouble."""
        cover = self._cover
        unmet = state & cover.guards
        ones = unmet >> cover.size
        thinned, fewest = state, 0
        while not fewest:
            thinned &= thinned - ones
            fewest = unmet ^ (thinned & cover.guards)
        fewest = fewest & self._trouble or fewest
        fewest = fewest & ((1 << self._stream.below(cover.bit_count)) - 1) or fewest
        below_guard = (1 << fewest.bit_length() - 1) - 1
        return cover.candidate_at[(state & below_guard).bit_length() - 1]
