"""Steps in words: where to look, the reasoning, and what follows from it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.step import ASSUMED, BASE, INSIDE, OUTSIDE, PATTERN, PIVOT, line

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import CellValue, Line, Told
    from ninelives.engine.techniques.step import Step

_MOST_CELLS_TO_LOOK_AT = 4


def tell(step: Step, grid: Grid) -> Told:
    """A step's evidence, with `look` and `lines`. The grid is the one before the step."""
    lines = step.teller(step, grid)
    # A teller says what is ruled out itself if its reasoning goes on from there.
    if not any(said["id"] == "tell-remove" for said in lines):
        lines += ruled_out(step.remove)
    lines += [line("tell-place", value=value, cell=cell) for cell, value in step.place]
    told = step.describe(where_to_look(step, grid), lines)
    if cases := step.cases():
        told["cases"] = [tell(case, grid) for case in cases]
    return told


def where_to_look(step: Step, grid: Grid) -> Line:
    """Where the pattern is, without giving away what follows from it."""
    bases = step.units.get(BASE, [])
    if _is_refutation(step):
        # The chain ends at its pivot or base, which a bare "look here" would make its start.
        if bases:
            return line("look-dead-unit", value=step.values[0], in_unit=bases[0])
        if step.cells[PIVOT][0] != step.remove[0][0]:
            return line("look-dead-cell", cell=step.cells[PIVOT][0])
    if len(bases) == 1:
        return line("look-unit", in_unit=bases[0])
    if INSIDE in step.cells or OUTSIDE in step.cells:
        return line("look-units", units=bases)
    if step.cages and not step.links:
        cage = grid.board.cages[step.cages[0]]
        return line("look-cage", total=cage["sum"], cell=cage["cells"][0])
    start = step.cells.get(PIVOT) or [cell for cell, _ in step.candidates.get(ASSUMED, [])]
    if not start and not step.place and len(step.values) == 1:
        return line("look-value", value=step.values[0])
    cells = (
        start
        or step.cells.get(PATTERN)
        or [first[0] for _, first, _ in step.links[:1]]
        or [cell for cell, _ in step.place or step.remove]
    )
    return line("look-cells", cells=sorted(set(cells))[:_MOST_CELLS_TO_LOOK_AT])


def _is_refutation(step: Step) -> bool:
    """Whether a supposed candidate goes because it empties one cell, or one unit of one value."""
    if not step.remove or list(step.remove) != step.candidates.get(ASSUMED):
        return False
    return len(step.cells.get(PIVOT, [])) + len(step.units.get(BASE, [])) == 1


def ruled_out(candidates: Sequence[CellValue]) -> list[Line]:
    """Say that just these candidates go, grouped by value or by cell, whichever is shorter."""
    groups = _grouped(candidates)
    by_value = _grouped([(value, cell) for cell, value in candidates])
    if len(by_value) <= len(groups):
        groups = [(cells, values) for values, cells in by_value]
    return [
        line("tell-remove-also" if index else "tell-remove", values=values, cells=cells)
        for index, (cells, values) in enumerate(groups)
    ]


def _grouped(pairs: Sequence[tuple[int, int]]) -> list[tuple[list[int], list[int]]]:
    """As (firsts, seconds), the firsts that are paired with the very same seconds."""
    firsts_of: dict[tuple[int, ...], list[int]] = {}
    for first in sorted({pair[0] for pair in pairs}):
        seconds = tuple(sorted({pair[1] for pair in pairs if pair[0] == first}))
        firsts_of.setdefault(seconds, []).append(first)
    return sorted([(firsts, list(seconds)) for seconds, firsts in firsts_of.items()])
