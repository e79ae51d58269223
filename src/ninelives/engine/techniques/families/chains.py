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
_UNITS, _CELLS, _ANYWHERE = range(3)
_RATING = 65
# By their strong links, the X-Chains that Explainer counts as patterns, and their ratings.
_SHORT_X_CHAINS = {3: 54, 4: 58}


def chains(grid: Grid, strong_in: int, loops_only: bool = False) -> Iterator[Step | None]:
    """A shortest chain for each two ends that remove something. A loop comes closed, then open.

    All starts are followed at once, each as one bit: `layers[k][node]` holds the starts that, if
    false, make `node` true through `k + 1` strong links and no fewer.
    """
    links = _Usable(Links(grid), strong_in)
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


class _Usable:
    """The links that one kind of chain may use, among the `nodes` that have a strong one."""

    def __init__(self, graph: Links, strong_in: int) -> None:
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
        yield from graph.build(strong_in == _ANYWHERE)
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
        rivals = self.graph.rivals(other)
        return [rival for rival in self.graph.rivals(one) if rival in rivals]


def _steps(
    links: _Usable, layers: list[list[int]], starts: int, end: int, loops_only: bool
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


def _step(links: _Usable, path: list[int], victims: list[int], is_loop: bool) -> Step:
    chain = links.graph.named(path)
    step = Step(
        sorted({value for _, value in chain}),
        remove=links.graph.named(victims),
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
    if not is_loop and links.strong_in != _ANYWHERE:
        step.rating += 1
    return step


def _x_chains_as_rated(grid: Grid) -> Iterator[Step | None]:
    for step in chains(grid, _UNITS):
        if step is not None and (rating := _SHORT_X_CHAINS.get((len(step.links) + 1) // 2)):
            step.rating = rating - _RATING
        yield step


def _tell(step: Step, grid: Grid) -> list[Line]:
    start, (role, _, end) = step.links[0][1], step.links[-1]
    lines = [about("tell-suppose-not", start)]
    lines += followed(step.links, grid)
    if role == WEAK:
        lines.append(line("tell-loop"))
    else:
        lines.append(
            line(
                "tell-either-end",
                cell=start[0],
                value=start[1],
                other_cell={"cell": end[0]},
                other_value={"value": end[1]},
            )
        )
    return lines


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
    _chain("x-chain", _RATING, lambda grid: chains(grid, _UNITS), TAUGHT, EXTREME, V1_EXTREME),
    _chain("x-chain", _RATING, _x_chains_as_rated, CHAIN_TIER),
    _chain("xy-chain", _RATING, lambda grid: chains(grid, _CELLS), TAUGHT, EXTREME, V1_EXTREME),
    # Explainer sees an XY-Chain only as a loop, or else as a chain like any other.
    _chain("xy-chain", _RATING, lambda grid: chains(grid, _CELLS, True), CHAIN_TIER),
    _chain(
        "aic", 70, lambda grid: chains(grid, _ANYWHERE), TAUGHT, EXTREME, CHAIN_TIER, V1_EXTREME
    ),
)
