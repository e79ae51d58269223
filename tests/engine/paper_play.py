"""Paper games behind the service, and a plain model of the rules to hold them against."""

import json
import random
from itertools import combinations

import ninelives
from tests.engine.boards import OWN, values_of
from tests.engine.coaching import FISHY, Seat

SMALL = "1234341221434321"
# Cells 1 and 6 share only their cage.
CAGES = [
    {"cells": [1, 2, 6], "sum": 6},
    {"cells": [4, 8], "sum": 5},
    {"cells": [12, 13], "sum": 7},
]
BOARDS = OWN | {"cages": ({"box": [2, 2], "cages": CAGES}, "1..4...2..4.4...", SMALL)}
POSITION = ("cells", "notes", "corners", "paints", "candidate_paints")


class Desk(Seat):
    """A paper game on one of `BOARDS`, or on a puzzle line of the usual 9 by 9."""

    def __init__(self, engine, puzzle=FISHY):
        fields = {"rules": "paper", "imported": True}
        self.cages = []
        if puzzle in BOARDS:
            fields["board"], line, solution = BOARDS[puzzle]
            self.cages = fields["board"].get("cages", [])
        else:
            line, solution = puzzle, ninelives.solve(puzzle)["solution"]
        self.engine, self.at_ms, self.solution = engine, 0, values_of(solution)
        self.now = self.ask("start", puzzle=fields | {"puzzle": line, "solution": solution})
        self.game, self.board = self.now["game"], self.now["board"]

    def enter(self, cell, value):
        return self.act("place", cell=cell, value=value)

    def slip(self, cell):
        return self.enter(cell, self.solution[cell] % self.view["size"] + 1)

    def position(self):
        return {key: self.view[key] for key in POSITION}

    def reload(self):
        """Go on with the game that its save gives, which must be the same."""
        before, self.now = self.now, self.ask("load", save=json.loads(self.now["save"]))
        for key in ("view", "summary", "save"):
            assert self.now[key] == before[key]
        self.ask("close", game=self.game)
        self.game = self.now["game"]


