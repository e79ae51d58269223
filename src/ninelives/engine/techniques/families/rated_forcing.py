"""Nishio and dynamic forcing chains, as Sudoku Explainer finds and counts them.

A *fact* is `2 * node` for a true candidate and one more for a false one. Its *grounds* are a mask
of the facts that it rests on, itself among them. An argument's length is the sum over its
branches, so a fact that two of them share counts twice.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.links import Links, length_rating
from ninelives.engine.techniques.step import Step
from ninelives.engine.techniques.technique import DYNAMIC_TIER, NISHIO_TIER, Technique, untold

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid

# The kinds of argument, in the order that settles a tie in length.
_EITHER_WAY, _CELL, _UNIT, _CONTRADICTION = range(4)


def _size(grounds: int) -> int:
    return bin(grounds).count("1")


def _follow(
    graph: Links, rivals: list[list[int]], sizes: list[int], grounds: dict[int, int]
) -> int:
    """Add what singles make of one fact, up to a contradiction. Return its length, or 0.

    A true candidate strikes all its rivals before the next false one is looked at.
    """
    groups, left = graph.groups, sizes[:]
    seen: set[int] = set()
    [start] = grounds
    true, false = ([], [start]) if start & 1 else ([start], [])
    while True:
        for cause in true:
            basis = grounds[cause]
            for fact in rivals[cause >> 1]:
                if fact not in grounds:
                    if fact ^ 1 in grounds:
                        return _size(basis) + 1 + _size(grounds[fact ^ 1])
                    grounds[fact] = basis | 1 << fact
                    false.append(fact)
        if len(seen) == len(false):
            return 0
        node = false[len(seen)] >> 1
        seen.add(node)
        true = []
        for group in graph.groups_of[node]:
            left[group] -= 1
            if left[group] == 1:
                basis = 0
                for member in groups[group]:
                    if member in seen:
                        basis |= grounds[2 * member + 1]
                    else:
                        fact = 2 * member
                if fact ^ 1 in grounds:
                    return _size(basis) + 1 + _size(grounds[fact ^ 1])
                if fact not in grounds:
                    grounds[fact] = basis | 1 << fact
                    true.append(fact)


def _arguments(grid: Grid, across_values: bool) -> Iterator[Step | None]:
    """Each fact that is proved, by its shortest argument, and the shortest first."""
    graph = Links(grid)
    yield from graph.build(across_values)
    groups = graph.groups
    # A loose group forces nothing, however few are left of it.
    sizes = [len(group) if at < graph.loose_from else 0 for at, group in enumerate(groups)]
    rivals = [
        [2 * rival + 1 for group in own for rival in groups[group] if rival != node]
        for node, own in enumerate(graph.groups_of)
    ]
    found: list[tuple[int, int, int, int]] = []
    trials = []
    for fact in range(2 * len(rivals)):
        trials.append({fact: 1 << fact})
        if length := _follow(graph, rivals, sizes, trials[fact]):
            found.append((length, _CONTRADICTION, len(found), fact ^ 1))
        if fact & 1:
            yield None
    for node, own in enumerate(graph.groups_of if across_values else []):
        splits = [
            (_UNIT if at != own[0] else _CELL, [2 * member for member in groups[at]])
            for at in own
            if sizes[at] and groups[at][0] == node
        ]
        if sizes[own[0]] > 2:
            splits.append((_EITHER_WAY, [2 * node, 2 * node + 1]))
        for kind, cases in splits:
            common = set(trials[cases[0]])
            for case in cases[1:]:
                common.intersection_update(trials[case])
            for fact in sorted(common):
                length = sum([_size(trials[case][fact]) for case in cases])
                found.append((length, kind, len(found), fact))
        yield None
    proved = set()
    for length, _, _, fact in sorted(found):
        if fact not in proved:
            proved.add(fact)
            named = graph.named([fact >> 1])
            step = Step([], remove=named) if fact & 1 else Step([], place=named)
            step.rating = length_rating(length)
            yield step


TECHNIQUES = (
    Technique("nishio", 75, lambda grid: _arguments(grid, False), untold, [NISHIO_TIER]),
    Technique(
        "dynamic-forcing-chain", 85, lambda grid: _arguments(grid, True), untold, [DYNAMIC_TIER]
    ),
)
