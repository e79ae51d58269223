"""How the commands show their results."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from enum import IntEnum, StrEnum
from math import isqrt
from typing import TypeVar

from ninelives.engine.board.board import Board, classic_board

Item = TypeVar("Item")


class Format(StrEnum):
    LINE = "line"
    GRID = "grid"
    JSON = "json"


class PuzzleFormat(StrEnum):
    LINE = "line"
    GRID = "grid"
    JSON = "json"
    SOLO = "solo"
    FPUZZLES = "fpuzzles"


class Status(IntEnum):
    DONE = 0
    NOT_UNIQUE = 1
    NOT_UNDERSTOOD = 2
    TOO_HARD = 3


def draw_grid(line: str, board: Board | None = None) -> str:
    """A puzzle line as rows, with rules between the boxes and a blank line after."""
    board = board or classic_board(isqrt(len(line)))
    size = board.size
    box_width, box_height = board.box_width or size, board.box_height or size
    rule = "-+-".join(["-" * (2 * box_width - 1)] * (size // box_width))
    rows = []
    for row in range(size):
        if row and row % box_height == 0:
            rows.append(rule)
        starts = range(row * size, (row + 1) * size, box_width)
        rows.append(" | ".join(" ".join(line[start : start + box_width]) for start in starts))
    return "\n".join(rows) + "\n"


def complain(message: str) -> None:
    print(message, file=sys.stderr)


def with_progress(
    items: Iterable[Item],
    description: str,
    total: int | None,
    share_of: Callable[[Item], float | None] = lambda _: None,
    prints_results: bool = True,
) -> Iterable[Item]:
    """Show a bar on the terminal, unless the results themselves are scrolling past on it.

    Without a total, `share_of` may tell how much of the whole is done at an item.
    """
    if total == 1 or (prints_results and sys.stdout.isatty()) or not sys.stderr.isatty():
        yield from items
        return
    from rich.console import Console
    from rich.progress import Progress

    # Rich would otherwise send the results to the terminal too.
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as progress:
        task = progress.add_task(description, total=total)
        for count, item in enumerate(items, 1):
            yield item
            share = share_of(item)
            progress.update(
                task,
                description=f"{description} {count:,}",
                completed=count if share is None else share,
                total=total if share is None else 1,
            )
