"""Where a booklet's puzzles come from: the generator, or the reader."""

from itertools import islice
from math import isqrt

from ninelives import api
from ninelives.booklet.contents import PUZZLE_LIMIT, BookletError, Item, Symbols, choose_symbols
from ninelives.cli.generate import seeds_from
from ninelives.cli.output import Status, complain, with_progress
from ninelives.cli.reading import read_puzzles
from ninelives.cli.rows import STATUS_OF, verdict, worst
from ninelives.engine.catalogue import GAMES, find_level
from ninelives.messages import worded_errors
from ninelives.seed_text import choose_seed


def generated_items(
    rules: str, size: int, level: str, seed: str | None, count: int, wanted: Symbols | None
) -> list[Item]:
    """The same puzzles as `generate` gives."""
    with worded_errors():
        find_level(rules, size, level)
    symbols = choose_symbols(wanted, size, rules)
    game = next(game[0] for game in GAMES if game[1:3] == (rules, size))
    seeds = with_progress(islice(seeds_from(choose_seed(seed)), count), "Generating", count)
    rows = (api.generate(rules, size, level, next_seed) for next_seed in seeds)
    return [Item(row["puzzle"], row["solution"], symbols, level, game, row["seed"]) for row in rows]


def imported_items(
    source: str, wanted: Symbols | None, step_limit: int
) -> tuple[list[Item], Status]:
    """The proper puzzles of a source, and the exit status. The others are reported."""
    puzzles: list[tuple[int, str, Symbols]] = []
    statuses = {Status.DONE}
    for number, entry in enumerate(read_puzzles(source), 1):
        if entry.puzzle is None:
            complain(str(entry.problem))
            statuses.add(Status.NOT_UNDERSTOOD)
        elif len(puzzles) == PUZZLE_LIMIT:
            raise BookletError(
                f"a booklet holds at most {PUZZLE_LIMIT:,} puzzles. Split the input."
            )
        else:
            puzzles.append((number, entry.puzzle, choose_symbols(wanted, isqrt(len(entry.puzzle)))))
    items = []
    for number, puzzle, symbols in with_progress(puzzles, "Grading", len(puzzles)):
        row = api.solve(puzzle, step_limit)
        statuses.add(STATUS_OF[row["solutions"]])
        if row["solution"] is None:
            complain(f"Puzzle {number} of the input is left out. {verdict(row)}\n{puzzle}")
            continue
        grade = api.grade(puzzle, step_limit)
        items.append(Item(puzzle, row["solution"], symbols, grade["level"], rating=grade["rating"]))
    return items, worst(statuses)
