"""A browser tab, driven as a player would, and checked against the same game on CPython."""

from urllib.parse import urlencode

from playwright.sync_api import expect

import ninelives

DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 390, "height": 844}
SMALLEST = {"width": 320, "height": 533}
SIDEWAYS = {"width": 844, "height": 390}
INTRO_MS = 700
DOUBLE_TAP_MS = 400
UNSEEN_MS = 600

expect.set_options(timeout=20_000)

# Watches the page itself: polling would need the timers that the tests have stopped.
_AWAIT_STATE = """(wanted) => new Promise((resolve) => {
  const read = (name) => document.querySelector(`[data-${name}]`)?.dataset[name] ?? null;
  const state = () => ({
    status: read("status"), piece: read("piece"), lives: read("lives"),
    cells: [...document.querySelectorAll("[data-cell]")].map((cell) => cell.dataset.value).join(),
  });
  const finish = () => { observer.disconnect(); resolve(state()); };
  const check = () => Object.entries(state()).every(([key, is]) => wanted[key] === is) && finish();
  const observer = new MutationObserver(check);
  observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  scheduler.postTask(finish, { delay: 20000 });
  check();
})"""


def address(rules="deal", size=9, level="easy", seed=None):
    fields = {"rules": rules, "size": size, "level": level}
    return "#/play?" + urlencode(fields if seed is None else fields | {"seed": seed})


class Tab:
    def __init__(self, page, url):
        self.page, self.url, self.errors = page, url, []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def visit(self, fragment=""):
        self.page.goto(self.url + fragment)
        return self

    def open(self, rules="deal", size=9, level="easy", seed="kitten"):
        self.visit(address(rules, size, level, seed))
        return self.begin(rules, size, level, seed)

    def begin(self, rules="deal", size=9, level="easy", seed="kitten", **options):
        """Waits for a new game and its intro, and starts its twin."""
        self.twin = ninelives.new_game(rules=rules, size=size, level=level, seed=seed, **options)
        line = ninelives.generate(rules=rules, size=size, level=level, seed=seed)["solution"]
        return self._start(line)

    def begin_imported(self, rules, puzzle):
        self.twin = ninelives.new_game(rules=rules, puzzle=puzzle)
        return self._start(ninelives.solve(puzzle)["solution"])

    def _start(self, solution):
        self.solution = [int(symbol, 16) + (self.view["size"] == 16) for symbol in solution]
        self.now, self.last_tap = 0, None
        self.await_status("intro")
        self.page.clock.run_for(INTRO_MS)
        self.agree()
        return self

    def follow(self, other):
        """Takes up another tab's game, and checks that the page has done the same."""
        self.twin, self.solution, self.now = other.twin, other.solution, other.now
        self.last_tap = None
        self.agree()
        return self

    @property
    def view(self):
        return self.twin.view()

    def await_status(self, status):
        expect(self.page.locator("[data-status]")).to_have_attribute("data-status", status)

    def agree(self):
        """The page comes to show exactly what the twin holds."""
        view = self.view
        piece = view.get("piece")
        wanted = {
            "status": view["status"],
            "piece": str(piece.get("cat") or piece["value"]) if piece else None,
            "lives": str(view["lives"]) if "lives" in view else None,
            "cells": ",".join(map(str, view["cells"])),
        }
        assert self.page.evaluate(_AWAIT_STATE, wanted) == wanted

    def resume(self):
        self.await_status("paused")
        self.button("resume").press("Space")
        self.agree()

    def mirror(self, **action):
        events = self.twin.act(action, at_ms=self.now)
        self.agree()
        return events

    def wait(self, ms):
        self.page.clock.fast_forward(ms)
        self.now += ms
        self.mirror(type="tick")

    def cell(self, cell):
        return self.page.locator(f'[data-cell="{cell}"]')

    def button(self, action):
        return self.page.locator(f'[data-action="{action}"]')

    def centre(self, cell):
        return self.page.evaluate(
            """(cell) => {
              document.querySelector(".board").getAnimations().forEach((rise) => rise.finish());
              const box = document.querySelector(`[data-cell="${cell}"]`).getBoundingClientRect();
              return [box.x + box.width / 2, box.y + box.height / 2];
            }""",
            cell,
        )

    def click(self, cell):
        self.page.mouse.click(*self.centre(cell))

    def touch(self, cell):
        self.page.touchscreen.tap(*self.centre(cell))

    def place(self, cell):
        """Drops the dealt piece with the mouse."""
        if self.last_tap == (cell, self.now):
            self.wait(DOUBLE_TAP_MS)
        self.last_tap = (cell, self.now)
        self.click(cell)
        return self.mirror(type="place", cell=cell)

    def empty_cells(self):
        return [cell for cell, value in enumerate(self.view["cells"]) if not value]

    def right_cell(self):
        value = self.view["piece"].get("value")
        return next(cell for cell in self.empty_cells() if value in (None, self.solution[cell]))

    def wrong_cells(self):
        value = self.view["piece"]["value"]
        return [cell for cell in self.empty_cells() if self.solution[cell] != value]

    def play_piece(self):
        if self.view["piece_waits"]:
            self.wait(3000)
        else:
            self.place(self.right_cell())

    def play_until(self, done):
        while not done(self.view):
            self.play_piece()

    def win(self):
        self.play_until(lambda view: view["status"] == "won")

    def set_hidden(self, hidden):
        self.page.evaluate(
            """(hidden) => {
              Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
              document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )


def seed_opening_with(cat, size=9):
    """A seed whose first Easy piece is this cat, or a plain piece for None."""
    seeds = (str(number) for number in range(1000))
    return next(
        seed
        for seed in seeds
        if ninelives.new_game(size=size, seed=seed).view()["piece"].get("cat") == cat
    )
