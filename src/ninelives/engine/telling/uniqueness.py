"""Unique rectangles and BUG+1 in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.step import BASE, FIN, PATTERN, PIVOT
from ninelives.engine.telling.lines import line

if TYPE_CHECKING:
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.telling.lines import Line


def rectangle(step: Step, grid: Grid) -> list[Line]:
    corners, kind = step.cells[PATTERN], step.technique[-1]
    roof, extras = corners[2:], sorted({value for _, value in step.candidates[FIN]})
    lines = [line("tell-rectangle", cells=sorted(corners), values=step.values)]
    if kind == "1":
        return lines + [line("tell-one-way-out", cell=step.cells[PIVOT][0])]
    lines.append(line("tell-way-out", cells=roof, values=extras))
    if kind == "2":
        lines.append(line("tell-at-least-one", value=extras[0], cells=roof))
    elif kind == "3":
        subset = step.cells[PIVOT]
        values = sorted(set(extras + [value for _, value in grid.candidates_in(subset, -1)]))
        lines += [
            line("tell-way-out-subset", cells=subset, values=values, in_unit=unit)
            for unit in step.units[BASE]
        ]
    else:
        value = step.links[0][1][1]
        lines += [
            line("tell-only-places", values=[value], in_unit=step.units[BASE][0], cells=roof),
            line("tell-way-out-locked", value=value, other={"value": sum(step.values) - value}),
        ]
    return lines


def bug(step: Step, grid: Grid) -> list[Line]:
    cell, value = step.candidates[FIN][0]
    return [line("tell-bug", cell=cell, value=value), line("tell-bug-end", cell=cell, value=value)]
