"""Naked and hidden subsets in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.step import BASE, PATTERN
from ninelives.engine.telling.lines import line

if TYPE_CHECKING:
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.telling.lines import Line


def naked(step: Step, grid: Grid) -> list[Line]:
    return [
        line("tell-only-candidates", cells=step.cells[PATTERN], values=step.values),
        line("tell-naked-subset", in_unit=step.units[BASE][0]),
    ]


def hidden(step: Step, grid: Grid) -> list[Line]:
    unit = step.units[BASE][0]
    return [
        line("tell-only-places", values=step.values, in_unit=unit, cells=step.cells[PATTERN]),
        line("tell-hidden-subset"),
    ]
