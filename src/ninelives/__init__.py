"""Nine Lives: Sudoku with cats. This is the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ninelives.api import (
        Game,
        generate,
        grade,
        load_game,
        new_game,
        new_run,
        solve,
        write_puzzle,
    )
    from ninelives.booklet.pictures import Picture
    from ninelives.drawing import draw
    from ninelives.engine.game.protocol import (
        Action,
        DealView,
        FreeView,
        GameEvent,
        PaperView,
        Puzzle,
        RunView,
        View,
    )
    from ninelives.explaining import Explained, ExplainedCase, ExplainedStep, explain
    from ninelives.messages import NineLivesError
    from ninelives.protocol import Graded, Ordered, Replayed, Solved
    from ninelives.puzzle_files import ReadPuzzle, read_puzzles
    from ninelives.sharing import open_code, replay, share_code

__all__ = [
    "Action",
    "DealView",
    "Explained",
    "ExplainedCase",
    "ExplainedStep",
    "FreeView",
    "Game",
    "GameEvent",
    "Graded",
    "NineLivesError",
    "Ordered",
    "PaperView",
    "Picture",
    "Puzzle",
    "ReadPuzzle",
    "Replayed",
    "RunView",
    "Solved",
    "View",
    "draw",
    "explain",
    "generate",
    "grade",
    "load_game",
    "new_game",
    "new_run",
    "open_code",
    "read_puzzles",
    "replay",
    "share_code",
    "solve",
    "write_puzzle",
]
# Each module is imported when one of its names is first used, so that a command starts quickly.
_NAMES_IN = {
    "api": (
        "Game",
        "generate",
        "grade",
        "load_game",
        "new_game",
        "new_run",
        "solve",
        "write_puzzle",
    ),
    "booklet.pictures": ("Picture",),
    "drawing": ("draw",),
    "engine.game.protocol": (
        "Action",
        "DealView",
        "FreeView",
        "GameEvent",
        "PaperView",
        "Puzzle",
        "RunView",
        "View",
    ),
    "explaining": ("Explained", "ExplainedCase", "ExplainedStep", "explain"),
    "messages": ("NineLivesError",),
    "protocol": ("Graded", "Ordered", "Replayed", "Solved"),
    "puzzle_files": ("ReadPuzzle", "read_puzzles"),
    "sharing": ("open_code", "replay", "share_code"),
}

# Hidden from type checkers, which would otherwise accept any name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        for module, names in _NAMES_IN.items():
            if name in names:
                found = globals()[name] = getattr(import_module(f"ninelives.{module}"), name)
                return found
        raise AttributeError(f"module 'ninelives' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