class Model:
    """Keeps a whole copy of every position, and works out all that shows afresh each time.

    A position maps ("digit", cell), ("note" or "corner" or "struck", cell, value) and
    ("paint", cell, value or None) and ("combination", first cell, values) to what is written there.
    """

    def __init__(self, desk):
        self.clues, self.solution = desk.view["clues"], desk.solution
        self.values = range(1, desk.view["size"] + 1)
        self.units = [unit["cells"] for unit in desk.board["units"]]
        self.cages = desk.cages
        groups = self.units + [cage["cells"] for cage in desk.cages]
        self.peers = [
            {peer for group in groups if cell in group for peer in group} - {cell}
            for cell in range(len(self.clues))
        ]
        self.past, self.now, self.future, self.bookmark = [], {}, [], None
        self.checking, self.automatic = "clashes", False
        self.flagged, self.told, self.made, self.help = set(), set(), set(), set()

    def digit(self, cell):
        return self.now.get(("digit", cell), self.clues[cell])

    def wrong(self, position):
        entries = {(key[1], value) for key, value in position.items() if key[0] == "digit"}
        return {(cell, value) for cell, value in entries if value != self.solution[cell]}

    def entered_near(self, cell):
        return {self.now.get(("digit", peer)) for peer in self.peers[cell]}

    def candidates(self, cell):
        held = {self.digit(peer) for peer in self.peers[cell]}
        values = [] if self.digit(cell) else [value for value in self.values if value not in held]
        for cage in self.cages:
            if cell in cage["cells"]:
                left = [it for it, state in self.combinations(cage).items() if state == 0]
                values = [value for value in values if any(value in it for it in left)]
        return values

    def combinations(self, cage):
        cells = cage["cells"]
        digits = {self.digit(cell) for cell in cells} - {0}
        return {
            it: int(("combination", cells[0], it) in self.now) if digits <= set(it) else 2
            for it in combinations(self.values, len(cells))
            if sum(it) == cage["sum"]
        }

    def crossed(self, cell, index):
        for cage in self.cages:
            if cell in cage["cells"] and index < len(sets := list(self.combinations(cage))):
                key = ("combination", cage["cells"][0], sets[index])
                return self.without([key]) if key in self.now else self.now | {key: True}
        return self.now

    def shown(self, kind, cell):
        if kind == "note" and self.automatic:
            return [it for it in self.candidates(cell) if ("struck", cell, it) not in self.now]
        marks = [it for it in self.values if (kind, cell, it) in self.now and not self.digit(cell)]
        near = self.entered_near(cell) if marks else ()
        return [it for it in marks if it not in near or self.now[kind, cell, it] == "insisted"]

    def marks(self, cell):
        return self.shown("note", cell) + self.shown("corner", cell)

    def follow(self, action, events):
        kind = action["type"]
        cells = action.get("cells", [action["cell"]] if "cell" in action else [])
        after = self.now
        if kind == "undo" and self.past:
            self.future.append(self.now)
            after = self.now = self.past.pop()
        elif kind == "redo" and self.future:
            self.past.append(self.now)
            after = self.now = self.future.pop()
        elif kind == "place":
            after = self.placed(cells, action["value"])
        elif kind in ("note", "corner"):
            after = self.marked(kind, cells, action["value"])
        elif kind == "paint":
            after = self.painted(cells, action.get("value"), action["colour"])
        elif kind == "erase":
            after = self.erased(cells, action.get("layer"))
        elif kind == "combination":
            after = self.crossed(cells[0], action["index"])
        elif kind == "hint":
            cell = events[0]["cell"]
            assert self.digit(cell) != self.solution[cell]
            assert cell == cells[0] or self.digit(cells[0]) == self.solution[cells[0]]
            self.told |= {entry for entry in self.wrong(self.now) if entry[0] == cell}
            self.help.add("hint")
            after = self.placed([cell], self.solution[cell])
        elif kind == "rewind" and self.wrong(self.now):
            self.told |= self.wrong(self.now)
            self.help.add("rewind")
            after = next(it for it in reversed(self.past) if not self.wrong(it))
        elif kind in ("check", "rewind"):
            self.check(cells or range(len(self.clues)))
        elif kind == "bookmark":
            self.bookmark = self.now if action["on"] else None
        elif kind == "return" and self.bookmark is not None:
            after = self.bookmark
        elif kind == "checking":
            self.checking = action["mode"]
        elif kind == "candidates":
            self.automatic = action["on"]
            self.help |= {"candidates"} if self.automatic else set()
        if after != self.now:
            self.past, self.now, self.future = [*self.past, self.now], after, []
        self.made |= self.wrong(self.now)
        if self.checking == "wrong" and any(key[0] == "digit" for key in self.now):
            self.told |= self.wrong(self.now)
            self.help.add("wrong")

    def check(self, cells):
        if any(("digit", cell) in self.now for cell in cells):
            self.help.add("check")
        self.flagged |= {entry for entry in self.wrong(self.now) if entry[0] in cells}
        self.told |= self.flagged

    def placed(self, cells, value):
        after = dict(self.now)
        for cell in cells:
            if not self.clues[cell] and self.digit(cell) != value:
                after["digit", cell] = value
                for key in after:
                    if key[0] in ("note", "corner") and key[1] in self.peers[cell]:
                        after[key] = "plain" if key[2] == value else after[key]
        return after

    def marked(self, kind, cells, value):
        cells = [cell for cell in cells if not self.digit(cell)]
        if kind == "note" and self.automatic:
            keys = [("struck", cell, value) for cell in cells if value in self.candidates(cell)]
            if any(key in self.now for key in keys):
                return self.without(keys)
            return self.now | dict.fromkeys(keys, True)
        lacking = [cell for cell in cells if value not in self.shown(kind, cell)]
        if not lacking:
            return self.without([(kind, cell, value) for cell in cells])
        return self.now | {
            (kind, cell, value): "insisted" if value in self.entered_near(cell) else "plain"
            for cell in lacking
        }

    def painted(self, cells, value, colour):
        keys = [("paint", cell, value) for cell in cells if value in [None, *self.marks(cell)]]
        if all(self.now.get(key) == colour for key in keys):
            return self.without(keys)
        return self.now | dict.fromkeys(keys, colour)

    def erased(self, cells, layer):
        def of_kind(kind, shows):
            return [(kind, cell, value) for cell in cells if shows(cell) for value in self.values]

        keys = {
            "digit": [("digit", cell) for cell in cells],
            "notes": of_kind("struck", lambda it: self.shown("note", it) != self.candidates(it))
            if self.automatic
            else of_kind("note", lambda it: self.shown("note", it)),
            "corners": of_kind("corner", lambda it: self.shown("corner", it)),
            "paint": [("paint", cell, it) for cell in cells for it in [None, *self.marks(cell)]],
        }
        turns = [keys["digit"], keys["notes"] + keys["corners"], keys["paint"]]
        results = map(self.without, [keys[layer]] if layer else turns)
        return next((after for after in results if after != self.now), self.now)

    def without(self, keys):
        return {key: it for key, it in self.now.items() if key not in keys}

    def view(self):
        everywhere = range(len(self.clues))
        board = [self.digit(cell) for cell in everywhere]
        won, wrong = board == self.solution, self.wrong(self.now)
        clashing = [c for c in everywhere if board[c] in {board[p] or None for p in self.peers[c]}]
        states = [list(self.combinations(cage).values()) for cage in self.cages]
        held = [[board[cell] for cell in cage["cells"] if board[cell]] for cage in self.cages]
        broken = [
            at for at, its in enumerate(held) if min(states[at]) == 2 or len(set(its)) < len(its)
        ]
        clashing += [cell for it in broken for cell in self.cages[it]["cells"] if board[cell]]
        paints = [[*key[1:], it] for key, it in self.now.items() if key[0] == "paint" and key[2]]
        seen = wrong if self.checking == "wrong" else wrong & self.flagged
        return {
            "status": "won" if won else "playing",
            "cells": board,
            "notes": [self.shown("note", cell) for cell in everywhere],
            "corners": [self.shown("corner", cell) for cell in everywhere],
            "paints": [self.now.get(("paint", cell, None), 0) for cell in everywhere],
            "candidate_paints": sorted(it for it in paints if it[1] in self.marks(it[0])),
            "conflicts": [] if self.checking == "none" else sorted(set(clashing)),
            "combinations": states,
            "broken_cages": [] if self.checking == "none" else broken,
            "wrong": sorted(cell for cell, _ in seen),
            "can_undo": bool(self.past) and not won,
            "can_redo": bool(self.future) and not won,
            "left": [max(0, len(self.values) - board.count(value)) for value in self.values],
            "full_units": [
                index
                for index, unit in enumerate(self.units)
                if sorted(board[cell] for cell in unit) == list(self.values)
            ],
            "full_but_wrong": 0 not in board and not won,
            "bookmarked": self.bookmark is not None,
            "help": sorted(self.help),
            "coached": bool(self.help - {"candidates"}),
            "mistakes": len(self.made if won else self.told),
        }


