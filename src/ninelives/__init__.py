"""Nine Lives: Sudoku with cats. This is the whole public API."""

from ninelives.api import Game, generate, load_game, new_game, solve
from ninelives.messages import NineLivesError

__all__ = ["Game", "NineLivesError", "generate", "load_game", "new_game", "solve"]
