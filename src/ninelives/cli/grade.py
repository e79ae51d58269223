"""`ninelives grade`."""

from ninelives import api
from ninelives.cli.output import Format, FormatOption, draw_grid
from ninelives.cli.rows import VERDICT_OF, Row, SourceArgument, StepLimitOption, print_rows
from ninelives.engine.board.solver import STEP_LIMIT
from ninelives.messages import say

_BEYOND = {"ladder": "explain-beyond-ladder", "budget": "explain-beyond-budget"}


def grade(
    source: SourceArgument,
    output_format: FormatOption = Format.LINE,
    step_limit: StepLimitOption = STEP_LIMIT,
) -> None:
    """Rate puzzles on Sudoku Explainer's scale, and name their hardest technique and level."""
    print_rows(source, "Grading", output_format, lambda line: api.grade(line, step_limit), _show)


def _show(row: Row, output_format: Format) -> str:
    if output_format is Format.GRID:
        return f"{draw_grid(row['puzzle'])}{_verdict(row)}\n"
    return f"{row['puzzle']}  {_verdict(row)}"


def _verdict(row: Row) -> str:
    if row["solutions"] != 1:
        return say(VERDICT_OF[row["solutions"]])
    if row["beyond"]:
        return say(_BEYOND[row["beyond"]])
    words = [f"{row['rating']:.1f}"]
    if row["hardest"]:
        words.append(say(f"technique-{row['hardest']}"))
    if row["level"]:
        words.append(f"({say('level-name-' + row['level'])})")
    return "  ".join(words)
