"""Patterns of a single value in words: fish, two strong links, and colouring."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.step import BASE, COVER, FIN, OFF, ON, PATTERN, WEAK
from ninelives.engine.telling.lines import line

if TYPE_CHECKING:
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.telling.lines import Line


def fish(step: Step, grid: Grid) -> list[Line]:
    value, covers = step.values[0], step.units[COVER]
    lines = _places(step, grid)
    if FIN not in step.cells:
        return lines + [line("tell-fish", value=value, units=covers)]
    return lines + [
        line("tell-fish-unless", value=value, units=covers, cells=step.cells[FIN]),
        line("tell-fin", value=value),
    ]


def turbot(step: Step, grid: Grid) -> list[Line]:
    value, cover = step.values[0], step.units[COVER][0]
    near = [cell for cell in step.cells[PATTERN] if cell in grid.board.units[cover]]
    far = [cell for cell in step.cells[PATTERN] if cell not in near]
    return _places(step, grid) + [
        line("tell-at-most-one", value=value, cells=near, in_unit=cover),
        line("tell-at-least-one", value=value, cells=far),
    ]


def colouring(step: Step, grid: Grid) -> list[Line]:
    value = step.values[0]
    one, other = ({"cells": [cell for cell, _ in step.candidates[side]]} for side in (ON, OFF))
    role, start, end = step.links[-1]
    return [
        line("tell-opposites", value=value),
        line("tell-sides", value=value, one=one, other=other),
        line("tell-side-clash", value=value, cells=[start[0], end[0]])
        if role == WEAK
        else line("tell-sees-both-sides", value=value),
    ]


def _places(step: Step, grid: Grid) -> list[Line]:
    places = grid.places[step.values[0]]
    return [
        line(
            "tell-only-places",
            values=step.values,
            in_unit=base,
            cells=grid.cells_at(base, places[base]),
        )
        for base in step.units[BASE]
    ]
