"""Singles. Their tellers part what the board rules out from what earlier steps did."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.techniques.step import BASE, BLOCKER, PATTERN, Step, line
from ninelives.engine.techniques.technique import EASY, MEDIUM, PATTERN_TIER, TAUGHT, Technique

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import Line


def full_houses(grid: Grid) -> Iterator[Step]:
    """The last empty cell of a unit."""
    for unit in grid.layout.blocks_first:
        lacks = grid.lacks[unit]
        if lacks and not lacks & (lacks - 1):
            value = members(lacks)[0]
            for cell in grid.cells_at(unit, grid.places[value][unit]):
                yield _single(cell, value, [unit], [])


def hidden_singles(grid: Grid, units: list[int]) -> Iterator[Step]:
    """The only place for a value in one of these units."""
    places = grid.places
    for unit in units:
        for value in members(grid.lacks[unit]):
            seats = places[value][unit]
            if seats and not seats & (seats - 1):
                cell = grid.cells_at(unit, seats)[0]
                yield _single(cell, value, [unit], _blockers(grid, unit, value))


def naked_singles(grid: Grid) -> Iterator[Step]:
    """The only candidate of a cell. Its blockers are one peer for each value that peers hold."""
    for cell, mask in enumerate(grid.candidates):
        if mask and not mask & (mask - 1):
            holders = {
                grid.cells[peer]: peer
                for unit in grid.board.units_of[cell]
                for peer in grid.board.units[unit]
            }
            for mate in grid.layout.mates[cell]:
                holders.setdefault(grid.cells[mate], mate)
            blockers = [holders[value] for value in grid.layout.values if value in holders]
            yield _single(cell, members(mask)[0], [], blockers)


def _single(cell: int, value: int, units: list[int], blockers: list[int]) -> Step:
    return Step(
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
            for mate in grid.layout.mates[cell]:
                if cells[mate] == value:
                    shut_out.setdefault(mate, set()).add(cell)
    needed = sorted(shut_out)
    for _, blocker in sorted([(len(shut_out[blocker]), blocker) for blocker in needed]):
        alone = set(shut_out[blocker])
        for other in needed:
            if other != blocker:
                alone -= shut_out[other]
        if not alone:
            needed.remove(blocker)
    return needed


def _in_blocks(grid: Grid) -> Iterator[Step]:
    return hidden_singles(grid, grid.layout.blocks)


def _in_lines(grid: Grid) -> Iterator[Step]:
    return hidden_singles(grid, grid.layout.lines)


def _tell_full_house(step: Step, grid: Grid) -> list[Line]:
    return [line("tell-full-house", in_unit=step.units[BASE][0], value=step.values[0])]


def _tell_hidden(step: Step, grid: Grid) -> list[Line]:
    (cell, value), unit = step.place[0], step.units[BASE][0]
    others = [it for it in grid.board.units[unit] if it != cell and not grid.cells[it]]
    blocked = [other for other in others if _peer_holds(grid, other, value)]
    lines = [line("tell-one-place", in_unit=unit, value=value)]
    if blocked:
        blockers = {"cells": step.cells[BLOCKER]}
        lines.append(line("tell-blocked", value=value, blockers=blockers, cells=blocked))
    if struck := [other for other in others if other not in blocked]:
        lines.append(line("tell-earlier", values=[value], cells=struck))
    return lines


def _tell_naked(step: Step, grid: Grid) -> list[Line]:
    cell, value = step.place[0]
    others = [other for other in grid.layout.values if other != value]
    held = [other for other in others if _peer_holds(grid, cell, other)]
    if grid.board.is_classic:
        lines = [line("tell-peers-hold", cell=cell, values=held)] if held else []
    else:
        lines = _held_unit_by_unit(grid, cell, held)
    if struck := [other for other in others if other not in held]:
        lines.append(line("tell-earlier", values=struck, cells=[cell]))
    return lines


def _held_unit_by_unit(grid: Grid, cell: int, held: list[int]) -> list[Line]:
    """A variant's cells differ in what they lie in, so each unit is named."""
    lines = []
    for unit in grid.board.units_of[cell]:
        if values := [value for value in held if not grid.lacks[unit] >> value & 1]:
            lines.append(line("tell-unit-holds", cell=cell, values=values, in_unit=unit))
            held = [value for value in held if value not in values]
    return lines + [line("tell-cage-holds", cell=cell, values=held)] if held else lines


def _peer_holds(grid: Grid, cell: int, value: int) -> bool:
    if any(grid.cells[mate] == value for mate in grid.layout.mates[cell]):
        return True
    return not all(grid.lacks[unit] >> value & 1 for unit in grid.board.units_of[cell])


_EASY = (TAUGHT, EASY, PATTERN_TIER)
TECHNIQUES = (
    Technique("full-house", 10, full_houses, _tell_full_house, _EASY),
    Technique("hidden-single", 12, _in_blocks, _tell_hidden, _EASY),
    Technique("hidden-single", 15, _in_lines, _tell_hidden, _EASY),
    Technique("naked-single", 23, naked_singles, _tell_naked, (TAUGHT, MEDIUM, PATTERN_TIER)),
)
