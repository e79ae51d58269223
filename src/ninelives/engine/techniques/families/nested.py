"""Nested forcing chains: where singles stall under an assumption, further cases are tried in it.

Almost every false candidate has such an argument, so the search offers only the best that it finds.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.cases import Case
from ninelives.engine.techniques.families.chains import about, followed
from ninelives.engine.techniques.families.forcing import emptied, step_of
from ninelives.engine.techniques.links import Links, length_rating
from ninelives.engine.techniques.step import ASSUMED, OFF, ON, Step
from ninelives.engine.techniques.supposing import World
from ninelives.engine.techniques.technique import NESTED_TIER, TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator
    from typing import TypeAlias, TypeVar

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line, LineRole, NodeLink

    Found = TypeVar("Found")
    Search: TypeAlias = Generator[None, None, Found]

_NAME = "nested-forcing-chain"
# So many arguments are compared, or as many as so many assumptions give.
_COMPARED = 4
_TRIED = 24
_RATING = 95
_TENTHS_FOR_A_LEVEL = 5
# Explainer rates no known puzzle higher.
_TOP_RATING = 119
_TRIALS_TO_A_PAUSE = 16
# What it is worth to shrink a group of some size.
_WORTH = {2: 24, 3: 4, 4: 1}

_SHOWS: dict[str, LineRole] = {
    "tell-suppose": ON,
    "tell-link-last-value": ON,
    "tell-link-last-place": ON,
    "tell-cage": "sum",
    "tell-counted-sum": "sum",
    "tell-counted-difference": "sum",
}


class _Prover:
    def __init__(self, graph: Links) -> None:
        self._graph = graph
        self._start = World(graph)
        self._trials = 0

    def best_case(self) -> Search[Case | None]:
        """Cases lie one deep, if that will do."""
        nodes = yield from self._promising(self._start)
        return (yield from self._shallow_case(nodes)) or (yield from self._deep_case(nodes))

    def _shallow_case(self, nodes: list[int]) -> Search[Case | None]:
        """The shortest argument for what it gains, of the first few."""
        found = []
        for tried, node in enumerate(nodes, 1):
            if case := (yield from self._refute(self._start, node, False)):
                found.append((case.length / self._gain(self._start, node), node, case))
            if found and (len(found) == _COMPARED or tried >= _TRIED):
                break
        return min(found)[2] if found else None

    def _deep_case(self, nodes: list[int]) -> Search[Case | None]:
        for node in nodes:
            if case := (yield from self._refute(self._start, node, True)):
                return case
        return None

    def _gain(self, world: World, node: int) -> int:
        """What ruling a node out is worth: most where it leaves a single."""
        sizes = [world.left[group] for group in self._graph.groups_of[node]]
        return 1 + sum([_WORTH.get(size, 0) for size in sizes])

    def _promising(self, world: World) -> Search[list[int]]:
        """The open nodes that singles do not refute, by how much they force and would gain."""
        ranked, before = [], sum(world.left)
        for node in world.open_nodes():
            trial = world.supposing(node)
            if trial.empty < 0:
                ranked.append(((sum(trial.left) - before) * self._gain(world, node), node))
            if self._is_time_to_pause():
                yield None
        return [node for _, node in sorted(ranked)]

    def _refute(self, outer: World, node: int, deep: bool) -> Search[Case | None]:
        """With `deep` this fails only where the supposition breaks no rule at all."""
        world = outer.supposing(node)
        while world.empty < 0:
            after = yield from self._past_plain_case(world, outer)
            if after is None:
                nodes = (yield from self._promising(world)) if deep else []
                case = (yield from self._refute(world, nodes[0], True)) if nodes else None
                if case is None:
                    return None
                after = world.without(case)
            world = after
        return world.traced(outer)

    def _past_plain_case(self, world: World, outer: World) -> Search[World | None]:
        """The world after the most useful case that singles refute: one of two, if there is any."""
        left, groups_of = world.left, self._graph.groups_of
        paired: list[int] = []
        others: list[int] = []
        for node in world.open_nodes():
            (paired if 2 in [left[group] for group in groups_of[node]] else others).append(node)
        # What a harmless supposition forces is harmless too.
        harmless: dict[int, int] = {}
        before = sum(left)
        for nodes in (paired, others):
            found = []
            for node in nodes:
                if node in harmless:
                    continue
                trial = world.supposing(node)
                if trial.empty < 0:
                    harmless.update(trial.true)
                else:
                    case = trial.traced(world)
                    after = world.without(case)
                    if after.empty < 0:
                        found.append((1, case.length / (before - sum(after.left)), node, after))
                    else:
                        found.append((0, after.traced(outer).length, node, after))
                if self._is_time_to_pause():
                    yield None
            if found:
                return min(found)[3]
        return None

    def _is_time_to_pause(self) -> bool:
        self._trials += 1
        return not self._trials % _TRIALS_TO_A_PAUSE


def nested_chains(grid: Grid) -> Iterator[Step | None]:
    graph = Links(grid)
    yield from graph.build(True)
    if grid.board.cages:
        from ninelives.engine.techniques.sum_cases import SumProver

        case = yield from SumProver(grid, graph).best_case()
    else:
        case = yield from _Prover(graph).best_case()
    if case:
        step = _step(graph, case, [])
        tenths = length_rating(case.length) + _TENTHS_FOR_A_LEVEL * max(0, case.depth - 1)
        step.rating = min(tenths, _TOP_RATING - _RATING)
        yield step


def _step(graph: Links, case: Case, outer: list[int]) -> Step:
    """`outer` are the assumptions that the case lies within."""
    links: list[NodeLink] = []
    asides: list[tuple[int, Step | list[Line]]] = []
    false = case.premises[:]
    for move in case.moves:
        if isinstance(move, Case):
            asides.append((len(links), _step(graph, move, outer + [case.assumed])))
            false.append(move.assumed)
        elif isinstance(move, tuple):
            links.append(move)
        else:
            asides.append((len(links), move.lines(graph)))
            false += move.struck
    step = step_of(graph, case.group, [case.assumed], links)
    step.candidates[ON] += graph.named(outer)
    step.candidates[OFF] = sorted(set(step.candidates[OFF] + graph.named(false)))
    step.remove = graph.named([case.assumed])
    step.asides = asides
    step.technique, step.teller = _NAME, _tell
    return step


def _tell(step: Step, grid: Grid) -> list[Line]:
    lines, told, number = [about("tell-suppose", step.candidates[ASSUMED][0])], 0, 0
    for reached, aside in step.asides:
        lines += followed(step.links[told:reached], grid)
        told = reached
        if isinstance(aside, Step):
            lines.append(about("tell-case-fails", aside.remove[0]))
            lines[-1]["case"] = number
            number += 1
        else:
            lines += aside
    lines += followed(step.links[told:], grid) + [emptied(step)]
    if grid.board.cages:
        for said in lines:
            said["shows"] = _SHOWS.get(said["id"], OFF)
        lines[-1]["shows"] = "end"
    return lines


def _must_end(grid: Grid) -> bool:
    """With several solutions there may be nothing to refute, and it would try every depth."""
    return grid.unique


# Nesting refutes any false candidate, so a lesson's question says where the chain ends.
TECHNIQUES = (
    Technique(_NAME, _RATING, nested_chains, _tell, (TAUGHT, NESTED_TIER), _must_end, ["look"]),
)
