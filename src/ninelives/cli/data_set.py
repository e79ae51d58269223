"""Generated puzzles as a graded data set."""

import csv
import io
from collections.abc import Callable, Mapping
from typing import Any

from ninelives import api
from ninelives.cli.output import PuzzleFormat
from ninelives.cli.puzzle_text import puzzle_text
from ninelives.engine.core.seeds import read_seed
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import climb
from ninelives.givens import read_given

COLUMNS = (
    *("puzzle", "solution", "seed", "rating", "hardest", "techniques"),
    *("clues", "level", "rules", "size", "variant", "estimate"),
)


def graded(make: Callable[[str], Mapping[str, Any]], seed: str) -> dict[str, Any]:
    """A seed's row with its rating, and the techniques that `explain` uses, easiest first."""
    row = make(seed)
    board, cells = read_given(row)
    rated = row if "rating" in row else api.grade(row)
    steps = finish(climb(Grid(board, cells, unique=True, clues=cells)))
    return {
        **row,
        "rating": rated["rating"],
        "hardest": rated["hardest"],
        **({"estimate": True} if "estimate" in rated else {}),
        "techniques": [*{it.technique: 0 for it in sorted(steps, key=lambda it: it.rating)}],
        "clues": len(cells) - cells.count(0),
    }


def csv_line(row: Mapping[str, Any]) -> str:
    """A seed is written as its number in hexadecimal, which gives the same puzzle.

    A spreadsheet would round that number in decimal, and could take a seed's text for a formula.
    """
    cells = {
        **row,
        "puzzle": puzzle_text(row, PuzzleFormat.LINE),
        "seed": hex(read_seed(row["seed"])[1]),
        "techniques": " ".join(row["techniques"]),
        "estimate": int("estimate" in row),
    }
    line = io.StringIO()
    csv.writer(line, quoting=csv.QUOTE_NONNUMERIC, lineterminator="").writerow(
        cells[column] for column in COLUMNS
    )
    return line.getvalue()
