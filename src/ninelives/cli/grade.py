"""`ninelives grade`."""

from functools import partial
from typing import Annotated, Literal

import typer

from ninelives import api
from ninelives.cli.options import FormatOption, ReadVariantOption, SourceArgument, StepLimitOption
from ninelives.cli.output import Format
from ninelives.cli.puzzle_text import puzzle_text
from ninelives.cli.rows import answer_each, verdict
from ninelives.engine.solving.solver import STEP_LIMIT
from ninelives.messages import say
from ninelives.protocol import Graded

_BEYOND = {"ladder": "explain-beyond-ladder", "budget": "explain-beyond-budget"}


def grade(
    source: SourceArgument,
    output_format: FormatOption = Format.LINE,
    step_limit: StepLimitOption = STEP_LIMIT,
    rules: Annotated[
        Literal["deal", "free", "paper"],
        typer.Option(help="Whose levels to name. Only paper, for Sudoku, has Expert."),
    ] = "free",
    variant: ReadVariantOption = None,
) -> None:
    """Rate puzzles on Sudoku Explainer's scale, and name their hardest technique and level."""
    answer_each(
        source,
        "Grading",
        partial(api.grade, step_limit=step_limit, rules=rules),
        None if output_format is Format.JSON else lambda row: print(_show(row, output_format)),
        variant,
    )


def _show(row: Graded, output_format: Format) -> str:
    if output_format is Format.GRID:
        return f"{puzzle_text(row, output_format)}{_in_words(row)}\n"
    return f"{puzzle_text(row, output_format)}  {_in_words(row)}"


def _in_words(row: Graded) -> str:
    if row["solutions"] != 1:
        return verdict(row)
    if row["beyond"]:
        return say(_BEYOND[row["beyond"]])
    words = [f"{row['rating']:.1f}"]
    if row["hardest"]:
        words.append(say(f"technique-{row['hardest']}"))
    if row["level"]:
        words.append(f"({say('level-name-' + row['level'])})")
    if row.get("estimate"):
        words.append(say("import-estimate"))
    return "  ".join(words)
