"""Areas made of whole units, whose values are known though their places are not."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.variants.killer import cage_numbers

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board


class Area:
    """Units that share no cell, and how the cages lie on them."""

    def __init__(self, board: Board, units: list[int]) -> None:
        self.units = units
        self.total = len(units) * board.size * (board.size + 1) // 2
        numbers = board.table(cage_numbers)
        inside: dict[int, list[int]] = {}
        for unit in units:
            for cell in board.units[unit]:
                inside.setdefault(numbers[cell], []).append(cell)
        self.uncaged = inside.pop(-1, [])
        self.whole: list[int] = []
        # Each cage that crosses the edge, with its cells inside and outside.
        self.crossing: list[tuple[int, list[int], list[int]]] = []
        for number in sorted(inside):
            cells = inside[number]
            if outside := [cell for cell in board.cages[number]["cells"] if cell not in cells]:
                self.crossing.append((number, cells, outside))
            else:
                self.whole.append(number)

    def innies(self, cells: list[int]) -> list[int]:
        """The empty cells inside that are in no cage, or in one with an empty cell outside."""
        found = [cell for cell in self.uncaged if not cells[cell]]
        for _, inside, outside in self.crossing:
            for other in outside:
                if not cells[other]:
                    found += [cell for cell in inside if not cells[cell]]
                    break
        return found

    def outies(self, cells: list[int]) -> list[int]:
        """The empty cells outside, of the cages with an empty cell inside, if these cover it."""
        found: list[int] = []
        for cell in self.uncaged:
            if not cells[cell]:
                return found
        for _, inside, outside in self.crossing:
            for other in inside:
                if not cells[other]:
                    found += [cell for cell in outside if not cells[cell]]
                    break
        return found


def summed_cells(board: Board, cells: list[int]) -> set[int]:
    """The cells that one sum settles: a cage's last, else an area's only innie or outie."""
    groups = [[cell for cell in cage["cells"] if not cells[cell]] for cage in board.cages]
    for table in (single_units, several_units):
        if not any(len(group) == 1 for group in groups):
            areas = board.table(table)
            groups = [area.innies(cells) for area in areas] + [area.outies(cells) for area in areas]
    return {group[0] for group in groups if len(group) == 1}


def single_units(board: Board) -> list[Area]:
    """For `Board.table`, as is the next."""
    return [Area(board, [unit]) for unit in range(len(board.units))]


def several_units(board: Board) -> list[Area]:
    """Runs of lines, and two or three boxes or regions that touch. The smallest come first."""
    size, touching = board.size, set()
    for cell, own in enumerate(board.units_of):
        for other in (cell + 1, cell + size):
            if other < board.cell_count and (other % size or other == cell + size):
                block = board.units_of[other][2]
                if block != own[2]:
                    touching.add((min(block, own[2]), max(block, own[2])))
    triples = {tuple(sorted(set(one + other))) for one in touching for other in touching}
    groups = runs_of_lines(size, 2, size // 2 + 1)
    groups += [list(pair) for pair in touching] + [list(it) for it in triples if len(it) == 3]
    return [Area(board, units) for units in sorted(groups, key=lambda it: (len(it), it))]


def runs_of_lines(size: int, shortest: int, longest: int) -> list[list[int]]:
    """Rows that lie side by side, and columns that do."""
    return [
        list(range(first + start, first + start + length))
        for length in range(shortest, longest + 1)
        for first in (0, size)
        for start in range(size - length + 1)
    ]
