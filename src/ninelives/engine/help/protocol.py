"""The data of hints, reviews and races."""

from typing import Annotated, Literal, NotRequired, TypedDict

from ninelives.engine.board.protocol import BoardData
from ninelives.engine.rules.deal.protocol import Piece
from ninelives.engine.rules.protocol import CellAndValue, Score
from ninelives.engine.techniques.protocol import CellValue, Explanation

MomentType = Literal[
    "placed",
    "joker",
    "hinted",
    "undone",
    "erased",
    "wrong",
    "timeout",
    "life",
    "curse",
    "spy",
    "hint",
    "checked",
]


class Moment(TypedDict):
    """One move of a finished game, or something that happened to the player."""

    at_ms: int
    type: MomentType
    cell: NotRequired[int]
    value: NotRequired[int]
    piece: NotRequired[Piece]
    lives: NotRequired[int]
    wrong: NotRequired[list[int]]
    """What a check found."""
    think_ms: int
    long: bool
    fault: bool
    changes: list[CellAndValue]


class Review(TypedDict):
    board: BoardData
    clues: list[int]
    moments: list[Moment]


class Reason(TypedDict):
    explanation: Explanation | None


class Fault(Reason):
    """`right` is what the chosen cell takes, and `belongs` a provable place for a dealt piece.

    `later` says that the explanation is of a board solved further than the player's was.
    """

    right: int | None
    belongs: CellValue | None
    later: bool


GhostStep = Annotated[list[int | None], "[at_ms: number, filled: number, lives: number | null]"]
Outcome = Literal["ahead", "behind", "level"]


class Race(TypedDict):
    steps: Annotated[list[GhostStep], "[GhostStep, ...GhostStep[]]"]
    you: Score
    ghost: Score
    outcome: Outcome | None


RunStep = Annotated[list[int], "[at_ms: number, score: number, lives: number]"]


class RunGhost(TypedDict):
    """A run that was played again. It tells how far it got, not how."""

    steps: Annotated[list[RunStep], "[RunStep, ...RunStep[]]"]
    score: int
    boards_cleared: int
    elapsed_ms: int
