"""The rules that cages add to `Notes`.

Easy's and Medium's strike exactly what the ladder's do at those levels, since a puzzle of the level
above must resist them.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.variants.killer import combinations
from ninelives.engine.core.masks import members
from ninelives.engine.generation.variants.notes import (
    Notes,
    hidden_singles,
    locked_candidates,
    naked_singles,
    subsets,
)

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board

_known: dict[int, list[int]] = {}


def combinations_of(size: int, length: int, total: int) -> list[int]:
    key = (total * 32 + length) * 32 + size
    if key not in _known:
        _known[key] = [mask << 1 for mask in combinations(size, length, total)]
    return _known[key]


class CageNotes(Notes):
    """The cages are apart from the board, whose tables then serve every cut that is tried."""

    def __init__(self, board: Board, solution: list[int], cages: list[list[int]]) -> None:
        super().__init__(board, solution)
        self.solution = solution
        self.cages = cages
        self.cage_of = [0] * board.cell_count
        self.peers = self.peers[:]
        self.open = []
        for number, cells in enumerate(cages):
            total = 0
            for cell in cells:
                self.cage_of[cell] = number
                self.peers[cell] = self.peers[cell] + cells
                total += solution[cell]
            self.open.append(combinations_of(board.size, len(cells), total))
        # For each cage, the sum of its masks when its combinations were last sifted.
        self.sifted = [-1] * len(cages)


def cage_combinations(notes: CageNotes) -> None:
    masks, truths, solution, sifted = notes.masks, notes.truths, notes.solution, notes.sifted
    for number, cells in enumerate(notes.cages):
        state = 0
        for cell in cells:
            state += masks[cell]
        if state == sifted[number] or not state:
            continue
        sifted[number] = state
        empty = []
        placed = offered = possible = 0
        for cell in cells:
            if masks[cell]:
                empty.append(cell)
                offered |= masks[cell]
            else:
                placed |= truths[cell]
        kept = []
        for combination in notes.open[number]:
            if combination & ~offered == placed:
                for cell in empty:
                    if not masks[cell] & combination:
                        break
                else:
                    kept.append(combination)
                    possible |= combination
        notes.open[number] = kept
        for cell in empty:
            masks[cell] &= possible
        if len(empty) == 2:
            one, other = empty
            total = solution[one] + solution[other]
            firsts = seconds = 0
            for value in members(masks[one]):
                if 0 < total - value != value and masks[other] >> total - value & 1:
                    firsts |= 1 << value
                    seconds |= 1 << total - value
            masks[one], masks[other] = firsts, seconds


def must_hold(notes: CageNotes) -> None:
    masks, peers = notes.masks, notes.peers
    for cells, open_ in zip(notes.cages, notes.open):
        needed = 0
        for cell in cells:
            needed |= masks[cell]
        for combination in open_:
            needed &= combination
        for value in members(needed):
            bit = 1 << value
            places = [cell for cell in cells if masks[cell] & bit]
            if len(places) == 1:
                notes.fill(places[0])
            elif places:
                for peer in peers[places[0]]:
                    if masks[peer] & bit and peer not in cells:
                        for place in places:
                            if peer not in peers[place]:
                                break
                        else:
                            masks[peer] ^= bit


def lone_innies(notes: CageNotes) -> None:
    _rule_of_45(notes, notes.board.units)


def lone_innies_of_runs(notes: CageNotes) -> None:
    _rule_of_45(notes, notes.board.table(_runs))


def _runs(board: Board) -> list[list[int]]:
    size, units = board.size, board.units
    return [
        [cell for unit in units[first : first + length] for cell in unit]
        for length in (2, 3)
        for first in range(2 * size)
        if first % size + length <= size
    ]


def _rule_of_45(notes: CageNotes, areas: list[list[int]]) -> None:
    masks, cage_of = notes.masks, notes.cage_of
    empties = [[cell for cell in cells if masks[cell]] for cells in notes.cages]
    for area in areas:
        inside = [cell for cell in area if masks[cell]]
        outies = {it for cell in inside for it in empties[cage_of[cell]] if it not in area}
        crossing = [cage_of[cell] for cell in outies]
        innies = [cell for cell in inside if cage_of[cell] in crossing]
        for cells in (innies, list(outies)):
            if len(cells) == 1:
                masks[cells[0]] = notes.truths[cells[0]]


_EASY = (naked_singles, cage_combinations, hidden_singles)
_MEDIUM = _EASY + (must_hold, lone_innies)
RULES = {
    "easy": _EASY,
    "medium": _MEDIUM,
    "hard": _MEDIUM + (locked_candidates, subsets, lone_innies_of_runs),
}
