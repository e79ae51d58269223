"""Free rules: any value in any empty cell, with undos, hints and notes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.rules.actions import LARGEST
from ninelives.engine.rules.base import Coaching, Rules
from ninelives.engine.rules.free.notes import Notes

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    from ninelives.engine.core.streams import Stream
    from ninelives.engine.rules.actions import Move, Schema
    from ninelives.engine.rules.base import Proves
    from ninelives.engine.rules.free.protocol import FreeBudgets, FreeEvent, FreeState, Noted

_ACTIONS: Schema = {
    "tick": ((), ()),
    "place": (("cell", "value"), ()),
    "note": (("cell", "value"), ()),
    "undo": ((), ()),
    "hint": ((), ("value",)),
    "coach": ((), ("remove",)),
    "fill_notes": ((), ()),
}
_BUDGETS = {"undos": ((0, LARGEST), None), "hints": ((0, LARGEST),)}


class FreeRules(Rules):
    ACTIONS, BUDGETS = _ACTIONS, _BUDGETS
    budgets: FreeBudgets
    tell: Callable[[FreeEvent], None]
    hints_used: int
    coaching: Coaching

    def begin(self, relaxed: bool, stream: Callable[[str], Stream]) -> None:
        self._notes = Notes(self.board, self.cells[:])
        self._hints = stream("hints")
        # Cells, earliest first: those that the player filled, and the wrong ones of them.
        self._placed: list[int] = []
        self._wrong: list[int] = []
        self._undos_left = self.budgets["undos"]
        self.hints_used = 0
        self.coaching = Coaching(self._notes.struck, self._wrong)

    def apply(self, move: Move, proves: Proves) -> bool:
        kind, cell, value = move.type, move.cell, move.value
        if kind == "undo":
            return self._undo()
        if kind == "hint":
            return self._hint(value)
        if kind == "coach":
            return self._be_coached(move, proves)
        if kind == "fill_notes":
            return self._fill_notes()
        if cell is None or value is None or self.cells[cell]:
            return False
        return self._note(cell, value) if kind == "note" else self._place(cell, value)

    def view(self) -> FreeState:
        values = range(1, self.board.size + 1)
        cells, board = self.cells, self.board
        clashes = {
            (cell, peer)
            for cell in self._wrong
            for unit in board.units_of[cell]
            for peer in board.units[unit]
            if cells[peer] == cells[cell] and peer != cell
        }
        return {
            "rules": "free",
            "wrong": sorted(self._wrong),
            "conflicts": sorted({peer for _, peer in clashes}),
            "clashes": [list(pair) for pair in sorted(clashes)],
            "stuck": self.stuck,
            "complete": [value for value in values if not self.right.missing(value)],
            "notes": self._notes.visible(cells),
            "undos_left": self._undos_left,
            "can_undo": self._can_undo(),
            "hints_left": self.budgets["hints"] - self.hints_used,
            "hints_used": self.hints_used,
            "hinted": sorted(self.coaching.before_hints),
            "coached": self.coached,
        }

    def _be_coached(self, move: Move, proves: Proves) -> bool:
        struck = self._notes.struck
        fresh = [(cell, value) for cell, value in move.remove if not struck[cell] >> value & 1]
        # A proof does not know the solution, so what it accepts gives none of it away.
        proved = bool(fresh) and proves(fresh)
        sound = proved and all(self.solution[cell] != value for cell, value in fresh)
        # The log takes what really happened.
        move.remove = fresh if sound else ()
        for cell, value in move.remove:
            struck[cell] |= 1 << value
        changes = sound or not self.coached
        self.coached = True
        pairs = [list(pair) for pair in move.remove]
        self.tell({"type": "coached", "at_ms": self.now, "remove": pairs})
        return changes

    def _fill_notes(self) -> bool:
        changes = self._notes.fill() or not self.coached
        self.coached = True
        self.tell({"type": "notes_filled", "at_ms": self.now})
        return changes

    def _place(self, cell: int, value: int) -> bool:
        self._placed.append(cell)
        if value == self.solution[cell]:
            self._fill(cell, "placed")
        else:
            self.cells[cell] = value
            self._wrong.append(cell)
            self.mistakes += 1
            self.tell({"type": "wrong", "at_ms": self.now, "cell": cell, "value": value})
        # Stuck is for good: each undo shortens the way back and the budget alike.
        if not self.stuck and self._is_out_of_reach():
            self.stuck = True
            self.tell({"type": "stuck", "at_ms": self.now})
        return True

    def _is_out_of_reach(self) -> bool:
        if not self._wrong or self._undos_left is None:
            return False
        return len(self._placed) - self._placed.index(self._wrong[0]) > self._undos_left

    def _fill(self, cell: int, kind: Literal["placed", "hinted"]) -> None:
        value = self.solution[cell]
        self.fill(cell)
        self._notes.follow(cell, value)
        self.tell({"type": kind, "at_ms": self.now, "cell": cell, "value": value})
        if self.filled == self.total:
            self.status = "won"
            self.tell({"type": "won", "at_ms": self.now})

    def _can_undo(self) -> bool:
        return bool(self._placed) and self._undos_left != 0 and self.status == "playing"

    def _undo(self) -> bool:
        if not self._can_undo():
            return False
        if self._undos_left is not None:
            self._undos_left -= 1
        cell = self._placed.pop()
        value = self.cells[cell]
        if value == self.solution[cell]:
            self.clear(cell)
            self._notes.follow(cell, value)
        else:
            self.cells[self._wrong.pop()] = 0
        self.tell({"type": "undone", "at_ms": self.now, "cell": cell, "value": value})
        return True

    def _hint(self, selected: int | None) -> bool:
        cells = self._hint_choices(selected)
        if not cells or self.hints_used == self.budgets["hints"]:
            return False
        cells = [cell for cell in cells if self.right.is_single(cell)] or cells
        cell = cells[self._hints.below(len(cells))]
        self.hints_used += 1
        self.coaching.before_hints[cell] = (self.right.cells[:], self._notes.struck[:])
        self._fill(cell, "hinted")
        return True

    def _hint_choices(self, selected: int | None) -> list[int]:
        """The empty cells of the selected value, else of the latest right one, else all."""
        cells, solution = self.cells, self.solution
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
        event: Noted = {
            "type": "noted",
            "at_ms": self.now,
            "cell": cell,
            "value": value,
            "on": notes.has(cell, value),
            "hidden": hidden,
        }
        if notes.struck[cell] >> value & 1:
            event["struck"] = True
        self.tell(event)
        return changes
