"""Steps in words: where to look, the reasoning, and what follows from it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.step import BASE, PATTERN
from ninelives.engine.telling.lines import line, ruled_out
from ninelives.engine.telling.tellers import teller_of

if TYPE_CHECKING:
    from typing import Any

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.telling.lines import Line

_MOST_CELLS_TO_LOOK_AT = 4


def tell(step: Step, grid: Grid) -> dict[str, Any]:
    """A step's evidence, with `look` and `lines`. The grid is the one before the step."""
    lines = teller_of(step.technique)(step, grid)
    # A teller says what is ruled out itself if its reasoning goes on from there.
    if not any(said["id"] == "tell-remove" for said in lines):
        lines += ruled_out(step.remove)
    lines += [line("tell-place", value=value, cell=cell) for cell, value in step.place]
    told = step.describe()
    told["look"] = _look(step)
    told["lines"] = lines
    return told


def _look(step: Step) -> Line:
    """Where the pattern is, without giving away what follows from it."""
    bases = step.units.get(BASE, [])
    if len(bases) == 1:
        return line("look-unit", in_unit=bases[0])
    start = step.cells.get("pivot") or [cell for cell, _ in step.candidates.get("assumed", [])]
    if not start and not step.place and len(step.values) == 1:
        return line("look-value", value=step.values[0])
    cells = (
        start
        or step.cells.get(PATTERN)
        or [first[0] for _, first, _ in step.links[:1]]
        or [cell for cell, _ in step.place or step.remove]
    )
    return line("look-cells", cells=sorted(set(cells))[:_MOST_CELLS_TO_LOOK_AT])
