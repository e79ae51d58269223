"""Whichever write fails, whenever a tab dies and however two tabs take turns, no move is lost.

A move is acknowledged once its tab, still alive, shows no mark of unsaved progress.
"""

import json
import os
import random

import pytest

import ninelives
from tests.storage.device import RefusedError, source

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "60"))
STEPS = 40
SOURCES = [source(), source(seed="other"), source("deal", 4)]


def entries_of(log):
    return json.loads(f"[{log}]")


class Trial:
    def __init__(self, device, chance):
        self.device, self.chance = device, chance
        self.tabs = [device.begin(), device.tab("second")]
        self.acknowledged, self.started, self.won, self.removed = set(), set(), set(), set()
        self.backup, self.waiting, self.seen = None, set(), set()

    def step(self):
        tab, chance, device = self.chance.choice(self.tabs), self.chance, self.device
        if chance.random() < 0.15:
            device.set(tab.name, {"writesToFail": chance.randrange(4)})
        if chance.random() < 0.12:
            device.set(tab.name, {"writesToLive": chance.randrange(5)})
        if chance.random() < 0.2:
            device.leaveRoom(chance.choice([None, None, 0, 40, 900, 2500]))
        if chance.random() < 0.6:
            device.deliver(tab.name)
        device.wait(chance.choice([0, 0, 700]))
        if tab.name in self.waiting:
            self.waiting.remove(tab.name)
            device.releaseEngine(tab.name)
        else:
            acts = [self.open, self.play, self.remove, self.back_up, self.restore]
            chance.choices(acts, [4, 9, 0.5, 1, 1])[0](tab)
        self.observe(tab)

    def open(self, tab):
        if self.chance.random() < 0.25:
            self.waiting.add(tab.name)
            self.device.holdEngine(tab.name)
        game = tab.game
        here = game and {"key": game["key"]}
        intent = self.chance.choice(["address", "address", "fresh", here or "address"])
        try:
            tab.open(game["source"] if intent == here else self.chance.choice(SOURCES), intent)
        except RefusedError as refusal:
            assert refusal.args == ("games-gone",)
            assert game["id"] in self.removed | self.won

    def play(self, tab):
        game = tab.game
        if game is None or game["takenOver"]:
            self.open(tab)
        elif game["source"]["rules"] == "free" and self.chance.random() < 0.7:
            tab.note(self.chance.choice([1, 3, 60]), self.chance.randint(1, 2))
        else:
            tab.place(self.chance.randint(1, 4))

    def remove(self, tab):
        if games := tab.games():
            game = self.chance.choice(games)
            self.removed.add(game["id"])
            tab.remove(game["key"])

    def back_up(self, tab):
        self.backup = tab.backUp()

    def restore(self, tab):
        try:
            tab.restore(self.backup or tab.backUp())
        except RefusedError as refusal:
            if refusal.args != ("backup-no-room",):
                raise

    def observe(self, tab):
        state = tab.state()
        assert not (state["open"] and state["open"]["failure"])
        self.started |= {line["id"] for line in state["played"]}
        if state["open"] and state["open"]["view"]["status"] == "won":
            self.won.add(state["open"]["id"])
        if self.device.isDead(tab.name):
            self.seen.add("death")
            self.waiting.discard(tab.name)
            self.device.tab(tab.name)
        elif state["trouble"]:
            self.seen.add("trouble")
        else:
            self.acknowledged |= {(line["id"], line["log"]) for line in state["played"]}

    def check(self):
        """By a new tab, which knows only what is stored."""
        self.device.leaveRoom(None)
        tab = self.device.tab("witness")
        games, records = tab.games(), {record["id"]: record for record in tab.records()}
        assert tab.notices() == []
        logs = [(game["id"], json.loads(game["save"])["log"]) for game in games]
        for game in games:
            assert ninelives.load_game(game["save"]).view()["moves"] == game["card"]["moves"]

        def holders(game_id, log):
            return sum(it == game_id and whole[: len(log)] == log for it, whole in logs)

        for game_id, log in self.acknowledged:
            # Only a finished game may go for lack of room.
            may_be_gone = game_id in self.removed or records[game_id]["status"] == "won"
            assert holders(game_id, entries_of(log)) or not log or may_be_gone
        assert all(holders(*line) == 1 for line in logs), "a game is listed twice"
        assert {game_id for game_id, _ in self.acknowledged} <= records.keys() <= self.started
        assert {name for name, it in records.items() if it["status"] == "won"} <= self.won
        if len({game_id for game_id, _ in logs}) < len(logs):
            self.seen.add("fork")
        if any(game["chunk"] for game in games):
            self.seen.add("chunks")
        self.device.close("witness")


@pytest.mark.parametrize("half", [0, 1])
def test_no_acknowledged_move_is_lost_and_nothing_counts_twice(device, half):
    seen = set()
    for seed in range(half, ROUNDS, 2):
        print("seed", seed)
        trial = Trial(device, random.Random(seed))
        for step in range(1, STEPS + 1):
            trial.step()
            if step % 10 == 0:
                trial.check()
        # Once there is room, whatever a living tab holds is stored.
        for tab in trial.tabs:
            device.set(tab.name, {"writesToFail": -1, "writesToLive": -1})
            device.deliver(tab.name)
            assert tab.state()["trouble"] is None
            trial.observe(tab)
        trial.check()
        seen |= trial.seen
    assert seen == {"death", "trouble", "fork", "chunks"}
