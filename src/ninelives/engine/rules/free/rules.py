"""Free rules: any value in any empty cell, with undos, hints and notes."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.rules.free.notes import Notes
from ninelives.engine.solving.singles import RightCells

if TYPE_CHECKING:
    from typing import Any

    from ninelives.engine.game.presets import FreeLevel
    from ninelives.engine.game.puzzle import Puzzle
    from ninelives.engine.help.coach import Coach
    from ninelives.engine.rules.actions import Action


class FreeRules:
    """The state of a free game. See `game.Rules` for the shape that all rules share."""

    def __init__(self, puzzle: Puzzle) -> None:
        recipe = puzzle.recipe
        level = cast("FreeLevel", recipe.level)
        self._board = recipe.board
        self._clues = puzzle.clues
        self._solution = puzzle.solution
        self._cells = puzzle.clues[:]
        # The board without its wrong placements, which prove nothing.
        self._right = RightCells.of(recipe.board, puzzle.solution, puzzle.clues)
        self._notes = Notes(recipe.board)
        self._hints = recipe.stream("hints")
        # Cells, earliest first: those that the player filled, the wrong ones of them, and hints.
        self._placed: list[int] = []
        self._wrong: list[int] = []
        self._hinted: list[int] = []
        # For each hint's cell, the right cells and the struck candidates just before it.
        self.before_hints: dict[int, tuple[list[int], list[int]]] = {}
        self._coach: Coach | None = None
        self._undos_left = level.undos
        self._hints_left = level.hints
        self._mistakes = self._now = 0
        self._stuck = self._won = self._coached = False
        self.events: list[dict[str, Any]] = []

    def check(self) -> None:
        """Any puzzle can be played freely."""

    def advance(self, at_ms: int) -> None:
        if not self._won:
            self._now = at_ms

    def apply(self, action: Action) -> bool:
        if self._won:
            return False
        kind, cell, value = action.type, action.cell, action.value
        if kind == "undo":
            return self._undo()
        if kind == "hint":
            return self._hint(value)
        if kind == "coach":
            return self._be_coached(action)
        if kind == "fill_notes":
            return self._fill_notes()
        if kind == "tick" or cell is None or value is None or self._cells[cell]:
            return False
        return self._note(cell, value) if kind == "note" else self._place(cell, value)

    def view(self) -> dict[str, Any]:
        values = range(1, self._board.size + 1)
        return {
            "status": "won" if self._won else "playing",
            "cells": self._cells[:],
            "elapsed_ms": self._now,
            "deadline_ms": None,
            "mistakes": self._mistakes,
            "wrong": sorted(self._wrong),
            "conflicts": self._conflicts(),
            "stuck": self._stuck,
            "complete": [value for value in values if not self._right.missing(value)],
            "notes": self._notes.visible(self._cells),
            "undos_left": self._undos_left,
            "can_undo": self._can_undo(),
            "hints_left": self._hints_left,
            "hints_used": len(self._hinted),
            "hinted": sorted(self._hinted),
            "coached": self._coached,
        }

    def is_won(self) -> bool:
        return self._won

    def coach(self) -> Coach:
        """The coach follows the game through lists that are only ever changed in place."""
        if self._coach is None:
            from ninelives.engine.help.coach import Coach

            self._coach = Coach(self._board, self._right.cells, self._notes.struck, self._wrong)
        return self._coach

    def _be_coached(self, action: Action) -> bool:
        struck = self._notes.struck
        fresh = [(cell, value) for cell, value in action.remove if not struck[cell] >> value & 1]
        # The coach does not know the solution, so what it accepts gives none of it away. A log
        # needs no search: it lies beside the solution, and only has to agree with it.
        proved = bool(fresh) and (action.replayed or self.coach().proves(fresh))
        sound = proved and all(self._solution[cell] != value for cell, value in fresh)
        # The log takes what really happened.
        action.remove = fresh if sound else []
        for cell, value in action.remove:
            struck[cell] |= 1 << value
        changes = sound or not self._coached
        self._coached = True
        self._tell("coached", remove=[list(pair) for pair in action.remove])
        return changes

    def _fill_notes(self) -> bool:
        changes = self._notes.fill(self._clues) or not self._coached
        self._coached = True
        self._tell("notes_filled")
        return changes

    def _conflicts(self) -> list[int]:
        """The cells that hold the same value as a wrong placement among their peers."""
        cells, board = self._cells, self._board
        found = {
            peer
            for cell in self._wrong
            for unit in board.units_of[cell]
            for peer in board.units[unit]
            if cells[peer] == cells[cell] and peer != cell
        }
        return sorted(found)

    def _place(self, cell: int, value: int) -> bool:
        self._placed.append(cell)
        if value == self._solution[cell]:
            self._fill(cell, "placed")
        else:
            self._cells[cell] = value
            self._wrong.append(cell)
            self._mistakes += 1
            self._tell("wrong", cell=cell, value=value)
        # Stuck is for good: each undo shortens the way back and the budget alike.
        if not self._stuck and self._is_out_of_reach():
            self._stuck = True
            self._tell("stuck")
        return True

    def _is_out_of_reach(self) -> bool:
        if not self._wrong or self._undos_left is None:
            return False
        return len(self._placed) - self._placed.index(self._wrong[0]) > self._undos_left

    def _fill(self, cell: int, kind: str) -> None:
        value = self._cells[cell] = self._solution[cell]
        self._right.fill(cell)
        self._notes.follow(cell, value)
        self._tell(kind, cell=cell, value=value)
        if self._cells == self._solution:
            self._won = True
            self._tell("won")

    def _can_undo(self) -> bool:
        return bool(self._placed) and self._undos_left != 0 and not self._won

    def _undo(self) -> bool:
        if not self._can_undo():
            return False
        if self._undos_left is not None:
            self._undos_left -= 1
        cell = self._placed.pop()
        value, self._cells[cell] = self._cells[cell], 0
        if value == self._solution[cell]:
            self._right.clear(cell)
            self._notes.follow(cell, value)
        else:
            self._wrong.pop()
        self._tell("undone", cell=cell, value=value)
        return True

    def _hint(self, selected: int | None) -> bool:
        cells = self._hint_choices(selected)
        if not cells or not self._hints_left:
            return False
        cells = [cell for cell in cells if self._right.is_single(cell)] or cells
        cell = cells[self._hints.below(len(cells))]
        self._hints_left -= 1
        self._hinted.append(cell)
        self.before_hints[cell] = (self._right.cells[:], self._notes.struck[:])
        self._fill(cell, "hinted")
        return True

    def _hint_choices(self, selected: int | None) -> list[int]:
        """The empty cells of the selected value, else of the latest right one, else all."""
        cells, solution = self._cells, self._solution
        empty = [cell for cell, value in enumerate(cells) if not value]
        rightly_placed = [cells[cell] for cell in self._placed if cells[cell] == solution[cell]]
        latest = rightly_placed[-1] if rightly_placed else None
        return (
            [cell for cell in empty if solution[cell] == selected]
            or [cell for cell in empty if solution[cell] == latest]
            or empty
        )

    def _note(self, cell: int, value: int) -> bool:
        notes = self._notes
        hidden = notes.is_ruled_out(cell, value)
        # A player who sees no mark means to make one, so a hidden mark is never toggled off.
        changes = not (hidden and notes.has(cell, value))
        if changes:
            notes.toggle(cell, value)
        self._tell("noted", cell=cell, value=value, on=notes.has(cell, value), hidden=hidden)
        if notes.struck[cell] >> value & 1:
            self.events[-1]["struck"] = True
        return changes

    def _tell(self, kind: str, **details: object) -> None:
        details["type"] = kind
        details["at_ms"] = self._now
        self.events.append(details)
