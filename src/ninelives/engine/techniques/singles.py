"""Full house, hidden single and naked single."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.techniques.step import BASE, BLOCKER, PATTERN, Step

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid


def full_houses(grid: Grid) -> Iterator[Step]:
    """The last empty cell of a unit."""
    for unit in grid.layout.boxes_first:
        lacks = grid.lacks[unit]
        if lacks and not lacks & (lacks - 1):
            value = members(lacks)[0]
            for cell in grid.cells_at(unit, grid.places[value][unit]):
                yield _single("full-house", cell, value, [unit], [])


def hidden_singles(grid: Grid, in_boxes: bool) -> Iterator[Step]:
    """The only place for a value in a box, or else in a row or column."""
    places = grid.places
    for unit in grid.layout.boxes if in_boxes else grid.layout.lines:
        for value in members(grid.lacks[unit]):
            seats = places[value][unit]
            if seats and not seats & (seats - 1):
                cell = grid.cells_at(unit, seats)[0]
                yield _single("hidden-single", cell, value, [unit], _blockers(grid, unit, value))


def naked_singles(grid: Grid) -> Iterator[Step]:
    """The only candidate of a cell. Its blockers are one peer for each value that peers hold."""
    for cell, mask in enumerate(grid.candidates):
        if mask and not mask & (mask - 1):
            holders = {
                grid.cells[peer]: peer
                for unit in grid.board.units_of[cell]
                for peer in grid.board.units[unit]
            }
            blockers = [holders[value] for value in grid.layout.values if value in holders]
            yield _single("naked-single", cell, members(mask)[0], [], blockers)


def _single(technique: str, cell: int, value: int, units: list[int], blockers: list[int]) -> Step:
    return Step(
        technique,
        [value],
        place=[(cell, value)],
        units={BASE: units},
        cells={PATTERN: [cell], BLOCKER: blockers},
    )


def _blockers(grid: Grid, unit: int, value: int) -> list[int]:
    """Cells that hold a value and keep it out of a unit's empty cells, with none to spare."""
    board, cells = grid.board, grid.cells
    shut_out: dict[int, set[int]] = {}
    for cell in board.units[unit]:
        if not cells[cell]:
            for other in board.units_of[cell]:
                if not grid.lacks[other] >> value & 1:
                    for peer in board.units[other]:
                        if cells[peer] == value:
                            shut_out.setdefault(peer, set()).add(cell)
    needed = sorted(shut_out)
    for _, blocker in sorted([(len(shut_out[blocker]), blocker) for blocker in needed]):
        alone = set(shut_out[blocker])
        for other in needed:
            if other != blocker:
                alone -= shut_out[other]
        if not alone:
            needed.remove(blocker)
    return needed