def random_action(dice, desk, spot):
    """Mostly within a `spot` of few cells and values, so that moves get in each other's way."""
    size = desk.view["size"]
    cell = dice.choice([*spot, dice.randrange(size * size)])
    where = dice.choice([{"cell": cell}, {"cell": cell}, {"cells": dice.sample(spot, 3)}])
    value = {"value": dice.choice([desk.solution[cell], desk.solution[dice.choice(spot[:2])]])}
    colour = {"colour": dice.choice([1, 9])}
    choices = [
        (5, "place", where | value),
        (6, "note", where | value),
        (3, "corner", where | value),
        (1, "paint", where | colour),
        (3, "paint", where | colour | value),
        (5, "erase", where),
        (2, "erase", where | {"layer": dice.choice(["digit", "notes", "corners", "paint"])}),
        (3, "undo", {}),
        (2, "redo", {}),
        (0.5, "check", dice.choice([where, {}])),
        (1, "rewind", {}),
        (0.3, "hint", {"cell": cell}),
        (1, "checking", {"mode": dice.choice(["none", "clashes", "clashes", "wrong"])}),
        (1, "candidates", {"on": dice.random() < 0.4}),
        (0.7, "bookmark", {"on": dice.random() < 0.8}),
        (0.7, "return", {}),
    ]
    if desk.cages:
        choices.append((3, "combination", {"cell": cell, "index": dice.randrange(3)}))
    _, kind, fields = dice.choices(choices, [choice[0] for choice in choices])[0]
    return {"type": kind} | fields


def hold_against_the_model(engine, board, seed, turns):
    """Play at random, undo it all, redo it all, and win. Returns the kinds of event seen."""
    dice, desk = random.Random(f"{board} {seed}"), Desk(engine, board)
    model, spot, seen = Model(desk), desk.holes()[:5], set()

    def play(action):
        events = desk.act(action["type"], **action)
        model.follow(action, events)
        expected = model.view()
        assert {key: desk.view[key] for key in expected} == expected, action
        seen.update(event["type"] for event in events)

    for _ in range(turns):
        if desk.view["status"] == "playing":
            play(random_action(dice, desk, spot))
    for way in ("undo", "redo"):
        desk.reload()
        while desk.view[f"can_{way}"]:
            play({"type": way})
    for cell, value in enumerate(desk.solution):
        if desk.view["cells"][cell] != value:
            play({"type": "place", "cell": cell, "value": value})
    assert desk.view["status"] == "won"
    desk.reload()
    review = desk.ask("review", save=desk.save)
    cells = review["clues"]
    for cell, value in (change for moment in review["moments"] for change in moment["changes"]):
        cells[cell] = value
    assert cells == desk.solution
    assert {(it["cell"], it["value"]) for it in review["moments"] if it["fault"]} == model.made
    code = desk.ask("share", game=desk.game, ghost=True)
    race = desk.ask("race", game=desk.game, code=code)
    assert (race["ghost"], race["outcome"]) == (race["you"], "level")
    desk.ask("close", game=desk.game)
    return seen
