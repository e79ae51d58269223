"""`ninelives generate`."""

from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from typing import Annotated

import typer

from ninelives import api
from ninelives.cli.options import MadeVariantOption, PuzzleFormatOption
from ninelives.cli.output import PuzzleFormat, Status, complain, with_progress
from ninelives.cli.puzzle_text import puzzle_text
from ninelives.cli.workers import map_in_order
from ninelives.engine.core.seeds import read_seed
from ninelives.engine.core.streams import Stream
from ninelives.engine.game.daily import daily_puzzle
from ninelives.engine.game.presets import find_preset
from ninelives.messages import NineLivesError, worded_errors
from ninelives.seed_text import choose_seed

COUNT_LIMIT = 1_000_000_000


def generate(
    rules: Annotated[
        str | None,
        typer.Option(help="deal (the default), free for Colours, or paper for Sudoku and killers."),
    ] = None,
    size: Annotated[int, typer.Option(help="4, 6, 9, 12 or 16. Kids is 4 or 6, and Hex 16.")] = 9,
    level: Annotated[
        str | None, typer.Option(help="easy (the default), medium, hard, expert or extreme.")
    ] = None,
    seed: Annotated[
        str | None, typer.Option(help="A number or any text. Random if left out.")
    ] = None,
    count: Annotated[int, typer.Option(min=1, max=COUNT_LIMIT, help="How many puzzles.")] = 1,
    daily: Annotated[
        str | None,
        typer.Option(metavar="YYYY-MM-DD", help="That day's puzzle. It sets level and seed."),
    ] = None,
    output_format: PuzzleFormatOption = PuzzleFormat.LINE,
    variant: MadeVariantOption = None,
) -> None:
    """Print the puzzle that the game gives for a seed."""
    if daily is not None and (level, seed, count) != (None, None, 1):
        complain("--daily names one puzzle, so it takes no --level, --seed or --count.")
        raise typer.Exit(Status.NOT_UNDERSTOOD)
    rules = rules_for(variant) if rules is None else rules
    level = "easy" if level is None else level
    try:
        if daily is not None:
            with worded_errors():
                level, seed, _ = daily_puzzle(find_preset(rules, size, variant).id, daily)
        seeds = islice(seeds_from(choose_seed(seed)), count)
        make = partial(api.generate, rules, size, level, variant=variant)
        with closing(map_in_order(make, seeds)) as rows:
            for row in with_progress(rows, "Generating", count):
                print(puzzle_text(row, output_format), flush=True)
    except NineLivesError as error:
        complain(str(error))
        raise typer.Exit(Status.NOT_UNDERSTOOD) from None


def rules_for(variant: str | None) -> str:
    """The rules where none are named."""
    return "paper" if variant == "killer" else "deal"


def seeds_from(first: str) -> Iterator[str]:
    """The seed, then seeds drawn from it, so that batches from seeds 1 and 2 do not overlap."""
    yield first
    stream = Stream(read_seed(first)[1])
    while True:
        yield str(stream.draw())
