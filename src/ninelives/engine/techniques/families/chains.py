"""X-Chains, XY-Chains and alternating inference chains: one search, shortest first.

A chain's links are strong and weak by turns, and strong at both ends. If its first candidate is
false then its last is true, so whatever clashes with both is false.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count
from ninelives.engine.techniques.links import PAUSE_MASK, Links, length_rating
from ninelives.engine.techniques.step import ASSUMED, OFF, ON, PATTERN, STRONG, WEAK, Step, line
from ninelives.engine.techniques.technique import CHAIN_TIER, EXTREME, TAUGHT, V1_EXTREME, Technique

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import CellValue, Line, Link, LinkRole
    from ninelives.engine.techniques.technique import Finder, Scale

# Where a kind of chain may have its strong links.
_UNITS, _CELLS, ANYWHERE = range(3)
_RATING = 65
# How many partial paths are tried in tracing the ways between two ends.
_MOST_TRIES = 200


def chains(grid: Grid, strong_in: int) -> Iterator[Step | None]:
    return shortest_first(Network(Links(grid), strong_in))


def shortest_first(links: Network) -> Iterator[Step | None]:
    """A shortest chain for each two ends that remove something. A loop comes closed, then open.

    All starts are followed at once, each as one bit: `layers[k][node]` holds the starts that, if
    false, make `node` true through `k + 1` strong links and no fewer.
    """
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
                if starts:
                    yield from _steps(links, layers, starts, end)


class Network:
    """The links that one kind of chain may use, among the `nodes` that have a strong one.

    A thorough search also gives each equally short way round a loop, and the loops that break at
    one candidate, whose assumption undoes itself.
    """

    def __init__(self, graph: Links, strong_in: int, is_thorough: bool = False) -> None:
        self.is_thorough = is_thorough
        self.graph = graph
        self.strong_in = strong_in
        self.nodes: list[int] = []
        self.strong: list[list[int]] = []
        self.weak: list[list[int]] = []
        # For each node, as masks: its rivals, and the earlier nodes with which it shares one.
        self.clashing: list[int] = []
        self.useful: list[int] = []

    def build(self) -> Iterator[None]:
        graph, strong_in = self.graph, self.strong_in
        yield from graph.build(strong_in == ANYWHERE)
        strong = self.strong = [[] for _ in graph.candidates]
        first = graph.cell_count if strong_in == _UNITS else 0
        last = graph.cell_count if strong_in == _CELLS else graph.loose_from
        for group in graph.groups[first:last]:
            if len(group) == 2 and group[1] not in strong[group[0]]:
                strong[group[0]].append(group[1])
                strong[group[1]].append(group[0])
        self.nodes = [node for node, partners in enumerate(strong) if partners]
        masks = [0] * len(graph.groups)
        for node in self.nodes:
            bit = 1 << node
            for number in graph.groups_of[node]:
                masks[number] |= bit
        for node, numbers in enumerate(graph.groups_of):
            if not node & PAUSE_MASK:
                yield None
            mask = 0
            for number in numbers:
                mask |= masks[number]
            self.clashing.append(mask ^ 1 << node if strong[node] else mask)
        for node, partners in enumerate(strong):
            if not node & PAUSE_MASK >> 1:
                yield None
            rivals = graph.rivals(node) if partners else partners
            mask = 0
            for rival in rivals:
                mask |= self.clashing[rival]
            self.weak.append([rival for rival in rivals if strong[rival]])
            self.useful.append(mask and mask & (1 << node + self.is_thorough) - 1)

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

    def paths(self, layers: list[list[int]], start: int, end: int) -> Iterator[list[int]]:
        """The shortest ways between two ends. One that crosses itself holds a shorter chain."""
        bit, waiting = 1 << start, [[end]]
        for _ in range(_MOST_TRIES):
            if not waiting:
                return
            path = waiting.pop()
            depth = len(layers) - 2 - len(path) // 2
            if depth >= 0:
                onward = [
                    [true, false] + path
                    for false in self.strong[path[0]]
                    for true in self.weak[false]
                    if layers[depth][true] & bit
                ]
                if not self.is_thorough:
                    del onward[1:]
                waiting += reversed([longer for longer in onward if self.is_simple(longer)])
            elif self.is_own([start] + path) and (start == end or self.is_simple([start] + path)):
                yield [start] + path

    def is_simple(self, path: list[int]) -> bool:
        return len(set(path)) == len(path)

    def is_own(self, path: list[int]) -> bool:
        """Whether a path is of this kind, and not of a simpler one that has its own name."""
        return True

    def victims(self, one: int, other: int) -> list[int]:
        rivals = self.graph.rivals(other)
        return [rival for rival in self.graph.rivals(one) if rival in rivals]

    def loop_victims(self, path: list[int]) -> list[int]:
        """Every other node of a loop is true, so its weak links are as good as strong.

        In a nice loop, a link on one value spares the loop's own cells. The open chain gets those.
        """
        spared = self.cells_on(path) if self.is_thorough else set()
        values = [value for _, value in self.named(path)]
        return [
            victim
            for at in range(0, len(path), 2)
            for victim in self.victims(path[at - 1], path[at])
            if values[at - 1] != values[at] or self.graph.candidates[victim][0] not in spared
        ]

    def cells_on(self, path: list[int]) -> set[int]:
        return {cell for cell, _ in self.named(path)}

    def steps(self, paths: Iterator[list[int]]) -> Iterator[Step]:
        """What follows from some ways between the same two ends."""
        for path in paths:
            start, end = path[0], path[-1]
            if start == end:
                yield self.step(path, [])
                return
            victims, is_loop = self.victims(start, end), start in self.weak[end]
            if is_loop and (lost := self.loop_victims(path)):
                yield self.step(path, lost, True)
            yield self.step(path, victims)
            for victim in victims if self.is_thorough else ():
                if self.is_simple([victim] + path):
                    yield self.step([victim] + path + [victim], [victim])
            # Only a loop's result depends on the way that it takes.
            if not is_loop:
                return

    def named(self, path: list[int]) -> list[CellValue]:
        return self.graph.named(path)

    def step(self, path: list[int], victims: list[int], is_loop: bool = False) -> Step:
        """A path that ends where it starts settles that node: false if it is the victim."""
        chain = self.named(path)
        is_broken = path[0] == path[-1]
        is_refuted = is_broken and bool(victims)
        inner = list(enumerate(chain))[1:-1] if is_broken else list(enumerate(chain))
        step = Step(
            sorted({value for _, value in chain}),
            place=[] if victims else chain[:1],
            remove=self.graph.named(sorted(set(victims))),
            cells={PATTERN: sorted({cell for cell, _ in chain})},
            candidates={
                ASSUMED: chain[:1],
                OFF: [node for at, node in inner if at % 2 == is_refuted],
                ON: [node for at, node in inner if at % 2 != is_refuted],
            },
            links=[
                (STRONG if at % 2 == is_refuted else WEAK, chain[at], chain[(at + 1) % len(chain)])
                for at in range(len(chain) if is_loop else len(chain) - 1)
            ],
        )
        # Explainer counts the victim at both ends of an open chain, and rates simple ones higher.
        step.rating = length_rating(len(path) if is_loop or is_broken else len(path) + 2)
        if not is_loop and self.strong_in != ANYWHERE:
            step.rating += 1
        return step


def _steps(links: Network, layers: list[list[int]], starts: int, end: int) -> Iterator[Step | None]:
    for start in links.nodes:
        if not starts >> start & 1:
            continue
        yield None
        yield from links.steps(links.paths(layers, start, end))


class _RatedLoops(Network):
    """Loops as Explainer reads them. A loop has two states, and what clashes with both goes.

    That may be at two nodes far apart, but is never in one of the loop's own cells.
    """

    def build(self) -> Iterator[None]:
        yield from super().build()
        for node in self.nodes:
            self.useful[node] = self.clashing[node] & (1 << node) - 1

    def steps(self, paths: Iterator[list[int]]) -> Iterator[Step]:
        graph = self.graph
        for path in paths:
            barred: list[set[int]] = [set(), set()]
            for at, node in enumerate(path):
                for group in graph.groups_of[node]:
                    barred[at % 2].update(graph.groups[group])
            cells = self.cells_on(path)
            if lost := [it for it in barred[0] & barred[1] if graph.candidates[it][0] not in cells]:
                yield self.step(path, lost, True)


def _loops_as_rated(grid: Grid, strong_in: int) -> Iterator[Step | None]:
    return shortest_first(_RatedLoops(Links(grid), strong_in))


def _tell(step: Step, grid: Grid) -> list[Line]:
    return [supposed(step)] + followed(step.links, grid) + [concluded(step)]


def supposed(step: Step) -> Line:
    role, start, _ = step.links[0]
    return about("tell-suppose-not" if role == STRONG else "tell-suppose", start)


def concluded(step: Step) -> Line:
    (first_role, start, _), (role, _, end) = step.links[0], step.links[-1]
    if start == end:
        return line("tell-loop-breaks" if role == first_role else "tell-loop")
    return line(
        "tell-either-end",
        cell=start[0],
        value=start[1],
        other_cell={"cell": end[0]},
        other_value={"value": end[1]},
    )


def about(message_id: str, candidate: CellValue) -> Line:
    return line(message_id, cell=candidate[0], value=candidate[1])


def followed(links: Sequence[Link], grid: Grid) -> list[Line]:
    """Links that meet in one true candidate are told together: what forces it, what it bars."""
    runs: list[tuple[LinkRole, CellValue, list[CellValue]]] = []
    for role, start, end in links:
        true, false = (end, start) if role == STRONG else (start, end)
        if not runs or runs[-1][:2] != (role, true):
            runs.append((role, true, []))
        runs[-1][2].append(false)
    lines = []
    for role, true, others in runs:
        lines += [_forced(true, others, grid)] if role == STRONG else _barred(true, others)
    return lines


def _forced(true: CellValue, gone: list[CellValue], grid: Grid) -> Line:
    cell, value = true
    if gone[0][0] == cell:
        return about("tell-link-last-value", true)
    units_of = grid.board.units_of
    unit = next(
        unit
        for unit in units_of[cell]
        if count(grid.places[value][unit]) == len(gone) + 1
        and all(unit in units_of[other] for other, _ in gone)
    )
    return line("tell-link-last-place", cell=cell, value=value, in_unit=unit)


def _barred(true: CellValue, barred: list[CellValue]) -> list[Line]:
    cell, value = true
    values = [other for at, other in barred if at == cell]
    cells = [at for at, other in barred if other == value]
    lines = []
    if values:
        lines.append(line("tell-link-same-cell", cell=cell, values=values))
    if cells:
        lines.append(line("tell-link-peers", value=value, cells=cells))
    by_sum = [(at, other) for at, other in barred if at != cell and other != value]
    for mate in sorted({at for at, _ in by_sum}):
        values = [other for at, other in by_sum if at == mate]
        lines.append(line("tell-link-sum", cell=mate, values=values))
    return lines


def _chain(name: str, rating: int, find: Finder, *scales: Scale) -> Technique:
    # Some chain or other reaches most empty cells, so a lesson's question names the technique.
    return Technique(name, rating, find, _tell, scales, given=["technique"])


TECHNIQUES = (
    _chain(
        "x-chain",
        _RATING,
        lambda grid: chains(grid, _UNITS),
        TAUGHT,
        EXTREME,
        CHAIN_TIER,
        V1_EXTREME,
    ),
    _chain("xy-chain", _RATING, lambda grid: chains(grid, _CELLS), TAUGHT, EXTREME, V1_EXTREME),
    # Explainer sees an XY-Chain only as a loop, or else as a chain like any other.
    _chain("xy-chain", _RATING, lambda grid: _loops_as_rated(grid, _CELLS), CHAIN_TIER),
    _chain("aic", 70, lambda grid: shortest_first(Network(Links(grid), ANYWHERE, True)), TAUGHT),
    _chain("aic", 70, lambda grid: chains(grid, ANYWHERE), EXTREME, CHAIN_TIER, V1_EXTREME),
    # A loop is rated below an open chain of its length, which the search may meet first.
    _chain("aic", 70, lambda grid: _loops_as_rated(grid, ANYWHERE), CHAIN_TIER),
)
