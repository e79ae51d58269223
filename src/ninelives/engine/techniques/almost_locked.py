"""Almost locked sets: n cells of a unit with n + 1 values. One that loses a value holds the rest.

Here they are found, and the argument that links two or more of them is drawn and told.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.core.masks import count, members
from ninelives.engine.techniques.step import PARTNER, PATTERN, WEAK, Step, line

if TYPE_CHECKING:
    from collections.abc import Generator, Sequence

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import CellValue, Line, Link


def almost_locked(grid: Grid, fewest: int, most: int) -> Generator[None, None, list[list[int]]]:
    """The cells of every set of these sizes, smallest first. It pauses like a finder."""
    masks = grid.candidates
    found: list[list[list[int]]] = [[] for _ in range(most + 1)]
    known, work = set(), 0
    for unit in grid.board.units:
        cells = [cell for cell in unit if 1 < count(masks[cell]) <= most + 1]
        choices = [(0, 0, 0)]
        for seat, cell in enumerate(cells):
            # A choice that the cells still to come cannot bring up to size is left behind.
            least = fewest - len(cells) + seat
            for index in range(len(choices)):
                order, seats, values = choices[index]
                values |= masks[cell]
                width = count(values)
                if least <= order < most and width <= most + 1:
                    seats |= 1 << seat
                    choices.append((order + 1, seats, values))
                    if width == order + 2 and width > fewest:
                        chosen = sorted([cells[taken] for taken in members(seats)])
                        if tuple(chosen) not in known:
                            known.add(tuple(chosen))
                            found[order + 1].append(chosen)
            work += len(choices)
            if work > 600:
                work = 0
                yield None
    return [cells for sets in found for cells in sets]


def values_of(grid: Grid, cells: Sequence[int]) -> int:
    values = 0
    for cell in cells:
        values |= grid.candidates[cell]
    return values


def holding(grid: Grid, cells: Sequence[int], value: int) -> list[int]:
    return [cell for cell in cells if grid.candidates[cell] >> value & 1]


def seeing_all(grid: Grid, cells: Sequence[int], values: int) -> list[CellValue]:
    """The candidates among these values that see every place of theirs in these cells."""
    return [
        candidate
        for value in members(values)
        for candidate in grid.seeing(holding(grid, cells, value), value)
    ]


def weak_link(grid: Grid, one: list[int], other: list[int], value: int) -> Link:
    """One line stands for all those between the value's places in two sets: the shortest."""
    size = grid.board.size
    _, start, end = min(
        (abs(start // size - end // size) + abs(start % size - end % size), start, end)
        for start in holding(grid, one, value)
        for end in holding(grid, other, value)
    )
    return (WEAK, (start, value), (end, value))


class SetStep(Step):
    """A step that remembers its `sets`, since roles tell only neighbours apart."""

    sets: list[list[int]]


def chain_of(grid: Grid, sets: list[list[int]], joints: list[int]) -> SetStep | None:
    """What follows if each of the `joints` is a value that two sets in a row cannot both hold.

    Two sets with two joints are doubly linked.
    """
    first, last = sets[0], sets[-1]
    ends = 1 << joints[0] | 1 << joints[-1]
    if len(joints) == len(sets):
        remove = seeing_all(grid, first + last, ends)
        for cells in sets:
            remove += seeing_all(grid, cells, values_of(grid, cells) & ~ends)
        remove = [candidate for candidate in remove if candidate[0] not in first + last]
        pairs = [(first, last)] * 2
    else:
        shared = values_of(grid, first) & values_of(grid, last) & ~ends
        remove = seeing_all(grid, first + last, shared)
        pairs = list(zip(sets, sets[1:]))
    if not remove:
        return None
    struck = sorted({value for _, value in remove})
    marked = grid.candidates_in(first + last, sum([1 << value for value in struck]))
    for (one, other), value in zip(pairs, joints):
        marked += grid.candidates_in(one + other, 1 << value)
    step = SetStep(
        joints + [value for value in struck if value not in joints],
        remove=sorted(set(remove)),
        cells={PATTERN: joined(sets[::2]), PARTNER: joined(sets[1::2])},
        candidates={PATTERN: sorted(set(marked) - set(remove))},
        links=[weak_link(grid, one, other, value) for (one, other), value in zip(pairs, joints)],
    )
    step.sets = sets
    return step


def joined(sets: Sequence[Sequence[int]]) -> list[int]:
    return sorted({cell for cells in sets for cell in cells})


def tell_sets(sets: list[list[int]], grid: Grid) -> list[Line]:
    return [
        line("tell-only-candidates", cells=cells, values=members(values_of(grid, cells)))
        for cells in sets
    ]


def tell_chain(step: Step, grid: Grid) -> list[Line]:
    sets = cast("SetStep", step).sets
    joints = [start[1] for _, start, _ in step.links]
    lines, ends = tell_sets(sets, grid), joined([sets[0], sets[-1]])
    if len(joints) == len(sets):
        for cells in sets:
            own = [value for value in members(values_of(grid, cells)) if value not in joints]
            if own:
                lines.append(line("tell-no-repeat", values=own, cells=cells))
        return lines + [line("tell-no-repeat", values=joints, cells=ends), line("tell-just-enough")]
    struck = sorted({value for _, value in step.remove})
    lines.append(line("tell-almost-locked"))
    lines.append(line("tell-set-without", value=joints[0], cells=sets[0], values=struck))
    for index, value in enumerate(joints):
        cells, gained = sets[index + 1], joints[index + 1 : index + 2] or struck
        kept_out = "tell-link-peers" if index else "tell-set-with"
        lines.append(line(kept_out, value=value, cells=holding(grid, cells, value)))
        lines.append(line("tell-set-without", value=value, cells=cells, values=gained))
    return lines + tell_held(struck, ends, grid)


def tell_held(values: list[int], cells: list[int], grid: Grid) -> list[Line]:
    return [
        line("tell-at-least-one", value=value, cells=holding(grid, cells, value))
        for value in values
    ]
