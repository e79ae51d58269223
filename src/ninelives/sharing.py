"""Codes and recorded games, for the library."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.api import Game, game_of, load_game
from ninelives.engine.core.work import finish
from ninelives.messages import worded_errors

if TYPE_CHECKING:
    from ninelives.engine.game.game import Game as EngineGame
    from ninelives.protocol import Replayed


def share_code(game: Game, ghost: bool = True) -> str:
    """A code that opens the same game. From a finished game it carries the ghost too."""
    from ninelives.engine.formats.codes import write_code

    with worded_errors():
        return write_code(game._game, ghost)


def open_code(code: str) -> Game:
    """Start the game of a code or link afresh."""
    return _open(code)[0]


def replay(record: str) -> Replayed:
    """Play a save, a code or a link again, and say how it went, without any cell or value."""
    from ninelives.engine.help.ghosts import score

    if isinstance(record, str) and record.lstrip("\ufeff \t\r\n").startswith("{"):
        game = load_game(record)._game
    else:
        fresh, ghost = _open(record)
        game = ghost or fresh._game
    view = dict(game.view())
    facts = (*game.puzzle.recipe.describe(), "imported", "relaxed", "moves")
    return cast("Replayed", dict(score(game)) | {key: view[key] for key in facts})


def _open(text: str) -> tuple[Game, EngineGame | None]:
    """A code's game afresh, and as its ghost left it."""
    from urllib.parse import unquote

    from ninelives.engine.formats.codes import Shared, read_code
    from ninelives.engine.formats.envelope import TEXT_LIMIT
    from ninelives.engine.help import ghosts

    if isinstance(text, str) and len(text) <= TEXT_LIMIT:
        text = unquote(text)
    with worded_errors():
        shared = read_code(text)
        if isinstance(shared, Shared):
            puzzle, ghost = finish(ghosts.open_code(text))
            return game_of(puzzle), ghost.game if ghost else None
        from ninelives.engine.formats.saves import SaveWriter
        from ninelives.engine.help.run_ghosts import replay_run
        from ninelives.engine.run.run import Run

        fresh = Game(SaveWriter(Run(shared.seed, shared.relaxed)))
        return fresh, finish(replay_run(shared))[0]
