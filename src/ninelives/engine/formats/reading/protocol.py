"""What the reader finds, as plain data."""

from typing import NotRequired, TypedDict

from ninelives.engine.board.protocol import BoardFacts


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
    facts: NotRequired[BoardFacts]
    """The board, unless it is the usual one for the line's length."""
    board_code: NotRequired[str]
    """The same as a code, unless its variant says it all."""
