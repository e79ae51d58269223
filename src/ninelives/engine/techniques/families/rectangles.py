"""Rectangles without a floor of two like cells: types 5 and 6, hidden and avoidable ones.

A *corner* is where the search starts. Two *sides* share its row and its column, and the *far*
corner shares theirs.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.families.uniqueness import (
    is_sound,
    tell_swap,
    tell_ways_out,
    ways_out,
)
from ninelives.engine.techniques.step import BASE, FIN, PATTERN, PIVOT, STRONG, Step, line
from ninelives.engine.techniques.technique import PROOFS, TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line
    from ninelives.engine.techniques.step import Teller

    Rectangle = tuple[int, int, int, int]
    Reasoning = Callable[[Grid, Rectangle], Iterator[Step]]


def _around(grid: Grid, corner: int, fits: list[int], values: int) -> Iterator[Rectangle]:
    """As (corner, side, side, far), those in two boxes whose sides fit any of some values."""
    units, units_of = grid.board.units, grid.board.units_of
    row, column, box = units_of[corner]
    below = [cell for cell in units[column] if fits[cell] & values and cell != corner]
    for one in units[row]:
        if fits[one] & values and one != corner:
            for other in below:
                if (units_of[one][2] == box) != (units_of[other][2] == box):
                    yield corner, one, other, one + other - corner


def _from_pairs(grid: Grid, reasoning: Reasoning) -> Iterator[Step]:
    """The corner has just the pair. Any other may have lost one value of it already."""
    masks = grid.candidates
    for corner in grid.cells_with(2):
        for rectangle in _around(grid, corner, masks, masks[corner]):
            if masks[rectangle[3]] & masks[corner]:
                yield from reasoning(grid, rectangle)


def _one_extra(grid: Grid, rectangle: Rectangle) -> Iterator[Step]:
    """Type 5: both sides, and perhaps the far corner, have the same one extra value."""
    corner, one, other, far = rectangle
    if grid.candidates[far] != grid.candidates[corner]:
        yield from ways_out(grid, 2, [corner], sorted([one, other, far]))
    elif corner < far:
        yield from ways_out(grid, 2, [corner, far], sorted([one, other]))


def _crossed(grid: Grid, rectangle: Rectangle) -> Iterator[Step]:
    """Type 6: the far corner has just the pair too, and one value makes an X-Wing of the four."""
    corner, one, other, far = rectangle
    masks, units_of = grid.candidates, grid.board.units_of
    pair = masks[corner]
    if corner < far and masks[far] == pair and masks[one] & ~pair and masks[other] & ~pair:
        for value in members(pair & masks[one] & masks[other]):
            for way in (0, 1):
                lines = [units_of[corner][way], units_of[far][way]]
                if _is_confined(grid, rectangle, value, lines):
                    yield _forced(grid, rectangle, value, lines, sorted([one, other]), value)
                    break


def _hidden(grid: Grid, rectangle: Rectangle) -> Iterator[Step]:
    """The far corner's lines have one value only in the rectangle, so it loses the other."""
    pair, far = grid.candidates[rectangle[0]], rectangle[3]
    lines = list(grid.board.units_of[far][:2])
    for lost in members(pair & grid.candidates[far]):
        value = members(pair ^ 1 << lost)[0]
        if _is_confined(grid, rectangle, value, lines):
            yield _forced(grid, rectangle, value, lines, [far], lost)


def _is_confined(grid: Grid, rectangle: Rectangle, value: int, lines: list[int]) -> bool:
    """Whether each line's places for a value are its two corners."""
    places = grid.places[value]
    return all(count(places[unit]) == 2 for unit in lines) and all(
        cell in rectangle for unit in lines for cell in grid.cells_at(unit, places[unit])
    )


