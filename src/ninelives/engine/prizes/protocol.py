"""The facts that prizes are judged by, and the verdict."""

from typing import NotRequired, TypedDict

from ninelives.engine.game.protocol import PrizeId


class Win(TypedDict):
    """A won game. A record lacks the later keys, and what is not known proves nothing."""

    game: str
    """A preset's id. Empty for an imported puzzle."""
    level: str
    relaxed: bool
    helped: bool
    known: bool
    """Its puzzle had been played before."""
    hints: NotRequired[int]
    slips: NotRequired[int]
    lives: NotRequired[int]
    moves: NotRequired[list[str]]
    """The types of its actions."""
    own_blanks: NotRequired[int]
    """The empty cells of a puzzle that the player brought."""
    beat_ghost: NotRequired[bool]


class RunFeat(TypedDict):
    relaxed: bool
    known: bool
    boards: int
    score: int
    combo: NotRequired[int]
    clean: NotRequired[int]


class Deeds(TypedDict):
    wins: list[Win]
    runs: list[RunFeat]
    days: int
    """The dates on which a daily puzzle is won."""
    earned: dict[str, int]
    families: list[list[str]]
    """The techniques of each family of lessons."""


class PrizeArgs(Deeds):
    """With an open `game`, the other three say what only the page knows of it."""

    game: NotRequired[int]
    known: NotRequired[bool]
    own: NotRequired[bool]
    """If it is imported, the player brought it: it is no lesson's, stage's or friend's."""
    code: NotRequired[str]


class Prize(TypedDict):
    """It is deserved once `have` reaches `need`, which it never passes."""

    id: PrizeId
    have: int
    need: int
