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
        self.peers = self.peers[:]
        self.open = []
        for cells in cages:
            total = 0
            for cell in cells:
                self.peers[cell] = self.peers[cell] + cells
                total += solution[cell]
            self.open.append(combinations_of(board.size, len(cells), total))
        # For each cage, the sum of its masks when its combinations were last sifted.
        self.sifted = [-1] * len(cages)


def cage_combinations(notes: CageNotes) -> None:
    masks, truths, sifted = notes.masks, notes.truths, notes.sifted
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
            _pair_up(notes, empty[0], empty[1])


def _pair_up(notes: CageNotes, one: int, other: int) -> None:
    """Two cells whose sum is known keep only the values that have a partner."""
    masks, total = notes.masks, notes.solution[one] + notes.solution[other]
    firsts = seconds = 0
    for value in members(masks[one]):
        partner = total - value
        is_clash = partner == value and other in notes.peers[one]
        if partner > 0 and masks[other] >> partner & 1 and not is_clash:
            firsts |= 1 << value
            seconds |= 1 << partner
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
    """The one empty innie or outie of a unit."""
    _rule_of_45(notes, [1 << unit for unit in range(len(notes.board.units))], 1)


def wider_innies(notes: CageNotes) -> None:
    """One or two, of a unit or of up to four lines side by side."""
    _rule_of_45(notes, notes.board.table(_areas), 2)


def _areas(board: Board) -> list[int]:
    size = board.size
    runs = [
        (1 << length) - 1 << first
        for length in (2, 3, 4)
        for first in range(2 * size)
        if first % size + length <= size
    ]
    return [1 << unit for unit in range(len(board.units))] + runs


def _unit_bits(board: Board) -> list[int]:
    return [sum([1 << unit for unit in units]) for units in board.units_of]


def _rule_of_45(notes: CageNotes, areas: list[int], most: int) -> None:
    """An area is a mask of units."""
    masks, unit_bits = notes.masks, notes.board.table(_unit_bits)
    unfinished = []
    for cells in notes.cages:
        empty = [cell for cell in cells if masks[cell]]
        any_of, all_of = 0, -1
        for cell in empty:
            any_of |= unit_bits[cell]
            all_of &= unit_bits[cell]
        if empty:
            unfinished.append((empty, any_of, all_of))
    for area in areas:
        innies: list[int] = []
        outies: list[int] = []
        for empty, any_of, all_of in unfinished:
            if any_of & area and not all_of & area:
                outside = [cell for cell in empty if not unit_bits[cell] & area]
                if outside:
                    outies += outside
                    innies += [cell for cell in empty if unit_bits[cell] & area]
                    if len(innies) > most < len(outies):
                        break
        else:
            for cells in (innies, outies):
                if len(cells) == 1:
                    masks[cells[0]] = notes.truths[cells[0]]
                elif len(cells) == most:
                    _pair_up(notes, cells[0], cells[1])


_EASY = (naked_singles, cage_combinations, hidden_singles)
_MEDIUM = _EASY + (lone_innies, must_hold)
RULES = {
    "easy": _EASY,
    "medium": _MEDIUM,
    "hard": _MEDIUM + (locked_candidates, wider_innies, subsets),
}
