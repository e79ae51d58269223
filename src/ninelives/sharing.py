"""Codes and recorded games, for the library."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.api import Game, game_of, load_game
from ninelives.engine.core.work import finish
from ninelives.messages import worded_errors

if TYPE_CHECKING:
    from ninelives.engine.game.puzzle import Puzzle
    from ninelives.engine.help.ghosts import Ghost
    from ninelives.protocol import Replayed


def share_code(game: Game, ghost: bool = True) -> str:
    """A code that opens the same game. From a finished game it carries the ghost too."""
    from ninelives.engine.formats.codes import write_code

    with worded_errors():
        return write_code(game._game, ghost)


def open_code(code: str) -> Game:
    """Start the game of a code or link afresh."""
    return game_of(_open(code)[0])


def replay(record: str) -> Replayed:
    """Play a save, a code or a link again, and say how it went, without any cell or value."""
    from ninelives.engine.help.ghosts import score

    if isinstance(record, str) and record.lstrip("\ufeff \t\r\n").startswith("{"):
        game = load_game(record)._game
    else:
        puzzle, ghost = _open(record)
        game = ghost.game if ghost else game_of(puzzle)._game
    view = dict(game.view())
    facts = (*game.puzzle.recipe.describe(), "imported", "relaxed", "moves")
    return cast("Replayed", dict(score(game)) | {key: view[key] for key in facts})


def _open(text: str) -> tuple[Puzzle, Ghost | None]:
    from urllib.parse import unquote

    from ninelives.engine.formats.envelope import TEXT_LIMIT
    from ninelives.engine.help import ghosts

    if isinstance(text, str) and len(text) <= TEXT_LIMIT:
        text = unquote(text)
    with worded_errors():
        return finish(ghosts.open_code(text))
