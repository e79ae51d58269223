"""Where a booklet's puzzles come from: the generator, or the reader."""

from contextlib import closing
from functools import partial
from itertools import islice

from ninelives import api
from ninelives.booklet.contents import (
    PUZZLE_LIMIT,
    BookletError,
    Item,
    Style,
    Symbols,
    choose_symbols,
)
from ninelives.cli.generate import seeds_from
from ninelives.cli.output import Status, complain, with_progress
from ninelives.cli.reading import read_puzzles
from ninelives.cli.rows import STATUS_OF, fault_in_words, fault_of, verdict, worst
from ninelives.cli.workers import map_in_order
from ninelives.engine.game.presets import find_preset
from ninelives.engine.solving.protocol import Diagnosis
from ninelives.givens import Given, read_given
from ninelives.messages import worded_errors
from ninelives.protocol import Graded, Solved
from ninelives.seed_text import choose_seed

ONE_PUZZLE = "a picture holds one puzzle. For several, write a .pdf."


def generated_items(
    rules: str,
    size: int,
    variant: str | None,
    level: str,
    seed: str | None,
    count: int,
    wanted: Symbols | None,
    style: Style,
) -> list[Item]:
    """The same puzzles as `generate` gives."""
    with worded_errors():
        preset = find_preset(rules, size, variant)
        preset.fields(level)
    symbols = choose_symbols(wanted, size, rules, preset.variant, style)
    seeds = islice(seeds_from(choose_seed(seed)), count)
    with closing(
        map_in_order(partial(api.generate, rules, size, level, variant=variant), seeds)
    ) as rows:
        return [
            Item(*read_given(row), row["solution"], symbols, level, preset.family, row["seed"])
            for row in with_progress(rows, "Generating", count, prints_results=False)
        ]


def imported_items(
    source: str,
    variant: str | None,
    wanted: Symbols | None,
    style: Style,
    step_limit: int,
    is_picture: bool,
) -> tuple[list[Item], Status]:
    """The proper puzzles of a source, and the exit status. The others are reported."""
    puzzles: list[Given] = []
    entries = []
    statuses = set()
    for entry in read_puzzles(source, variant):
        if entry.puzzle is None:
            complain(str(entry.problem))
            statuses.add(Status.NOT_UNDERSTOOD)
            continue
        if is_picture and puzzles:
            raise BookletError(ONE_PUZZLE)
        if len(puzzles) == PUZZLE_LIMIT:
            raise BookletError(
                f"a booklet holds at most {PUZZLE_LIMIT:,} puzzles. Split the input."
            )
        puzzles.append(entry.given())
        board, _ = read_given(entry.given())
        entries.append((entry, choose_symbols(wanted, board.size, None, board.variant, style)))
    items = []
    with closing(map_in_order(partial(_examine, step_limit, not is_picture), puzzles)) as rows:
        graded = with_progress(rows, "Grading", len(puzzles), prints_results=False)
        for (row, grade, fault), (entry, symbols) in zip(graded, entries, strict=True):
            statuses.add(STATUS_OF[row["solutions"]])
            if row["solution"] is None:
                reason = fault_in_words(row, fault) if fault else verdict(row)
                complain(entry.located(f"Left out. {reason}"))
            else:
                item = Item(*read_given(row), row["solution"], symbols, None)
                if grade:
                    item = item._replace(level=grade["level"], rating=grade["rating"])
                items.append(item)
    return items, worst(statuses)


def _examine(
    step_limit: int, rate: bool, puzzle: Given
) -> tuple[Solved, Graded | None, Diagnosis | None]:
    row = api.solve(puzzle, step_limit)
    return row, api.grade(puzzle, step_limit) if rate and row["solution"] else None, fault_of(row)
