"""What the real page stores and backs up for a player of everything new but the run."""

import re
from pathlib import Path
from urllib.parse import parse_qs, urlencode

from playwright.sync_api import Page, expect, sync_playwright

import ninelives
from ninelives.engine.core.work import finish
from ninelives.engine.help.lessons.drills import exercise
from tools import programs
from tools.record_release.browser import served
from tools.record_release.player import Player, new_page
from tools.record_release.samples import Sample, compact, write
from tools.record_release.storage import stored
from tools.record_samples import screens
from tools.record_samples.games import solution_of

_SIZES = ("4", "6")


class _History(Player):
    def begin(self, address: str, twin: ninelives.Game) -> Player:
        self.visit(address)
        # The card that teaches a new rule.
        while self.page.locator('[data-status="paused"]').count():
            self.page.keyboard.press("Escape")
            self.page.clock.run_for(700)
            self.page.wait_for_timeout(300)
        self.twin, self.solution, self.now = twin, solution_of(twin), 0
        return self.mirror(type="tick")

    def start(self, rules: str, size: int, variant: str = "classic", day: str = "") -> Player:
        seed = f"daily-{day}" if day else "九命"
        query = {"rules": rules, "size": size, "level": "easy", "variant": variant}
        query |= {"daily": day} if day else {"seed": seed}
        twin = ninelives.new_game(rules, size, "easy", seed, variant=variant)
        return self.begin("#/play?" + urlencode(query), twin)

    def move(self, rightly: bool = True) -> Player:
        if self.view["rules"] != "paper":
            return super().move(rightly)
        cell = self.view["cells"].index(0)
        return self.tap(cell, self.solution[cell])

    def take_up(self) -> Player:
        """The puzzle that the page has chosen."""
        expect(self.page).to_have_url(re.compile("puzzle="))
        address = "#" + self.page.url.partition("#")[2]
        [line] = parse_qs(address)["puzzle"]
        return self.begin(address, ninelives.new_game("paper", puzzle=line))

    def restore(self) -> None:
        """Records that come without their games are stored as a pack."""
        record = {"id": "gone", "game": "killer-6", "level": "hard", "status": "won", "ms": 90_000}
        backup = {"format": "ninelives-backup", "version": 2, "settings": {}, "games": []}
        backup |= {"records": [record], "aside": []}
        self.visit("#/games")
        # The page sets this aside.
        self.page.evaluate("localStorage['ninelives:2:records:cut'] = '[{'")
        self.visit("#/games")
        self.page.locator("input[name=backup]").set_input_files(
            {"name": "b.json", "mimeType": "application/json", "buffer": compact(backup).encode()}
        )
        self.page.locator(".restore [role=status]").wait_for()

    def play_games(self, folder: Path) -> None:
        # A removed game leaves a stub.
        self.start("paper", 6).play(1).visit("#/games")
        self.button("remove").click()
        self.start("paper", 4).finish()
        self.start("deal", 6).play(3)
        self.start("free", 6, "jigsaw").press("hint").finish()
        self.start("deal", 9, "windoku").play(2)
        self.start("paper", 12).press("hint")
        # Enough moves for the log to fill chunks.
        self.start("paper", 6, "killer").play(2).toggle_note(61)
        odd = screens.read(folder, "written_boards")["odd"]
        self.begin(odd, ninelives.new_game("paper", puzzle=odd)).play(2)
        code = screens.read(folder, "games")["killer-6 easy"]["codes"]["ghost"]
        self.begin(f"#/shared/{code}", ninelives.open_code(code)).play(2)
        self.page.clock.set_system_time("2026-12-28T12:00:00Z")
        self.start("paper", 9, day="2026-12-28").finish()
        self.start("paper", 9, "x", day="2026-12-28").play(2)

    def learn(self) -> None:
        self.visit("#/path/last-in-row")
        while not self.button("play-stage").count():
            self.button("next").click()
            self.page.clock.run_for(1000)
        self.button("play-stage").click()
        self.take_up().finish()
        self.visit("#/lesson/pointing/puzzle")
        self.take_up().play(1)
        self.visit("#/lesson/xy-wing?practice")
        for number in range(1, 6):
            expect(self.page.locator(".study-text")).to_contain_text("Tap a cell")
            self.page.clock.run_for(1000)
            if number == 2:
                self.button("help").click()
            step = finish(exercise("xy-wing", number)).describe()["step"]
            self.page.locator("button.cell").nth(step["remove"][0][0]).click()
            self.page.clock.run_for(1000)
            self.button("next-position").click()

    def draw(self) -> Sample:
        """A cage on 4×4, and a region on 6×6, each with a clue."""
        drawn = {}
        page, cells = self.page, self.page.locator(".editor .cell")
        for size, part in zip(_SIZES, ("killer", "jigsaw"), strict=True):
            self.visit("#/import")
            page.get_by_label("Board size").select_option(size)
            cells.last.click()
            page.keyboard.type("2")
            self.button("board-rules").click()
            page.locator(f'[name="{part}"]').check()
            page.get_by_role("button", name="Next", exact=True).click()
            cells.first.focus()
            for key in ("Shift+ArrowRight", "3") if part == "killer" else "1122":
                page.keyboard.press(key)
        self.visit("#/import")
        for size in _SIZES:
            page.get_by_label("Board size").select_option(size)
            expect(cells).to_have_count(int(size) ** 2)
            drawn[size] = screens.draft(page)
        return drawn

    def choose(self) -> None:
        self.visit("#/jigsaw")
        for choice in ("6", "deal"):
            self.page.locator(f'input[value="{choice}"]').check(force=True)
        self.visit("#/")
        self.button("settings").click()
        self.page.get_by_label("Relaxed").check()
        self.page.locator('input[value="dark"]').check(force=True)


def _record_storage(page: Page, url: str, folder: Path) -> None:
    history = _History(page, url)
    history.restore()
    history.play_games(folder)
    history.learn()
    drafts = history.draw()
    history.visit("#/prizes")
    page.locator('[data-prize="all-sizes"] .prize-progress').wait_for()
    history.choose()
    write(folder / "storage.json", stored(page))
    with page.expect_download() as download:
        history.button("backup").click()
    (folder / "backup.json").write_bytes(download.value.path().read_bytes())
    write(folder / "drafts.json", drafts)


def _record_addresses(page: Page, url: str, folder: Path) -> None:
    page.clock.set_system_time(screens.TODAY)
    found = {}
    for address in screens.addresses(folder):
        Player(page, url).visit(address)
        if address.startswith("#/sheets"):
            expect(page.locator('[data-action="print"]')).to_be_enabled(timeout=30_000)
        found[address] = screens.shown(page)
    write(folder / "addresses.json", found)


def record(folder: Path) -> None:
    with served() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=programs.find_quickest_chromium(), args=programs.CHROMIUM_FLAGS
        )
        for part in (_record_addresses, _record_storage):
            with new_page(browser) as page:
                page.set_default_timeout(15_000)
                part(page, url, folder)
