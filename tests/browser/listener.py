"""A player who cannot see: keys go in, and only accessible names and announcements come out."""

import re
from math import isqrt

from playwright.sync_api import expect

from tests.browser.tab import DOUBLE_TAP_MS
from tests.engine.reference import sat_solutions

CATS = ["Chu-Chu", "Ymil", "Loki", "Daya"]
CELL = re.compile(r"Row (\d+), column (\d+): ([^,]+)")

# Collects what is added to the live region, as a screen reader does.
_LISTEN = """() => {
  const heard = [];
  let wake = () => {};
  new MutationObserver((changes) => {
    changes.forEach((it) => it.addedNodes.forEach((line) => heard.push(line.textContent)));
    if (heard.length > 0) wake();
  }).observe(document.querySelector("[aria-live]"), { childList: true });
  window.nextHeard = () => new Promise((resolve) => {
    wake = () => { wake = () => {}; resolve(heard.splice(0).join(" ")); };
    scheduler.postTask(() => resolve("(silence)"), { delay: 20000 });
    if (heard.length > 0) wake();
  });
}"""
_FOCUS = """() => {
  const active = document.activeElement;
  const named = (active.labels?.[0] ?? active).cloneNode(true);
  named.querySelectorAll("[aria-hidden]").forEach((art) => art.remove());
  return active.ariaLabel ?? named.textContent.trim();
}"""


class Listener:
    def __init__(self, tab):
        self.page = tab.visit().page
        expect(self.page.get_by_role("heading", level=1)).to_be_visible()
        self.page.evaluate(_LISTEN)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def hear(self, *keys):
        """Presses keys, and waits for the next announcement."""
        self.press(*keys)
        return self.page.evaluate("nextHeard()")

    def hear_after(self, ms):
        self.page.clock.fast_forward(ms)
        return self.hear()

    def focus(self):
        return self.page.evaluate(_FOCUS)

    def tab_to(self, name, key="Tab"):
        for _ in range(60):
            self.press(key)
            if self.focus().lower().startswith(name.lower()):
                return
        raise AssertionError(f"{key} never reaches {name}")

    def choose(self, name):
        self.tab_to(name)
        self.press("Enter")

    def choose_game(self, game):
        """At home, where its daily puzzle has the same name."""
        self.tab_to(game)
        if self.page.get_by_role("region", name="Daily").locator(":focus").count():
            self.tab_to(game)
        self.press("Enter")

    def start(self, game, level="Easy", seed="kitten"):
        """From the home screen to the first announcement of a game."""
        self.choose_game(game)
        expect(self.page.get_by_role("heading", name=game, level=1)).to_be_focused()
        self.tab_to("Seed")
        self.page.keyboard.insert_text(seed)
        self.tab_to(level, "Shift+Tab")
        self.press("Enter")
        if game not in ("Sudoku", "Classic"):
            assert "every row" in self.hear().lower(), "a first game starts with its how-to-play"
            self.press("Escape")
        expect(self.page.get_by_role("grid", name=re.compile("^Board"))).to_be_visible()
        self.cursor = 0
        return self.hear_after(1000)

    def read_board(self, symbols):
        """Reads every cell's name, and works the puzzle out."""
        tree = self.page.get_by_role("grid").aria_snapshot()
        cells = [CELL.search(line) for line in tree.splitlines() if "gridcell" in line]
        self.size, self.symbols = isqrt(len(cells)), list(symbols)
        self.board = [
            None if cell[3].startswith("empty") else cell[3].split('"')[0] for cell in cells
        ]
        digits = "0123456789ABCDEF"[self.size < 16 :]
        line = "".join(digits[self.symbols.index(name)] if name else "." for name in self.board)
        [solution] = sat_solutions(line)
        self.solution = [self.symbols[value - 1] for value in solution]

    def empty_cells(self):
        return [cell for cell, name in enumerate(self.board) if name is None]

    def place_of(self, cell):
        return f"row {cell // self.size + 1}, column {cell % self.size + 1}"

    def keys_to(self, cell):
        """By arrows or by jumps between empty cells, whichever takes fewer keys."""
        down, right = (
            to - at
            for to, at in zip(divmod(cell, self.size), divmod(self.cursor, self.size), strict=True)
        )
        arrows = ["ArrowDown"] * down + ["ArrowUp"] * -down
        ways = [arrows + ["ArrowRight"] * right + ["ArrowLeft"] * -right]
        if self.board[cell] is None:
            low, high = sorted((self.cursor, cell))
            jumps = 1 + sum(low < empty < high for empty in self.empty_cells())
            ways.append(["j" if cell > self.cursor else "Shift+J"] * jumps)
        return min(ways, key=len)

    def play(self, cell, key="Enter"):
        keys, self.cursor = self.keys_to(cell), cell
        return self.hear(*keys, key)

    def fill(self, cells, key="Enter"):
        cell = min(cells, key=lambda cell: len(self.keys_to(cell)))
        said = self.play(cell, key)
        self.board[cell] = self.solution[cell]
        return cell, said

    def answer(self, said):
        """Plays the piece that `said` names, and returns what is said next."""
        if piece := re.search(r"Where does (\S+) go\?", said):
            cell, said = self.fill([c for c in self.empty_cells() if self.solution[c] == piece[1]])
            assert said.startswith(f"Right: {piece[1]} in {self.place_of(cell)}.")
        elif "the Joker!" in said:
            cell, said = self.fill(self.empty_cells())
            assert f"filled in {self.solution[cell]}." in said
        elif "the Spy!" in said:
            said = self.play(self.empty_cells()[0])
            shown = re.findall(r"Row (\d+), column (\d+): (\w)\.", said)
            assert shown
            assert said.startswith(f"Ymil peeks into {len(shown)} empty")
            for row, column, name in shown:
                assert self.solution[(int(row) - 1) * self.size + int(column) - 1] == name
            self.page.clock.fast_forward(DOUBLE_TAP_MS)
        else:
            assert re.search("Loki is bringing|Daya is up to", said), said
            said = self.hear_after(3000)
        return said

    def win_deal(self, said):
        while "You won" not in said:
            said = self.answer(said)
