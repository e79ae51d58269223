"""The results that only the library gives. The engine states the others."""

from typing import Literal, NotRequired, TypedDict

from ninelives.engine.board.protocol import BoardFacts
from ninelives.engine.game.protocol import Recipe, Rules
from ninelives.engine.rules.protocol import Score
from ninelives.engine.techniques.protocol import Grade, GradedLevel


class Solved(BoardFacts):
    """`solutions` is 2 for several, and None past the step limit."""

    puzzle: str
    solutions: int | None
    solution: str | None


class Graded(Grade, BoardFacts):
    puzzle: str


class Order(TypedDict):
    """What was asked for. `rating` is the lowest and the highest."""

    rating: list[float] | None
    technique: str | None
    symmetry: str


class Ordered(BoardFacts):
    """A puzzle made to order. Its `level`, `rating`, `hardest` and `estimate` are `grade`'s."""

    rules: Rules
    size: int
    level: GradedLevel | None
    seed: str
    order: Order
    puzzle: str
    solution: str
    rating: float | None
    hardest: str | None
    estimate: NotRequired[Literal[True]]


class Replayed(Score, Recipe):
    imported: bool
    relaxed: bool
    moves: int
    stage: NotRequired[int]
    """A run's, as is `score`."""
    score: NotRequired[int]
