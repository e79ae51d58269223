"""A ghost is trusted only once it has been played again, and then tells how far it got, not how."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.codes import Shared
from ninelives.engine.formats.envelope import DAMAGED
from ninelives.engine.game.game import Game
from ninelives.engine.game.puzzle import Puzzle, generated_puzzle

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.game.protocol import GameEvent
    from ninelives.engine.game.puzzle import Recipe
    from ninelives.engine.help.protocol import GhostStep, Outcome, Race
    from ninelives.engine.rules.base import Rules
    from ninelives.engine.rules.protocol import Score

_MOVES_A_SLICE = 20


class Ghost:
    """The finished game, and `steps`: time, cells filled and lives, whenever those changed."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.steps: list[GhostStep] = []
        self.game = Game(puzzle, self._follow)
        self.steps = [[0, 0, self.game.rules.lives]]

    def _follow(self, event: GameEvent, rules: Rules) -> None:
        if self.steps and self.steps[-1][1:] != [rules.filled, rules.lives]:
            self.steps.append([event["at_ms"], rules.filled, rules.lives])


def open_code(text: object) -> Work[tuple[Puzzle, Ghost | None]]:
    """Read a code, make its puzzle, and replay its ghost."""
    shared = Shared(text)
    if shared.recipe.imported:
        from ninelives.engine.game.importing import imported_puzzle

        puzzle = yield from imported_puzzle(shared.recipe)
    else:
        puzzle = yield from generated_puzzle(shared.recipe)
    return puzzle, (yield from _replay(shared, puzzle))


def _replay(shared: Shared, puzzle: Puzzle) -> Work[Ghost | None]:
    if shared.log is None:
        return None
    ghost = Ghost(Puzzle(shared.recipe.on(puzzle.recipe.board), puzzle.clues, puzzle.solution))
    try:
        for number, (action, at_ms) in enumerate(shared.log, 1):
            ghost.game.act(action, at_ms)
            if number % _MOVES_A_SLICE == 0:
                yield number / len(shared.log)
        # In a true ghost every move counted, and the game came to its end.
        if ghost.game.rules.status != "playing" and ghost.game.moves() == len(shared.log) - 1:
            return ghost
    except EngineError:
        pass
    raise EngineError(DAMAGED)


def score(game: Game) -> Score:
    fields = dict(game.rules.summary())
    del fields["winnable"]
    return cast("Score", fields)


def race(game: Game, text: object) -> Work[Race | None]:
    """A game beside the ghost of the code that it came from, or None if that has no ghost."""
    shared = Shared(text)
    if _identity(shared.recipe) != _identity(game.puzzle.recipe):
        raise EngineError(DAMAGED)
    ghost = yield from _replay(shared, game.puzzle)
    if ghost is None:
        return None
    ours, theirs = score(game), score(ghost.game)
    return {"steps": ghost.steps, "you": ours, "ghost": theirs, "outcome": _outcome(ours, theirs)}


def _identity(recipe: Recipe) -> tuple[object, ...]:
    spec = recipe.spec
    board = recipe.board.definition if recipe.imported else (recipe.board.size, spec.variant)
    return spec.rules, board, spec.level(), recipe.number, recipe.generator


def _outcome(ours: Score, theirs: Score) -> Outcome | None:
    """More cells filled wins. Of two full boards, the quicker one does."""
    if ours["status"] == "playing":
        return None
    lead = ours["filled"] - theirs["filled"]
    if not lead and ours["status"] == "won":
        lead = theirs["elapsed_ms"] - ours["elapsed_ms"]
    return "level" if not lead else "ahead" if lead > 0 else "behind"
