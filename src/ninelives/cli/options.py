"""Arguments and options that several commands take."""

from typing import Annotated

import typer

from ninelives.cli.output import Format, PuzzleFormat, Status, complain
from ninelives.givens import variant_name
from ninelives.messages import NineLivesError


def _known_variant(variant: str | None) -> str | None:
    """Refuse a wrong name once, and not for each puzzle."""
    try:
        return None if variant is None else variant_name(variant)
    except NineLivesError as error:
        complain(str(error))
        raise typer.Exit(Status.NOT_UNDERSTOOD) from None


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
PuzzleFormatOption = Annotated[
    PuzzleFormat,
    typer.Option("--format", help="A line, a grid, a JSON object, a Solo id or an f-puzzles link."),
]
MadeVariantOption = Annotated[
    str | None,
    typer.Option(
        "--variant", callback=_known_variant, help="classic, x, windoku, jigsaw or killer."
    ),
]
ReadVariantOption = Annotated[
    str | None,
    typer.Option(
        "--variant",
        callback=_known_variant,
        help="The rule of puzzles that do not state it: x, windoku, or both as x+windoku.",
    ),
]
RatingOption = Annotated[
    str | None,
    typer.Option(metavar="LOW-HIGH", help="Order a rating in this band, such as 5-6.5."),
]
TechniqueOption = Annotated[
    str | None,
    typer.Option(metavar="ID", help="Order a puzzle that needs this technique, such as x-wing."),
]
SymmetryOption = Annotated[
    str | None,
    typer.Option(
        help="Order the clues' symmetry: half-turn, quarter-turn, mirror, flip, diagonal, "
        "anti-diagonal, none or random."
    ),
]
