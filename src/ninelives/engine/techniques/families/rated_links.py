"""Three strong links on one value, as Sukaku Explainer rates them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count
from ninelives.engine.techniques.families.turbots import arms_by_cover
from ninelives.engine.techniques.step import BASE, Step
from ninelives.engine.techniques.technique import PATTERN_TIER, Technique, untold

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import CellValue


def three_links(grid: Grid) -> Iterator[Step | None]:
    """Each end of the middle base shares a cover with another base, so one of those two has the
    value among its far places. The lowest rated come first, and of those the ones that remove most.
    """
    overlaps = grid.layout.overlaps
    found: list[tuple[int, int, int, Step]] = []
    for value in grid.layout.values:
        places = grid.places[value]
        search, known = (three_links, value), len(found)
        if grid.barren.get(search) == places:
            continue
        arms = arms_by_cover(grid, places, True)
        for meeting in arms:
            for middle, _, _, exits in meeting:
                taken, shared = places[middle], overlaps[middle]
                firsts = [arm for arm in meeting if not taken & shared[arm[0]]]
                lasts = [arm for unit in exits for arm in arms[unit] if not taken & shared[arm[0]]]
                for one, _, _, outs in firsts:
                    for other, _, _, other_outs in lasts:
                        if other <= one or places[one] & overlaps[one][other]:
                            continue
                        bases = [one, middle, other]
                        if losers := _losers(grid, value, bases, outs, other_outs):
                            step = Step([value], remove=losers, units={BASE: bases})
                            step.rating = _surcharge(grid, places, bases)
                            found.append((step.rating, -len(losers), len(found), step))
        if len(found) == known:
            grid.barren[search] = places[:]
        yield None
    for entry in sorted(found):
        yield entry[-1]


def _losers(
    grid: Grid, value: int, bases: list[int], exits: list[int], crossings: list[int]
) -> list[CellValue]:
    losers = set()
    for unit in exits:
        shared = grid.layout.overlaps[unit]
        outside = ~(shared[bases[0]] | shared[bases[1]] | shared[bases[2]])
        for crossing in crossings:
            if seats := grid.places[value][unit] & shared[crossing] & outside:
                losers.update(grid.cells_at(unit, seats))
    return [(cell, value) for cell in sorted(losers)]


def _surcharge(grid: Grid, places: list[int], bases: list[int]) -> int:
    """Nothing for parallel lines, a tenth for a box, two for crossing lines, three for a group."""
    if any(count(places[base]) > 2 for base in bases):
        return 3
    if any(base in grid.layout.blocks for base in bases):
        return 1
    return 2 if len({grid.board.kinds[base] for base in bases}) > 1 else 0


TECHNIQUES = (Technique("x-chain", 54, three_links, untold, [PATTERN_TIER]),)
