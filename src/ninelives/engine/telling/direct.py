"""The direct forms in words: the plain technique, and then the single that it leaves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.step import BASE, OFF
from ninelives.engine.telling import locked, subsets
from ninelives.engine.telling.lines import line

if TYPE_CHECKING:
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.telling.lines import Line


def direct(step: Step, grid: Grid) -> list[Line]:
    plain = subsets.hidden if len(step.values) > 1 else locked.locked
    value = step.place[0][1]
    return plain(step, grid) + [
        line("tell-remove", values=[value], cells=[cell for cell, _ in step.candidates[OFF]]),
        line("tell-one-place", in_unit=step.units[BASE][-1], value=value),
    ]
