"""The run's series of boards. A released stage never changes, since links and ghosts name it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.seeds import fnv1a, read_seed
from ninelives.engine.core.streams import Stream
from ninelives.engine.game.puzzle import Puzzle, Recipe
from ninelives.engine.run.sight import BOX, EXTRA, LINE, NAKED, draw_sly_value

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.rules.deal.protocol import DealBudgets
    from ninelives.engine.solving.singles import RightCells

LIVES = 9
# Size, variant, clues, the single that it needs, seconds for a piece, and sly pieces per mille.
_STAGES = (
    (4, "classic", 10, BOX, 30, 0),
    (6, "classic", 26, BOX, 26, 0),
    (9, "classic", 59, BOX, 23, 0),
    (6, "jigsaw", 17, LINE, 22, 0),
    (9, "x", 44, LINE, 21, 150),
    (9, "windoku", 40, LINE, 21, 150),
    (9, "jigsaw", 39, LINE, 21, 150),
    (9, "classic", 34, LINE, 20, 200),
    (9, "x", 34, LINE, 20, 200),
    (9, "windoku", 32, EXTRA, 20, 200),
    (9, "x", 31, EXTRA, 19, 250),
    (9, "classic", 30, NAKED, 19, 300),
    (9, "jigsaw", 30, NAKED, 18, 350),
    (9, "x", 27, NAKED, 17, 450),
    (9, "windoku", 26, NAKED, 16, 500),
)
# After the table its last boards come round again, and each has this share of the time before.
_ROUND = 4
_PERCENT_KEPT = 88
_SHORTEST_BUDGET_MS = 1000


class Stage:
    """Its board cannot be finished without the single that it `needs`, and asks for no harder."""

    def __init__(self, number: int) -> None:
        self.number = number
        beyond = max(0, number - len(_STAGES))
        row = _STAGES[(beyond - 1) % _ROUND - _ROUND if beyond else number - 1]
        self.size, self.variant, self.clues, self.needs, seconds, self.sly_per_mille = row
        # There is no floor that a player could live on.
        self.piece_ms = 1000 * (_STAGES[-1][4] if beyond else seconds)
        for _ in range(beyond):
            self.piece_ms = max(1, self.piece_ms * _PERCENT_KEPT // 100)
        # Four of a small board's values wear the faces of the special cats.
        self.cat_per_mille = 30 if self.size == 9 else 0
        self.cat_within = 45 if self.size == 9 else None

    def budgets(self) -> DealBudgets:
        """Those of a deal game on its board, which cannot be as short of time as a late stage."""
        return {
            "lives": LIVES,
            "piece_ms": max(_SHORTEST_BUDGET_MS, self.piece_ms),
            "cat_per_mille": self.cat_per_mille,
            "cat_within": self.cat_within,
            "hint": False,
        }

    def draw_value(self, position: RightCells, stream: Stream) -> int:
        return draw_sly_value(position, stream, self.sly_per_mille, self.needs)


def stage(number: int) -> Stage:
    """Stages count from 1, and have no end."""
    return Stage(number)


def recipe_of(seed: str, number: int) -> Recipe:
    """Each stage has a seed of its own, and so its own streams of pieces and cats."""
    wanted = stage(number)
    own_seed = Stream(read_seed(seed)[1] ^ fnv1a(f"run/{number}")).draw()
    return Recipe(
        {
            "rules": "deal",
            "size": wanted.size,
            "variant": wanted.variant,
            "level": "easy" if wanted.needs == BOX else "hard",
            "seed": str(own_seed),
            "generator": 1,
            "budgets": wanted.budgets(),
        }
    )


def make(seed: str, number: int) -> Work[Puzzle]:
    from ninelives.engine.run.boards import make_board

    recipe, wanted = recipe_of(seed, number), stage(number)
    made = make_board(
        recipe.board, wanted.variant, wanted.clues, wanted.needs, recipe.stream("run")
    )
    board, clues, solution = yield from made
    return Puzzle(recipe.on(board), clues, solution)
