"""The results that only the library gives. The engine states the others."""

from typing import TypedDict

from ninelives.engine.game.protocol import Recipe
from ninelives.engine.rules.protocol import Score
from ninelives.engine.techniques.protocol import Grade


class Solved(TypedDict):
    """`solutions` is 2 for several, and None past the step limit."""

    puzzle: str
    solutions: int | None
    solution: str | None


class Graded(Grade):
    puzzle: str


class Replayed(Score, Recipe):
    imported: bool
    relaxed: bool
    moves: int
