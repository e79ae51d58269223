"""A stage's puzzle and stars as plain data. The table's types are with the catalogue's."""

from typing import NotRequired, TypedDict

from ninelives.engine.game.protocol import Goal


class StagePuzzle(TypedDict):
    """In the form that `import` takes, for paper rules."""

    puzzle: str
    board_code: NotRequired[str]
    """Unless the board is classic."""


class Stars(TypedDict):
    stars: int
    """One for each goal that is met, but only one for a test that was finished with help."""
    met: dict[Goal, bool]
