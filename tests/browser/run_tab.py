"""A tab that plays a run, beside the same run on CPython."""

import json
import re

from playwright.sync_api import expect

import ninelives
from tests.browser.tab import INTRO_MS, Tab

CHEER_MS = 1500


class RunTab(Tab):
    def open_run(self, seed="kitten", relaxed=False):
        self.visit(f"#/run/play?seed={seed}")
        self.twin = ninelives.new_run(seed, relaxed=relaxed)
        return self._start(self._last_solution())

    def _last_solution(self):
        save = self.twin.save()
        text = save if isinstance(save, str) else json.dumps(save)
        return re.findall(r'"solution": ?"(\d+)"', text)[-1]

    def shows(self, name, value):
        expect(self.page.locator(f"[data-{name}]")).to_have_attribute(f"data-{name}", str(value))

    def clear_board(self):
        self.play_until(lambda view: view["offers"])
        self.await_offers()

    def await_offers(self):
        self.page.clock.run_for(CHEER_MS)
        self.shows("offers", " ".join(self.view["offers"]))

    def choose(self, index):
        self.page.keyboard.press(str(index + 1))
        self.follow_choice(index)

    def follow_choice(self, index):
        self.twin.act({"type": "choose", "index": index}, at_ms=self.now)
        self.solution, self.last_tap = [int(symbol) for symbol in self._last_solution()], None
        self.await_status("intro")
        self.page.clock.run_for(INTRO_MS)
        self.agree()
