"""`ninelives generate`."""

import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping
from contextlib import closing
from functools import partial
from itertools import islice
from threading import Timer
from typing import Annotated, Any, Literal

import typer

from ninelives import api
from ninelives.cli.options import MadeVariantOption, RatingOption, SymmetryOption, TechniqueOption
from ninelives.cli.output import Status, complain, with_progress
from ninelives.cli.puzzle_text import puzzle_text
from ninelives.cli.workers import map_in_order
from ninelives.engine.core.seeds import read_seed
from ninelives.engine.core.streams import Stream
from ninelives.engine.game.daily import daily_puzzle
from ninelives.engine.game.presets import find_preset
from ninelives.messages import NineLivesError, worded_errors
from ninelives.seed_text import choose_seed

COUNT_LIMIT = 1_000_000_000
Row = Mapping[str, Any]
# A longer silence looks like a hang.
SILENT_SECONDS = 5.0


def generate(
    rules: Annotated[
        str | None,
        typer.Option(
            help="deal (the default), free for Colours, or paper for Sudoku, killers and orders."
        ),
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
    output_format: Annotated[
        Literal["line", "grid", "json", "csv", "solo", "fpuzzles"],
        typer.Option(
            "--format",
            help="A line, a grid, a JSON object, a graded table, a Solo id or an f-puzzles link.",
        ),
    ] = "line",
    variant: MadeVariantOption = None,
    rating: RatingOption = None,
    technique: TechniqueOption = None,
    symmetry: SymmetryOption = None,
    graded: Annotated[
        bool, typer.Option("--graded", help="Add rating and techniques to --format json.")
    ] = False,
    step_limit: Annotated[
        int, typer.Option(min=1, help="Give up on an order after this many steps for a puzzle.")
    ] = api.ORDER_STEP_LIMIT,
) -> None:
    """Print the puzzle that the game gives for a seed, or one made to order."""
    order = order_of(rating, technique, symmetry)
    if daily is not None and ((level, seed, count) != (None, None, 1) or order):
        complain(f"--daily names one puzzle, so it takes no {daily_excludes(order)}.")
        raise typer.Exit(Status.NOT_UNDERSTOOD)
    if graded and output_format not in ("json", "csv"):
        complain("--graded needs --format json or --format csv.")
        raise typer.Exit(Status.NOT_UNDERSTOOD)
    rules = rules_for(variant, bool(order)) if rules is None else rules
    try:
        if daily is not None:
            with worded_errors():
                level, seed, _ = daily_puzzle(find_preset(rules, size, variant).id, daily)
        make = maker(rules, size, variant, level, order, step_limit)
        heading, write = "", partial(puzzle_text, form=output_format)
        if graded or output_format == "csv":
            from ninelives.cli import data_set

            make = partial(data_set.graded, make)
            if output_format == "csv":
                heading, write = ",".join(data_set.COLUMNS) + "\n", partial(data_set.csv_line)
        seeds = islice(seeds_from(choose_seed(seed)), count)
        with closing(made_rows(make, seeds)) as rows:
            for row in with_progress(with_notice(rows) if order else rows, "Generating", count):
                print(heading + write(row), flush=True)
                heading = ""
    except NineLivesError as error:
        complain(str(error))
        raise typer.Exit(status_of(error)) from None


def order_of(rating: str | None, technique: str | None, symmetry: str | None) -> dict[str, str]:
    """Those of the options that were given."""
    options = {"rating": rating, "technique": technique, "symmetry": symmetry}
    return {name: it for name, it in options.items() if it is not None}


def daily_excludes(order: Mapping[str, str]) -> str:
    return " or ".join(f"--{name}" for name in order) or "--level, --seed or --count"


def status_of(error: NineLivesError) -> Status:
    return Status.TOO_HARD if error.message_id == "error-order-unmet" else Status.NOT_UNDERSTOOD


def maker(
    rules: str,
    size: int,
    variant: str | None,
    level: str | None,
    order: Mapping[str, str],
    step_limit: int = api.ORDER_STEP_LIMIT,
) -> Callable[[str], Row]:
    """What makes the puzzle of a seed."""
    named: dict[str, Any] = {**order} if level is None else {**order, "level": level}
    return partial(
        _generate,
        {**named, "rules": rules, "size": size, "variant": variant, "step_limit": step_limit},
    )


def _generate(arguments: dict[str, Any], seed: str) -> Row:
    row: Row = api.generate(seed=seed, **arguments)
    return row


def made_rows(make: Callable[[Any], Row], recipes: Iterable[Any]) -> Generator[Row, None, None]:
    """On all cores, and in order."""
    with closing(map_in_order(partial(_row_or_refusal, make), recipes)) as rows:
        for row in rows:
            if isinstance(row, NineLivesError):
                raise row
            yield row


def with_notice(rows: Iterator[Row]) -> Iterator[Row]:
    """Tell a terminal, once, that an order is slow and how it will end."""
    notice = (
        "Still searching. Such puzzles are rare, or there are none. "
        "The search ends at --step-limit, or with Ctrl-C."
    )
    is_due = sys.stderr.isatty()
    while is_due:
        timer = Timer(SILENT_SECONDS, complain, [notice])
        try:
            timer.start()
            row = next(rows, None)
            is_due = not timer.finished.is_set()
        finally:
            timer.cancel()
        if row is None:
            return
        yield row
    yield from rows


def _row_or_refusal(make: Callable[[Any], Row], recipe: object) -> Row | NineLivesError:
    """Raised in a worker, an error would overtake the rows before it."""
    try:
        return make(recipe)
    except NineLivesError as error:
        return error


def rules_for(variant: str | None, is_ordered: bool = False) -> str:
    """The rules where none are named."""
    return "paper" if is_ordered or variant == "killer" else "deal"


def seeds_from(first: str) -> Iterator[str]:
    """The seed, then seeds drawn from it, so that batches from seeds 1 and 2 do not overlap."""
    yield first
    stream = Stream(read_seed(first)[1])
    while True:
        yield str(stream.draw())
