"""The work of `ninelives solve`. It imports no Typer, so that a plain call can go without."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, NoReturn

from ninelives import api
from ninelives.cli.output import Format, draw_grid
from ninelives.cli.rows import answer_each, verdict
from ninelives.engine.solving.solver import STEP_LIMIT
from ninelives.givens import read_given

if TYPE_CHECKING:
    from ninelives.protocol import Solved


def solve_if_plain(args: list[str]) -> None:
    """Run and exit for an input with at most a format. Any other call is left to Typer.

    Importing Typer takes longer than solving a hundred hard puzzles.
    """
    output_format, rest = Format.LINE, args
    for each in Format:
        if args[:2] == ["--format", each]:
            output_format, rest = each, args[2:]
        elif args[-2:] == ["--format", each]:
            output_format, rest = each, args[:-2]
    if len(rest) == 1 and (rest[0] == "-" or not rest[0].startswith("-")):
        solve_each(rest[0], output_format, STEP_LIMIT)


def solve_each(
    source: str, output_format: Format, step_limit: int, variant: str | None = None
) -> NoReturn:
    answer_each(
        source,
        "Solving",
        partial(api.solve, step_limit=step_limit),
        None if output_format is Format.JSON else lambda row: print(_show(row, output_format)),
        variant,
    )


def _show(row: Solved, output_format: Format) -> str:
    solution = row["solution"]
    if output_format is Format.LINE:
        return solution or verdict(row)
    return draw_grid(solution, read_given(row)[0]) if solution else verdict(row) + "\n"
