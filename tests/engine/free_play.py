"""Free games on chosen puzzles, and a plain model of the rules to hold them against."""

from math import isqrt

from ninelives.api import game_of
from ninelives.engine.game.presets import find_preset
from ninelives.engine.game.puzzle import Puzzle, Recipe
from tests.engine.reference import Player, singles, units

UNDOS = {"easy": None, "medium": 15, "hard": 10, "extreme": 5}


class FreePlayer(Player):
    """Plays any puzzle, of any size, with the budgets of a level of Colours."""

    def __init__(self, clues, solution, level="easy", seed=1):
        budgets = find_preset("free", 9).fields(level)["budgets"]
        fields = {"rules": "free", "size": isqrt(len(clues)), "level": level, "seed": str(seed)}
        self.game = game_of(Puzzle(Recipe(fields | {"budgets": budgets}), clues, solution))
        self.solution = solution
        self.now = 0
        self.view = self.game.view()

    def place(self, cell, value=None):
        return self.act({"type": "place", "cell": cell, "value": value or self.solution[cell]})

    def note(self, cell, value):
        return self.act({"type": "note", "cell": cell, "value": value})

    def undo(self):
        return self.act({"type": "undo"})

    def hint(self, value=None):
        return self.act({"type": "hint", "value": value})

    def holes(self, value=None):
        empty = [cell for cell, held in enumerate(self.view["cells"]) if not held]
        return [cell for cell in empty if value in (None, self.solution[cell])]

    def slip(self, cell):
        return self.place(cell, self.solution[cell] % self.view["size"] + 1)


class Model:
    """Keeps only what the player did, and works everything else out afresh each time."""

    def __init__(self, clues, solution, level):
        self.clues, self.solution, self.undos = clues, solution, UNDOS[level]
        self.size = isqrt(len(clues))
        self.stack, self.hints, self.marks = [], {}, set()

    def filled(self):
        return dict(self.stack) | self.hints

    def board(self):
        filled = self.filled()
        return [filled.get(cell, clue) for cell, clue in enumerate(self.clues)]

    def peers(self, cell):
        return {peer for unit in units(self.size) if cell in unit for peer in unit} - {cell}

    def is_hidden(self, cell, value):
        filled = self.filled()
        return any(filled.get(peer) == value == self.solution[peer] for peer in self.peers(cell))

    def hint_cells(self, selected):
        """Every cell that a hint may choose now."""
        board = self.board()
        right = [value for cell, value in self.stack if value == self.solution[cell]]
        cells = [cell for cell, value in enumerate(board) if not value]
        for wanted in [selected, *right[-1:]]:
            if of_value := [cell for cell in cells if self.solution[cell] == wanted]:
                cells = of_value
                break
        hidden, naked = singles([a * (a == b) for a, b in zip(board, self.solution, strict=True)])
        return [cell for cell in cells if cell in hidden or cell in naked] or cells

    def follow(self, action, events):
        kind, cell, value = action["type"], action.get("cell"), action.get("value")
        board = self.board()
        if board == self.solution:
            assert events == []
        elif kind == "place" and not board[cell]:
            self.stack.append((cell, value))
        elif kind == "note" and not board[cell]:
            mark = {(cell, value)}
            self.marks = self.marks | mark if self.is_hidden(cell, value) else self.marks ^ mark
        elif kind == "undo" and self.stack and self.undos != 0:
            self.stack.pop()
            self.undos = self.undos and self.undos - 1
        elif kind == "hint" and len(self.hints) < 3 and 0 in board:
            cell = events[0]["cell"]
            assert cell in self.hint_cells(value)
            self.hints[cell] = self.solution[cell]
        else:
            assert events == []

    def view(self):
        board, solution = self.board(), self.solution
        wrong = sorted(cell for cell, value in self.stack if value != solution[cell])
        beyond_reach = [] if self.undos is None else self.stack[::-1][self.undos :]
        notes = [[] for _ in board]
        for cell, value in sorted(self.marks):
            if not board[cell] and not self.is_hidden(cell, value):
                notes[cell].append(value)
        unfinished = {right for held, right in zip(board, solution, strict=True) if held != right}
        return {
            "status": "won" if board == solution else "playing",
            "cells": board,
            "wrong": wrong,
            "conflicts": sorted({p for c in wrong for p in self.peers(c) if board[p] == board[c]}),
            "stuck": any(cell in wrong for cell, _ in beyond_reach),
            "notes": notes,
            "complete": sorted(set(solution) - unfinished),
            "undos_left": self.undos,
            "can_undo": bool(self.stack) and self.undos != 0 and board != solution,
            "hints_left": 3 - len(self.hints),
            "hints_used": len(self.hints),
            "hinted": sorted(self.hints),
        }


def random_action(dice, view, solution, slips):
    """Mostly right placements; with the chance `slips`, anything at all."""
    size = view["size"]
    empty = [cell for cell, value in enumerate(view["cells"]) if not value] or [0]
    if dice.random() >= slips:
        cell = dice.choice(empty)
        return {"type": "place", "cell": cell, "value": solution[cell]}
    # Few cells and values, so that the same mark is met again.
    cell = dice.choice([*empty[:3], dice.randrange(size * size)])
    value = dice.choice([1, solution[dice.choice(empty[:3])], dice.randint(1, size)])
    return dice.choice(
        [{"type": "note", "cell": cell, "value": value}] * 4
        + [{"type": "undo"}] * 3
        + [{"type": "place", "cell": cell, "value": value}, {"type": "tick"}]
        + [{"type": "hint", "value": dice.choice([None, value])}]
    )
