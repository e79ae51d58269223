"""Pointing and claiming in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.step import BASE, COVER, PATTERN
from ninelives.engine.telling.lines import line

if TYPE_CHECKING:
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.telling.lines import Line


def locked(step: Step, grid: Grid) -> list[Line]:
    base, cover = step.units[BASE][0], step.units[COVER][0]
    return [
        line("tell-only-places", values=step.values, in_unit=base, cells=step.cells[PATTERN]),
        line("tell-locked", value=step.values[0], in_unit=cover),
    ]
