"""Quick reasoning on a board whose solution is known, without the ladder's evidence.

Where these rules stall fixes a seed's puzzle, so none may strike more or less than it does. Their
order changes nothing. Being apart from the ladder, they are closed to new techniques.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Self

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work

_LARGEST_SUBSET = 3


class Notes:
    """Each cell's candidates as a mask, which is 0 once it is filled."""

    def __init__(self, board: Board, solution: list[int]) -> None:
        self.board = board
        self.truths = [1 << value for value in solution]
        self.masks = [(2 << board.size) - 2] * board.cell_count
        self.holes = list(range(board.cell_count))
        self.peers = board.peers()

    def fill(self, cell: int) -> None:
        masks, bit = self.masks, self.truths[cell]
        masks[cell] = 0
        for peer in self.peers[cell]:
            if masks[peer] & bit:
                masks[peer] ^= bit

    def settle(self, rules: Sequence[Callable[[Self], None]]) -> Work[None]:
        """Apply the first rule that strikes anything, until none does."""
        masks, rung = self.masks, 0
        left = sum(masks)
        while left and rung < len(rules):
            rules[rung](self)
            before, left = left, sum(masks)
            rung = rung + 1 if left == before else 0
            yield 0.0
        self.holes = [cell for cell in self.holes if masks[cell]]


def naked_singles(notes: Notes) -> None:
    masks, truths, holes = notes.masks, notes.truths, notes.holes
    while True:
        singles = [cell for cell in holes if masks[cell] == truths[cell]]
        if not singles:
            return
        for cell in singles:
            notes.fill(cell)
        holes = notes.holes = [cell for cell in holes if masks[cell]]


def hidden_singles(notes: Notes) -> None:
    masks, truths = notes.masks, notes.truths
    for cells in notes.board.units:
        once = twice = 0
        for cell in cells:
            mask = masks[cell]
            twice |= once & mask
            once |= mask
        if once != twice:
            for cell in cells:
                if truths[cell] & (once ^ twice):
                    notes.fill(cell)


def locked_candidates(notes: Notes) -> None:
    masks, truths = notes.masks, notes.truths
    for shared, one, other in notes.board.table(_crossings):
        held = in_one = in_other = 0
        for cell in shared:
            if masks[cell]:
                held |= truths[cell]
        if held:
            for cell in one:
                in_one |= masks[cell]
            for cell in other:
                in_other |= masks[cell]
            locked = held & (in_one ^ in_other)
            if locked:
                for cell in one + other:
                    masks[cell] &= ~locked


def _crossings(board: Board) -> list[tuple[list[int], list[int], list[int]]]:
    """For each two units with several cells in common: those, and the rest of each."""
    found, units = [], board.units
    for block in range(2 * board.size, len(units)):
        met = [unit for cell in units[block] for unit in board.units_of[cell] if unit < block]
        for unit in set(met):
            if met.count(unit) > 1:
                shared = [cell for cell in units[block] if cell in units[unit]]
                one = [cell for cell in units[block] if cell not in shared]
                found.append((shared, one, [cell for cell in units[unit] if cell not in shared]))
    return found


def subsets(notes: Notes) -> None:
    """Naked and hidden pairs and triples. A cell's value names it, so both are sets of values."""
    masks, truths = notes.masks, notes.truths
    for unit in notes.board.units:
        cells = [cell for cell in unit if masks[cell]]
        if len(cells) < 4:
            continue
        for first in cells:
            # The least set of cells with this one that has no other candidate, or no other place.
            naked, hidden, before = masks[first], truths[first], 0
            while naked != before and count(naked) <= _LARGEST_SUBSET:
                before = naked
                for cell in cells:
                    if truths[cell] & naked:
                        naked |= masks[cell]
            if naked == before:
                for cell in cells:
                    if not truths[cell] & naked:
                        masks[cell] &= ~naked
            before = 0
            while hidden != before and count(hidden) <= _LARGEST_SUBSET:
                before = hidden
                for cell in cells:
                    if masks[cell] & hidden:
                        hidden |= truths[cell]
            if hidden == before:
                for cell in cells:
                    if truths[cell] & hidden:
                        masks[cell] &= hidden


BASICS = (naked_singles, hidden_singles, locked_candidates, subsets)
