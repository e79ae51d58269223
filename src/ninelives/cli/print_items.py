"""Where a booklet's puzzles come from: the generator, or the reader."""

from contextlib import closing
from functools import partial
from itertools import islice
from math import inf

from ninelives import api
from ninelives.booklet.contents import (
    PUZZLE_LIMIT,
    BookletError,
    Item,
    Style,
    Symbols,
    choose_symbols,
)
from ninelives.cli.generate import Row, made_rows, maker, seeds_from, with_notice
from ninelives.cli.output import Status, complain, with_progress
from ninelives.cli.reading import read_puzzles
from ninelives.cli.rows import STATUS_OF, fault_in_words, fault_of, verdict, worst
from ninelives.cli.workers import map_in_order
from ninelives.engine.board.facts import facts_of
from ninelives.engine.board.lines import write_line
from ninelives.engine.game.presets import Preset, find_preset
from ninelives.engine.game.spec import LEVELS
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
    level: str | None,
    seed: str | None,
    count: int,
    wanted: Symbols | None,
    style: Style,
    tiles: bool,
    order: dict[str, str],
    step_limit: int,
) -> list[Item]:
    """The same puzzles as `generate` gives."""
    with worded_errors():
        preset = find_preset(rules, size, variant)
        levels = [None] * count if level is None else _levels_of(preset, level, count)
    symbols = choose_symbols(wanted, size, rules, preset.variant, style)
    _check_tiles(tiles, symbols)
    seeds = islice(seeds_from(choose_seed(seed)), count)
    make = partial(_generate, rules, size, variant, order, step_limit)
    with closing(made_rows(make, zip(levels, seeds, strict=True))) as made:
        rows = with_notice(made) if order else made
        return [
            Item(*read_given(row), row["solution"], symbols, row["level"], preset.family)._replace(
                # An order's seed would give another puzzle in the game, so its rating stands there.
                seed=None if order else row["seed"],
                rating=row.get("rating"),
                is_estimate="estimate" in row,
            )
            for row in with_progress(rows, "Generating", count, prints_results=False)
        ]


def _check_tiles(tiles: bool, symbols: Symbols) -> None:
    if tiles and symbols not in (Symbols.CATS, Symbols.COLOURS):
        raise BookletError(
            "--tiles needs cats or colours: use --size 4 or 6, or --symbols cats or colours."
        )


def _generate(
    rules: str,
    size: int,
    variant: str | None,
    order: dict[str, str],
    step_limit: int,
    recipe: tuple[str | None, str],
) -> Row:
    level, seed = recipe
    return maker(rules, size, variant, level, order, step_limit)(seed)


def _levels_of(preset: Preset, level: str, count: int) -> list[str]:
    """One for each puzzle. A rise, such as easy-hard, gives its levels equal shares."""
    first, _, last = level.partition("-")
    ends = (first, last) if first and last else (level, level)
    for end in ends:
        preset.fields(end)
    offered: list[str] = [name for name, *_ in preset.levels]
    rise = offered[offered.index(ends[0]) : offered.index(ends[1]) + 1]
    if not rise:
        raise BookletError(f"--level {level} falls. Write {last}-{first}.")
    if count < len(rise):
        raise BookletError(f"--level {level} needs a --count of {len(rise)} or more.")
    return [rise[index * len(rise) // count] for index in range(count)]


def in_rising_order(items: list[Item], step_limit: int) -> list[Item]:
    """By level, then by rating, then by how many cells are empty."""
    with closing(map_in_order(partial(_rating_of, step_limit), map(_asked, items))) as rows:
        ratings = with_progress(rows, "Sorting", len(items), prints_results=False)
        keys = [
            ((*LEVELS, None).index(item.level), rating, item.clues.count(0))
            for item, rating in zip(items, ratings, strict=True)
        ]
    return [items[index] for index in sorted(range(len(items)), key=keys.__getitem__)]


def _asked(item: Item) -> Given | float:
    """The puzzle to rate, or its rating if it was rated when it was read."""
    if item.seed is None:
        return inf if item.rating is None else item.rating
    return {"puzzle": write_line(item.size, item.clues), **facts_of(item.board)}


def _rating_of(step_limit: int, asked: Given | float) -> float:
    rating = asked if isinstance(asked, int | float) else api.grade(asked, step_limit)["rating"]
    return inf if rating is None else rating


def imported_items(
    source: str,
    variant: str | None,
    wanted: Symbols | None,
    style: Style,
    tiles: bool,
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
        symbols = choose_symbols(wanted, board.size, None, board.variant, style)
        _check_tiles(tiles, symbols)
        entries.append((entry, symbols))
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
                    item = item._replace(
                        level=grade["level"],
                        rating=grade["rating"],
                        is_estimate="estimate" in grade,
                    )
                items.append(item)
    return items, worst(statuses)


def _examine(
    step_limit: int, rate: bool, puzzle: Given
) -> tuple[Solved, Graded | None, Diagnosis | None]:
    row = api.solve(puzzle, step_limit)
    return row, api.grade(puzzle, step_limit) if rate and row["solution"] else None, fault_of(row)
