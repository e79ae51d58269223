"""Plays the page as a person would, under a clock that stands still."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import Browser, Locator, Page

import ninelives
from tools.record_release.library import solution_of
from tools.record_release.samples import Sample

NOW = "2026-03-14T12:00:00Z"
TIME_ZONE = "Europe/Berlin"
_INTRO_MS = 700
_LOADING = "Making your puzzle…"

_SHOWN = """() => ({
  heading: document.querySelector("h1")?.textContent ?? null,
  status: document.querySelector("[data-status]")?.dataset.status ?? null,
  piece: document.querySelector("[data-piece]")?.dataset.piece ?? null,
  cells: [...document.querySelectorAll("[data-cell]")].map((cell) => Number(cell.dataset.value)),
})"""


@contextmanager
def new_page(browser: Browser) -> Iterator[Page]:
    """With an empty storage of its own."""
    with browser.new_context(timezone_id=TIME_ZONE, locale="en-US", reduced_motion="reduce") as it:
        it.clock.install(time="2026-03-14T11:00:00Z")
        it.clock.pause_at(NOW)
        it.add_init_script("delete window.AudioContext")
        yield it.new_page()


def until(read: Callable[[], Any], fits: Callable[[Any], object] = bool) -> Any:
    """Polls from outside, since the page's timers are stopped."""
    deadline = time.monotonic() + 30
    while not fits(found := read()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"The page stayed at {found}")
        time.sleep(0.02)
    return found


def arrive(page: Page, url: str) -> Sample:
    """Loads an address anew, and says what shows once loading and the intro are over."""

    def shown() -> Sample:
        found: Sample = page.evaluate(_SHOWN)
        if found["status"] == "intro":
            page.clock.run_for(_INTRO_MS)
        return found

    def is_ready(found: Sample) -> bool:
        is_busy = found["heading"] in (None, _LOADING)
        return not is_busy and found["status"] not in ("loading", "intro")

    page.goto("about:blank")
    page.goto(url)
    ready: Sample = until(shown, is_ready)
    return ready


class Player:
    """Keeps a twin of the page's game in the library, to know each move and when it has shown."""

    def __init__(self, page: Page, url: str) -> None:
        self.page, self.url = page, url

    def visit(self, address: str) -> None:
        arrive(self.page, self.url + address)

    def button(self, action: str) -> Locator:
        return self.page.locator(f'[data-action="{action}"]')

    def begin(self, address: str, twin: ninelives.Game) -> "Player":
        self.visit(address)
        self.twin, self.solution, self.now = twin, solution_of(twin), 0
        return self.mirror(type="tick")

    @property
    def view(self) -> Sample:
        return dict(self.twin.view())

    def mirror(self, **fields: object) -> "Player":
        action: Any = fields
        self.twin.act(action, self.now)
        view = self.view
        piece = view.get("piece")
        wanted = {"status": view["status"], "cells": view["cells"]}
        wanted["piece"] = str(piece.get("cat") or piece["value"]) if piece else None
        until(lambda: self.page.evaluate(_SHOWN), lambda shown: shown | wanted == shown)
        return self

    def wait(self, ms: int) -> "Player":
        self.page.clock.fast_forward(ms)
        self.now += ms
        return self.mirror(type="tick")

    def tap(self, cell: int, value: int | None = None, kind: str = "place") -> "Player":
        self.wait(1000)
        self.page.locator(f'[data-cell="{cell}"]').click(force=True)
        if value is None:
            return self.mirror(type=kind, cell=cell)
        self.page.keyboard.press(f"Digit{value}")
        return self.mirror(type=kind, cell=cell, value=value)

    def move(self, rightly: bool = True) -> "Player":
        view = self.view
        empty = [cell for cell, value in enumerate(view["cells"]) if not value]
        if view["rules"] == "free":
            value = self.solution[empty[0]]
            return self.tap(empty[0], value if rightly else value % view["size"] + 1)
        if view["piece_waits"]:
            return self.wait(3000)
        dealt = view["piece"].get("value")
        return self.tap(
            next((it for it in empty if (self.solution[it] == dealt) == rightly), empty[0])
        )

    def play(self, moves: int) -> "Player":
        for _ in range(moves):
            self.move()
        return self

    def finish(self, rightly: bool = True) -> None:
        while self.view["status"] == "playing":
            self.move(rightly)

    def press(self, action: str) -> "Player":
        self.wait(1000).button(action).click()
        return self.mirror(type=action)

    def fill_notes(self) -> "Player":
        self.wait(1000).button("coach").click()
        self.button("fill-notes").click()
        self.page.locator(".cell .notes .glyph").first.wait_for()
        self.page.keyboard.press("Escape")
        return self.mirror(type="fill_notes")

    def toggle_note(self, times: int) -> "Player":
        """The right value, in the last empty cell."""
        cell = max(cell for cell, value in enumerate(self.view["cells"]) if not value)
        self.wait(1000).button("notes").click()
        for _ in range(times):
            self.tap(cell, self.solution[cell], "note")
        self.button("notes").click()
        return self
