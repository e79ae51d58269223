"""What every set of rules has: a board that fills, a clock, and a way to say how it stands."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Mapping
    from typing import Any, ClassVar, TypeAlias

    from ninelives.engine.core.streams import Stream
    from ninelives.engine.rules.actions import Choices, Move, Schema
    from ninelives.engine.rules.protocol import Standing, Status, Summary
    from ninelives.engine.solving.singles import RightCells

    # Whether some candidates, as (cell, value), can be ruled out by reasoning alone.
    Proves: TypeAlias = Callable[[list[tuple[int, int]]], bool]
    # One move of a ghost: at_ms, type, cell, value.
    Play: TypeAlias = tuple[int, str, int | None, int | None]


class Rules:
    """The state of one game. Each set of rules is a subclass, named in `registry`."""

    ACTIONS: ClassVar[Schema]
    CHOICES: ClassVar[Choices] = {}
    TAKES_ANY_BOARD: ClassVar[bool] = False
    # For each budget, what it may be: a pair of bounds for a whole number, or None, True or False.
    BUDGETS: ClassVar[Mapping[str, tuple[object, ...]]]
    # Subclasses narrow these two to their own types.
    budgets: Any
    tell: Callable[[Any], None]

    def __init__(
        self, right: RightCells, budgets: Mapping[str, object], tell: Callable[[Any], None]
    ) -> None:
        """`tell` gets each event, once the state shows its effect."""
        self.budgets = budgets
        self.tell = tell
        self.board = right.board
        self.solution = right.solution
        # The board without wrong placements, which prove nothing, and the board as it shows.
        self.right = right
        self.cells = right.cells[:]
        self.status: Status = "playing"
        self.total = self.cells.count(0)
        self.now = self.filled = self.mistakes = 0
        self.stuck = self.coached = False
        # Logged actions that only chose how to play, and so are no moves.
        self.settings_changed = 0
        # Each of these is None under rules that have no such thing.
        self.lives: int | None = None
        self.hints_used: int | None = None
        self.coaching: Coaching | None = None
        # For each unit, 0 if it shows as finished. `fill` and `clear` count its open cells.
        self.unfinished = [0] * len(self.board.units)
        for cell, value in enumerate(self.cells):
            if not value:
                self._count_open(cell, 1)

    @staticmethod
    def can_finish(right: RightCells) -> bool:
        """Whether these rules could see a board through to its end."""
        return True

    def begin(self, relaxed: bool, stream: Callable[[str], Stream]) -> None:
        """Set up. `stream` gives the game's random numbers for a purpose."""
        raise NotImplementedError

    def advance(self, at_ms: int) -> None:
        """Let time pass in a game that has not ended."""
        self.now = at_ms

    def apply(self, move: Move, proves: Proves) -> bool:
        """Play a move now. False means that it changed nothing, so it is not logged."""
        raise NotImplementedError

    def view(self) -> Mapping[str, object]:
        """What the player sees besides `standing`, as fresh JSON data."""
        raise NotImplementedError

    def lent_view(self) -> Mapping[str, object]:
        """The same for a caller that only writes it out, at once. It may share the rules' lists."""
        return self.view()

    def plays(self, start: int = 0) -> Iterator[Play] | None:
        """What happened to the cells, for ghost and review, where the log does not say it."""
        return None

    def deadline(self) -> int | None:
        """When something next happens by itself."""
        return None

    def standing(self) -> Standing:
        return {
            "status": self.status,
            "cells": self.cells[:],
            "full_units": [unit for unit, left in enumerate(self.unfinished) if not left],
            "elapsed_ms": self.now,
            "deadline_ms": self.deadline(),
            "mistakes": self.mistakes,
        }

    def summary(self) -> Summary:
        return {
            "status": self.status,
            "elapsed_ms": self.now,
            "filled": self.filled,
            "total": self.total,
            "lives": self.lives,
            "mistakes": self.mistakes,
            "hints_used": self.hints_used,
            "coached": self.coached,
            "winnable": self.status == "playing" and not self.stuck,
        }

    def fill(self, cell: int) -> None:
        """Give an empty cell its right value."""
        self.cells[cell] = self.solution[cell]
        self.right.fill(cell)
        self.filled += 1
        self._count_open(cell, -1)

    def clear(self, cell: int) -> None:
        """Empty a cell that has its right value."""
        self.cells[cell] = 0
        self.right.clear(cell)
        self.filled -= 1
        self._count_open(cell, 1)

    def _count_open(self, cell: int, change: int) -> None:
        for unit in self.board.units_of[cell]:
            self.unfinished[unit] += change


class Coaching:
    """What rules that allow help show of themselves. The lists are only ever changed in place."""

    def __init__(self, struck: list[int], wrong: list[int]) -> None:
        # For each cell, the values ruled out so far, as bits.
        self.struck = struck
        # The wrongly filled cells, earliest first.
        self.wrong = wrong
        # For each hint's cell, the right cells and the struck values just before it.
        self.before_hints: dict[int, tuple[list[int], list[int]]] = {}
        # Where the player's notes are a claim: the values noted in each cell, as bits, and a way
        # to find a cell whose notes leave out its answer.
        self.notes: list[int] | None = None
        self.misnoted: Callable[[], int | None] = lambda: None
