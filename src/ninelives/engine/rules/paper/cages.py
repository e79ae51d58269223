"""What a killer's cages allow, given the digits in them and the combinations struck out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.variants.killer import MOST_LISTED, cage_combinations, cage_numbers

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board

OPEN, STRUCK_OUT, EXCLUDED = 0, 1, 2


class Cages:
    """It sees only what the player sees. `struck` has a cage's struck combinations, as bits, at
    its first cell.
    """

    def __init__(self, board: Board, cells: list[int], struck: list[int]) -> None:
        self.number_at = board.table(cage_numbers)
        self.members = [cage["cells"] for cage in board.cages]
        self._combinations = board.table(cage_combinations)
        self._cells = cells
        self._struck = struck
        # For each cage, the state of each listed combination.
        self.states: list[list[int]] = [[] for _ in self.members]
        # For each cell, the values in its cage's open combinations.
        self.open = [-1] * board.cell_count
        # The cages whose digits repeat, or are part of no combination.
        self.broken: set[int] = set()
        for number in range(len(self.members)):
            self.review(number)

    def review(self, number: int) -> None:
        """Take in that a cage's digits or strikes have changed."""
        members = self.members[number]
        digits = [self._cells[cell] for cell in members if self._cells[cell]]
        held = sum([1 << value for value in set(digits)])
        struck, values, states = self._struck[members[0]], 0, []
        for index, combination in enumerate(self._combinations[number]):
            state = EXCLUDED if held & ~combination else struck >> index & 1
            if state == OPEN:
                values |= combination
            states.append(state)
        self.states[number] = states if len(states) <= MOST_LISTED else []
        for cell in members:
            self.open[cell] = values
        if min(states) == EXCLUDED or len(set(digits)) < len(digits):
            self.broken.add(number)
        else:
            self.broken.discard(number)

    def strikes_out(self, solution: list[int]) -> int | None:
        """An empty cell of the first cage whose true combination is struck out."""
        for members, combinations in zip(self.members, self._combinations):
            empty = [cell for cell in members if not self._cells[cell]]
            struck = self._struck[members[0]]
            if empty and struck:
                true = sum([1 << solution[cell] for cell in members])
                if struck >> combinations.index(true) & 1:
                    return empty[0]
        return None
