"""Singles in words. They tell what the board rules out from what earlier steps did."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.step import BASE, BLOCKER
from ninelives.engine.telling.lines import line

if TYPE_CHECKING:
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.telling.lines import Line


def full_house(step: Step, grid: Grid) -> list[Line]:
    return [line("tell-full-house", in_unit=step.units[BASE][0], value=step.values[0])]


def hidden_single(step: Step, grid: Grid) -> list[Line]:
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


def naked_single(step: Step, grid: Grid) -> list[Line]:
    cell, value = step.place[0]
    others = [other for other in grid.layout.values if other != value]
    held = [other for other in others if _peer_holds(grid, cell, other)]
    lines = [line("tell-peers-hold", cell=cell, values=held)] if held else []
    if struck := [other for other in others if other not in held]:
        lines.append(line("tell-earlier", values=struck, cells=[cell]))
    return lines


def _peer_holds(grid: Grid, cell: int, value: int) -> bool:
    return not all(grid.lacks[unit] >> value & 1 for unit in grid.board.units_of[cell])
