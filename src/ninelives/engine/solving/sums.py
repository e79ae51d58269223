"""The sums that hold on a board with cages: their own, and those that the rule of 45 implies."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board

    # The first cells, less the second, make the number.
    Sum = tuple[tuple[int, ...], tuple[int, ...], int]

# Where values may repeat, a longer sum seldom rules anything out.
_LONGEST_LOOSE_SUM = 6


def sums_of(board: Board) -> tuple[list[Sum], list[Sum]]:
    """The sums whose values all differ, and the loose ones, each in a fixed order."""
    distinct: set[Sum] = {(tuple(sorted(cage["cells"])), (), cage["sum"]) for cage in board.cages}
    loose: set[Sum] = set()
    peers = [set(cells) for cells in board.peers()]
    for implied in implied_sums(board):
        added, taken, _ = implied
        if not taken and all(
            other in peers[cell] for cell in added for other in added if other > cell
        ):
            # Nothing is left of an area that cages fill, unless their sums are wrong.
            if len(added) < board.size and implied != ((), (), 0):
                distinct.add(implied)
        elif len(added) + len(taken) <= _LONGEST_LOOSE_SUM:
            loose.add(implied)
    return sorted(distinct), sorted(loose)


def implied_sums(board: Board) -> dict[Sum, list[int]]:
    """Each sum of the rule of 45, with the fewest units that imply it."""
    cages = [(set(cage["cells"]), cage["sum"]) for cage in board.cages]
    found: dict[Sum, list[int]] = {}
    for units in sorted(_areas(board), key=lambda it: (len(it), it)):
        area = {cell for unit in units for cell in board.units[unit]}
        for implied in _implied(area, len(area) * (board.size + 1) // 2, cages):
            found.setdefault(implied, units)
    return found


def _areas(board: Board) -> list[list[int]]:
    """Each unit, each run of rows or of columns, and each two boxes or regions that touch."""
    size = board.size
    areas = [[unit] for unit in range(len(board.units))]
    for first in range(2 * size):
        for last in range(first + 1, (first // size + 1) * size):
            areas.append(list(range(first, last + 1)))
    touching = set()
    for cell, own in enumerate(board.units_of):
        for other in (cell + 1, cell + size):
            if other < board.cell_count and (other % size or other == cell + size):
                touching.add((own[2], board.units_of[other][2]))
    return areas + [sorted(pair) for pair in touching if pair[0] != pair[1]]


def _implied(area: set[int], total: int, cages: list[tuple[set[int], int]]) -> list[Sum]:
    """An area's innies, its outies, and the shortest mix of the two."""
    uncaged = set(area)
    crossing = []
    for cells, cage_sum in cages:
        inside = cells & area
        if inside:
            uncaged -= inside
            if len(inside) == len(cells):
                total -= cage_sum
            else:
                crossing.append((inside, cells - inside, cage_sum))
    found: list[Sum] = []
    for inner_weight, outer_weight in ((0, 1), (1, 0), (1, 1)):
        added, rest = list(uncaged), total
        taken: list[int] = []
        for inside, outside, cage_sum in crossing:
            if len(inside) * inner_weight <= len(outside) * outer_weight:
                added.extend(inside)
            else:
                taken.extend(outside)
                rest -= cage_sum
        if not added:
            added, taken, rest = taken, added, -rest
        found.append((tuple(sorted(added)), tuple(sorted(taken)), rest))
    return found
