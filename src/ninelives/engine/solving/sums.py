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
    cages = [(set(cage["cells"]), cage["sum"]) for cage in board.cages]
    for area in _areas(board):
        for implied in _implied(area, len(area) * (board.size + 1) // 2, cages):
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


def _areas(board: Board) -> list[set[int]]:
    """Each unit, each run of rows or of columns, and each two boxes or regions that touch."""
    size, units = board.size, board.units
    areas = [set(cells) for cells in units]
    for first in range(2 * size):
        area = areas[first]
        for last in range(first + 1, (first // size + 1) * size):
            area = area | areas[last]
            areas.append(area)
    touching = set()
    for cell, own in enumerate(board.units_of):
        for other in (cell + 1, cell + size):
            if other < board.cell_count and (other % size or other == cell + size):
                touching.add((own[2], board.units_of[other][2]))
    return areas + [areas[one] | areas[other] for one, other in touching if one != other]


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
