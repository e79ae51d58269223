"""Scripted games: their actions, events, views, saves and codes."""

from collections.abc import Iterable
from random import Random
from typing import Any

import ninelives
from tools.record_release.library import RECIPES, SMALL, call, line_of, solution_of
from tools.record_release.samples import Sample, digest


def step(game: ninelives.Game, at_ms: int, action: Any, keys: Iterable[str]) -> list[Any]:
    """`[at_ms, action, events, digest of these keys of the view]`."""
    events = game.act(action, at_ms)
    view: Sample = dict(game.view())
    if piece := view.get("piece"):
        view["piece"] = piece.get("cat") or piece["value"]
    return [at_ms, action, events, digest({key: view.get(key) for key in keys})]


def codes(game: ninelives.Game) -> Sample:
    return {"plain": ninelives.share_code(game, False), "ghost": ninelives.share_code(game)}


class Script:
    """Plays a game, and keeps its steps."""

    def __init__(self, game: ninelives.Game, name: str, now: int = 0) -> None:
        self.game, self.now, self.chance = game, now, Random(name)
        self.solution = solution_of(game)
        self.steps: list[list[Any]] = []

    @property
    def view(self) -> Sample:
        return dict(self.game.view())

    def act(self, kind: str, after: int | None = None, **fields: object) -> None:
        self.now += self.chance.randrange(1500) if after is None else after
        self.steps.append(step(self.game, self.now, {"type": kind, **fields}, self.view))

    def play(self, plan: str) -> None:
        """Each word is a method, with `*N` to repeat it."""
        for word in plan.split():
            name, _, times = word.partition("*")
            for _ in range(int(times or 1)):
                getattr(self, name)()

    def empty_cell(self, fits: bool = True) -> int:
        """One that the dealt piece fits, or does not."""
        view = self.view
        value = view.get("piece", {}).get("value")
        empty = [cell for cell, held in enumerate(view["cells"]) if not held]
        return self.chance.choice(
            [it for it in empty if (self.solution[it] == value) == fits] or empty
        )

    def right(self) -> None:
        cell = self.empty_cell()
        if self.view["rules"] == "free":
            self.act("place", cell=cell, value=self.solution[cell])
        elif self.view["piece_waits"]:
            self.act("place", 1, cell=cell)
            self.wait()
        else:
            self.act("place", cell=cell)

    def wrong(self) -> None:
        while "cat" in self.view.get("piece", {}):
            self.right()
        cell = self.empty_cell(fits=False)
        if self.view["rules"] == "free":
            self.act("place", cell=cell, value=self.solution[cell] % self.view["size"] + 1)
        else:
            self.act("place", cell=cell, piece_number=self.view["piece_number"])

    def ignored(self) -> None:
        """A tap on a clue, and one that was meant for an earlier piece."""
        clue = next(cell for cell, value in enumerate(self.view["clues"]) if value)
        if self.view["rules"] == "free":
            self.act("place", cell=clue, value=1)
        else:
            self.act("place", cell=clue)
            self.act("place", cell=self.empty_cell(), piece_number=1)

    def wait(self) -> None:
        self.act("tick", (self.view["deadline_ms"] or self.now + 5000) - self.now)

    def idle(self) -> None:
        self.act("tick", 3_600_000)

    def hint(self) -> None:
        self.act("hint")

    def hint_for(self) -> None:
        self.act("hint", value=self.solution[self.empty_cell()])

    def undo(self) -> None:
        self.act("undo")

    def note(self) -> None:
        self.act("note", cell=self.empty_cell(), value=self.chance.randint(1, self.view["size"]))

    def erased(self) -> None:
        cell = self.empty_cell()
        for _ in range(2):
            self.act("note", cell=cell, value=self.solution[cell])

    def fill_notes(self) -> None:
        self.act("fill_notes")

    def coach(self) -> None:
        self.act("coach")

    def strike(self) -> None:
        """Follows `explain` until candidates are struck, then notes one of them."""
        for told in call("explain", line_of(self.view["cells"]))["steps"]:
            for cell, value in told["place"]:
                self.act("place", cell=cell, value=value)
            if not told["place"]:
                cell, value = told["remove"][0]
                self.act("coach", remove=[[cell, self.solution[cell]]])
                self.act("coach", remove=told["remove"])
                self.act("note", cell=cell, value=value)
                return

    def toggled(self) -> None:
        """Save 1 cannot hold this order of marks, so the game loads with other notes."""
        self.act("note", 0, cell=3, value=5)
        self.act("fill_notes", 0)
        self.act("note", 0, cell=3, value=5)
        self.act("note", 0, cell=3, value=5)

    def win(self) -> None:
        while self.view["status"] == "playing":
            self.right()
        self.act("hint")

    def lose(self) -> None:
        while self.view["status"] == "playing":
            self.wrong()


