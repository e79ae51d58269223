"""Patterns that would give a puzzle a second solution, and so cannot come about if it has one.

Four empty cells in two rows, two columns and two boxes could swap a pair of values. Two of them in
a line, the *floor*, have just that pair. So one of the other two, the *roof*, takes something else.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count, members, tight_sets
from ninelives.engine.techniques.step import BASE, FIN, PATTERN, PIVOT, STRONG, Step, line
from ninelives.engine.techniques.technique import (
    EXTREME,
    PATTERN_TIER,
    PROOFS,
    TAUGHT,
    V1_SHORTCUTS,
    Technique,
)

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line


def rectangles(grid: Grid, kind: int) -> Iterator[Step]:
    """Unique rectangles of one type. A roof cell may have lost one value of the pair already."""
    masks = grid.candidates
    for floor, roof in _corners(grid):
        pair = masks[floor[0]]
        if (masks[roof[0]] == pair or masks[roof[1]] == pair) == (kind == 1):
            yield from ways_out(grid, kind, floor, roof)


def ways_out(grid: Grid, kind: int, floor: list[int], roof: list[int]) -> Iterator[Step]:
    """What follows, by one type, if these cells cannot all take the floor's pair."""
    pair = grid.candidates[floor[0]]
    find = (_one_way_out, _one_extra, _roof_in_subset, _one_of_pair_locked)[kind - 1]
    for step in find(grid, pair, roof):
        if step.remove:
            step.values = members(pair)
            step.cells[PATTERN] = floor + roof
            step.candidates[PATTERN] = grid.candidates_in(floor + roof, pair)
            step.candidates[FIN] = grid.candidates_in(roof, ~pair)
            yield step


def _corners(grid: Grid) -> Iterator[tuple[list[int], list[int]]]:
    board, masks = grid.board, grid.candidates
    size, units_of = board.size, board.units_of
    pairs = grid.cells_with(2)
    for index, other in enumerate(pairs):
        for one in pairs[:index]:
            pair = masks[one]
            in_row = one // size == other // size
            if masks[other] != pair or not (in_row or one % size == other % size):
                continue
            in_box = units_of[one][2] == units_of[other][2]
            for near in board.units[units_of[one][1 if in_row else 0]]:
                far = near + other - one
                two_boxes = (units_of[near][2] == units_of[one][2]) != in_box
                if near == one or not (two_boxes and masks[near] & pair and masks[far] & pair):
                    continue
                # Three corners with just the pair make two floors: that in a row stands for both.
                if in_row or pair not in (masks[near], masks[far]):
                    yield [one, other], [near, far]


def _one_way_out(grid: Grid, pair: int, roof: list[int]) -> Iterator[Step]:
    """Type 1: only one corner has anything else, so it loses the pair."""
    for cell in roof:
        if grid.candidates[cell] & ~pair:
            yield Step([], remove=grid.candidates_in([cell], pair), cells={PIVOT: [cell]})


def _one_extra(grid: Grid, pair: int, roof: list[int]) -> Iterator[Step]:
    """Type 2: the roof's cells have the same one extra value, so one of them holds it."""
    extra = grid.candidates[roof[0]] & ~pair
    if count(extra) == 1 and all(grid.candidates[cell] & ~pair == extra for cell in roof):
        yield Step([], remove=grid.seeing(roof, members(extra)[0]))


def _roof_in_subset(grid: Grid, pair: int, roof: list[int]) -> Iterator[Step]:
    """Type 3: the roof's extra values act as one cell, in a naked subset with others of a unit."""
    extras = (grid.candidates[roof[0]] | grid.candidates[roof[1]]) & ~pair
    for step in extras_in_subset(grid, extras, roof, 4):
        # Explainer rates by the hidden subset in the rest of the unit, if that is smaller.
        hidden = count(grid.lacks[step.units[BASE][0]]) - len(step.cells[PIVOT]) - 1
        step.rating = min(step.rating, max(1, hidden - 1))
        yield step


def extras_in_subset(grid: Grid, extras: int, roof: list[int], largest: int) -> Iterator[Step]:
    """Naked subsets, given that one of the roof's cells takes one of the extra values."""
    for unit in shared_units(grid, roof):
        cells = [cell for cell in grid.board.units[unit] if cell not in roof]
        masks = [extras] + [grid.candidates[cell] for cell in cells]
        for order in range(max(2, count(extras)), largest + 1):
            for chosen, values in tight_sets(masks, order):
                if not chosen & 1:
                    continue
                subset = [cells[index] for index in members(chosen >> 1)]
                units = shared_units(grid, roof + subset)
                if units[0] != unit:
                    continue
                around = {cell for each in units for cell in grid.board.units[each]}
                step = Step(
                    [],
                    remove=grid.candidates_in(sorted(around - set(roof + subset)), values),
                    units={BASE: units},
                    cells={PIVOT: subset},
                )
                step.rating = order - 1
                yield step


