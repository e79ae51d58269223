"""Cutting a solved board into cages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.generation.variants.sides import sides_of

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream

_LARGEST = 5


class Cutter:
    """Its cages are connected, have two to five cells, and hold no value twice."""

    def __init__(
        self, board: Board, solution: list[int], stream: Stream, lengths: tuple[int, ...]
    ) -> None:
        """Each cage aims for one of the `lengths`."""
        self._sides = board.table(sides_of)
        self._solution = solution
        self._stream = stream
        self._lengths = lengths

    def cut(self, area: list[int]) -> list[list[int]] | None:
        """Cages that cover some cells, or None if one is left over. Order leaves fewest over."""
        sides, solution = self._sides, self._solution
        free = set(area)
        cages, strays = [], []
        for first in area:
            if first not in free:
                continue
            free.remove(first)
            pool, pick = divmod(self._stream.draw(), len(self._lengths))
            cage, values = [first], [solution[first]]
            for _ in range(self._lengths[pick] - 1):
                offers = [
                    near
                    for cell in cage
                    for near in sides[cell]
                    if near in free and solution[near] not in values
                ]
                if not offers:
                    break
                pool, pick = divmod(pool, len(offers))
                free.remove(offers[pick])
                cage.append(offers[pick])
                values.append(solution[offers[pick]])
            if len(cage) > 1:
                cages.append(cage)
            else:
                strays.append(first)
        for stray in strays:
            hosts = [
                (len(cage), number)
                for number, cage in enumerate(cages)
                if len(cage) < _LARGEST
                and any(near in cage for near in sides[stray])
                and all(solution[cell] != solution[stray] for cell in cage)
            ]
            if not hosts:
                return None
            cages[min(hosts)[1]].append(stray)
        return cages

    def recut(self, cages: list[list[int]], cell: int) -> list[list[int]] | None:
        """Other cages in place of those at a cell and beside it."""
        near = [cell] + self._sides[cell]
        old = [cage for cage in cages if any(it in cage for it in near)]
        area = sorted([it for cage in old for it in cage], reverse=self._stream.below(2) == 1)
        new = self.cut(area)
        if new is None or sorted(map(sorted, new)) == sorted(map(sorted, old)):
            return None
        return [cage for cage in cages if cage not in old] + new
