"""A lesson as plain data."""

from typing import NotRequired, TypedDict

from ninelives.engine.board.protocol import BoardData
from ninelives.engine.techniques.protocol import Explanation, HelpStage, Told


class Lesson(Explanation):
    """`count` is how many positions the family has. `given` is part of the question."""

    count: int
    given: list[HelpStage]
    board: NotRequired[BoardData]
    """Unless it is the classic 9×9."""


class Practised(TypedDict):
    """The step that a tap stands for, if it answers the question."""

    step: Told | None
