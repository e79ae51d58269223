"""A tab that plays by free rules."""

import json

from playwright.sync_api import expect

from tests.browser.tab import Tab


class FreeTab(Tab):
    @classmethod
    def around(cls, tab, **settings):
        """Drives the same page, which starts with these settings."""
        stored = json.dumps(json.dumps(settings))
        tab.page.add_init_script(f"localStorage['ninelives:1:settings'] ??= {stored}")
        free = cls(tab.page, tab.url)
        free.errors = tab.errors
        return free

    def open(self, rules="free", size=9, level="easy", seed="kitten"):
        return super().open(rules, size, level, seed)

    def choose(self, **settings):
        """Changes the settings in mid-game, as another tab would."""
        self.page.evaluate(
            """(newValue) => {
              const key = "ninelives:1:settings";
              localStorage[key] = newValue;
              const storageArea = localStorage;
              dispatchEvent(new StorageEvent("storage", { key, newValue, storageArea }));
            }""",
            json.dumps(settings),
        )

    def swatch(self, value):
        return self.page.locator(f'[data-swatch="{value}"]')

    def pick(self, value):
        box = self.swatch(value).bounding_box()
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def fill(self, cell, value=None):
        """Focuses a cell and types a value, by default the right one."""
        value = value or self.solution[cell]
        self.click(cell)
        self.page.keyboard.press(f"Digit{value}")
        self.mirror(type="place", cell=cell, value=value)

    def fill_rightly(self, cells):
        """The same for many cells, in one trip to the page."""
        moves = [{"cell": cell, "value": self.solution[cell]} for cell in cells]
        self.page.evaluate(
            """(moves) => moves.forEach(({ cell, value }) => {
              document.querySelector(`[data-cell="${cell}"]`).click();
              document.querySelector(`[data-swatch="${value}"]`).click();
            })""",
            moves,
        )
        for move in moves:
            self.twin.act({"type": "place"} | move, at_ms=self.now)
        self.agree()

    def cells_with(self, state):
        return self.page.locator(f".cell.{state}").evaluate_all(
            "(cells) => cells.map((cell) => Number(cell.dataset.cell))"
        )

    def cells_holding(self, value):
        return [cell for cell, held in enumerate(self.view["cells"]) if held == value]

    def holds(self, selected=None, focused=None):
        """The page has this selection and this focus."""
        pressed = self.page.locator('[data-swatch][aria-pressed="true"]').evaluate_all(
            "(swatches) => swatches.map((swatch) => Number(swatch.dataset.swatch))"
        )
        assert pressed == ([] if selected is None else [selected])
        assert self.cells_with("focused") == ([] if focused is None else [focused])

    def shows_notes(self, cell, count):
        expect(self.cell(cell).locator(".notes .glyph")).to_have_count(count)

    def left(self, action):
        return self.button(action).locator(".badge")
