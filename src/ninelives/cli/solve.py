"""`ninelives solve`."""

import json
from typing import Annotated, Any

import typer

from ninelives import api
from ninelives.cli.output import Format, FormatOption, Status, complain, draw_grid, with_progress
from ninelives.cli.reading import read_puzzles
from ninelives.engine.board.solver import STEP_LIMIT
from ninelives.messages import say

_STATUS_OF = {0: Status.NOT_UNIQUE, 1: Status.DONE, 2: Status.NOT_UNIQUE, None: Status.TOO_HARD}
_VERDICT_OF = {0: "error-no-solution", 2: "error-several-solutions", None: "error-too-hard"}
_WORST_LAST = (Status.DONE, Status.NOT_UNIQUE, Status.TOO_HARD, Status.NOT_UNDERSTOOD)


def solve(
    source: Annotated[
        str,
        typer.Argument(
            metavar="INPUT", help="A puzzle line, a file of them, or - for standard input."
        ),
    ],
    output_format: FormatOption = Format.LINE,
    step_limit: Annotated[
        int, typer.Option(min=1, help="Give up on a puzzle after this many search steps.")
    ] = STEP_LIMIT,
) -> None:
    """Solve puzzles, and say which have no solution or several."""
    statuses = {Status.DONE}
    for entry in with_progress(read_puzzles(source), "Solving", None):
        if entry.puzzle is None:
            complain(str(entry.problem))
            statuses.add(Status.NOT_UNDERSTOOD)
        else:
            row = api.solve(entry.puzzle, step_limit)
            print(_show(row, output_format), flush=True)
            statuses.add(_STATUS_OF[row["solutions"]])
    raise typer.Exit(max(statuses, key=_WORST_LAST.index))


def _show(row: dict[str, Any], output_format: Format) -> str:
    if output_format is Format.JSON:
        return json.dumps(row)
    solution: str | None = row["solution"]
    if output_format is Format.LINE:
        return solution or say(_VERDICT_OF[row["solutions"]])
    return draw_grid(solution) if solution else say(_VERDICT_OF[row["solutions"]]) + "\n"
