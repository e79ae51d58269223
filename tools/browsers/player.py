"""A player that knows the solution and wins with the mouse, on the browser's real clock."""

import time
from collections.abc import Callable
from urllib.parse import urlencode

import ninelives
from tools.browsers.drivers import Browser, BrowserError, Json, until

SEED = "kitten"
DOUBLE_TAP_S = 0.45

WATCH_ERRORS = """
const errors = document.documentElement.dataset;
addEventListener("error", (event) => { errors.failure = event.message; });
addEventListener("unhandledrejection", (event) => { errors.failure = String(event.reason); });"""

_STATE = """
const read = (name) => document.querySelector(`[data-${name}]`)?.dataset[name] ?? null;
return {
  status: read("status"), piece: read("piece"), lives: read("lives"), failure: read("failure"),
  cells: [...document.querySelectorAll("[data-cell]")].map((cell) => Number(cell.dataset.value)),
};"""

# Null while the element is missing, covered or still moving into place.
_CENTRE = """
const target = document.querySelector(arguments[0]);
if (!target) return null;
const moving = (animation) => animation.playState === "running"
  && animation.effect.getTiming().iterations !== Infinity
  && animation.effect.target !== target && animation.effect.target.contains(target);
if (document.getAnimations().some(moving)) return null;
const box = target.getBoundingClientRect();
const centre = [box.x + box.width / 2, box.y + box.height / 2];
return target.contains(document.elementFromPoint(...centre)) ? centre : null;"""


class Player:
    def __init__(self, browser: Browser, url: str, photograph: Callable[[str], None]) -> None:
        self.browser, self.url, self.photograph = browser, url, photograph

    def open(self, fragment: str = "") -> None:
        self.browser.visit("about:blank")
        self.browser.visit(self.url + fragment)
        self.browser.run(WATCH_ERRORS)

    def centre(self, selector: str) -> tuple[float, float]:
        x, y = until(f"{selector} to be in reach", lambda: self.browser.run(_CENTRE, selector))
        return x, y

    def click(self, selector: str) -> None:
        self.browser.click(*self.centre(selector))

    def state(self, what: str, wanted: Callable[[Json], object]) -> Json:
        def attempt() -> Json | None:
            state: Json = self.browser.run(_STATE)
            if state["failure"] or state["status"] == "lost":
                raise BrowserError(state["failure"] or "The game was lost.")
            return state if wanted(state) else None

        found: Json = until(what, attempt)
        return found

    def win(self, rules: str) -> int:
        """Wins a 9×9 Easy game, with a reload half way. Returns the number of cells filled."""
        order = {"rules": rules, "size": 9, "level": "easy", "seed": SEED}
        made = ninelives.generate(rules=rules, size=9, level="easy", seed=SEED)
        solution = [int(symbol) for symbol in made["solution"]]
        address = f"#/play?{urlencode(order)}"
        self.open(address)
        state = self.state("the game to start", lambda now: now["status"] == "playing")
        empty = state["cells"].count(0)
        state = self._play(rules, solution, leaving=empty // 2)
        self.photograph(rules)
        self.open(address)
        self.state("the saved game to return", lambda now: now["cells"] == state["cells"])
        self._play(rules, solution, leaving=0)
        self.state("the win", lambda now: now["status"] == "won" and now["cells"] == solution)
        self.centre("[role=dialog] h2")
        self.photograph(f"{rules}-won")
        return int(empty)

    def _play(self, rules: str, solution: list[int], leaving: int) -> Json:
        def ready(now: Json) -> bool:
            playable = now["status"] == "playing" and now["piece"] not in ("life", "curse")
            return playable or now["status"] == "won"

        while (state := self.state("a move", ready))["cells"].count(0) > leaving:
            self._move(rules, solution, state)
        return state

    def _move(self, rules: str, solution: list[int], state: Json) -> None:
        piece = state["piece"]
        empty = (cell for cell, value in enumerate(state["cells"]) if not value)
        cell = next(cell for cell in empty if piece in (None, "joker", "spy", str(solution[cell])))
        self.click(f'[data-cell="{cell}"]')
        if rules == "free":
            self.click(f'[data-swatch="{solution[cell]}"]')
        if piece == "spy":
            self.state("the Spy to leave", lambda now: now["piece"] != "spy")
            time.sleep(DOUBLE_TAP_S)
        else:
            self.state(f"cell {cell} to fill", lambda now: now["cells"][cell] == solution[cell])
