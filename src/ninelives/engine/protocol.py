"""What crosses between the page and the service. web/src/engine/types.ts is generated from this."""

from typing import NotRequired, TypedDict

from ninelives.engine.board.protocol import BoardData
from ninelives.engine.game.protocol import GameEvent, Recipe, View
from ninelives.engine.rules.protocol import Summary


class Snapshot(TypedDict):
    """A game after a call. Its save is `head`, every `log` that is not empty joined by commas, and
    the latest `end`.
    """

    game: int
    view: View
    summary: Summary
    events: list[GameEvent]
    log: str
    """The entries that this call added. On opening, all of them."""
    end: str
    save: str


class Opened(Snapshot):
    """A game as it opens, with what never changes during it."""

    head: str
    board: BoardData


class CodeFacts(Recipe):
    code: str
    ghost: bool
    relaxed: bool
    imported: bool
    puzzle: NotRequired[str]
    """An imported puzzle's line."""
