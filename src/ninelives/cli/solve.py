"""`ninelives solve`."""

from ninelives.cli.options import FormatOption, ReadVariantOption, SourceArgument, StepLimitOption
from ninelives.cli.output import Format
from ninelives.cli.solving import solve_each
from ninelives.engine.solving.solver import STEP_LIMIT


def solve(
    source: SourceArgument,
    output_format: FormatOption = Format.LINE,
    step_limit: StepLimitOption = STEP_LIMIT,
    variant: ReadVariantOption = None,
) -> None:
    """Solve puzzles, and say which have no solution or several."""
    solve_each(source, output_format, step_limit, variant)
