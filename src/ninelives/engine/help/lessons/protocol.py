"""A lesson as plain data."""

from typing import TypedDict

from ninelives.engine.techniques.protocol import Explanation, HelpStage, Told


class Lesson(Explanation):
    """`count` is how many positions the family has. `given` is part of the question."""

    count: int
    given: list[HelpStage]


class Practised(TypedDict):
    """The step that a tap stands for, if it answers the question."""

    step: Told | None
