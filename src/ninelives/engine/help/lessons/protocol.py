"""A lesson as plain data."""

from typing import Literal, NotRequired, TypedDict

from ninelives.engine.board.protocol import BoardData
from ninelives.engine.techniques.protocol import (
    CellRole,
    Explanation,
    HelpStage,
    Line,
    Told,
    UnitRole,
)


class Drill(Explanation):
    """A position and the step that it was chosen for. `given` is part of the question."""

    asks: Literal["place", "remove"]
    """For a cell that the technique fills, or for one that it takes a candidate from."""
    given: list[HelpStage]
    board: NotRequired[BoardData]
    """Unless it is the classic 9×9."""


class Miss(TypedDict):
    """Why a tap is wrong, and what to ring and wash while the notes stay on show."""

    lines: list[Line]
    cells: dict[CellRole, list[int]]
    units: dict[UnitRole, list[int]]
    cages: list[int]


class TapVerdict(TypedDict):
    """One or the other: the step that a right tap stands for, or what is wrong with it."""

    step: Told | None
    miss: Miss | None


class DrillPuzzle(TypedDict):
    """A whole puzzle that needs a technique, in the form that `import` takes."""

    puzzle: str
    board_code: NotRequired[str]
    """Unless it is the classic 9×9."""
    fresh: bool
    """It was made just now, and is not a kept one in disguise."""
