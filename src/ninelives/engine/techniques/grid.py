"""A board with its candidates, which knows nothing of the solution."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.layout import Layout

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Protocol

    from ninelives.engine.board.board import Board
    from ninelives.engine.techniques.protocol import CellValue

    class Change(Protocol):
        place: Sequence[CellValue]
        remove: Sequence[CellValue]


class Grid:
    """Every candidate is held two ways, and `place` and `remove` keep both up to date.

    `candidates[cell]` is a mask of values, and 0 for a filled cell. `places[value][unit]` is a
    mask of the unit's seats. A seat in a row is a column's number, and the other way round.
    """

    def __init__(
        self,
        board: Board,
        cells: list[int],
        candidates: list[int] | None = None,
        unique: bool = False,
        clues: list[int] | None = None,
    ) -> None:
        """An empty cell starts with its `candidates`, or all values, less those that peers hold.

        `unique` says that the puzzle is known to have one solution, which some techniques rest on.
        Some also need its `clues`, to tell them from the cells that were filled later.
        """
        self.board = board
        self.unique = unique
        self.clues = clues
        layout = self.layout = board.table(Layout)
        self.cells = cells[:]
        # For a search on one value, the places among which it last found nothing.
        self.barren: dict[object, list[int]] = {}
        # What a long search has learnt of where to look. No argument rests on it.
        self.hunches: dict[str, list[int]] = {}
        self.empty_count = cells.count(0)
        # For each unit, the values that it has yet to get.
        lacks = self.lacks = [layout.all_values] * len(board.units)
        for value, units in zip(cells, board.units_of):
            if value:
                others = ~(1 << value)
                for unit in units:
                    lacks[unit] &= others
        if board.banned:
            given = candidates or [-1] * len(cells)
            candidates = [mask & ~banned for mask, banned in zip(given, board.banned)]
        masks = self.candidates = [0] * len(cells)
        places = self.places = [[0] * len(lacks) for _ in range(board.size + 1)]
        for cell, units in enumerate(board.units_of):
            if cells[cell]:
                continue
            mask = -1 if candidates is None else candidates[cell]
            for unit in units:
                mask &= lacks[unit]
            masks[cell] = mask
            values = members(mask)
            for unit, seat in layout.seats[cell]:
                for value in values:
                    places[value][unit] |= seat
        for cage in board.cages:
            for cell in cage["cells"]:
                if cells[cell]:
                    for mate in layout.mates[cell]:
                        self.remove(mate, cells[cell])

    def copy(self) -> Grid:
        other = Grid(self.board, self.cells, self.candidates, self.unique, self.clues)
        other.barren = self.barren
        return other

    def cells_at(self, unit: int, seats: int) -> list[int]:
        cells = self.board.units[unit]
        return [cells[seat] for seat in members(seats)]

    def candidates_in(self, cells: list[int], values: int) -> list[tuple[int, int]]:
        """As (cell, value), the candidates that these cells have among a mask of values."""
        return [
            (cell, value) for cell in cells for value in members(self.candidates[cell] & values)
        ]

    def cells_with(self, order: int) -> list[int]:
        """The cells that have just so many candidates."""
        return [cell for cell, mask in enumerate(self.candidates) if mask and count(mask) == order]

    def strong_links(self, value: int) -> list[tuple[int, int, int]]:
        """Each unit that has just two places for a value, and those two cells."""
        found = []
        for unit, seats in enumerate(self.places[value]):
            if seats and count(seats) == 2:
                one, other = self.cells_at(unit, seats)
                found.append((unit, one, other))
        return found

    def seeing(self, cells: list[int], value: int) -> list[tuple[int, int]]:
        """As (cell, value), the places of a value that are peers of every one of these cells."""
        units, places = self.layout.unit_bits, self.places[value]
        found = []
        for unit in self.board.units_of[cells[0]]:
            for peer in self.cells_at(unit, places[unit]):
                for cell in cells:
                    if peer == cell or not units[peer] & units[cell]:
                        break
                else:
                    found.append(peer)
        for mate in self.layout.mates[cells[0]]:
            sees_all = all(mate != cell and units[mate] & units[cell] for cell in cells)
            if sees_all and self.candidates[mate] >> value & 1:
                found.append(mate)
        return [(cell, value) for cell in sorted(set(found))]

    def remove(self, cell: int, value: int) -> None:
        if self.candidates[cell] >> value & 1:
            self.candidates[cell] ^= 1 << value
            places = self.places[value]
            for unit, seat in self.layout.seats[cell]:
                places[unit] ^= seat

    def place(self, cell: int, value: int) -> None:
        """Fill an empty cell."""
        self.cells[cell] = value
        self.empty_count -= 1
        for candidate in members(self.candidates[cell]):
            self.remove(cell, candidate)
        for unit in self.board.units_of[cell]:
            self.lacks[unit] &= ~(1 << value)
            cells = self.board.units[unit]
            for seat in members(self.places[value][unit]):
                self.remove(cells[seat], value)
        for mate in self.layout.mates[cell]:
            self.remove(mate, value)

    def apply(self, step: Change) -> None:
        for cell, value in step.remove:
            self.remove(cell, value)
        for cell, value in step.place:
            self.place(cell, value)

    def is_contradictory(self) -> bool:
        """Whether a cell has no candidate, or a unit holds a value twice or has no place for it."""
        for unit, cells in enumerate(self.board.units):
            empty = [self.candidates[cell] for cell in cells if not self.cells[cell]]
            lacks = self.lacks[unit]
            if 0 in empty or len(empty) != count(lacks):
                return True
            if not all(self.places[value][unit] for value in members(lacks)):
                return True
        return False
