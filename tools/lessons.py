"""Find the lessons' positions and whole puzzles: `python -m tools.lessons [TECHNIQUE ...]`."""

import argparse

from tools.lesson_bank import shelf
from tools.lesson_bank.choosing import choose
from tools.lesson_bank.mining import FEW, Mine
from tools.lesson_bank.sources import VARIANT_OF, generated, hard, ordered

SEEDS = {"classic": 400, "killer": 30, "jigsaw": 30}
HARD_SEEDS = 24
ORDERS = 3
ORDER_STEPS = 100_000
# A puzzle for the first would be all but full, and one for the second is beyond an order's reach.
NO_PUZZLES = ("full-house", "nested-forcing-chain")


def search(names: list[str]) -> Mine:
    mine, variants = Mine(names), {VARIANT_OF[name] for name in names}
    starts = [generated(it, seed) for it in SEEDS if it in variants for seed in range(SEEDS[it])]
    if "classic" in variants:
        starts += [hard(seed, ORDER_STEPS) for seed in range(HARD_SEEDS)]
    for start in starts:
        mine.climb(start)
    for name in names:
        for seed in range(ORDERS):
            if len(mine.puzzles[name]) < ORDERS and name not in NO_PUZZLES:
                mine.climb(ordered(name, seed, ORDER_STEPS))
        if name in shelf.NEED_CLUES:
            mine.choose_clues(name)
        for start in starts:
            if len(mine.positions[name]) < FEW and start.board.variant == VARIANT_OF[name]:
                mine.bring_about(name, start)
    return mine


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("techniques", nargs="*", help="all, unless some are named")
    names = parser.parse_args().techniques or shelf.TECHNIQUES
    if unknown := [name for name in names if name not in shelf.TECHNIQUES]:
        parser.error(f"no technique is called {', '.join(unknown)}")
    mine = search(names)
    kept = shelf.read()
    # The rare ones go first, so that the others can share their rows.
    for name in sorted(names, key=lambda name: len(mine.positions[name])):
        found = kept[name] = choose(name, mine, kept)
        print(f"{name}: {len(found.positions)} positions, {len(found.puzzles)} puzzles")
    shelf.write(kept)


if __name__ == "__main__":
    main()
