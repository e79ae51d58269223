"""Search the generator's puzzles for the lessons' positions: `python -m tools.lessons`."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ninelives.engine.board.lines import write_line
from ninelives.engine.core.masks import members
from ninelives.engine.core.work import finish
from ninelives.engine.game.puzzle import Puzzle, Recipe, generated_puzzle
from ninelives.engine.help.lessons import positions
from ninelives.engine.help.lessons.practice import changed_cells
from ninelives.engine.techniques.family import families_named
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, Ladder, next_step
from ninelives.engine.techniques.step import Step
from ninelives.engine.techniques.technique import EASY, MEDIUM, PROOFS, TAUGHT

SEEDS = 300
# The example, then the practice. Each keeps to what its lesson's few sentences cover.
WANTED = {
    "singles": "hidden-single hidden-single naked-single hidden-single",
    "locked-candidates": "pointing pointing claiming claiming",
    "subsets": "naked-pair naked-pair hidden-pair naked-triple",
    "fish": "x-wing x-wing x-wing swordfish",
    "single-value": "skyscraper skyscraper two-string-kite turbot-fish",
    "wings": "xy-wing xy-wing xy-wing xy-wing",
    "uniqueness": "unique-rectangle-1 unique-rectangle-1 unique-rectangle-2 unique-rectangle-4",
    "colouring": "simple-colouring simple-colouring simple-colouring simple-colouring",
    "chains": "xy-chain x-chain xy-chain aic",
    "forcing-chains": "nishio nishio cell-forcing-chain unit-forcing-chain",
}
TECHNIQUES = sorted({name for names in WANTED.values() for name in names.split()})
_BASIC_FAMILIES = families_named("singles", "locked-candidates", "subsets")
# These scales leave out the direct forms, which would place what a lesson should strike.
BASICS = list(Ladder([EASY, MEDIUM, PROOFS], _BASIC_FAMILIES))
UPPER = [name for name in TECHNIQUES if not any(basic.id == name for basic in BASICS)]
# Full enough to take in at a glance, and empty enough to need a search.
BEST_EMPTY_COUNT = 34
SHORTLIST = 10

HEAD = '''"""Written by tools/lessons.py from the Extreme puzzles of Colours.

A row is a technique, the puzzle's seed, the board when that technique applies, and the candidates
that earlier steps have struck, as cell:value.
"""

'''


class Find(NamedTuple):
    cost: float
    seed: int
    grid: Grid


def puzzle_of(seed: int) -> Puzzle:
    fields = {"rules": "free", "size": 9, "level": "extreme", "seed": str(seed), "generator": 1}
    return finish(generated_puzzle(Recipe(fields)))


def instances(puzzle: Puzzle) -> Iterator[tuple[Grid, Step]]:
    """Each basic step of a solution, then each harder technique that applies where these stall."""
    grid = Grid(puzzle.recipe.board, puzzle.clues, unique=True)
    while step := finish(next_step(grid, BASICS)):
        yield grid.copy(), step
        grid.apply(step)
    for technique in UPPER:
        if step := finish(next_step(grid, LADDER.only(technique))):
            yield grid, step


def struck_in(grid: Grid) -> list[str]:
    plain = Grid(grid.board, grid.cells).candidates
    return [
        f"{cell}:{value}"
        for cell, mask in enumerate(grid.candidates)
        for value in members(plain[cell] & ~mask)
    ]


def row_of(technique: str, seed: int, grid: Grid) -> tuple[str, int, str, str]:
    return technique, seed, write_line(grid.board.size, grid.cells), " ".join(struck_in(grid))


def cost_of(grid: Grid, step: Step) -> float:
    """Low for a short argument on a board that hides no earlier reasoning."""
    evidence = sum(map(len, step.candidates.values())) + len(step.links)
    # A full house is a single too, but shows nothing of how to look for one.
    too_plain = bool(step.place) and len(step.cells.get("blocker", [])) < 2
    distance = abs(grid.empty_count - BEST_EMPTY_COUNT)
    return evidence + len(struck_in(grid)) / 2 + distance / 4 + 100 * too_plain


def giveaway(family: str, grid: Grid) -> float:
    """The chance that a blind tap on an empty cell is right."""
    techniques = Ladder([TAUGHT], families_named(family))
    steps = (step for technique in techniques for step in technique.steps(grid))
    return len({cell for step in steps for cell in changed_cells(step)}) / grid.empty_count


def search() -> dict[str, list[Find]]:
    found = defaultdict(list)
    for seed in range(SEEDS):
        for grid, step in instances(puzzle_of(seed)):
            found[step.technique].append(Find(cost_of(grid, step), seed, grid))
    return found


def choose(family: str, finds: list[Find], used: set[int]) -> Find:
    fresh = sorted((find for find in finds if find.seed not in used), key=lambda find: find.cost)
    return min(fresh[:SHORTLIST], key=lambda find: find.cost + 20 * giveaway(family, find.grid))


def main() -> None:
    found = search()
    text = HEAD + "# fmt: off\nPOSITIONS = {\n"
    for family, techniques in WANTED.items():
        used: set[int] = set()
        text += f'    "{family}": (\n'
        for technique in techniques.split():
            _, seed, grid = choose(family, found[technique], used)
            used.add(seed)
            _, _, line, struck = row_of(technique, seed, grid)
            text += f'        ("{technique}", {seed},\n         "{line}",\n         "{struck}"),\n'
            print(f"{technique}: seed {seed}, {giveaway(family, grid):.0%} of empty cells count")
        text += "    ),\n"
    Path(positions.__file__).write_text(text + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
