"""What the reader finds, as plain data."""

from typing import NotRequired, TypedDict


class ReadArgs(TypedDict):
    """A text with LF after its lines, or a piece that `continues` one or has `more` to come."""

    text: str
    continues: NotRequired[bool]
    more: NotRequired[bool]


class ReadingProblem(TypedDict):
    id: str
    args: dict[str, str | int]


class Found(TypedDict):
    """A puzzle line from a text, or the problem that stands in its place."""

    line: int
    puzzle: str | None
    problem: ReadingProblem | None
