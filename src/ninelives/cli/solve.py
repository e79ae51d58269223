"""`ninelives solve`."""

import json
from functools import partial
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
    answer_each(
        source,
        "Solving",
        partial(api.solve, step_limit=step_limit),
        lambda row: print(_show(row, output_format)),
        in_words=output_format is not Format.JSON,
    )


def _show(row: dict[str, Any], output_format: Format) -> str:
    if output_format is Format.JSON:
        return json.dumps(row)
    solution: str | None = row["solution"]
    if output_format is Format.LINE:
        return solution or verdict(row)
    return draw_grid(solution) if solution else verdict(row) + "\n"
