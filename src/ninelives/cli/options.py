"""Arguments and options that several commands take."""

from typing import Annotated

import typer

from ninelives.cli.output import Format

SourceArgument = Annotated[
    str,
    typer.Argument(
        metavar="INPUT", help="A puzzle line, a file of puzzles, or - for standard input."
    ),
]
StepLimitOption = Annotated[
    int, typer.Option(min=1, help="Give up on a puzzle after this many search steps.")
]
FormatOption = Annotated[
    Format, typer.Option("--format", help="A line, a grid or a JSON object for each puzzle.")
]
