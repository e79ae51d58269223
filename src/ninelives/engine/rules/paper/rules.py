"""Paper rules: enter, overwrite and erase freely, and be told only what you ask."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from ninelives.engine.rules.actions import LARGEST
from ninelives.engine.rules.base import Coaching, Rules
from ninelives.engine.rules.paper import edits
from ninelives.engine.rules.paper.history import History, parts_of
from ninelives.engine.rules.paper.mistakes import Mistakes
from ninelives.engine.rules.paper.plays import Plays
from ninelives.engine.rules.paper.sheet import CORNERS, DIGITS, NOTES, PAINT, PROVED, Sheet

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ninelives.engine.core.streams import Stream
    from ninelives.engine.rules.actions import Move, Schema
    from ninelives.engine.rules.base import Play, Proves
    from ninelives.engine.rules.paper.protocol import (
        Aid,
        Checking,
        PaperBudgets,
        PaperEvent,
        PaperState,
    )

_ACTIONS: Schema = {
    "tick": ((), ()),
    "place": (("cells", "value"), ()),
    "note": (("cells", "value"), ()),
    "corner": (("cells", "value"), ()),
    "paint": (("cells", "colour"), ("value",)),
    "erase": (("cells",), ("layer",)),
    "combination": (("cell", "index"), ()),
    "undo": ((), ()),
    "redo": ((), ()),
    "check": ((), ("cells",)),
    "rewind": ((), ()),
    "checking": (("mode",), ()),
    "candidates": (("on",), ()),
    "bookmark": ((), ("on",)),
    "return": ((), ()),
    "hint": ((), ("cell",)),
    "coach": ((), ("remove",)),
}
_BUDGETS = {"hints": ((0, LARGEST), None)}
_CHOICES = {
    "colour": tuple(range(1, 10)),
    "index": tuple(range(16)),  # a killer's MOST_LISTED, whose module only killers import
    "layer": ("digit", "notes", "corners", "paint"),
    "mode": ("none", "clashes", "wrong"),
    "on": (True, False),
}


class PaperRules(Rules):
    ACTIONS, BUDGETS, CHOICES = _ACTIONS, _BUDGETS, _CHOICES
    TAKES_ANY_BOARD = True
    budgets: PaperBudgets
    tell: Callable[[PaperEvent], None]
    hints_used: int
    coaching: Coaching

    def begin(self, relaxed: bool, stream: Callable[[str], Stream]) -> None:
        self._sheet = Sheet(self.board, self.cells)
        self._history = History()
        self._mistakes = Mistakes(self.cells)
        self._hints = stream("hints")
        self._checking: Checking = "clashes"
        self._bookmark: list[list[int]] | None = None
        self._help: set[Aid] = set()
        self._plays = Plays()
        self.hints_used = 0
        self.coaching = Coaching(self._sheet.layers[PROVED], self._mistakes.standing)
        self.coaching.notes = self._sheet.shown[NOTES]
        self.coaching.misnoted = self._misnoted

    def apply(self, move: Move, proves: Proves) -> bool:
        if move.type == "tick":
            return False
        if move.type == "coach":
            return self._coach(move, proves)
        play: Callable[[Move], bool] = getattr(self, "_" + move.type + "_move")
        return play(move)

    def view(self) -> PaperState:
        view = self.lent_view()
        view["notes"] = [list(values) for values in view["notes"]]
        view["corners"] = [list(values) for values in view["corners"]]
        view["paints"] = view["paints"][:]
        view["combinations"] = [states[:] for states in view["combinations"]]
        return view

    def lent_view(self) -> PaperState:
        sheet, mistakes, size = self._sheet, self._mistakes, self.board.size
        is_playing, hints = self.status == "playing", self.budgets["hints"]
        hinted, shows_clashes = self.coaching.before_hints, self._checking != "none"
        return {
            "rules": "paper",
            "notes": cast("list[list[int]]", sheet.listed[NOTES]),
            "corners": cast("list[list[int]]", sheet.listed[CORNERS]),
            "paints": sheet.layers[PAINT],
            "candidate_paints": sheet.candidate_paints(),
            "conflicts": sorted(sheet.conflicts) if shows_clashes else [],
            "combinations": sheet.cages.states if sheet.cages else [],
            "broken_cages": sorted(sheet.cages.broken) if sheet.cages and shows_clashes else [],
            "wrong": sorted(mistakes.standing if self._checking == "wrong" else mistakes.flagged()),
            "can_undo": is_playing and self._history.can_undo(),
            "can_redo": is_playing and self._history.can_redo(),
            "checking": self._checking,
            "auto_candidates": sheet.is_automatic,
            "left": [size - count if count < size else 0 for count in sheet.tally[1:]],
            "full_but_wrong": is_playing and self.filled == self.total,
            "bookmarked": self._bookmark is not None,
            "help": sorted(self._help),
            "hints_left": None if hints is None else hints - self.hints_used,
            "hints_used": self.hints_used,
            "hinted": sorted([cell for cell in hinted if self.right.cells[cell]]),
            "coached": self.coached,
        }

    def plays(self, start: int = 0) -> Iterator[Play]:
        return self._plays.since(start)

    def _place_move(self, move: Move) -> bool:
        value = cast("int", move.value)
        return self._do(edits.place(self._sheet, move.cells, value), "placed", value=value)

    def _note_move(self, move: Move) -> bool:
        sheet, value = self._sheet, cast("int", move.value)
        step, on = edits.mark(sheet, move.cells, value, NOTES)
        if not step and not all(sheet.cells[cell] for cell in move.cells):
            self._say("ruled_out", cell=move.cells[0], value=value)
        return self._do(step, "marked", layer="notes", value=value, on=on)

    def _corner_move(self, move: Move) -> bool:
        step, on = edits.mark(self._sheet, move.cells, cast("int", move.value), CORNERS)
        return self._do(step, "marked", layer="corners", value=move.value, on=on)

    def _paint_move(self, move: Move) -> bool:
        colour = cast("int", move.more["colour"])
        step, on = edits.paint(self._sheet, move.cells, colour, move.value or 0)
        return self._do(step, "painted", colour=colour, candidate=move.value, on=on)

    def _combination_move(self, move: Move) -> bool:
        index = cast("int", move.more["index"])
        step, on = edits.strike_combination(self._sheet, cast("int", move.cell), index)
        return self._do(step, "combination", index=index, struck=on)

    def _erase_move(self, move: Move) -> bool:
        step = edits.erase(self._sheet, move.cells, move.more.get("layer"))
        return self._do(step, "erased", layers=edits.touched(step)[1])

    def _undo_move(self, move: Move) -> bool:
        return self._travel(self._history.undo(), "undone")

    def _redo_move(self, move: Move) -> bool:
        return self._travel(self._history.redo(), "redone")

    def _bookmark_move(self, move: Move) -> bool:
        on, before = move.more.get("on") is not False, self._bookmark
        self._bookmark = [numbers[:] for numbers in self._sheet.layers] if on else None
        self._say("bookmarked", on=on)
        return self._bookmark != before

    def _return_move(self, move: Move) -> bool:
        step = edits.restore(self._sheet, self._bookmark) if self._bookmark else []
        if step:
            self._history.add(step)
        return self._travel(step, "returned")

    def _check_move(self, move: Move) -> bool:
        cells, clues = self.cells, self._sheet.clues
        entries = [it for it in move.cells or range(len(cells)) if cells[it] and not clues[it]]
        wrong = [cell for cell in entries if not self.right.cells[cell]]
        if entries:
            self._use("check")
            self._mistakes.flag(wrong)
        self._say("checked", cells=entries, wrong=wrong)
        return bool(entries)

    def _rewind_move(self, move: Move) -> bool:
        wrong = self._mistakes.standing
        if not wrong:
            return self._check_move(move)
        self._use("rewind")
        self._mistakes.tell(wrong)
        step = edits.rewind(self._sheet, self._history, self.solution, wrong)
        self._history.add(step)
        return self._travel(step, "rewound")

    def _checking_move(self, move: Move) -> bool:
        mode = cast("Checking", move.more["mode"])
        if mode == self._checking:
            return False
        self._checking = mode
        self.settings_changed += 1
        self._show_wrong()
        self._say("checking_set", mode=mode)
        return True

    def _candidates_move(self, move: Move) -> bool:
        on = move.more["on"] is True
        if on == self._sheet.is_automatic or self.board.banned:
            return False
        self._sheet.set_automatic(on)
        self.settings_changed += 1
        self._help.add("candidates")
        self._say("candidates_set", on=on)
        return True

    def _hint_move(self, move: Move) -> bool:
        if self.hints_used == self.budgets["hints"]:
            return False
        cell = self._cell_to_hint(move.cell)
        if self.cells[cell]:
            self._mistakes.tell([cell])
        self.hints_used += 1
        self.coached = True
        self._help.add("hint")
        self.coaching.before_hints[cell] = (self.right.cells[:], self.coaching.struck[:])
        value = self.solution[cell]
        return self._do(edits.place(self._sheet, [cell], value), "hinted", value=value)

    def _cell_to_hint(self, chosen: int | None) -> int:
        """The chosen cell unless it is right, else the earliest mistake, else a single."""
        right = self.right
        if chosen is not None and not right.cells[chosen]:
            return chosen
        if self._mistakes.standing:
            return self._mistakes.standing[0]
        empty = [cell for cell, value in enumerate(self.cells) if not value]
        cells = right.plainest(empty)
        return cells[self._hints.below(len(cells))]

    def _coach(self, move: Move, proves: Proves) -> bool:
        proved, mistakes = self.coaching.struck, self._mistakes
        fresh = [(cell, value) for cell, value in move.remove if not proved[cell] >> value & 1]
        # A proof does not know the solution, so what it accepts gives none of it away.
        sound = fresh and proves(fresh) and all(self.solution[at] != it for at, it in fresh)
        # The log takes what really happened.
        move.remove = fresh if sound else ()
        unflagged = [cell for cell in mistakes.standing[:1] if cell not in mistakes.flagged()]
        changes = bool(sound or unflagged) or "coach" not in self._help
        self._use("coach")
        mistakes.flag(unflagged)
        if sound:
            step = edits.strike(self._sheet, fresh)
            self._history.add(step)
            self._change(step, False)
        self._say("coached", remove=[list(pair) for pair in move.remove])
        return changes

    def _misnoted(self) -> int | None:
        # Only the Coach asks, so start-up does without it.
        from ninelives.engine.rules.paper.claims import misnoted

        cages = self._sheet.cages
        cell = cages.strikes_out(self.solution) if cages else None
        if cell is not None:
            return cell
        return misnoted(self.board, self._sheet, self._history, self.solution)

    def _do(self, step: list[int], kind: str, **facts: object) -> bool:
        """Take a new step, unless it is empty."""
        if not step:
            return False
        self._history.add(step)
        written = self._change(step, kind == "hinted")
        cells = edits.touched(step)[0]
        self._say(kind, cell=cells[0], cells=cells, **facts)
        if kind == "placed" and self._checking == "wrong":
            for cell in cells:
                if not self.right.cells[cell]:
                    self._say("wrong", cell=cell, value=self.cells[cell])
        self._conclude(written)
        return True

    def _travel(self, step: list[int], kind: str) -> bool:
        if not step:
            return False
        written = self._change(step, False)
        cells, layers = edits.touched(step)
        self._say(kind, cell=cells[0], cells=cells, layers=layers, value=self.cells[cells[0]])
        self._conclude(written)
        return True

    def _change(self, step: list[int], is_hint: bool) -> list[int]:
        """Returns the cells whose digits changed."""
        written = []
        for change in step:
            layer, cell, bits = parts_of(change)
            self._sheet.flip(layer, cell, bits)
            if layer == DIGITS:
                self._follow(cell, self.cells[cell] ^ bits)
                written.append(cell)
        if written:
            self._record(written, is_hint)
        return written

    def _follow(self, cell: int, before: int) -> None:
        """Take in that a cell's digit has changed."""
        cells, answer = self.cells, self.solution[cell]
        if before == answer:
            self.right.clear(cell)
        elif before:
            self._mistakes.standing.remove(cell)
        if cells[cell] == answer:
            self.right.fill(cell)
        elif cells[cell]:
            self._mistakes.add(cell)
        self.filled = self.total - self._sheet.tally[0]
        for unit in self.board.units_of[cell]:
            held = 1
            for member in self.board.units[unit]:
                held |= 1 << cells[member]
            self.unfinished[unit] = (2 << self.board.size) - 1 - held

    def _record(self, written: list[int], is_hint: bool) -> None:
        self._show_wrong()
        # Right entries go last, or a ghost that makes them one by one might win half-way.
        for _, cell in sorted([(self.right.cells[cell], cell) for cell in written]):
            if is_hint:
                self._plays.add(self.now, "hint", cell)
            else:
                value = self.cells[cell]
                self._plays.add(self.now, "place" if value else "erase", cell, value)

    def _conclude(self, written: list[int]) -> None:
        if not written or self.filled < self.total:
            return
        if self.board.is_solved(self.cells):
            self.status = "won"
        self._say("won" if self.status == "won" else "full_but_wrong")

    def _show_wrong(self) -> None:
        """With no entry to judge, this way of checking has not helped yet."""
        if self._checking == "wrong" and self.filled:
            self._use("wrong")
            self._mistakes.tell(self._mistakes.standing)

    def _use(self, aid: Aid) -> None:
        """Note help that costs a best time."""
        self._help.add(aid)
        if not self.coached:
            self.coached = True
            self._plays.add(self.now, "coach")

    def _say(self, kind: str, **facts: object) -> None:
        mistakes = self._mistakes
        self.mistakes = len(mistakes.made if self.status == "won" else mistakes.told)
        facts["type"], facts["at_ms"] = kind, self.now
        self.tell(cast("PaperEvent", facts))