DEALT = "right hint wrong ignored wait"
FREE = "note*3 erased right wrong undo hint ignored hint_for"


def _plans() -> dict[str, tuple[Sample, str]]:
    plans: dict[str, tuple[Sample, str]] = {}

    def add(name: str, plan: str, rules: str, size: int, level: str, **more: object) -> None:
        start = {"rules": rules, "size": size, "level": level, "seed": name} | more
        plans[f"{rules} {size} {level} {name}"] = (start, plan)

    for rules, size, level in RECIPES:
        opening = DEALT if rules == "deal" else FREE
        # A whole game of Hex is long, so only Easy is played out.
        ending = "right*24 lose" if size == 16 and level != "easy" else "win"
        add("finished", f"{opening} {ending}", rules, size, level)
        add("unfinished", f"{opening} right", rules, size, level)
    for size in (4, 9, 16):
        add("relaxed", f"{DEALT} idle right*3", "deal", size, "hard", relaxed=True)
    add("relaxed", "right idle wrong", "free", 9, "easy", relaxed=True)
    add("relaxed, lost", "right lose", "deal", 9, "easy", relaxed=True, seed=2**64 - 1)
    add("lost", "right lose", "deal", 4, "hard", seed="九命 🐈")
    add("timed out", "right*2 idle", "deal", 9, "hard", seed="a long seed " * 5)
    add("untouched", "", "deal", 9, "easy", seed=7)
    add("cursed", "right*5 wait", "deal", 9, "medium", seed="kitten")
    add("curse over", "right*5 wait right*2 wait right", "deal", 9, "medium", seed="kitten")
    add("stuck", "wrong right*6 undo*6 hint*4", "free", 9, "extreme")
    add("coached", "coach strike fill_notes erased right undo", "free", 9, "hard")
    add("coached, won", "fill_notes strike*2 win", "free", 9, "extreme")
    add("toggled notes", "toggled", "free", 9, "easy", seed="kitten")
    for rules, opening in (("deal", DEALT), ("free", FREE)):
        for size in (4, 9, 16):
            line = SMALL if size == 4 else ninelives.generate("deal", size, "easy", 1)["puzzle"]
            plan = f"{opening} {'right*3' if size == 16 else 'win'}"
            plans[f"{rules} {size} imported"] = ({"rules": rules, "puzzle": line}, plan)
    return plans


def _record(name: str, start: Sample, plan: str) -> Sample:
    script = Script(ninelives.new_game(**start), name)
    script.play(plan)
    save, shared = script.game.save(), codes(script.game)
    later = Script(ninelives.load_game(save), name, script.now)
    view, loaded = script.view, later.view
    later.play("right*2" if loaded["status"] == "playing" else "hint")
    return {
        "start": start,
        "steps": script.steps,
        "view": view,
        "save": save,
        "changed by loading": {key: value for key, value in loaded.items() if value != view[key]},
        "steps after loading": later.steps,
        "codes": shared,
        "replay of save": ninelives.replay(save),
        "replay of code": ninelives.replay(shared["ghost"]),
    }


def record() -> dict[str, Sample]:
    return {name: _record(name, *planned) for name, planned in _plans().items()}