def _forced(
    grid: Grid, rectangle: Rectangle, value: int, lines: list[int], losers: list[int], lost: int
) -> Step:
    pair, cells = grid.candidates[rectangle[0]], sorted(rectangle)
    ends = [grid.cells_at(unit, grid.places[value][unit]) for unit in lines]
    return Step(
        members(pair),
        remove=[(cell, lost) for cell in losers],
        units={BASE: lines},
        cells={PATTERN: cells, PIVOT: losers},
        candidates={PATTERN: grid.candidates_in(cells, pair)},
        links=[(STRONG, (start, value), (end, value)) for start, end in ends],
    )


def avoidable(grid: Grid, kind: int) -> Iterator[Step | None]:
    """Filled cells could swap too, unless one is a clue. Three are filled in type 1, two in 2."""
    cells, masks = grid.cells, grid.candidates
    clues = grid.clues or cells
    entered = [1 << value if value and not clue else 0 for value, clue in zip(cells, clues)]
    fits = entered if kind == 1 else [mask | held for mask, held in zip(masks, entered)]
    for corner, held in enumerate(entered):
        if held:
            for rectangle in _around(grid, corner, fits, ~held):
                if masks[rectangle[3]] & held:
                    yield from (_last_corner if kind == 1 else _last_two)(grid, rectangle)
        if not corner % grid.board.size:
            yield None


def _last_corner(grid: Grid, rectangle: Rectangle) -> Iterator[Step]:
    held, one, other, _ = [grid.cells[cell] for cell in rectangle]
    far = rectangle[3]
    if one == other and count(grid.candidates[far]) > 1:
        yield Step(
            sorted([held, one]),
            remove=[(far, held)],
            cells={PATTERN: sorted(rectangle), PIVOT: [far]},
            candidates={FIN: grid.candidates_in([far], ~(1 << held))},
        )


def _last_two(grid: Grid, rectangle: Rectangle) -> Iterator[Step]:
    corner, filled, empty, far = rectangle
    cells, masks = grid.cells, grid.candidates
    if cells[empty]:
        filled, empty = empty, filled
    held, beside = cells[corner], cells[filled]
    extra = masks[far] ^ 1 << held
    if beside and corner < filled and count(extra) == 1 and masks[empty] ^ 1 << beside == extra:
        roof = sorted([empty, far])
        if remove := grid.seeing(roof, members(extra)[0]):
            yield Step(
                sorted([held, beside]),
                remove=remove,
                cells={PATTERN: sorted(rectangle)},
                candidates={
                    PATTERN: grid.candidates_in(roof, ~extra),
                    FIN: grid.candidates_in(roof, extra),
                },
            )


def _tell_forced(step: Step, grid: Grid) -> list[Line]:
    lines = [tell_swap(step)]
    for unit, (_, (start, value), (end, _)) in zip(step.units[BASE], step.links):
        lines.append(line("tell-only-places", values=[value], in_unit=unit, cells=[start, end]))
    return lines + [
        line("tell-rectangle-forced", value=value, cell=cell, values=step.values)
        for cell, value in step.remove
    ]


def _tell_avoidable(step: Step, grid: Grid) -> list[Line]:
    filled = [cell for cell in step.cells[PATTERN] if grid.cells[cell]]
    return [line("tell-no-clues", cells=filled)] + tell_ways_out(step, grid)


def _knows_clues(grid: Grid) -> bool:
    return grid.clues is not None and is_sound(grid)


def _unique(name: str, rating: int, reasoning: Reasoning, tell: Teller) -> Technique:
    return Technique(
        name, rating, lambda grid: _from_pairs(grid, reasoning), tell, _SCALES, is_sound
    )


def _avoidable(name: str, kind: int) -> Technique:
    return Technique(
        name, 47, lambda grid: avoidable(grid, kind), _tell_avoidable, _SCALES, _knows_clues
    )


_SCALES = (TAUGHT, PROOFS)
TECHNIQUES = (
    _unique("unique-rectangle-5", 46, _one_extra, tell_ways_out),
    _unique("unique-rectangle-6", 46, _crossed, _tell_forced),
    _avoidable("avoidable-rectangle-1", 1),
    _avoidable("avoidable-rectangle-2", 2),
    _unique("hidden-rectangle", 48, _hidden, _tell_forced),
)
