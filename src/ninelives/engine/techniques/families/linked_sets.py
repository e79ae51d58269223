"""Almost locked sets that are linked by values which two of them cannot both hold."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.techniques.almost_locked import (
    SetStep,
    chain_of,
    holding,
    joined,
    seeing_all,
    tell_chain,
    tell_held,
    tell_sets,
    values_of,
    weak_link,
)
from ninelives.engine.techniques.set_links import set_links
from ninelives.engine.techniques.step import PARTNER, PATTERN, PIVOT, line
from ninelives.engine.techniques.technique import TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line
    from ninelives.engine.techniques.set_links import SetLinks, Spot
    from ninelives.engine.techniques.step import Step

_MOST_PETALS = 4


def _gather(masks: list[int], sources: list[list[Spot]]) -> Generator[None, None, list[int]]:
    """For each list of spots, the union of their masks."""
    unions = []
    for spots in sources:
        union = 0
        for spot in spots:
            union |= masks[spot.number]
        unions.append(union)
        if len(unions) % 64 == 0:
            yield None
    return unions


def _bits(mask: int) -> Iterator[int]:
    """Like `members`, for a long mask with few bits."""
    start = 0
    while mask:
        for bit in members(mask & 255):
            yield start + bit
        mask >>= 8
        start += 8


def set_pairs(grid: Grid) -> Iterator[Step | None]:
    """ALS-XZ: two sets cannot both hold X, so one holds Z. Two such values lock both."""
    links = yield from set_links(grid)
    sets = [sum([1 << index for index in spot.sets]) for spot in links.spots]
    rivals = yield from _gather(sets, [spot.rivals for spot in links.spots])
    allies = yield from _gather(sets, [spot.allies for spot in links.spots])
    for index, spots in enumerate(links.spots_of):
        linked = allied = promising = 0
        for spot in spots:
            rival, ally = rivals[spot.number], allies[spot.number]
            promising |= rival & (linked | allied) | ally & linked
            linked |= rival
            allied |= ally
        cells = links.sets[index]
        for other in _bits(promising & (1 << index) - 1):
            # Sets of one unit are linked by every value, and say no more than a subset does.
            if _in_one_unit(grid, cells + links.sets[other]):
                continue
            if not any(cell in cells for cell in links.sets[other]):
                joints = [spot.value for spot in spots if rivals[spot.number] >> other & 1]
                yield chain_of(grid, [links.sets[other], cells], joints[:2])
        if index % 8 == 7:
            yield None


def _in_one_unit(grid: Grid, cells: list[int]) -> bool:
    shared = (1 << len(grid.board.units)) - 1
    for cell in cells:
        shared &= grid.layout.unit_bits[cell]
    return shared != 0


def set_chains(grid: Grid, fewest: int, most: int) -> Iterator[Step | None]:
    """Sets in a row, each of which takes a value from the next. One end holds what both have.

    A start is a set and the value that it is supposed to hold. Each is a bit, and all are followed
    at once: `losses[n]` has, for each spot, the starts that empty it through n + 1 sets.
    """
    links = yield from set_links(grid)
    starts: list[tuple[int, int]] = []
    held, beside = [0] * len(links.spots), [0] * len(links.spots)
    mates: list[set[int]] = [set() for _ in links.spots]
    earlier = []
    for index, spots in enumerate(links.spots_of):
        earlier.append(len(starts))
        own = (1 << len(spots)) - 1 << len(starts)
        for spot in spots:
            held[spot.number] |= 1 << len(starts)
            beside[spot.number] |= own ^ 1 << len(starts)
            mates[spot.number].update([mate.number for mate in spots if mate is not spot])
            starts.append((index, spot.value))
        if index % 32 == 31:
            yield None
    rivals = [spot.rivals for spot in links.spots]
    neighbours = [[links.spots[number] for number in numbers] for numbers in mates]
    # For each spot, the starts with which it would remove something, as the other end.
    useful = yield from _gather(beside, [spot.allies for spot in links.spots])
    losses = [(yield from _gather(held, rivals))]
    for length in range(3, most + 1):
        held = yield from _gather(losses[-1], neighbours)
        losses.append((yield from _gather(held, rivals)))
        for index, spots in enumerate(links.spots_of if length >= fewest else []):
            for entry in spots:
                wanted = 0
                for spot in spots:
                    if spot is not entry:
                        wanted |= useful[spot.number]
                # A chain is found from the end that has the later set.
                for bit in _bits(losses[-1][entry.number] & wanted & (1 << earlier[index]) - 1):
                    first, joint = starts[bit]
                    way = _way_back(links, losses[:-1], bit, first, entry, [index])
                    if way is None:
                        yield None
                    else:
                        sets = [links.sets[number] for number, _ in way]
                        joints = [joint] + [value for _, value in way[1:]]
                        yield chain_of(grid, sets + [links.sets[index]], joints)
            if index % 16 == 15:
                yield None


def _way_back(
    links: SetLinks, losses: list[list[int]], bit: int, first: int, emptied: Spot, later: list[int]
) -> list[tuple[int, int]] | None:
    """The sets from a start up to an emptied spot, each with the value that it passes on.

    It takes the smallest set at each turn, and none twice.
    """
    if not losses:
        return [(first, emptied.value)]
    for index in sorted([index for rival in emptied.rivals for index in rival.sets]):
        if index != first and index not in later:
            for entry in links.spots_of[index]:
                if entry.value != emptied.value and losses[-1][entry.number] >> bit & 1:
                    way = _way_back(links, losses[:-1], bit, first, entry, later + [index])
                    return way and way + [(index, emptied.value)]
    return None


def death_blossoms(grid: Grid) -> Iterator[Step | None]:
    """Each candidate of a stem cell would lock a set, its petal, and every petal would hold Z."""
    links = yield from set_links(grid)
    for order in range(2, _MOST_PETALS + 1):
        for stem in grid.cells_with(order):
            own = members(grid.candidates[stem])
            petals = [_petals(links, stem, value) for value in own]
            yield None
            for value in grid.layout.values:
                if value in own:
                    continue
                # Of the choices that leave the same places in sight, the first is enough.
                choices: list[tuple[int, list[int]]] = [(-1, [])]
                for options in petals:
                    choices = _distinct(
                        [
                            (seen & sight, chosen + [index])
                            for seen, chosen in choices
                            for sight, index in options[value]
                            if seen & sight
                        ]
                    )
                for _, chosen in choices:
                    if len(set(chosen)) > 1:
                        yield _blossom(grid, stem, [links.sets[index] for index in chosen])


def _petals(links: SetLinks, stem: int, value: int) -> list[list[tuple[int, int]]]:
    """The sets that lose a value to the stem, by each value of theirs, with the places it sees."""
    sight = links.sight[value][stem][1]
    spots = [it for it in links.spots if it.value == value and it.places & sight == it.places]
    found: list[list[tuple[int, int]]] = [[] for _ in links.sight]
    known = set()
    for index in sorted([index for spot in spots for index in spot.sets]):
        for spot in links.spots_of[index]:
            if spot.seen and spot.number not in known:
                known.add(spot.number)
                found[spot.value].append((spot.seen, index))
    return found


def _distinct(choices: list[tuple[int, list[int]]]) -> list[tuple[int, list[int]]]:
    known, kept = set(), []
    for choice in choices:
        if choice[0] not in known:
            known.add(choice[0])
            kept.append(choice)
    return kept


def _blossom(grid: Grid, stem: int, petals: list[list[int]]) -> Step:
    own, cells = members(grid.candidates[stem]), joined(petals)
    shared = ~grid.candidates[stem]
    for petal in petals:
        shared &= values_of(grid, petal)
    remove = sorted(seeing_all(grid, cells, shared))
    struck = sorted({value for _, value in remove})
    marked = [(cell, value) for value in struck for cell in holding(grid, cells, value)]
    for petal, value in zip(petals, own):
        marked += grid.candidates_in([stem] + petal, 1 << value)
    step = SetStep(
        list(own) + struck,
        remove=remove,
        cells={PIVOT: [stem], PATTERN: joined(petals[::2]), PARTNER: joined(petals[1::2])},
        candidates={PATTERN: sorted(set(marked))},
        links=[weak_link(grid, [stem], petal, value) for petal, value in zip(petals, own)],
    )
    step.sets = petals
    return step


def _tell_blossom(step: Step, grid: Grid) -> list[Line]:
    assert isinstance(step, SetStep)
    stem, petals = step.cells[PIVOT][0], step.sets
    struck = list(step.values[len(petals) :])
    distinct = [petal for index, petal in enumerate(petals) if petal not in petals[:index]]
    lines = tell_sets(distinct, grid) + [line("tell-almost-locked")] + tell_sets([[stem]], grid)
    for petal, value in zip(petals, step.values):
        lines.append(line("tell-petal", cell=stem, value=value, cells=petal, values=struck))
    return lines + tell_held(struck, joined(petals), grid)


TECHNIQUES = (
    Technique("als-xz", 72, set_pairs, tell_chain, (TAUGHT,)),
    Technique("als-xy-wing", 74, lambda grid: set_chains(grid, 3, 3), tell_chain, (TAUGHT,)),
    Technique("death-blossom", 78, death_blossoms, _tell_blossom, (TAUGHT,)),
    Technique("als-chain", 79, lambda grid: set_chains(grid, 4, 7), tell_chain, (TAUGHT,)),
)
