"""Wings in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.techniques.step import BASE, PATTERN, PIVOT
from ninelives.engine.telling.lines import line

if TYPE_CHECKING:
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.telling.lines import Line


def pivot_wing(step: Step, grid: Grid) -> list[Line]:
    pivot, pincers, value = step.cells[PIVOT][0], step.cells[PATTERN], step.values[2]
    own = members(grid.candidates[pivot])
    return (
        [line("tell-only-candidates", cells=[pivot], values=own)]
        + _forced([pivot, pivot], step.values[0], step.values[1], pincers, value)
        + [line("tell-at-least-one", value=value, cells=pincers + ([pivot] * (value in own)))]
    )


def w_wing(step: Step, grid: Grid) -> list[Line]:
    (linked, value), ends, wings = step.values, step.cells[PIVOT], step.cells[PATTERN]
    return (
        [
            line("tell-only-candidates", cells=wings, values=sorted(step.values)),
            line("tell-only-places", values=[linked], in_unit=step.units[BASE][0], cells=ends),
        ]
        + _forced(ends, linked, linked, wings, value)
        + [line("tell-at-least-one", value=value, cells=wings)]
    )


def _forced(starts: list[int], first: int, second: int, wings: list[int], value: int) -> list[Line]:
    return [
        line(
            "tell-wing",
            cell=starts[index],
            value=tried,
            wing={"cell": wings[index]},
            forced={"value": value},
        )
        for index, tried in enumerate((first, second))
    ]
