"""Chains and loops through almost locked sets: a set that lacks one value holds each other one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.techniques.almost_locked import holding, joined, tell_sets, values_of
from ninelives.engine.techniques.families.chains import shortest_first
from ninelives.engine.techniques.families.grouped import Grouped, tell_around, tell_link
from ninelives.engine.techniques.set_links import set_links
from ninelives.engine.techniques.step import PARTNER, PATTERN, STRONG, Step, line
from ninelives.engine.techniques.technique import TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line


class ThroughSets(Grouped):
    def __init__(self, grid: Grid) -> None:
        super().__init__(grid)
        # For two nodes that only a set links, the cells of the smallest such set.
        self._set_of: dict[tuple[int, int], list[int]] = {}

    def add_groups(self) -> Iterator[None]:
        yield from super().add_groups()
        grid, links = self.grid, (yield from set_links(self.grid))
        node_of: dict[int, int] = {}
        for index, (cells, spots) in enumerate(zip(links.sets, links.spots_of)):
            nodes: list[int] = []
            for spot in spots:
                if not spot.seen:
                    continue
                if spot.number not in node_of:
                    node_of[spot.number] = self.node(spot.value, holding(grid, cells, spot.value))
                node = node_of[spot.number]
                for other in nodes:
                    if other not in self.strong[node]:
                        self.join(node, other)
                        self._set_of[node, other] = self._set_of[other, node] = cells
                nodes.append(node)
            if not index % 8:
                yield None

    def _sets(self, path: list[int]) -> dict[int, list[int]]:
        """By the number of its link. In a broken loop, the strong links may be the odd ones."""
        pairs = enumerate(zip(path, path[1:]))
        return {at: self._set_of[pair] for at, pair in pairs if pair in self._set_of}

    def is_simple(self, path: list[int]) -> bool:
        """Sets may overlap, as long as the links can tell their nodes apart by name."""
        return len({self.members[node][0] for node in path}) == len(path)

    def is_own(self, path: list[int]) -> bool:
        return any(not at % 2 for at in self._sets(path))

    def loop_victims(self, path: list[int]) -> list[int]:
        """In a loop each set lacks one of its two linked values, so it holds all the rest."""
        victims, named = super().loop_victims(path), self.named(path)
        for at, cells in self._sets(path).items():
            for value in () if at % 2 else _rest(self.grid, cells, named[at][1], named[at + 1][1]):
                seeing = self.grid.seeing(holding(self.grid, cells, value), value)
                victims += [self.number_of[candidate] for candidate in seeing]
        return victims

    def step(self, path: list[int], victims: list[int], is_loop: bool = False) -> Step:
        step = super().step(path, victims, is_loop)
        sets = self._sets(path)
        step.link_sets = {at: sets[at] for at in sets if step.links[at][0] == STRONG}
        step.cells[PARTNER] = joined(list(step.link_sets.values()))
        step.cells[PATTERN] = [at for at in step.cells[PATTERN] if at not in step.cells[PARTNER]]
        return step


def _rest(grid: Grid, cells: list[int], one: int, other: int) -> list[int]:
    return [value for value in members(values_of(grid, cells)) if value not in (one, other)]


def _tell(step: Step, grid: Grid) -> list[Line]:
    sets = step.link_sets
    said, held = [], []
    for at, link in enumerate(step.links):
        if at not in sets:
            said += tell_link(step, link, grid)
            continue
        cells, lost, gained = sets[at], link[1][1], link[2][1]
        said.append(line("tell-set-without", value=lost, cells=cells, values=[gained]))
        if rest := _rest(grid, cells, lost, gained):
            held.append(line("tell-loop-set", cells=cells, values=rest))
    lines = tell_sets([sets[at] for at in sorted(sets)], grid) + [line("tell-almost-locked")]
    lines += tell_around(step, said)
    return lines + held if lines[-1]["id"] == "tell-loop" else lines


def _chains(grid: Grid) -> Iterator[Step | None]:
    return shortest_first(ThroughSets(grid))


TECHNIQUES = (Technique("als-aic", 79, _chains, _tell, (TAUGHT,), given=["technique"]),)
