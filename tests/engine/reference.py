"""Plain, slow Sudoku logic that shares nothing with the engine, and a player built on it."""

from functools import cache
from math import isqrt

from pysat.solvers import Solver

import ninelives

# (size, level): clues
LEVELS = {
    (4, "easy"): 11,
    (4, "hard"): 6,
    (9, "easy"): 57,
    (9, "medium"): 45,
    (9, "hard"): 32,
    (16, "easy"): 179,
    (16, "medium"): 141,
    (16, "hard"): 102,
}
KIDS_6 = {(6, "easy"): 24, (6, "medium"): 18, (6, "hard"): 13}
TICK = {"type": "tick"}


def cells_of(line):
    symbols = ".0123456789ABCDEF" if len(line) == 256 else ".123456789ABC"
    return [symbols.index(symbol) for symbol in line]


@cache
def units(size):
    height, cells = isqrt(size), range(size * size)
    width = size // height
    keys = (
        lambda cell: cell // size,
        lambda cell: cell % size,
        lambda cell: cell // size // height * height + cell % size // width,
    )
    return [[cell for cell in cells if key(cell) == index] for key in keys for index in range(size)]


def solves(solution, puzzle):
    cells = cells_of(solution)
    size = isqrt(len(cells))
    return all(clue in (".", value) for clue, value in zip(puzzle, solution, strict=True)) and all(
        sorted(cells[cell] for cell in unit) == list(range(1, size + 1)) for unit in units(size)
    )


@cache
def _clauses(size):
    values = range(1, size + 1)
    groups = [[cell * size + value for value in values] for cell in range(size * size)]
    groups += [[cell * size + value for cell in unit] for unit in units(size) for value in values]
    return groups + [[-a, -b] for group in groups for a in group for b in group if a < b]


def sat_solutions(line):
    """Up to two solutions, by a SAT solver."""
    cells = cells_of(line)
    size = isqrt(len(cells))
    clues = [cell * size + value for cell, value in enumerate(cells) if value]
    found = []
    with Solver(bootstrap_with=_clauses(size)) as solver:
        while len(found) < 2 and solver.solve(assumptions=clues):
            chosen = [literal for literal in solver.get_model() if literal > 0]
            found.append([(literal - 1) % size + 1 for literal in chosen])
            solver.add_clause([-literal for literal in chosen])
    return found


def singles(cells):
    """The hidden and the naked singles of a board, each as {cell: value}."""
    size = isqrt(len(cells))
    options = {cell: set(range(1, size + 1)) for cell, value in enumerate(cells) if not value}
    holes = [[cell for cell in unit if not cells[cell]] for unit in units(size)]
    for unit, empty in zip(units(size), holes, strict=True):
        held = {cells[cell] for cell in unit}
        for cell in empty:
            options[cell] -= held
    hidden = {}
    for empty in holes:
        places = {}
        for cell in empty:
            for value in options[cell]:
                places.setdefault(value, []).append(cell)
        hidden.update({at[0]: value for value, at in places.items() if len(at) == 1})
    return hidden, {cell: min(values) for cell, values in options.items() if len(values) == 1}


class Player:
    """Drives a game through the public API, and keeps its clock."""

    def __init__(self, size=9, level="easy", seed=1, relaxed=False):
        self.game = ninelives.new_game("deal", size, level, seed, relaxed)
        self.solution = cells_of(ninelives.generate("deal", size, level, seed)["solution"])
        self.now = 0
        self.view = self.game.view()

    @property
    def cat(self):
        return self.view["piece"].get("cat")

    def act(self, action, after=0):
        self.now += after
        events = self.game.act(action, at_ms=self.now)
        self.view = self.game.view()
        return events

    def wait(self, span):
        return self.act(TICK, span)

    def tap(self, cell, after=0):
        return self.act({"type": "place", "cell": cell}, after)

    def empty_cells(self, right=True):
        value = self.view["piece"].get("value")
        empty = [cell for cell, held in enumerate(self.view["cells"]) if not held]
        return [cell for cell in empty if value is None or (self.solution[cell] == value) == right]

    def play_piece(self):
        return self.wait(3000) if self.cat in ("life", "curse") else self.tap(self.empty_cells()[0])


def meeting(*cats, size=9):
    """A player who has just been dealt the last of `cats`, which were the game's first cats."""
    for seed in range(1000):
        player, met = Player(size, seed=seed), ()
        while player.view["status"] == "playing" and met == cats[: len(met)]:
            met += (player.cat,) if player.cat else ()
            if met == cats:
                return player
            player.play_piece()
    raise AssertionError(f"No seed starts with {cats}.")


def kinds(events):
    return [event["type"] for event in events]


def timeline(events):
    return [(event["type"], event["at_ms"]) for event in events if event["type"] != "dealt"]
