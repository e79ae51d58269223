"""`ninelives convert`."""

import typer

from ninelives.cli.options import PuzzleFormatOption, ReadVariantOption, SourceArgument
from ninelives.cli.output import PuzzleFormat, Status, complain
from ninelives.cli.puzzle_text import HEADING, puzzle_text
from ninelives.cli.reading import read_puzzles
from ninelives.messages import NineLivesError


def convert(
    source: SourceArgument,
    output_format: PuzzleFormatOption = PuzzleFormat.LINE,
    variant: ReadVariantOption = None,
) -> None:
    """Write puzzles in another format, such as Solo ids or f-puzzles links."""
    status, under_heading = Status.DONE, False
    for entry in read_puzzles(source, variant):
        problem = entry.problem
        if entry.puzzle:
            try:
                text = puzzle_text(entry.row(), output_format)
                # A heading holds for the grids below it, so a classic one must end it.
                if under_heading and not entry.facts:
                    print(f"{HEADING}classic")
                under_heading = text.startswith(HEADING) or (under_heading and bool(entry.facts))
                print(text, flush=True)
            except NineLivesError as error:
                problem = entry.located(str(error))
        if problem:
            complain(problem)
            status = Status.NOT_UNDERSTOOD
    raise typer.Exit(status)
