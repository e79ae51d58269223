"""What all commands that read puzzles share: a row for each, and the worst exit status."""

from collections.abc import Callable
from typing import Annotated, Any, NoReturn

import typer

from ninelives.cli.output import Status, complain, with_progress
from ninelives.cli.reading import read_puzzles
from ninelives.messages import catalogue

SourceArgument = Annotated[
    str,
    typer.Argument(metavar="INPUT", help="A puzzle line, a file of them, or - for standard input."),
]
StepLimitOption = Annotated[
    int, typer.Option(min=1, help="Give up on a puzzle after this many search steps.")
]

_STATUS_OF = {0: Status.NOT_UNIQUE, 1: Status.DONE, 2: Status.NOT_UNIQUE, None: Status.TOO_HARD}
_VERDICT_OF = {0: "error-no-solution", 2: "error-several-solutions", None: "error-too-hard"}
_WORST_LAST = (Status.DONE, Status.NOT_UNIQUE, Status.TOO_HARD, Status.NOT_UNDERSTOOD)


def answer_each(source: str, doing: str, answer: Callable[[str], dict[str, Any]]) -> NoReturn:
    """`answer` prints a puzzle line's result, and returns its row."""
    statuses = {Status.DONE}
    for entry in with_progress(read_puzzles(source), doing, None):
        if entry.puzzle is None:
            complain(str(entry.problem))
            statuses.add(Status.NOT_UNDERSTOOD)
        else:
            row = answer(entry.puzzle)
            stopped = row.get("beyond") == "budget"
            statuses.add(Status.TOO_HARD if stopped else _STATUS_OF[row["solutions"]])
    raise typer.Exit(max(statuses, key=_WORST_LAST.index))


def verdict(row: dict[str, Any], language: str = "en") -> str:
    """Why a row has no one solution."""
    return catalogue(language).format_value(_VERDICT_OF[row["solutions"]])
