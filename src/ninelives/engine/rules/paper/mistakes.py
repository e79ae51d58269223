"""Wrong entries: which there are, and which of them the player has been told about."""

from __future__ import annotations


class Mistakes:
    """The same wrong value in the same cell is one mistake, however often it comes back."""

    def __init__(self, cells: list[int]) -> None:
        self._cells = cells
        # The cells that are wrong now, earliest first.
        self.standing: list[int] = []
        # Each holds a cell and a value as one number.
        self.made: set[int] = set()
        self.told: set[int] = set()
        self._flagged: set[int] = set()

    def add(self, cell: int) -> None:
        self.standing.append(cell)
        self.made.add(self._entry(cell))

    def tell(self, cells: list[int]) -> None:
        for cell in cells:
            self.told.add(self._entry(cell))

    def flag(self, cells: list[int]) -> None:
        """Tell of wrong cells, and go on showing them whenever they hold these values."""
        self.tell(cells)
        for cell in cells:
            self._flagged.add(self._entry(cell))

    def flagged(self) -> list[int]:
        return [cell for cell in self.standing if self._entry(cell) in self._flagged]

    def _entry(self, cell: int) -> int:
        return cell << 5 | self._cells[cell]
