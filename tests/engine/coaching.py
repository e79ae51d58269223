"""A game behind the service, as the page holds one. `ask` may be that of either interpreter."""

import json

import ninelives
from tests.engine.reference import cells_of

# It needs an X-Wing and a naked triple.
FISHY = "3...8...2...1.6...62.....45...234...7..9.1..4..........7..4..8..9.....6.5..7.2..1"


def fishy(level="easy"):
    solution = ninelives.solve(FISHY)["solution"]
    recipe = {"rules": "free", "size": 9, "level": level, "seed": "1"}
    return recipe | {"puzzle": FISHY, "solution": solution}


class Seat:
    def __init__(self, engine, puzzle):
        self.engine = engine
        self.solution = cells_of(puzzle["solution"])
        self.at_ms = 0
        self.now = self.ask("start", puzzle=puzzle)
        self.game = self.now["game"]

    def ask(self, method, **args):
        answer = self.engine.ask(method, **args)
        assert "result" in answer, answer
        return answer["result"]

    @property
    def view(self):
        return self.now["view"]

    @property
    def save(self):
        return json.loads(self.now["save"])

    def act(self, kind, after=1000, **fields):
        self.at_ms += after
        self.now = self.ask("act", game=self.game, action={"type": kind} | fields, at_ms=self.at_ms)
        return self.now["events"]

    def holes(self):
        return [cell for cell, value in enumerate(self.view["cells"]) if not value]

    def place(self, cell, after=1000):
        return self.act("place", after, cell=cell, value=self.solution[cell])

    def coach(self):
        return self.ask("coach", game=self.game)

    def follow(self, step):
        if step["place"]:
            self.place(step["place"][0][0])
        else:
            self.act("coach", remove=step["remove"])

    def to_first_pattern(self):
        """Follow the coach as far as a step that places nothing, and return that."""
        while (step := self.coach()["explanation"]["step"])["place"]:
            self.follow(step)
        return step

    def finish(self):
        while self.view["status"] == "playing":
            piece = self.view.get("piece") or {}
            if piece.get("cat") in ("life", "curse"):
                self.act("tick", 3000)
            else:
                fitting = (
                    c for c in self.holes() if piece.get("value") in (None, self.solution[c])
                )
                self.place(next(fitting))

    def faults(self):
        moments = self.ask("review", save=self.save)["moments"]
        return [
            (moment, self.ask("review_fault", save=self.save, moment=index))
            for index, moment in enumerate(moments)
            if moment["fault"]
        ]
