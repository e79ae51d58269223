"""What the commands that answer for each puzzle of an input have in common."""

import json
from collections.abc import Callable
from typing import Annotated, Any, NoReturn

import typer

from ninelives.cli.output import Format, Status, complain, with_progress
from ninelives.cli.reading import read_puzzles

Row = dict[str, Any]
SourceArgument = Annotated[
    str,
    typer.Argument(metavar="INPUT", help="A puzzle line, a file of them, or - for standard input."),
]
StepLimitOption = Annotated[
    int, typer.Option(min=1, help="Give up on a puzzle after this many search steps.")
]

VERDICT_OF = {0: "error-no-solution", 2: "error-several-solutions", None: "error-too-hard"}
_STATUS_OF = {0: Status.NOT_UNIQUE, 1: Status.DONE, 2: Status.NOT_UNIQUE, None: Status.TOO_HARD}
_WORST_LAST = (Status.DONE, Status.NOT_UNIQUE, Status.TOO_HARD, Status.NOT_UNDERSTOOD)


def print_rows(
    source: str,
    activity: str,
    output_format: Format,
    answer: Callable[[str], Row],
    show: Callable[[Row, Format], str],
) -> NoReturn:
    """Print each puzzle's row, as JSON or by `show`, and exit by the worst of their `solutions`."""
    statuses = {Status.DONE}
    for entry in with_progress(read_puzzles(source), activity, None):
        if entry.puzzle is None:
            complain(str(entry.problem))
            statuses.add(Status.NOT_UNDERSTOOD)
        else:
            row = answer(entry.puzzle)
            text = json.dumps(row) if output_format is Format.JSON else show(row, output_format)
            print(text, flush=True)
            statuses.add(_STATUS_OF[row["solutions"]])
    raise typer.Exit(max(statuses, key=_WORST_LAST.index))
