"""Nine Lives: Sudoku with cats. This is the whole public API."""

from ninelives.api import Game, generate, grade, load_game, new_game, solve
from ninelives.explaining import explain
from ninelives.messages import NineLivesError

__all__ = [
    "Game",
    "NineLivesError",
    "explain",
    "generate",
    "grade",
    "load_game",
    "new_game",
    "solve",
]
