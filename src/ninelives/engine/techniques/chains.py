"""X-Chains, XY-Chains and alternating inference chains: one search, shortest first.

A chain's links are strong and weak by turns, and strong at both ends. If its first candidate is
false then its last is true, so whatever clashes with both is false.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.links import PAUSE_MASK, Links, length_rating
from ninelives.engine.techniques.step import ASSUMED, OFF, ON, PATTERN, STRONG, WEAK, Step

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid


def chains(grid: Grid, technique: str, loops_only: bool = False) -> Iterator[Step | None]:
    """A shortest chain for each two ends that remove something. A loop comes closed, then open.

    All starts are followed at once, each as one bit: `layers[k][node]` holds the starts that, if
    false, make `node` true through `k + 1` strong links and no fewer.
    """
    links = _Links(Links(grid), technique)
    yield from links.build()
    layers = [[sum([1 << start for start in partners]) for partners in links.strong]]
    reached = layers[0][:]
    while any(layers[-1]):
        layer = [0] * len(reached)
        yield from links.extend(layers[-1], layer)
        layers.append(layer)
        for end in links.nodes:
            if layer[end]:
                layer[end] &= ~reached[end]
                reached[end] |= layer[end]
                starts = layer[end] & links.useful[end]
                if loops_only:
                    starts &= links.clashing[end]
                if starts:
                    yield from _steps(links, layers, starts, end, loops_only)


class _Links:
    """The links that one kind of chain may use, among the `nodes` that have a strong one."""

    def __init__(self, web: Links, technique: str) -> None:
        self.web = web
        self.technique = technique
        self.nodes: list[int] = []
        self.strong: list[list[int]] = []
        self.weak: list[list[int]] = []
        # For each node, as masks: its rivals, and the earlier nodes with which it shares one.
        self.clashing: list[int] = []
        self.useful: list[int] = []

    def build(self) -> Iterator[None]:
        web, technique = self.web, self.technique
        yield from web.build(technique == "aic")
        strong = self.strong = [[] for _ in web.candidates]
        first = web.cell_count if technique == "x-chain" else 0
        last = web.cell_count if technique == "xy-chain" else len(web.groups)
        for group in web.groups[first:last]:
            if len(group) == 2 and group[1] not in strong[group[0]]:
                strong[group[0]].append(group[1])
                strong[group[1]].append(group[0])
        self.nodes = [node for node, partners in enumerate(strong) if partners]
        masks = [0] * len(web.groups)
        for node in self.nodes:
            bit = 1 << node
            for number in web.groups_of[node]:
                masks[number] |= bit
        for node, numbers in enumerate(web.groups_of):
            if not node & PAUSE_MASK:
                yield None
            mask = 0
            for number in numbers:
                mask |= masks[number]
            self.clashing.append(mask ^ 1 << node if strong[node] else mask)
        for node, partners in enumerate(strong):
            if not node & PAUSE_MASK >> 1:
                yield None
            rivals = web.rivals(node) if partners else partners
            mask = 0
            for rival in rivals:
                mask |= self.clashing[rival]
            self.weak.append([rival for rival in rivals if strong[rival]])
            self.useful.append(mask and mask & (1 << node) - 1)

    def extend(self, layer: list[int], onward: list[int]) -> Iterator[None]:
        """Carry each true node's starts over one weak link and one strong, into `onward`."""
        strong, weak = self.strong, self.weak
        for index, node in enumerate(self.nodes):
            if not index & PAUSE_MASK:
                yield None
            starts = 0
            for rival in weak[node]:
                if layer[rival]:
                    starts |= layer[rival]
            if starts:
                for partner in strong[node]:
                    onward[partner] |= starts

    def trace(self, layers: list[list[int]], start: int, end: int) -> list[int]:
        path, bit = [end], 1 << start
        for depth in range(len(layers) - 2, -1, -1):
            path += next(
                (false, true)
                for false in self.strong[path[-1]]
                for true in self.weak[false]
                if layers[depth][true] & bit
            )
        path.append(start)
        path.reverse()
        return path

    def victims(self, one: int, other: int) -> list[int]:
        rivals = self.web.rivals(other)
        return [rival for rival in self.web.rivals(one) if rival in rivals]


def _steps(
    links: _Links, layers: list[list[int]], starts: int, end: int, loops_only: bool
) -> Iterator[Step | None]:
    for start in links.nodes:
        if not starts >> start & 1:
            continue
        yield None
        path = links.trace(layers, start, end)
        # A chain that crosses itself holds a shorter one.
        if len(set(path)) < len(path):
            continue
        victims = links.victims(start, end)
        if start in links.weak[end]:
            # Every other node of a loop is true, so its weak links are as good as strong.
            lost = set(victims)
            for index in range(1, len(path) - 1, 2):
                lost.update(links.victims(path[index], path[index + 1]))
            yield _step(links, path, sorted(lost), True)
        if not loops_only:
            yield _step(links, path, victims, False)


def _step(links: _Links, path: list[int], victims: list[int], is_loop: bool) -> Step:
    chain = links.web.named(path)
    step = Step(
        links.technique,
        sorted({value for _, value in chain}),
        remove=links.web.named(victims),
        cells={PATTERN: sorted({cell for cell, _ in chain})},
        candidates={
            ASSUMED: chain[:1],
            OFF: [chain[index] for index in range(0, len(chain), 2)],
            ON: [chain[index] for index in range(1, len(chain), 2)],
        },
        links=[
            (WEAK if index % 2 else STRONG, chain[index], chain[(index + 1) % len(chain)])
            for index in range(len(chain) if is_loop else len(chain) - 1)
        ],
    )
    # Explainer counts the victim at both ends of an open chain, and rates the simple ones higher.
    step.rating = length_rating(len(path) if is_loop else len(path) + 2)
    if not is_loop and links.technique != "aic":
        step.rating += 1
    return step
