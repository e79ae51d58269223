"""Counts a puzzle's solutions, up to two, as an exact cover held in one big integer.

A candidate is a value in a cell. It meets four constraints: its cell is filled, and its row, its
column and its box get the value. A state has a field for each constraint: one bit for each
candidate that could still meet it, under a guard bit that is set while it is unmet. Subtracting
one from every field at once borrows the guard of exactly those fields that are empty, so a few
operations find all contradictions, all naked and hidden singles, and the best place to branch.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.streams import Stream

if TYPE_CHECKING:
    from ninelives.engine.board.geometry import Geometry
    from ninelives.engine.work import Work

STEP_LIMIT = 200_000
_FIRST_RUN_STEPS = 300
_STEPS_PER_SLICE = 8
# A slice places as many singles as it takes for their states to have this many bits in all.
_BITS_PER_SLICE = 200_000


def _portable_bit_length(number: int, byte_count: int) -> int:
    digits = number.to_bytes(byte_count, "big").lstrip(b"\0")
    return 8 * len(digits) - 8 + len(f"{digits[0]:b}")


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
        self._geometry = geometry
        self._settled: dict[int, int] = {}
        self.survivors = [0] * (geometry.cell_count * size)
        byte_count = self.bit_count // 8 + 1
        self.bit_length = getattr(int, "bit_length", lambda n: _portable_bit_length(n, byte_count))

    def build(self) -> Work[None]:
        geometry, size, width = self._geometry, self.size, self.width
        for cell, units in enumerate(geometry.units_of):
            if cell % size == 0:
                yield 0.0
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


class _Search:
    def __init__(self, cover: Cover) -> None:
        self._cover = cover
        self._stream = Stream(0)
        self._trouble = 0  # Guards of the constraints behind recent dead ends.
        self._singles_left = 0  # in this slice
        self.solutions: list[list[int]] = []

    def run(self, start: int, clues: list[int], steps: range, step_limit: int) -> Work[bool]:
        """Search depth first for some steps. True means that the count is settled."""
        cover = self._cover
        placed = clues[:]
        pending = [(start, len(placed))]
        self._trouble = 0
        for step in steps:
            if step % _STEPS_PER_SLICE == 0:
                yield step / step_limit
            state, depth = pending.pop()
            del placed[depth:]
            state = yield from self._place_singles(state, placed, step / step_limit)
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

    def _place_singles(self, state: int, placed: list[int], progress: float) -> Work[int]:
        """Return the state once no single is left: 0 when solved, -1 at a contradiction."""
        cover = self._cover
        guards, size, bit_length = cover.guards, cover.size, cover.bit_length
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
                candidate = candidate_at[bit_length(singles) - 1]
                kept = survivors[candidate]
                if not kept:
                    kept = cover.learn_survivors(candidate)
                    yield progress
                state &= kept
                singles &= kept
                placed.append(candidate)
                self._singles_left -= 1
                if self._singles_left < 0:
                    self._singles_left = _BITS_PER_SLICE // cover.bit_count
                    yield progress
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
        below_guard = (1 << cover.bit_length(fewest) - 1) - 1
        bit: int = cover.bit_length(state & below_guard) - 1
        return cover.candidate_at[bit]


_covers: dict[int, Cover] = {}


def solve(
    geometry: Geometry, cells: list[int], step_limit: int = STEP_LIMIT
) -> Work[list[list[int]] | None]:
    """Return no, one or two solutions, or None if the step limit came before the verdict."""
    size = geometry.size
    if size not in _covers:
        cover = Cover(geometry)
        yield from cover.build()
        _covers[size] = cover
    cover = _covers[size]
    state = cover.everything
    clues = [cell * size + value - 1 for cell, value in enumerate(cells) if value]
    held: set[int] = set()
    for candidate in clues:
        if not cover.survivors[candidate]:
            cover.learn_survivors(candidate)
            yield 0.0
        state &= cover.survivors[candidate]
        for unit in geometry.units_of[candidate // size]:
            held.add(unit * size + candidate % size)
    if len(held) < 3 * len(clues):
        return []
    # An unlucky early choice can hide all solutions for ages, so runs start over, ever longer.
    search = _Search(cover)
    spent, allowance = 0, _FIRST_RUN_STEPS
    while spent < step_limit:
        steps = range(spent, min(spent + allowance, step_limit))
        if (yield from search.run(state, clues, steps, step_limit)):
            return search.solutions
        spent += allowance
        allowance *= 2
    return None
