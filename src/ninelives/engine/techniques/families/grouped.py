"""Chains and loops through groups: places of one value that count as true if any one of them is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count
from ninelives.engine.techniques.families.chains import (
    ANYWHERE,
    Network,
    concluded,
    followed,
    shortest_first,
    supposed,
)
from ninelives.engine.techniques.links import Links
from ninelives.engine.techniques.step import PATTERN, STRONG, WEAK, line
from ninelives.engine.techniques.technique import TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import CellValue, Line, Link
    from ninelives.engine.techniques.step import Step

_PAUSE_MASK = 15


class Grouped(Network):
    """The nodes of groups follow those of single candidates."""

    def __init__(self, grid: Grid) -> None:
        super().__init__(Links(grid), ANYWHERE, True)
        self.grid = grid
        # For each node: its candidates, and those that clash with them all.
        self.members: list[tuple[int, ...]] = []
        self.rivals: list[set[int]] = []
        self._node_of: dict[tuple[int, ...], int] = {}
        self.number_of: dict[CellValue, int] = {}

    def build(self) -> Iterator[None]:
        graph = self.graph
        yield from graph.build(True)
        for node, candidate in enumerate(graph.candidates):
            self.number_of[candidate] = self._node_of[(node,)] = node
            self.members.append((node,))
            self.rivals.append(set(graph.rivals(node)))
            self.strong.append([])
            if not node & _PAUSE_MASK:
                yield None
        for group in graph.groups[: graph.loose_from]:
            if len(group) == 2:
                self.join(group[0], group[1])
        yield from self.add_groups()
        yield from self._add_weak_links()

    def node(self, value: int, cells: list[int]) -> int:
        members = tuple(sorted([self.number_of[cell, value] for cell in cells]))
        if members not in self._node_of:
            rivals = {it for it in self.rivals[members[0]] if self.graph.candidates[it][1] == value}
            for member in members:
                rivals &= self.rivals[member]
            self._node_of[members] = len(self.members)
            self.members.append(members)
            self.rivals.append(rivals)
            self.strong.append([])
        return self._node_of[members]

    def join(self, one: int, other: int) -> None:
        if other not in self.strong[one]:
            self.strong[one].append(other)
            self.strong[other].append(one)

    def add_groups(self) -> Iterator[None]:
        """Link the two parts of a value's places in a unit, where each lies in a second unit."""
        grid = self.grid
        for value in grid.layout.values:
            for unit, places in enumerate(grid.places[value]):
                if count(places) < 3:
                    continue
                crossings = [seats for seats, _, _ in grid.layout.crossings[unit]]
                for seats in crossings:
                    parts = places & seats, places & ~seats
                    if count(parts[0]) < 2 or not parts[1]:
                        continue
                    if count(parts[1]) == 1 or any(not parts[1] & ~other for other in crossings):
                        self.join(*[self.node(value, grid.cells_at(unit, part)) for part in parts])
            yield None

    def _add_weak_links(self) -> Iterator[None]:
        singles = len(self.graph.candidates)
        self.nodes = [node for node, partners in enumerate(self.strong) if partners]
        self.clashing = clashing = [0] * singles
        starting: list[list[int]] = [[] for _ in range(singles)]
        for node in self.nodes:
            bit = 1 << node
            starting[self.members[node][0]].append(node)
            for rival in self.rivals[node]:
                clashing[rival] |= bit
            if not node & _PAUSE_MASK:
                yield None
        self.weak = [[] for _ in self.strong]
        self.useful = [0] * len(self.strong)
        for node in self.nodes:
            mask, rivals = 0, self.rivals[node]
            for rival in sorted(rivals):
                mask |= clashing[rival]
                self.weak[node] += [
                    other
                    for other in starting[rival]
                    if self.members[node][0] in self.rivals[other]
                    and rivals.issuperset(self.members[other])
                ]
            # A group that is proved true settles nothing, so it is no start for itself.
            self.useful[node] = mask & (1 << node + (node < singles)) - 1
            if not node & _PAUSE_MASK:
                yield None

    def is_own(self, path: list[int]) -> bool:
        return max(path) >= len(self.graph.candidates)

    def cells_on(self, path: list[int]) -> set[int]:
        return {self.graph.candidates[member][0] for node in path for member in self.members[node]}

    def is_simple(self, path: list[int]) -> bool:
        used = [member for node in path for member in self.members[node]]
        return len(set(used)) == len(used)

    def victims(self, one: int, other: int) -> list[int]:
        return sorted(self.rivals[one] & self.rivals[other])

    def named(self, path: list[int]) -> list[CellValue]:
        return self.graph.named([self.members[node][0] for node in path])

    def step(self, path: list[int], victims: list[int], is_loop: bool = False) -> Step:
        step = super().step(path, victims, is_loop)
        nodes = [self.graph.named(list(self.members[node])) for node in path]
        step.groups = [node for node in nodes if len(node) > 1]
        step.cells[PATTERN] = sorted({node[0][0] for node in nodes if len(node) == 1})
        for marked in step.candidates.values():
            marked += [it for group in step.groups if group[0] in marked for it in group[1:]]
        return step


def cells_of(step: Step, named: CellValue) -> list[int]:
    return [cell for cell, _ in next((it for it in step.groups if it[0] == named), [named])]


def tell_link(step: Step, link: Link, grid: Grid) -> list[Line]:
    role, start, end = link
    before, after, value = cells_of(step, start), cells_of(step, end), end[1]
    if len(before + after) == 2:
        return followed([link], grid)
    if role == WEAK:
        return [line("tell-link-peers", value=value, cells=after)]
    unit = next(
        unit
        for unit in grid.board.units_of[end[0]]
        if set(grid.cells_at(unit, grid.places[value][unit])) == set(before + after)
    )
    if len(after) == 1:
        return [line("tell-link-last-place", cell=end[0], value=value, in_unit=unit)]
    return [line("tell-link-last-places", cells=after, value=value, in_unit=unit)]


def tell_around(step: Step, links: list[Line]) -> list[Line]:
    """The lines of a chain's links, between what is supposed and what follows."""
    start, (role, _, end) = step.links[0][1], step.links[-1]
    first, last = cells_of(step, start), cells_of(step, end)
    opening, closing = supposed(step), concluded(step)
    if len(first) > 1:
        opening = line("tell-suppose-none", value=start[1], cells=first)
    if role == STRONG and len(first + last) > 2:
        closing = line("tell-either-group", cells=first + last, values=[start[1], end[1]])
    return [opening] + links + [closing]


def _tell(step: Step, grid: Grid) -> list[Line]:
    return tell_around(step, [said for link in step.links for said in tell_link(step, link, grid)])


def grouped_chains(grid: Grid) -> Iterator[Step | None]:
    return shortest_first(Grouped(grid))


TECHNIQUES = (Technique("grouped-aic", 72, grouped_chains, _tell, (TAUGHT,), given=["technique"]),)
