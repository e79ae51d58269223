"""The results that only the library gives. The engine states the others."""

from ninelives.engine.board.protocol import BoardFacts
from ninelives.engine.game.protocol import Recipe
from ninelives.engine.rules.protocol import Score
from ninelives.engine.techniques.protocol import Grade


class Solved(BoardFacts):
    """`solutions` is 2 for several, and None past the step limit."""

    puzzle: str
    solutions: int | None
    solution: str | None


class Graded(Grade, BoardFacts):
    puzzle: str


class Replayed(Score, Recipe):
    imported: bool
    relaxed: bool
    moves: int
