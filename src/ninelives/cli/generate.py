"""`ninelives generate`."""

import json
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from itertools import islice
from typing import Annotated

import typer

from ninelives import api
from ninelives.cli.options import FormatOption
from ninelives.cli.output import Format, Status, complain, draw_grid, with_progress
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
        str, typer.Option(help="deal, free for Colours, or paper for Sudoku.")
    ] = "deal",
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
    output_format: FormatOption = Format.LINE,
) -> None:
    """Print the puzzle that the game gives for a seed."""
    if daily is not None and (level, seed, count) != (None, None, 1):
        complain("--daily names one puzzle, so it takes no --level, --seed or --count.")
        raise typer.Exit(Status.NOT_UNDERSTOOD)
    level = "easy" if level is None else level
    try:
        if daily is not None:
            with worded_errors():
                level, seed, _ = daily_puzzle(find_preset(rules, size).id, daily)
        seeds = islice(seeds_from(choose_seed(seed)), count)
        with closing(map_in_order(partial(api.generate, rules, size, level), seeds)) as rows:
            for row in with_progress(rows, "Generating", count):
                if output_format is Format.JSON:
                    print(json.dumps(row), flush=True)
                else:
                    line = row["puzzle"]
                    print(draw_grid(line) if output_format is Format.GRID else line, flush=True)
    except NineLivesError as error:
        complain(str(error))
        raise typer.Exit(Status.NOT_UNDERSTOOD) from None


def seeds_from(first: str) -> Iterator[str]:
    """The seed, then seeds drawn from it, so that batches from seeds 1 and 2 do not overlap."""
    yield first
    stream = Stream(read_seed(first)[1])
    while True:
        yield str(stream.draw())
