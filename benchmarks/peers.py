"""Our commands beside qqwing and Simon Tatham's Solo, on one core."""

from benchmarks.support.figures import Figure
from benchmarks.support.races import TOP, Race, run_races

RACES = (
    Race(
        "Solving the top 95",
        2,
        "solve -",
        "qqwing --solve --count-solutions --one-line",
        TOP,
        reads_puzzles=True,
        rounds=15,
    ),
    Race(
        "Generating Colours Easy",
        0.5,
        "generate --rules free --level easy --count {count} --seed {round}",
        "qqwing --generate {count} --one-line",
        200,
    ),
    Race(
        "Generating Colours Extreme",
        10,
        "generate --rules free --level extreme --count {count} --seed {round}",
        "qqwing --generate {count} --difficulty expert --one-line",
        30,
    ),
    Race(
        "Generating Sudoku Easy",
        0.5,
        "generate --rules paper --level easy --count {count} --seed {round}",
        "qqwing --generate {count} --symmetry rotate180 --one-line",
        200,
    ),
    *(
        Race(
            f"Generating Sudoku {level.title()}",
            1,
            f"generate --rules paper --level {level} --count {{count}} --seed {{round}}",
            "qqwing --generate {count} --symmetry rotate180 --difficulty intermediate --one-line",
            50,
        )
        for level in ("medium", "hard")
    ),
    Race(
        "Generating Hex Easy",
        1,
        "generate --size 16 --level easy --count {count} --seed {round}",
        "sgt-solo --generate {count} 4x4db#{round}",
        50,
    ),
)


def measure() -> list[Figure]:
    return run_races(RACES)
