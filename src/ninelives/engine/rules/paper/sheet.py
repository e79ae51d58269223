"""All that is written on a board, and what of it shows. It knows nothing of the solution."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.rules.paper.cages import Cages

# A layer has one number for each cell. Sets of values have one bit for each value.
DIGITS = 0
NOTES = 1
CORNERS = 2
# The automatic candidates that were taken off, and those of them that the Coach proved false.
STRUCK = 3
PROVED = 4
# At NOTES + INSISTED and CORNERS + INSISTED: marks made although a peer's entry held their value.
INSISTED = 4
# At a cage's first cell, its combinations that are struck out, by their places in its list.
COMBINATIONS = 7
# At PAINT, the cell's colour. At PAINT + value, that candidate's.
PAINT = 8


class Sheet:
    """An entry hides its value in its peers' marks and removes none, so they return when it goes.

    What shows is brought up to date with each change, for the cells that it touches.
    """

    def __init__(self, board: Board, cells: list[int]) -> None:
        """`cells` has the clues, and from now on the entries too."""
        count = board.cell_count
        self.cells = cells
        self.clues = cells[:]
        self.layers = [cells] + [[0] * count for _ in range(PAINT + board.size)]
        self.peers = board.peers()
        # For each cell, the values that its peers have as entries, and how many peers have each.
        self.entered = [0] * count
        self._holders = [bytearray(count) for _ in range(board.size + 1)]
        # For each cell, the values that the clues leave it.
        self._allowed = [(2 << board.size) - 2] * count
        for cell, banned in enumerate(board.banned):
            self._allowed[cell] &= ~banned
        self.tally = [0] * (board.size + 1)
        for cell, clue in enumerate(cells):
            self.tally[clue] += 1
            if clue:
                allowed, others = self._allowed, ~(1 << clue)
                for peer in self.peers[cell]:
                    allowed[peer] &= others
        self.conflicts: set[int] = set()
        # For NOTES and CORNERS, what shows in each cell: as bits, and as values.
        self.shown = {NOTES: [0] * count, CORNERS: [0] * count}
        self.listed: dict[int, list[tuple[int, ...]]] = {NOTES: [()] * count, CORNERS: [()] * count}
        self._painted: set[int] = set()
        self.cages: Cages | None = None
        if board.cages:
            from ninelives.engine.rules.paper import cages

            self.cages = cages.Cages(board, cells, self.layers[COMBINATIONS])
        # Where marks are the puzzle, they always show.
        self.is_automatic = False
        if board.banned:
            self.set_automatic(True)

    def flip(self, layer: int, cell: int, bits: int) -> None:
        """The one way to change a sheet. Done twice, it changes nothing."""
        numbers = self.layers[layer]
        before = numbers[cell]
        after = numbers[cell] = before ^ bits
        if layer == DIGITS:
            self.tally[before] -= 1
            self.tally[after] += 1
            if before:
                self._tell_peers(cell, before, -1)
            if after:
                self._tell_peers(cell, after, 1)
            self._judge(cell)
        if self.cages and layer in (DIGITS, COMBINATIONS):
            self._review_cage(self.cages, cell)
        if layer < PAINT:
            self._show(cell)
        elif layer > PAINT:
            candidate = cell << 5 | layer - PAINT
            if after:
                self._painted.add(candidate)
            else:
                self._painted.discard(candidate)

    def candidates(self, cell: int) -> int:
        """The values that no peer holds, and that an open combination of the cell's cage has."""
        values = self._allowed[cell] & ~self.entered[cell]
        return values & self.cages.open[cell] if self.cages else values

    def marks(self, cell: int) -> int:
        """The values that show, in the centre or a corner."""
        return self.shown[NOTES][cell] | self.shown[CORNERS][cell]

    def set_automatic(self, on: bool) -> None:
        self.is_automatic = on
        for cell in range(len(self.cells)):
            self._show(cell)

    def candidate_paints(self) -> list[list[int]]:
        paints = []
        for candidate in sorted(self._painted):
            cell, value = candidate >> 5, candidate & 31
            if self.marks(cell) >> value & 1:
                paints.append([cell, value, self.layers[PAINT + value][cell]])
        return paints

    def _tell_peers(self, cell: int, value: int, change: int) -> None:
        holders, entered, cells, bit = self._holders[value], self.entered, self.cells, 1 << value
        # The count at which the first holder has come, or the last has gone.
        turning = 1 if change > 0 else 0
        for peer in self.peers[cell]:
            holders[peer] += change
            if holders[peer] == turning:
                entered[peer] ^= bit
                if not cells[peer]:
                    self._show(peer)
                elif cells[peer] == value:
                    self._judge(peer)

    def _review_cage(self, cages: Cages, cell: int) -> None:
        number = cages.number_at[cell]
        if number >= 0:
            cages.review(number)
            for member in cages.members[number]:
                self._judge(member)
                self._show(member)

    def _judge(self, cell: int) -> None:
        value, cages = self.cells[cell], self.cages
        is_free = (self._allowed[cell] & ~self.entered[cell]) >> value & 1
        if value and (not is_free or (cages and cages.number_at[cell] in cages.broken)):
            self.conflicts.add(cell)
        else:
            self.conflicts.discard(cell)

    def _show(self, cell: int) -> None:
        notes = corners = 0
        if not self.cells[cell]:
            layers, free = self.layers, ~self.entered[cell]
            corners = layers[CORNERS][cell] & (free | layers[CORNERS + INSISTED][cell])
            if self.is_automatic:
                notes = self._allowed[cell] & free & ~layers[STRUCK][cell]
                if self.cages:
                    notes &= self.cages.open[cell]
            else:
                notes = layers[NOTES][cell] & (free | layers[NOTES + INSISTED][cell])
        shown = self.shown
        if shown[NOTES][cell] != notes:
            shown[NOTES][cell] = notes
            self.listed[NOTES][cell] = members(notes)
        if shown[CORNERS][cell] != corners:
            shown[CORNERS][cell] = corners
            self.listed[CORNERS][cell] = members(corners)
