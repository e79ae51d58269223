"""The data that all sets of rules share."""

from typing import Annotated, Literal, NotRequired, TypedDict

Status = Literal["playing", "won", "lost"]
CellAndValue = Annotated[list[int], "[cell: number, value: number]"]


class Standing(TypedDict):
    status: Status
    cells: list[int]
    full_units: list[int]
    """The indexes of the board's units that are rightly full. Under paper rules: that hold every
    value, right or not.
    """
    elapsed_ms: int
    deadline_ms: int | None
    mistakes: int


class Score(TypedDict):
    """How a game stands, without its cells. Lives and hints are null where the rules have none."""

    status: Status
    elapsed_ms: int
    filled: int
    total: int
    lives: int | None
    mistakes: int
    hints_used: int | None
    coached: bool


class Summary(Score):
    winnable: bool
    """False once the game is won, lost or stuck."""
    stage: NotRequired[int]
    """Only a run has a stage and a score. Its `filled` and `total` are the present board's."""
    score: NotRequired[int]


class Tick(TypedDict):
    type: Literal["tick"]


class Timed(TypedDict):
    at_ms: int


class BeCoached(TypedDict):
    type: Literal["coach"]
    remove: NotRequired[list[CellAndValue]]


class Coached(Timed):
    type: Literal["coached"]
    remove: list[CellAndValue]
