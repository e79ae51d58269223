"""What a sum rules out within a case, and how to say so."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.solving.sums import implied_sums
from ninelives.engine.techniques.step import line
from ninelives.engine.techniques.sums import by_cell

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.solving.sums import Sum
    from ninelives.engine.techniques.links import Links
    from ninelives.engine.techniques.protocol import CellValue, Line


class SumMove:
    """It rests on what its cells have lost, the `gone`. One that cannot be made strikes nothing."""

    def __init__(self, board: Board, fact: Sum, struck: list[int], gone: list[int]) -> None:
        self._board = board
        self._fact = fact
        self._gone = gone
        self.struck = struck

    def lines(self, graph: Links) -> list[Line]:
        own, struck = self._fact[0] + self._fact[1], graph.named(self.struck)
        lines = [self._stated()]
        held = self._settled_values(graph) if lines[0]["id"] == "tell-cage" else {}
        repeats = [it for it in struck if it[0] in own and held.get(it[1], it[0]) != it[0]]
        for cell, values in by_cell(repeats):
            lines.append(line("tell-cage-holds", cell=cell, values=values))
        inside = [it for it in struck if it[0] in own and it not in repeats]
        cellwise, valuewise = by_cell(inside), _by_value(inside)
        if len(valuewise) < len(cellwise):
            lines += [line("tell-link-peers", value=it, cells=cells) for it, cells in valuewise]
        else:
            lines += [line("tell-link-same-cell", cell=it, values=gone) for it, gone in cellwise]
        for value, cells in _by_value([it for it in struck if it[0] not in own]):
            lines.append(line("tell-sum-holds", value=value, cells=cells))
        return lines

    def _settled_values(self, graph: Links) -> dict[int, int]:
        """Each value that is the last of one of the cells, with that cell."""
        found = {}
        for cell in self._fact[0]:
            left = [node for node in graph.groups[cell] if node not in self._gone]
            if len(left) == 1:
                found[graph.candidates[left[0]][1]] = cell
        return found

    def _stated(self) -> Line:
        board, (more, less, total) = self._board, self._fact
        if not less and any(tuple(sorted(cage["cells"])) == more for cage in board.cages):
            return line("tell-cage", cells=more, total=total)
        units = board.table(implied_sums)[self._fact]
        if not less:
            return line("tell-counted-sum", units=units, cells=more, total=total)
        if total < 0:
            more, less = less, more
        sides = {"more": {"cells": list(more)}, "less": {"cells": list(less)}}
        return line("tell-counted-difference", units=units, gap=abs(total), **sides)


def _by_value(candidates: list[CellValue]) -> list[tuple[int, list[int]]]:
    return by_cell([(value, cell) for cell, value in candidates])
