"""The page's model in a simulated browser, with the engine on CPython. See host.mjs."""

import json
from datetime import datetime
from functools import cache, partial

import ninelives
from tests.micropython.conftest import CPython

NOON = int(datetime.fromisoformat("2026-03-14T12:00:00+00:00").timestamp() * 1000)


class RefusedError(Exception):
    """The page has a message for the player."""


def source(rules="free", size=9, seed="kitten", **more):
    return {"rules": rules, "size": size, "level": "easy", "seed": seed, "generator": 1} | more


@cache
def _generated(recipe):
    return CPython().answer("generate", json.loads(recipe))


def _answer(method, args):
    return _generated(json.dumps(args)) if method == "generate" else CPython().answer(method, args)


class Device:
    """Any other attribute is a command of `browser` in host.mjs."""

    def __init__(self, process):
        self.process = process

    def ask(self, tab, command, *args):
        message = {"tab": tab, "command": command, "args": args}
        while True:
            self.process.stdin.write(json.dumps(message) + "\n")
            self.process.stdin.flush()
            answer = json.loads(self.process.stdout.readline())
            if "engine" not in answer:
                break
            message = _answer(*answer["engine"])
        assert "crash" not in answer, answer["crash"]
        if "problem" in answer:
            raise RefusedError(answer["problem"])
        return answer["result"]

    def __getattr__(self, command):
        return partial(self.ask, None, command)

    def begin(self, storage=None):
        self.reset(storage or {}, NOON)
        return self.tab()

    def tab(self, name="first"):
        self.newTab(name)
        tab = Tab(self, name)
        tab.start()
        return tab


class Tab:
    """Any other attribute is a command of tab.mjs."""

    def __init__(self, device, name):
        self.device, self.name = device, name

    def __getattr__(self, command):
        return partial(self.device.ask, self.name, command)

    @property
    def game(self):
        return self.state()["open"]

    def note(self, count, value=1):
        cell = self.game["view"]["cells"].index(0)
        self.act(*[{"type": "note", "cell": cell, "value": value}] * count)

    def place(self, count):
        """Right moves, in Kids or in Colours."""
        for _ in range(count):
            view = self.game["view"]
            if view["status"] != "playing":
                return
            solution = _solution(view["rules"], view["size"], view["level"], view["seed"])
            dealt = (view.get("piece") or {}).get("value")
            empty = [cell for cell, value in enumerate(view["cells"]) if not value]
            cell = next(cell for cell in empty if dealt in (None, solution[cell]))
            self.act({"type": "place", "cell": cell, "value": solution[cell]})

    def moves(self):
        return [game["card"]["moves"] for game in self.games()]


@cache
def _solution(*recipe):
    return [int(symbol) for symbol in ninelives.generate(*recipe)["solution"]]
