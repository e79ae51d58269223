"""A tab that plays by paper rules."""

from playwright.sync_api import expect

from tests.browser.free_tab import FreeTab


class PaperTab(FreeTab):
    def open(self, size=9, level="easy", seed="kitten"):
        return super().open("paper", size, level, seed)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def says(self, cell, words):
        """A cell's name, after its place."""
        row, column = divmod(cell, self.view["size"])
        name = f"Row {row + 1}, column {column + 1}: {words}"
        expect(self.cell(cell)).to_have_attribute("aria-label", name)

    def remarks(self, words):
        expect(self.page.locator(".message-line")).to_contain_text(words)

    def selected(self):
        return self.page.locator('[data-cell][aria-selected="true"]').evaluate_all(
            "(cells) => cells.map((cell) => Number(cell.dataset.cell))"
        )

    def candidates(self):
        """For each cell, the values that no peer holds. Worked out here, for square boxes."""
        cells, size = self.view["cells"], self.view["size"]
        box = round(size**0.5)

        def units(cell):
            row, column = divmod(cell, size)
            return {("row", row), ("column", column), (row // box, column // box)}

        def left_for(cell):
            held = {value for peer, value in enumerate(cells) if units(peer) & units(cell)}
            return [value for value in range(1, size + 1) if value not in held]

        return [[] if value else left_for(cell) for cell, value in enumerate(cells)]

    def quiet_mistake(self):
        """An empty cell, and a wrong value that clashes with nothing there."""
        return next(
            (cell, value)
            for cell, values in enumerate(self.candidates())
            for value in values
            if value != self.solution[cell]
        )

    def set_options(self, *names):
        self.button("options").click()
        for name in names:
            self.page.get_by_role("dialog").get_by_label(name).click()
        self.press("Escape")
        self.await_status("playing")

    def hold(self, control):
        control.hover()
        self.page.mouse.down()
        self.page.clock.run_for(500)
        self.page.mouse.up()
