"""Chains of every kind in words, link by link."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import count
from ninelives.engine.techniques.step import ASSUMED, BASE, PIVOT, STRONG, WEAK
from ninelives.engine.telling.lines import line

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Candidate, Step
    from ninelives.engine.telling.lines import Line

    Link: TypeAlias = tuple[str, Candidate, Candidate]


def chain(step: Step, grid: Grid) -> list[Line]:
    start, (role, _, end) = step.links[0][1], step.links[-1]
    lines = [_about("tell-suppose-not", start)]
    lines += _followed(step.links, grid)
    if role == WEAK:
        lines.append(line("tell-loop"))
    else:
        lines.append(
            line(
                "tell-either-end",
                cell=start[0],
                value=start[1],
                other_cell={"cell": end[0]},
                other_value={"value": end[1]},
            )
        )
    return lines


def contradiction(step: Step, grid: Grid) -> list[Line]:
    lines = [_about("tell-suppose", step.candidates[ASSUMED][0])]
    lines += _followed(step.links, grid)
    if PIVOT in step.cells:
        lines.append(line("tell-empty-cell", cell=step.cells[PIVOT][0]))
    else:
        lines.append(line("tell-empty-unit", value=step.values[0], in_unit=step.units[BASE][0]))
    return lines


def cases(step: Step, grid: Grid) -> list[Line]:
    options = step.candidates[ASSUMED]
    if PIVOT in step.cells:
        lines = [line("tell-only-candidates", cells=step.cells[PIVOT], values=step.values)]
    else:
        cells, unit = [cell for cell, _ in options], step.units[BASE][0]
        lines = [line("tell-only-places", values=step.values, in_unit=unit, cells=cells)]
    goal = (STRONG, step.place[0]) if step.place else (WEAK, step.remove[0])
    first = 0
    for index, (role, _, end) in enumerate(step.links):
        if (role, end) == goal:
            lines.append(_about("tell-suppose", step.links[first][1]))
            lines += _followed(step.links[first : index + 1], grid)
            first = index + 1
    lines.append(line("tell-cases-agree"))
    return lines


def _about(message_id: str, candidate: Candidate) -> Line:
    return line(message_id, cell=candidate[0], value=candidate[1])


def _followed(links: Sequence[Link], grid: Grid) -> list[Line]:
    """Links that meet in one true candidate are told together: what forces it, what it bars."""
    runs: list[tuple[str, Candidate, list[Candidate]]] = []
    for role, start, end in links:
        true, false = (end, start) if role == STRONG else (start, end)
        if not runs or runs[-1][:2] != (role, true):
            runs.append((role, true, []))
        runs[-1][2].append(false)
    lines = []
    for role, true, others in runs:
        lines += [_forced(true, others, grid)] if role == STRONG else _barred(true, others)
    return lines


def _forced(true: Candidate, gone: list[Candidate], grid: Grid) -> Line:
    cell, value = true
    if gone[0][0] == cell:
        return _about("tell-link-last-value", true)
    units_of = grid.board.units_of
    unit = next(
        unit
        for unit in units_of[cell]
        if count(grid.places[value][unit]) == len(gone) + 1
        and all(unit in units_of[other] for other, _ in gone)
    )
    return line("tell-link-last-place", cell=cell, value=value, in_unit=unit)


def _barred(true: Candidate, barred: list[Candidate]) -> list[Line]:
    cell, value = true
    values = [other for at, other in barred if at == cell]
    cells = [at for at, _ in barred if at != cell]
    lines = []
    if values:
        lines.append(line("tell-link-same-cell", cell=cell, values=values))
    if cells:
        lines.append(line("tell-link-peers", value=value, cells=cells))
    return lines
