"""What a search among cages has struck and why, so that a dead end can be traced to its causes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.cases import Case
from ninelives.engine.techniques.step import STRONG, WEAK
from ninelives.engine.techniques.sum_moves import SumMove

if TYPE_CHECKING:
    from typing import TypeAlias

    from ninelives.engine.board.board import Board
    from ninelives.engine.solving.sums import Sum
    from ninelives.engine.techniques.cases import Move
    from ninelives.engine.techniques.links import Links

    # A true node, a sum or a failed case.
    Cause: TypeAlias = int | Sum | Case

# What a case assumes if its dead end does not rest on its supposition after all.
NOTHING = -1


class Trail:
    def __init__(self, board: Board, graph: Links) -> None:
        self._board = board
        self._graph = graph
        self._entries: list[tuple[Cause, list[int]]] = []
        self._struck_at: dict[int, int] = {}

    def begin(self, cause: Cause) -> int:
        """Start an entry, and return its place."""
        self._entries.append((cause, []))
        return len(self._entries) - 1

    def is_at(self, cause: Cause) -> bool:
        return self._entries[-1][0] == cause

    def strike(self, nodes: list[int]) -> None:
        self._entries[-1][1].extend(nodes)
        for node in nodes:
            self._struck_at[node] = len(self._entries) - 1

    def take_back(self, start: int) -> None:
        while len(self._entries) > start:
            for node in self._entries.pop()[1]:
                del self._struck_at[node]

    def dead_end(self) -> Case:
        """Where the last entry has led: to an empty group, or else to its own sum's failing."""
        graph, last = self._graph, len(self._entries) - 1
        cause, struck = self._entries[last]
        for node in struck:
            for group in self._tight_groups(node):
                if all(other in self._struck_at for other in graph.groups[group]):
                    return Case(NOTHING, group, [], graph.groups[group])
        assert isinstance(cause, tuple)
        gone = self._gone(cause, last)
        return Case(NOTHING, -1, [SumMove(self._board, cause, [], gone)], gone)

    def traced(self, start: int, ending: Case) -> Case:
        """An ending, led up to by just those entries from `start` on that it rests on."""
        needed, assumed = set(ending.premises), NOTHING
        moves: list[Move] = []
        for at in range(len(self._entries) - 1, start - 1, -1):
            cause, struck = self._entries[at]
            used = sorted([node for node in struck if node in needed])
            if not used:
                continue
            needed.difference_update(used)
            if isinstance(cause, Case):
                moves.append(cause)
                needed.update(cause.premises)
            elif isinstance(cause, tuple):
                gone = self._gone(cause, at)
                moves.append(SumMove(self._board, cause, used, gone))
                needed.update(gone)
            else:
                moves += [(WEAK, cause, node) for node in reversed(used)]
                if at == start:
                    assumed = cause
                else:
                    others = self._forcing(cause, at)
                    moves += [(STRONG, node, cause) for node in reversed(others)]
                    needed.update(others)
        moves.reverse()
        return Case(assumed, ending.group, moves + ending.moves, sorted(needed))

    def _tight_groups(self, node: int) -> list[int]:
        return [it for it in self._graph.groups_of[node] if it < self._graph.loose_from]

    def _forcing(self, node: int, at: int) -> list[int]:
        """The others of the first group that the node was left alone in."""
        found = []
        for group in self._tight_groups(node):
            if others := [other for other in self._graph.groups[group] if other != node]:
                found.append((max([self._struck_at.get(other, at) for other in others]), others))
        return min(found)[1]

    def _gone(self, fact: Sum, at: int) -> list[int]:
        """What a sum's cells had lost before an entry."""
        nodes = [node for cell in fact[0] + fact[1] for node in self._graph.groups[cell]]
        return [node for node in nodes if self._struck_at.get(node, at) < at]
