"""Search the generator's puzzles for the lessons' positions: `python -m tools.lessons`."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ninelives.engine.board.lines import write_line
from ninelives.engine.core.masks import members
from ninelives.engine.core.work import finish
from ninelives.engine.formats.board_codes import write_board_code
from ninelives.engine.game.puzzle import Puzzle, Recipe, generated_puzzle
from ninelives.engine.help.lessons import positions
from ninelives.engine.help.lessons.practice import changed_cells
from ninelives.engine.techniques.family import families_named
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, Ladder, next_step
from ninelives.engine.techniques.step import Step
from ninelives.engine.techniques.technique import EASY, HARD, KILLER_MEDIUM, MEDIUM, PROOFS, TAUGHT
from ninelives.engine.techniques.telling import tell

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
    "cages": "cage-combinations cage-combinations cage-must-hold cage-must-hold",
    "innies-outies": "innies innies outies outies",
    "leftovers": "leftovers leftovers leftovers leftovers",
}
# The variant and the level of a family's puzzles, unless they are Extreme ones of Colours.
VARIANTS = {
    "cages": ("killer", "medium"),
    "innies-outies": ("killer", "medium"),
    "leftovers": ("jigsaw", "hard"),
}
VARIANT_SEEDS = 60
TECHNIQUES = sorted({name for it in WANTED if it not in VARIANTS for name in WANTED[it].split()})
_BASIC_FAMILIES = families_named("singles", "locked-candidates", "subsets")
# These scales leave out the direct forms, which would place what a lesson should strike.
BASICS = list(Ladder([EASY, MEDIUM, PROOFS], _BASIC_FAMILIES))
UPPER = [name for name in TECHNIQUES if not any(basic.id == name for basic in BASICS)]
_KILLER = Ladder([EASY, MEDIUM, KILLER_MEDIUM])
_SINGLES = Ladder([EASY, MEDIUM])
_LEFTOVERS = Ladder([HARD], families_named("leftovers"))
# Full enough to take in at a glance, and empty enough to need a search.
BEST_EMPTY_COUNT = 34
SHORTLIST = 10

HEAD = '''"""Written by tools/lessons.py from the Extreme puzzles of Colours, and from variants.

A row is a technique, the puzzle's seed, the board when that technique applies, and the candidates
that earlier steps have struck, as cell:value. A variant's row ends with its board's code.
"""

'''


class Find(NamedTuple):
    cost: float
    seed: int
    grid: Grid


def puzzle_of(seed: int, family: str = "singles") -> Puzzle:
    fields = {"rules": "free", "size": 9, "level": "extreme", "seed": str(seed), "generator": 1}
    if family in VARIANTS:
        variant, level = VARIANTS[family]
        fields |= {"rules": "paper", "variant": variant, "level": level}
    return finish(generated_puzzle(Recipe(fields)))


def instances(puzzle: Puzzle) -> Iterator[tuple[Grid, Step]]:
    """Each basic step of a solution, then each harder technique that applies where these stall."""
    grid = Grid(puzzle.recipe.board, puzzle.clues, unique=True)
    if not grid.board.is_classic:
        yield from variant_instances(grid)
        return
    while step := finish(next_step(grid, BASICS)):
        yield grid.copy(), step
        grid.apply(step)
    for technique in UPPER:
        if step := finish(next_step(grid, LADDER.only(technique))):
            yield grid, step


def variant_instances(grid: Grid) -> Iterator[tuple[Grid, Step]]:
    """Each step of a killer's solution, or a jigsaw's as far as singles and leftovers go."""
    ladder = _KILLER if grid.board.cages else [*_SINGLES.on(grid.board), *_LEFTOVERS]
    while step := finish(next_step(grid, ladder)):
        yield grid.copy(), step
        grid.apply(step)


def struck_in(grid: Grid) -> list[str]:
    plain = Grid(grid.board, grid.cells).candidates
    return [
        f"{cell}:{value}"
        for cell, mask in enumerate(grid.candidates)
        for value in members(plain[cell] & ~mask)
    ]


def row_of(technique: str, seed: int, grid: Grid) -> tuple[str | int, ...]:
    row = technique, seed, write_line(grid.board.size, grid.cells), " ".join(struck_in(grid))
    return row if grid.board.is_classic else (*row, write_board_code(grid.board))


def cost_of(grid: Grid, step: Step) -> float:
    """Low for a short argument on a board that hides no earlier reasoning."""
    if not grid.board.is_classic:
        return variant_cost_of(grid, step)
    evidence = sum(map(len, step.candidates.values())) + len(step.links)
    # A full house is a single too, but shows nothing of how to look for one.
    too_plain = bool(step.place) and len(step.cells.get("blocker", [])) < 2
    distance = abs(grid.empty_count - BEST_EMPTY_COUNT)
    return evidence + len(struck_in(grid)) / 2 + distance / 4 + 100 * too_plain


def variant_cost_of(grid: Grid, step: Step) -> float:
    """Low for the plain form of a technique, with little arithmetic and few earlier strikes."""
    said = [line["id"] for line in tell(step, grid)["lines"]]
    is_plain = {
        "cage-combinations": said[:2] == ["tell-cage", "tell-cage-ways"] and len(step.values) > 3,
        "cage-must-hold": not step.place,
        "innies": "tell-cages-within" in said and len(step.cages) > 1,
        "outies": "tell-filled-outside" not in said,
        "leftovers": len(step.units.get("base", [])) < 4 and len(step.cells.get("inside", [])) > 1,
    }.get(step.technique, False)
    size = len(said) * 3 + len(step.cells.get("inside", [])) * 2 + len(step.remove) / 8
    return 100 * (not is_plain) + size + len(struck_in(grid)) / 20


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
    for family in ("cages", "leftovers"):
        for seed in range(VARIANT_SEEDS):
            for grid, step in instances(puzzle_of(seed, family)):
                if any(step.technique in WANTED[it].split() for it in VARIANTS):
                    found[step.technique].append(Find(cost_of(grid, step), seed, grid))
    return found


def choose(family: str, finds: list[Find], used: set[int]) -> Find:
    fresh = sorted((find for find in finds if find.seed not in used), key=lambda find: find.cost)
    return min(fresh[:SHORTLIST], key=lambda find: find.cost + 20 * giveaway(family, find.grid))


def main() -> None:
    found = search()
    text = HEAD + "# ruff: noqa: E501\n# fmt: off\nPOSITIONS = {\n"
    for family, techniques in WANTED.items():
        used: set[int] = set()
        text += f'    "{family}": (\n'
        for technique in techniques.split():
            _, seed, grid = choose(family, found[technique], used)
            used.add(seed)
            fields = "".join(f',\n         "{it}"' for it in row_of(technique, seed, grid)[2:])
            text += f'        ("{technique}", {seed}{fields}),\n'
            print(f"{technique}: seed {seed}, {giveaway(family, grid):.0%} of empty cells count")
        text += "    ),\n"
    Path(positions.__file__).write_text(text + "}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
