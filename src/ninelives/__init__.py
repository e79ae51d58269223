"""Nine Lives: Sudoku with cats. This is the whole public API."""

from ninelives.api import Game, generate, grade, load_game, new_game, solve
from ninelives.explaining import explain
from ninelives.messages import NineLivesError
from ninelives.puzzle_files import read_puzzles
from ninelives.sharing import open_code, replay, share_code

__all__ = [
    "Game",
    "NineLivesError",
    "explain",
    "generate",
    "grade",
    "load_game",
    "new_game",
    "open_code",
    "read_puzzles",
    "replay",
    "share_code",
    "solve",
]
