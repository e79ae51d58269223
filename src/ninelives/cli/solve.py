"""`ninelives solve`."""

from ninelives import api
from ninelives.cli.output import Format, FormatOption, draw_grid
from ninelives.cli.rows import VERDICT_OF, Row, SourceArgument, StepLimitOption, print_rows
from ninelives.engine.board.solver import STEP_LIMIT
from ninelives.messages import say


def solve(
    source: SourceArgument,
    output_format: FormatOption = Format.LINE,
    step_limit: StepLimitOption = STEP_LIMIT,
) -> None:
    """Solve puzzles, and say which have no solution or several."""
    print_rows(source, "Solving", output_format, lambda line: api.solve(line, step_limit), _show)


def _show(row: Row, output_format: Format) -> str:
    solution: str | None = row["solution"]
    if output_format is Format.LINE:
        return solution or say(VERDICT_OF[row["solutions"]])
    return draw_grid(solution) if solution else say(VERDICT_OF[row["solutions"]]) + "\n"
