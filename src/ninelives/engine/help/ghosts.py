"""A ghost is trusted only once it has been played again, and then tells how far it got, not how."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.codes import Shared
from ninelives.engine.formats.envelope import DAMAGED
from ninelives.engine.game.game import Game

if TYPE_CHECKING:
    from typing import Any

    from ninelives.engine.core.work import Work
    from ninelives.engine.game.puzzle import Puzzle, Recipe

_MOVES_A_SLICE = 20
_FILLING = ("placed", "joker", "hinted")
_LIVES = {"wrong": -1, "timeout": -1, "life": 1}


class Ghost:
    """The finished game, and `steps`: time, cells filled and lives, whenever those changed."""

    def __init__(self, puzzle: Puzzle, relaxed: bool) -> None:
        self.game = Game(puzzle, relaxed)
        self.steps: list[list[Any]] = [[0, 0, self.game.view().get("lives")]]

    def follow(self, event: dict[str, Any]) -> None:
        _, filled, lives = self.steps[-1]
        kind = event["type"]
        if kind in _FILLING:
            filled += 1
        elif kind == "undone" and event["value"] == self.game.puzzle.solution[event["cell"]]:
            filled -= 1
        elif kind in _LIVES and lives is not None:
            lives += _LIVES[kind]
        else:
            return
        self.steps.append([event["at_ms"], filled, lives])


def open_code(text: object) -> Work[tuple[Shared, Puzzle, Ghost | None]]:
    """Read a code, make its puzzle, and replay its ghost."""
    shared = Shared(text)
    recipe = shared.recipe
    if recipe.imported:
        from ninelives.engine.game.importing import imported_puzzle

        puzzle = yield from imported_puzzle(recipe.rules, recipe.line, recipe.generator)
    else:
        from ninelives.engine.generation.generator import generate

        puzzle = yield from generate(recipe)
    return shared, puzzle, (yield from _replay(shared, puzzle))


def _replay(shared: Shared, puzzle: Puzzle) -> Work[Ghost | None]:
    if shared.log is None:
        return None
    ghost = Ghost(puzzle, shared.relaxed)
    try:
        for number, (action, at_ms) in enumerate(shared.log, 1):
            for event in ghost.game.act(action, at_ms):
                ghost.follow(event)
            if number % _MOVES_A_SLICE == 0:
                yield number / len(shared.log)
        view = ghost.game.view()
        # In a true ghost every move counted, and the game came to its end.
        if view["status"] != "playing" and view["moves"] == len(shared.log) - 1:
            return ghost
    except EngineError:
        pass
    raise EngineError(DAMAGED)


def score(game: Game) -> dict[str, Any]:
    """How a game stands, without any of its cells or values."""
    view, clues = game.view(), game.puzzle.clues
    total = clues.count(0)
    return {
        "status": view["status"],
        "elapsed_ms": view["elapsed_ms"],
        "filled": total - view["cells"].count(0) - len(view.get("wrong", ())),
        "total": total,
        "lives": view.get("lives"),
        "mistakes": view["mistakes"],
        "hints_used": view.get("hints_used"),
        "coached": view.get("coached", False),
    }


def race(game: Game, text: object) -> Work[dict[str, Any] | None]:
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
    return recipe.rules, recipe.board.size, recipe.level.name, recipe.number, recipe.generator


def _outcome(ours: dict[str, Any], theirs: dict[str, Any]) -> str | None:
    """More cells filled wins. Of two full boards, the quicker one does."""
    if ours["status"] == "playing":
        return None
    lead = ours["filled"] - theirs["filled"]
    if not lead and ours["status"] == "won":
        lead = theirs["elapsed_ms"] - ours["elapsed_ms"]
    return "level" if not lead else "ahead" if lead > 0 else "behind"