def _one_of_pair_locked(grid: Grid, pair: int, roof: list[int]) -> Iterator[Step]:
    """Type 4: a unit has one value of the pair only in the roof, so the roof loses the other."""
    for unit in shared_units(grid, roof):
        for value in members(pair):
            if grid.cells_at(unit, grid.places[value][unit]) == roof:
                yield Step(
                    [],
                    remove=grid.candidates_in(roof, pair ^ 1 << value),
                    units={BASE: [unit]},
                    links=[(STRONG, (roof[0], value), (roof[1], value))],
                )


def shared_units(grid: Grid, cells: list[int]) -> list[int]:
    units_of = grid.board.units_of
    return [unit for unit in units_of[cells[0]] if all(unit in units_of[cell] for cell in cells)]


def bug_plus_one(grid: Grid) -> Iterator[Step]:
    """But for one candidate, each cell has two values and each value two places in a unit.

    Such a grid, a bivalue universal grave, never has just one solution. So that candidate is true.
    """
    triples = grid.cells_with(3)
    if len(triples) != 1 or len(grid.cells_with(2)) != grid.empty_count - 1:
        return
    cell = triples[0]
    units = list(grid.board.units_of[cell])
    odd = [
        (value, unit, count(grid.places[value][unit]))
        for unit, lacks in enumerate(grid.lacks)
        for value in members(lacks)
        if count(grid.places[value][unit]) != 2
    ]
    for value in members(grid.candidates[cell]):
        if odd == [(value, unit, 3) for unit in units]:
            yield Step(
                [value],
                remove=grid.candidates_in([cell], ~(1 << value)),
                units={BASE: units},
                cells={PIVOT: [cell]},
                candidates={FIN: [(cell, value)]},
            )


def tell_swap(step: Step) -> Line:
    return line("tell-rectangle", cells=sorted(step.cells[PATTERN]), values=step.values)


def tell_ways_out(step: Step, grid: Grid) -> list[Line]:
    roof = {cell for cell, _ in step.candidates[FIN]}
    if len(roof) == 1:
        return [tell_swap(step), line("tell-one-way-out", cell=roof.pop())]
    lines = [tell_swap(step)] + tell_extras(step, grid, "tell-way-out")
    if step.links:
        value = step.links[0][1][1]
        other = {"value": sum(step.values) - value}
        lines.append(line("tell-way-out-locked", value=value, other=other))
    return lines


def tell_extras(step: Step, grid: Grid, opening: str) -> list[Line]:
    """Types 2 to 4: one of the extra candidates is true, and what it meets."""
    roof = sorted({cell for cell, _ in step.candidates[FIN]})
    extras = sorted({value for _, value in step.candidates[FIN]})
    lines = [line(opening, cells=roof, values=extras)]
    if step.links:
        value, unit = step.links[0][1][1], step.units[BASE][0]
        return lines + [line("tell-only-places", values=[value], in_unit=unit, cells=roof)]
    if PIVOT not in step.cells:
        return lines + [line("tell-at-least-one", value=extras[0], cells=roof)]
    subset = step.cells[PIVOT]
    values = sorted(set(extras + [value for _, value in grid.candidates_in(subset, -1)]))
    return lines + [
        line("tell-way-out-subset", cells=subset, values=values, in_unit=unit)
        for unit in step.units[BASE]
    ]


def _tell_bug(step: Step, grid: Grid) -> list[Line]:
    cell, value = step.candidates[FIN][0]
    return [line("tell-bug", cell=cell, value=value), line("tell-bug-end", cell=cell, value=value)]


def is_sound(grid: Grid) -> bool:
    """Any rule besides rows, columns and boxes might forbid the second solution by itself."""
    return grid.unique and grid.board.is_classic


def _rectangle(name: str, kind: int) -> Technique:
    return Technique(
        name, 45, lambda grid: rectangles(grid, kind), tell_ways_out, _SCALES, is_sound
    )


_SCALES = (TAUGHT, PROOFS, EXTREME, PATTERN_TIER, V1_SHORTCUTS)
TECHNIQUES = (
    _rectangle("unique-rectangle-1", 1),
    _rectangle("unique-rectangle-2", 2),
    _rectangle("unique-rectangle-4", 4),
    _rectangle("unique-rectangle-3", 3),
    Technique("bug-plus-one", 56, bug_plus_one, _tell_bug, _SCALES, is_sound),
)
