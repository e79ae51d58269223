"""Forcing chains: assume a candidate and follow what it forces.

Each search tries every assumption before it answers, so that the shortest argument comes first.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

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
)

if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import TypeAlias

    from ninelives.engine.techniques.grid import Grid

    Link: TypeAlias = tuple[str, int, int]


class _Trial:
    """What follows, breadth first, if one node is true."""

    def __init__(self, web: Links, assumed: int) -> None:
        self._web = web
        self.assumed = assumed
        self._queue = [assumed]
        # Each true node with the group that has no other left, each false one with a true rival.
        self._true = {assumed: -1}
        self._false: dict[int, int] = {}

    def refute(self, sizes: list[int]) -> int | None:
        """Follow singles, and return the first group that they leave empty."""
        groups, groups_of = self._web.groups, self._web.groups_of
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

    def links_to(self, group: int) -> list[Link]:
        """Just the links that empty a group, each after those that it rests on."""
        groups = self._web.groups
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
        links = []
        for node in self._queue:
            if node in struck:
                if node != self.assumed:
                    others = groups[self._true[node]]
                    links += [(STRONG, other, node) for other in others if other != node]
                links += [(WEAK, node, other) for other in sorted(struck[node])]
        return links


def contradictions(grid: Grid, technique: str) -> Iterator[Step | None]:
    """A candidate is false if singles lead from it to an empty group. Nishio keeps to its value."""
    web = Links(grid)
    yield from web.build(technique != "nishio")
    sizes = [len(group) for group in web.groups]
    found = []
    for node in range(len(web.candidates)):
        trial = _Trial(web, node)
        group = trial.refute(sizes)
        if group is not None:
            links = trial.links_to(group)
            found.append((len({end for _, _, end in links}), node, group, links))
        yield None
    for length, node, group, links in sorted(found):
        step = _step(web, technique, group, [node], links)
        step.remove = web.named([node])
        step.rating = length_rating(length + 2)
        yield step


def cases(grid: Grid, technique: str) -> Iterator[Step | None]:
    """Whichever of a cell's candidates, or of a value's places in a unit, is true, a plain chain
    leads from it to the same fact.
    """
    web = Links(grid)
    yield from web.build(True)
    # A fact is `2 * node` for true, and one more for false.
    implied: list[list[int]] = []
    for node, numbers in enumerate(web.groups_of):
        pairs = [web.groups[number] for number in numbers if len(web.groups[number]) == 2]
        implied.append([2 * rival + 1 for rival in web.rivals(node)])
        implied.append([2 * (sum(pair) - node) for pair in pairs])
        if not node & 15:
            yield None
    depths = []
    for node in range(len(web.candidates)):
        depths.append(_depths(implied, 2 * node))
        yield None
    found = []
    in_cells = technique == "cell-forcing-chain"
    for group in range(web.cell_count) if in_cells else range(web.cell_count, len(web.groups)):
        options = web.groups[group]
        if len(options) > 2:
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
        options = web.groups[group]
        links = [link for option in options for link in _branch(implied, depths[option], fact)]
        step = _step(web, technique, group, options, links)
        if is_false:
            step.remove = web.named([fact // 2])
        else:
            step.place = web.named([fact // 2])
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


def _branch(implied: list[list[int]], depths: dict[int, int], fact: int) -> list[Link]:
    links = []
    while depths[fact]:
        # What leads to a fact is the opposite of what its opposite leads to.
        cause = min(
            [other ^ 1 for other in implied[fact ^ 1] if depths.get(other ^ 1) == depths[fact] - 1]
        )
        links.append((WEAK if fact & 1 else STRONG, cause // 2, fact // 2))
        fact = cause
    links.reverse()
    return links


def _step(web: Links, technique: str, group: int, assumed: list[int], links: list[Link]) -> Step:
    """`group` is the one that is left empty, or whose cases are tried: a pivot or a base."""
    true = {end for role, _, end in links if role == STRONG} | set(assumed)
    false = {end for role, _, end in links if role == WEAK} - true
    step = Step(
        technique,
        sorted({value for _, value in web.named(web.groups[group])}),
        cells={PATTERN: sorted({cell for cell, _ in web.named(list(true | false))})},
        candidates={
            ASSUMED: web.named(assumed),
            ON: web.named(sorted(true)),
            OFF: web.named(sorted(false)),
        },
        links=[(role, web.candidates[start], web.candidates[end]) for role, start, end in links],
    )
    if group < web.cell_count:
        step.cells[PIVOT] = [group]
    else:
        step.units[BASE] = [web.unit_of(group)]
    return step
