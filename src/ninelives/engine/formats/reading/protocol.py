"""What the reader finds, as plain data."""

from typing import TypedDict


class ReadingProblem(TypedDict):
    id: str
    args: dict[str, str | int]


class Found(TypedDict):
    """A puzzle line from a text, or the problem that stands in its place."""

    line: int
    puzzle: str | None
    problem: ReadingProblem | None
