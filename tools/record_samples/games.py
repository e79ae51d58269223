"""Scripted games of every new kind: their steps, saves, codes and ghosts."""

import json
from random import Random
from typing import Any

import ninelives
from ninelives.engine.game.presets import PRESETS
from tools.record_release.games import DEALT, FREE, Script, codes
from tools.record_release.library import SMALL
from tools.record_release.samples import Sample

OLD_GAMES = ("kids", "classic", "hex", "colours")
# Every part of a definition. The clue and the rules leave several solutions; the marks leave one.
ODD_BOARD: Any = {
    "puzzle": "1" + "." * 15,
    "board": {
        "regions": [0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3],
        "extra_units": [{"kind": "window", "cells": [0, 1, 2, 3]}],
        "cages": [{"sum": 7, "cells": [4, 8]}],
        "marks": [[], [1, 2], [1, 3], [], [2, 3], [], [1, 3], *[[]] * 9],
    },
}
PAPER = "right wrong marks undo redo checks hint rewind paints erasures detour coach"


def solution_of(game: ninelives.Game) -> list[int]:
    save = json.loads(game.save())
    return [int(symbol, 16) + (save["size"] == 16) for symbol in save["solution"]]


class PaperScript(Script):
    """Adds the moves of paper rules, and boards of every kind."""

    def __init__(self, game: ninelives.Game, name: str) -> None:
        self.game, self.now, self.chance = game, 0, Random(name)
        self.solution, self.steps = solution_of(game), []

    def holes(self) -> list[int]:
        return [cell for cell, value in enumerate(self.view["cells"]) if not value]

    def right(self) -> None:
        if self.view["rules"] != "paper":
            return super().right()
        cells = self.view["cells"]
        cell = next(cell for cell, value in enumerate(cells) if value != self.solution[cell])
        return self.act("place", cell=cell, value=self.solution[cell])

    def wrong(self) -> None:
        if self.view["rules"] != "paper":
            return super().wrong()
        cell = self.holes()[0]
        return self.act("place", cell=cell, value=self.solution[cell] % self.view["size"] + 1)

    def marks(self) -> None:
        cell = self.holes()[-1]
        for kind in ("note", "corner"):
            self.act(kind, cells=self.holes()[-3:-1], value=2)
            self.act(kind, cell=cell, value=self.solution[cell])

    def paints(self) -> None:
        cell = self.holes()[-1]
        self.act("paint", cells=self.holes()[-3:], colour=9)
        self.act("paint", cell=cell, colour=3, value=self.solution[cell])

    def erasures(self) -> None:
        self.act("erase", cell=self.holes()[-2], layer="paint")
        self.act("place", cells=self.holes()[:2], value=1)
        self.act("erase", cells=self.steps[-1][1]["cells"])

    def redo(self) -> None:
        self.act("redo")

    def rewind(self) -> None:
        self.act("rewind")

    def checks(self) -> None:
        self.act("check", cell=self.view["clues"].index(0))
        self.act("check")
        for mode in ("none", "wrong"):
            self.act("checking", mode=mode)

    def detour(self) -> None:
        self.marks()
        self.act("bookmark")
        self.act("hint", cell=self.holes()[0])
        self.wrong()
        self.act("return")
        self.act("bookmark")
        self.act("bookmark", on=False)

    def candidates(self) -> None:
        self.act("candidates", on=not self.view["auto_candidates"])

    def combination(self) -> None:
        self.act("combination", cell=self.holes()[0], index=0)


def _plans() -> dict[str, tuple[Sample, str]]:
    plans: dict[str, tuple[Sample, str]] = {}
    for preset in PRESETS:
        # The pieces and cats of a seed depend on its level. Other seeds are in the level tests.
        is_dealt = preset.rules == "deal" and preset.id not in OLD_GAMES
        for level, _, _ in preset.levels if is_dealt else preset.levels[:1]:
            start = {"rules": preset.rules, "size": preset.size, "level": level, "seed": "kitten"}
            opening = {"deal": DEALT, "free": FREE, "paper": "right wrong marks"}[preset.rules]
            ending = "right*3" if preset.size > 9 else "win"
            start["variant"] = preset.variant
            plans[f"{preset.id} {level}"] = (start, f"{opening} {ending}")
    paper = {"rules": "paper", "size": 6, "level": "medium", "seed": "九命 🐈"}
    killer = paper | {"variant": "killer"}
    expert = {"rules": "paper", "size": 9, "level": "expert", "seed": 7}
    return plans | {
        "paper, every move": (killer, f"{PAPER} paints combination candidates erased undo"),
        "paper, every move, won": (paper, f"{PAPER} candidates*2 win"),
        "paper, struck": (expert, "candidates strike"),
        "free, coached": ({"rules": "free", "level": "hard", "seed": 7}, "strike fill_notes"),
        "deal, relaxed, lost": (paper | {"rules": "deal", "relaxed": True}, "right idle lose"),
        "imported": ({"rules": "paper", "puzzle": SMALL}, "wrong hint win"),
        "odd board": ({"rules": "paper", "puzzle": ODD_BOARD}, "right marks combination"),
        "odd board, won": ({"rules": "paper", "puzzle": ODD_BOARD}, "wrong win"),
    }


def _record(name: str, start: Sample, plan: str) -> Sample:
    script = PaperScript(ninelives.new_game(**start), name)
    script.play(plan)
    shared = codes(script.game)
    return {
        "start": start,
        "actions": [step[:2] for step in script.steps],
        "view": script.view,
        "save": script.game.save(),
        "codes": shared,
        "replay of code": ninelives.replay(shared["ghost"]),
    }


def record() -> dict[str, Sample]:
    return {name: _record(name, *planned) for name, planned in _plans().items()}
