"""Suppositions within suppositions, followed by singles and traced back to what they rest on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.cases import Case
from ninelives.engine.techniques.step import STRONG, WEAK

if TYPE_CHECKING:
    from ninelives.engine.techniques.cases import Move
    from ninelives.engine.techniques.links import Links


class World:
    """What singles make of some suppositions. Nothing changes a world once it is made.

    `empty` is a group that has no node left, or -1.
    """

    def __init__(self, graph: Links, source: World | None = None) -> None:
        self._graph = graph
        self.empty = -1
        if source is None:
            # A loose group forces nothing, however few are left of it.
            self.left = [len(group) for group in graph.groups[: graph.loose_from]]
            self.left += [-1] * (len(graph.groups) - graph.loose_from)
            # A false node has the true rival or the case that rules it out.
            self._false: list[int | Case | None] = [None] * len(graph.candidates)
            # A true node has the group that it is the last of.
            self.true: dict[int, int] = {}
            # True nodes and failed cases, in the order in which they were found.
            self.events: list[int | Case] = []
        else:
            self.left = source.left[:]
            self._false = source._false[:]
            self.true = source.true.copy()
            self.events = source.events[:]

    def open_nodes(self) -> list[int]:
        true = self.true
        return [node for node, why in enumerate(self._false) if why is None and node not in true]

    def supposing(self, node: int) -> World:
        world = World(self._graph, self)
        world.true[node] = -1
        world._follow([node])
        return world

    def without(self, case: Case) -> World:
        """This world, once a case in it has failed."""
        world = World(self._graph, self)
        queue: list[int] = []
        world.events.append(case)
        world._rule_out(case.assumed, case, queue)
        if world.empty < 0:
            world._follow(queue)
        return world

    def _rule_out(self, node: int, cause: int | Case, queue: list[int]) -> None:
        self._false[node] = cause
        for group in self._graph.groups_of[node]:
            self.left[group] -= 1
            if not self.left[group]:
                self.empty = group
                return
            if self.left[group] == 1:
                for last in self._graph.groups[group]:
                    if self._false[last] is None and last not in self.true:
                        self.true[last] = group
                        queue.append(last)

    def _follow(self, queue: list[int]) -> None:
        """Breadth first, up to the first empty group. Time goes here, so `_rule_out` is inlined."""
        groups, groups_of = self._graph.groups, self._graph.groups_of
        true, false, left = self.true, self._false, self.left
        for node in queue:
            self.events.append(node)
            for group in groups_of[node]:
                if left[group] == 1:
                    continue
                for rival in groups[group]:
                    if false[rival] is None and rival != node:
                        false[rival] = node
                        for other in groups_of[rival]:
                            remaining = left[other] = left[other] - 1
                            if remaining == 1:
                                for last in groups[other]:
                                    if false[last] is None:
                                        if last not in true:
                                            true[last] = other
                                            queue.append(last)
                                        break
                            elif not remaining:
                                self.empty = other
                                return

    def traced(self, outer: World) -> Case:
        """Just what empties a group here, since the first supposition that `outer` lacks."""
        groups, events = self._graph.groups, self.events[len(outer.events) :]
        struck: dict[int | Case, list[int]] = {}
        premises, seen, pending = [], set(), groups[self.empty][:]
        while pending:
            node = pending.pop()
            cause = self._false[node]
            if node in seen or cause is None:
                continue
            seen.add(node)
            if outer._false[node] is not None:
                premises.append(node)
                continue
            if cause in struck:
                struck[cause].append(node)
            else:
                struck[cause] = [node]
                pending += cause.premises if isinstance(cause, Case) else self._others(cause)
        moves: list[Move] = []
        for event in events:
            if event not in struck:
                continue
            if isinstance(event, Case):
                moves.append(event)
            else:
                moves += [(STRONG, other, event) for other in self._others(event)]
                moves += [(WEAK, event, other) for other in sorted(struck[event])]
        assumed = events[0]
        assert isinstance(assumed, int)
        return Case(assumed, self.empty, moves, sorted(premises))

    def _others(self, node: int) -> list[int]:
        """The nodes whose falsehood forced a true one."""
        group = self.true[node]
        return [] if group < 0 else [other for other in self._graph.groups[group] if other != node]
