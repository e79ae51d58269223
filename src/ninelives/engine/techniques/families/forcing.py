"""Forcing chains: assume a candidate and follow what it forces.

Each search tries every assumption before it answers, so that the shortest argument comes first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.families.chains import about, followed
from ninelives.engine.techniques.links import Links, length_rating
from ninelives.engine.techniques.step import (
    ASSUMED,
    BASE,
    OFF,
    ON,
    PATTERN,
    PIVOT,
    STRONG,
    WEAK,
    Step,
    line,
)
from ninelives.engine.techniques.technique import (
    CASES_TIER,
    TAUGHT,
    Technique,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line, NodeLink
    from ninelives.engine.techniques.technique import Scale


class _Trial:
    """What follows, breadth first, if one node is true."""

    def __init__(self, graph: Links, assumed: int) -> None:
        self._graph = graph
        self.assumed = assumed
        self._queue = [assumed]
        # Each true node with the group that has no other left, each false one with a true rival.
        self._true = {assumed: -1}
        self._false: dict[int, int] = {}

    def refute(self, sizes: list[int]) -> int | None:
        """Follow singles, and return the first group that they leave empty."""
        groups, groups_of = self._graph.groups, self._graph.groups_of
        true, false, left = self._true, self._false, sizes[:]
        for node in self._queue:
            for group in groups_of[node]:
                for rival in groups[group]:
                    if rival == node or rival in false:
                        continue
                    false[rival] = node
                    for other in groups_of[rival]:
                        remaining = left[other] = left[other] - 1
                        if remaining == 1:
                            for last in groups[other]:
                                if last not in false and last not in true:
                                    true[last] = other
                                    self._queue.append(last)
                        elif not remaining:
                            return other
        return None

    def links_to(self, group: int) -> list[NodeLink]:
        """Just the links that empty a group, each after those that it rests on."""
        groups = self._graph.groups
        struck: dict[int, list[int]] = {}
        pending = groups[group][:]
        while pending:
            node = pending.pop()
            cause = self._false[node]
            if cause not in struck:
                struck[cause] = []
                if cause != self.assumed:
                    pending += [other for other in groups[self._true[cause]] if other != cause]
            if node not in struck[cause]:
                struck[cause].append(node)
        links: list[NodeLink] = []
        for node in self._queue:
            if node in struck:
                if node != self.assumed:
                    others = groups[self._true[node]]
                    links += [(STRONG, other, node) for other in others if other != node]
                links += [(WEAK, node, other) for other in sorted(struck[node])]
        return links


def contradictions(grid: Grid, across_values: bool) -> Iterator[Step | None]:
    """A candidate is false if singles lead from it to an empty group. Nishio keeps to its value."""
    graph = Links(grid)
    yield from graph.build(across_values)
    sizes = [len(group) for group in graph.groups[: graph.loose_from]]
    # A loose group forces nothing, however few are left of it.
    sizes += [-1] * (len(graph.groups) - graph.loose_from)
    found = []
    for node in range(len(graph.candidates)):
        trial = _Trial(graph, node)
        group = trial.refute(sizes)
        if group is not None:
            links = trial.links_to(group)
            found.append((len({end for _, _, end in links}), node, group, links))
        yield None
    for length, node, group, links in sorted(found):
        step = step_of(graph, group, [node], links)
        step.remove = graph.named([node])
        step.rating = length_rating(length + 2)
        yield step


def cases(grid: Grid, in_cells: bool, as_rated: bool = False) -> Iterator[Step | None]:
    """Whichever of a cell's candidates, or of a value's places in a unit, is true, a plain chain
    leads from it to the same fact. Explainer tries a unit from its first place, and not if that
    cell has just two candidates.
    """
    graph = Links(grid)
    yield from graph.build(True)
    # A fact is `2 * node` for true, and one more for false.
    implied: list[list[int]] = []
    for node, numbers in enumerate(graph.groups_of):
        groups = [graph.groups[number] for number in numbers if number < graph.loose_from]
        pairs = [group for group in groups if len(group) == 2]
        implied.append([2 * rival + 1 for rival in graph.rivals(node)])
        implied.append([2 * (sum(pair) - node) for pair in pairs])
        if not node & 15:
            yield None
    depths = []
    for node in range(len(graph.candidates)):
        depths.append(_depths(implied, 2 * node))
        yield None
    found = []
    for group in range(graph.cell_count) if in_cells else range(graph.cell_count, graph.loose_from):
        options = graph.groups[group]
        if len(options) > 2:
            if as_rated and len(graph.groups[graph.candidates[options[0]][0]]) < 3:
                continue
            common = set(depths[options[0]])
            for option in options[1:]:
                common = {fact for fact in common if fact in depths[option]}
            found += [
                (sum([depths[option][fact] + 1 for option in options]), fact & 1, fact, group)
                for fact in common
                if fact // 2 not in options
            ]
            yield None
    for length, is_false, fact, group in sorted(found):
        options = graph.groups[group]
        links = [link for option in options for link in _branch(implied, depths[option], fact)]
        step = step_of(graph, group, options, links)
        if is_false:
            step.remove = graph.named([fact // 2])
        else:
            step.place = graph.named([fact // 2])
        step.rating = length_rating(length)
        yield step


def _depths(implied: list[list[int]], start: int) -> dict[int, int]:
    """Each fact that follows from `start`, with the fewest links that lead to it."""
    depths, queue = {start: 0}, [start]
    for fact in queue:
        depth = depths[fact] + 1
        for onward in implied[fact]:
            if onward not in depths:
                depths[onward] = depth
                queue.append(onward)
    return depths


def _branch(implied: list[list[int]], depths: dict[int, int], fact: int) -> list[NodeLink]:
    links: list[NodeLink] = []
    while depths[fact]:
        # What leads to a fact is the opposite of what its opposite leads to.
        cause = min(
            [other ^ 1 for other in implied[fact ^ 1] if depths.get(other ^ 1) == depths[fact] - 1]
        )
        links.append((WEAK if fact & 1 else STRONG, cause // 2, fact // 2))
        fact = cause
    links.reverse()
    return links


def step_of(graph: Links, group: int, assumed: list[int], links: list[NodeLink]) -> Step:
    """`group` is the one that is left empty, or whose cases are tried: a pivot or a base.

    It is -1 where the dead end is a sum.
    """
    true = {end for role, _, end in links if role == STRONG} | set(assumed)
    false = {end for role, _, end in links if role == WEAK} - true
    step = Step(
        sorted({value for _, value in graph.named(graph.groups[group] if group >= 0 else assumed)}),
        cells={PATTERN: sorted({cell for cell, _ in graph.named(list(true | false))})},
        candidates={
            ASSUMED: graph.named(assumed),
            ON: graph.named(sorted(true)),
            OFF: graph.named(sorted(false)),
        },
        links=[
            (role, graph.candidates[start], graph.candidates[end]) for role, start, end in links
        ],
    )
    if group >= graph.cell_count:
        step.units[BASE] = [graph.unit_of(group)]
    elif group >= 0:
        step.cells[PIVOT] = [group]
    return step


def _tell_contradiction(step: Step, grid: Grid) -> list[Line]:
    lines = [about("tell-suppose", step.candidates[ASSUMED][0])]
    return lines + followed(step.links, grid) + [emptied(step)]


def emptied(step: Step) -> Line:
    if PIVOT in step.cells:
        return line("tell-empty-cell", cell=step.cells[PIVOT][0])
    if BASE not in step.units:
        return line("tell-sum-fails")
    return line("tell-empty-unit", value=step.values[0], in_unit=step.units[BASE][0])


def _tell_cases(step: Step, grid: Grid) -> list[Line]:
    options = step.candidates[ASSUMED]
    if PIVOT in step.cells:
        lines = [line("tell-only-candidates", cells=step.cells[PIVOT], values=step.values)]
    else:
        cells, unit = [cell for cell, _ in options], step.units[BASE][0]
        lines = [line("tell-only-places", values=step.values, in_unit=unit, cells=cells)]
    goal = (STRONG, step.place[0]) if step.place else (WEAK, step.remove[0])
    first = 0
    for index, (role, _, end) in enumerate(step.links):
        if (role, end) == goal:
            lines.append(about("tell-suppose", step.links[first][1]))
            lines += followed(step.links[first : index + 1], grid)
            first = index + 1
    lines.append(line("tell-cases-agree"))
    return lines


def _by_contradiction(name: str, rating: int, across_values: bool) -> Technique:
    return Technique(
        name,
        rating,
        lambda grid: contradictions(grid, across_values),
        _tell_contradiction,
        (TAUGHT,),
        given=["look", "technique"] if across_values else ["technique"],
    )


def _by_cases(name: str, in_cells: bool, *scales: Scale) -> Technique:
    # These are so common that a lesson's question also says where to look.
    return Technique(
        name,
        80,
        lambda grid: cases(grid, in_cells, CASES_TIER in scales),
        _tell_cases,
        scales,
        given=["look", "technique"],
    )


TECHNIQUES = (
    _by_contradiction("nishio", 75, False),
    _by_cases("cell-forcing-chain", True, TAUGHT, CASES_TIER),
    _by_cases("unit-forcing-chain", False, TAUGHT),
    _by_cases("unit-forcing-chain", False, CASES_TIER),
    _by_contradiction("dynamic-forcing-chain", 85, True),
)
