"""Generating variants beside Simon Tatham's Solo, on one core."""

from benchmarks.support.figures import Figure
from benchmarks.support.races import Race, run_races

# Solo's Trivial, Basic and Intermediate. Its killers need sums across units at every level.
SOLO_LEVELS = {"easy": "dt", "medium": "db", "hard": "di"}
# (name, variant, size, Solo's board with the same symmetry, limit, each level's puzzles in a run)
BOARDS = (
    ("Diagonal", "x", 9, "3x3x", 2, (4000, 2500, 600)),
    ("Jigsaw", "jigsaw", 9, "9j", 2, (400, 300, 200)),
    ("Jigsaw 6×6", "jigsaw", 6, "6ja", 2, (1500, 1000, 1000)),
    ("Killer", "killer", 9, "3x3k", 10, (1000, 150, 80)),
    ("Killer 6×6", "killer", 6, "2x3k", 10, (2500, 300, 100)),
)
RACES = [
    Race(
        f"Generating {name} {level.title()}",
        limit,
        f"generate --rules paper --variant {variant} --size {size} --level {level}"
        " --count {count} --seed {round}",
        f"sgt-solo --generate {{count}} {board}{SOLO_LEVELS[level]}#{{round}}",
        count,
        rounds=1,
    )
    for name, variant, size, board, limit, counts in BOARDS
    for level, count in zip(SOLO_LEVELS, counts, strict=True)
]


def measure() -> list[Figure]:
    return run_races(RACES)
