"""`ninelives convert`."""

import typer

from ninelives.cli.options import PuzzleFormatOption, ReadVariantOption, SourceArgument
from ninelives.cli.output import PuzzleFormat, Status, complain
from ninelives.cli.puzzle_text import puzzle_text
from ninelives.cli.reading import read_puzzles
from ninelives.messages import NineLivesError


def convert(
    source: SourceArgument,
    output_format: PuzzleFormatOption = PuzzleFormat.LINE,
    variant: ReadVariantOption = None,
) -> None:
    """Write puzzles in another format, such as Solo ids or f-puzzles links."""
    status = Status.DONE
    for entry in read_puzzles(source, variant):
        problem = entry.problem
        if entry.puzzle:
            try:
                print(puzzle_text(entry.row(), output_format), flush=True)
            except NineLivesError as error:
                problem = entry.located(str(error))
        if problem:
            complain(problem)
            status = Status.NOT_UNDERSTOOD
    raise typer.Exit(status)
