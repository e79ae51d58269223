"""What it takes for some cells to make a sum, and how to say so."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.techniques.step import line

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import CellValue, Line


class Sum:
    """Empty cells that make a total, less the last `taken` of them. Only peers need differ."""

    def __init__(self, grid: Grid, cells: list[int], total: int, taken: int = 0) -> None:
        self._grid = grid
        self._cells = cells
        self._total = total
        self._signs = [1] * (len(cells) - taken) + [-1] * taken
        units = grid.layout.unit_bits
        self._earlier_peers = [
            [before for before in range(index) if units[cells[before]] & units[cell]]
            for index, cell in enumerate(cells)
        ]

    def misfits(self) -> list[CellValue]:
        """The candidates with which the other cells cannot make up the total."""
        masks = [self._grid.candidates[cell] for cell in self._cells]
        if 0 in masks:
            return []
        fitting, found = [0] * len(masks), []
        for index, cell in enumerate(self._cells):
            for value in members(masks[index] & ~fitting[index]):
                way = self._way(masks[:index] + [1 << value] + masks[index + 1 :])
                if way:
                    fitting = [known | 1 << used for known, used in zip(fitting, way)]
                else:
                    masks[index] ^= 1 << value
                    found.append((cell, value))
            if not masks[index]:
                break
        return found

    def _way(self, masks: list[int]) -> list[int]:
        """A value for each cell, or none."""
        signs, peers, length = self._signs, self._earlier_peers, len(masks)
        # The least and the most that the cells from each one on can make.
        least, most = [0] * (length + 1), [0] * (length + 1)
        for index in range(length - 1, -1, -1):
            values = members(masks[index])
            low, high = (values[0], values[-1]) if signs[index] > 0 else (-values[-1], -values[0])
            least[index], most[index] = least[index + 1] + low, most[index + 1] + high
        way = [0] * length

        def fill(index: int, rest: int) -> bool:
            if index == length:
                return True
            mask, sign, onward = masks[index], signs[index], index + 1
            for peer in peers[index]:
                mask &= ~(1 << way[peer])
            for value in members(mask):
                left = rest - sign * value
                if least[onward] <= left <= most[onward]:
                    way[index] = value
                    if fill(onward, left):
                        return True
            return False

        return way if fill(0, self._total) else []


def tell_misfits(cells: list[int], total: int, misfits: Sequence[CellValue]) -> list[Line]:
    """For each cell, what its misfits would leave for the others."""
    lines = []
    for cell, values in by_cell(misfits):
        others = [other for other in cells if other != cell]
        if small := [value for value in values if value < total]:
            rest = ", ".join([str(total - value) for value in small])
            lines.append(line("tell-sum-misfit", values=small, cell=cell, rest=rest, cells=others))
        if large := [value for value in values if value >= total]:
            lines.append(line("tell-sum-too-large", values=large, cell=cell, total=total))
    return lines


def by_cell(candidates: Sequence[CellValue]) -> list[tuple[int, list[int]]]:
    cells = sorted({cell for cell, _ in candidates})
    return [(cell, [value for at, value in candidates if at == cell]) for cell in cells]


def worked(added: Sequence[int], taken: Sequence[int] = ()) -> str:
    """Arithmetic as every language writes it, with its result."""
    terms = " \u2212 ".join([" + ".join(map(str, added))] + [str(it) for it in taken])
    result = str(sum(added) - sum(taken))
    return terms if terms == result else terms + " = " + result
