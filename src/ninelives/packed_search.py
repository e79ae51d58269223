"""A search for the solver that packs all constraints into one big integer.

A state has a field for each constraint: one bit for each candidate that could still meet it, under
a guard bit that is set while it is unmet. Subtracting one from every field at once borrows the
guard of exactly those fields that are empty, so a few operations find all contradictions, all
naked and hidden singles, and the best place to branch.

On CPython this takes a third of the time of the engine's own search. On MicroPython, where every
big integer is garbage to collect, it takes ten times as long, so it is no part of the engine.
"""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from ninelives.engine.board.streams import Stream

if TYPE_CHECKING:
    from ninelives.engine.board.geometry import Geometry
    from ninelives.engine.work import Work

# The tables grow with the sixth power of the size: 0.4 MB here, and 11 MB for Hex.
LARGEST_SIZE = 9


class Cover:
    """The tables of the exact cover for one geometry. A candidate is `cell * size + value - 1`."""

    def __init__(self, geometry: Geometry) -> None:
        size = self.size = geometry.size
        width = self.width = size + 1
        self.bit_count = 4 * geometry.cell_count * width
        self.everything = (1 << self.bit_count) - 1
        self.guards = self.everything // ((1 << width) - 1) << size
        self.candidate_at = [0] * self.bit_count
        # For each cell, the four bits of its first candidate.
        self._first_bits: list[list[int]] = []
        self._settled: dict[int, int] = {}
        self.survivors = [0] * (geometry.cell_count * size)
        for cell, units in enumerate(geometry.units_of):
            firsts = [cell * width] + [
                (geometry.cell_count + unit * size) * width + geometry.units[unit].index(cell)
                for unit in units
            ]
            self._first_bits.append(firsts)
            for candidate in range(cell * size, (cell + 1) * size):
                for bit in self._bits_of(candidate):
                    self.candidate_at[bit] = candidate

    def _bits_of(self, candidate: int) -> tuple[int, int, int, int]:
        own, row, column, box = self._first_bits[candidate // self.size]
        index = candidate % self.size
        shift = index * self.width
        return own + index, row + shift, column + shift, box + shift

    def mask_of(self, candidate: int) -> int:
        first, second, third, fourth = self._bits_of(candidate)
        return 1 << first | 1 << second | 1 << third | 1 << fourth

    def learn_survivors(self, candidate: int) -> int:
        """Work out, on first use, which bits of a state outlive the placing of a candidate."""
        gone = 0
        for bit in self._bits_of(candidate):
            gone |= self._settled_by(bit - bit % self.width)
        self.survivors[candidate] = self.everything ^ gone
        return self.survivors[candidate]

    def _settled_by(self, field: int) -> int:
        """A field's guard, and every bit of every candidate in it."""
        if field not in self._settled:
            # Setting bits in bytes spares the garbage of a big integer for each one.
            mask = bytearray(self.bit_count // 8 + 1)
            for candidate in self.candidate_at[field : field + self.size]:
                for bit in self._bits_of(candidate):
                    mask[bit >> 3] |= 1 << (bit & 7)
            self._settled[field] = int.from_bytes(mask, "little") | 1 << field + self.size
        return self._settled[field]


_cover_of = cache(Cover)


class PackedSearch:
    def __init__(self, geometry: Geometry, cells: list[int], _held: list[int]) -> None:
        cover = self._cover = _cover_of(geometry)
        self._clues = [cell * cover.size + value - 1 for cell, value in enumerate(cells) if value]
        self._start = cover.everything
        for candidate in self._clues:
            self._start &= cover.survivors[candidate] or cover.learn_survivors(candidate)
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
                mask = cover.mask_of(candidate)
                pending.append((state ^ mask, len(placed)))
                kept = cover.survivors[candidate] or cover.learn_survivors(candidate)
                placed.append(candidate)
                pending.append((state & kept, len(placed)))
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
                kept = survivors[candidate] or cover.learn_survivors(candidate)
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
