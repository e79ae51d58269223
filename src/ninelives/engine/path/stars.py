"""The stars that a game of a stage has earned."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.path.chapters import find_stage
from ninelives.engine.path.puzzles import could_be

if TYPE_CHECKING:
    from ninelives.engine.game.game import Game
    from ninelives.engine.game.protocol import Goal
    from ninelives.engine.path.protocol import Stars

GOALS: tuple[Goal, ...] = ("finish", "no-mistakes", "no-help")
TEST_PASS = 2


def stars_of(given: object, game: Game) -> Stars:
    chapter, stage = find_stage(given)
    view = game.view()
    if view["rules"] != "paper" or not could_be(stage, game.rules.board, view["clues"]):
        raise EngineError("error-request", given=stage)
    # Candidates are bookkeeping, and children are always shown a slip at once.
    free = ("candidates", "wrong") if chapter.is_for_children else ("candidates",)
    is_won = view["status"] == "won"
    is_alone = is_won and all(aid in free for aid in view["help"])
    met: dict[Goal, bool] = {
        "finish": is_won,
        "no-mistakes": is_won and not view["mistakes"],
        "no-help": is_alone,
    }
    stars = sum([met[goal] for goal in GOALS])
    # Hints would finish any test without a mistake.
    if stage == chapter.test and not is_alone:
        stars = min(stars, TEST_PASS - 1)
    return {"stars": stars, "met": met}
