"""`ninelives solve`."""

import json
from typing import Any

from ninelives import api
from ninelives.cli.output import Format, FormatOption, draw_grid
from ninelives.cli.rows import SourceArgument, StepLimitOption, answer_each, verdict
from ninelives.engine.board.solver import STEP_LIMIT


def solve(
    source: SourceArgument,
    output_format: FormatOption = Format.LINE,
    step_limit: StepLimitOption = STEP_LIMIT,
) -> None:
    """Solve puzzles, and say which have no solution or several."""

    def answer(puzzle: str) -> dict[str, Any]:
        row = api.solve(puzzle, step_limit)
        print(_show(row, output_format), flush=True)
        return row

    answer_each(source, "Solving", answer)


def _show(row: dict[str, Any], output_format: Format) -> str:
    if output_format is Format.JSON:
        return json.dumps(row)
    solution: str | None = row["solution"]
    if output_format is Format.LINE:
        return solution or verdict(row)
    return draw_grid(solution) if solution else verdict(row) + "\n"
