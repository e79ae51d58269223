"""A whole browser storage and its backup, as the page wrote them for a busy player."""

import json
from pathlib import Path
from urllib.parse import urlencode

from playwright.sync_api import Page

import ninelives
from tools.record_release.games import Script
from tools.record_release.library import SMALL
from tools.record_release.player import NOW, TIME_ZONE, Player, until
from tools.record_release.samples import Sample

PREFIX = "ninelives:1:"
GAMES = {"kids": ("deal", 4), "classic": ("deal", 9), "hex": ("deal", 16), "colours": ("free", 9)}


def address(game: str, level: str, **more: object) -> str:
    rules, size = GAMES[game]
    return "#/play?" + urlencode({"rules": rules, "size": size, "level": level} | more)


def ghost_code(game: str, level: str, seed: str) -> str:
    script = Script(ninelives.new_game(*GAMES[game], level, seed), seed)
    script.play("right wrong win" if game != "colours" else "hint win")
    return ninelives.share_code(script.game)


def stored(page: Page) -> dict[str, str]:
    return dict(sorted(page.evaluate("({ ...localStorage })").items()))


def statistics(player: Player) -> Sample:
    """The drawer's figures by label, and its rows by level, for each game."""
    player.visit("#/")
    player.button("stats").click()
    figures: Sample = {}
    for game in GAMES:
        part = player.page.locator(f'[data-stats="{game}"]')
        part.wait_for()
        labels, values = (part.locator(f".facts {it}").all_text_contents() for it in ("dt", "dd"))
        rows = [row.locator("th, td").all_text_contents() for row in part.locator("tr").all()]
        figures[game] = {"facts": dict(zip(labels, values, strict=True)), "levels": rows}
    return figures


class _History(Player):
    def start(self, game: str, level: str, seed: str, relaxed: bool = False) -> Player:
        twin = ninelives.new_game(*GAMES[game], level, seed, relaxed)
        return self.begin(address(game, level, seed=seed), twin)

    def daily(self, game: str, level: str, day: int, on: int | None = None) -> Player:
        self.visit("#/")
        self.page.clock.set_system_time(f"2026-03-{on or day}T12:00:00Z")
        twin = ninelives.new_game(*GAMES[game], level, f"daily-2026-03-{day}")
        return self.begin(address(game, level, daily=f"2026-03-{day}"), twin)

    def shared(self, code: str) -> Player:
        return self.begin(f"#/shared/{code}", ninelives.open_code(code))

    def imported(self, rules: str, line: str) -> Player:
        twin = ninelives.new_game(rules, puzzle=line)
        return self.begin(f"#/play?rules={rules}&puzzle={line}", twin)

    def open_settings(self) -> None:
        self.visit("#/")
        self.button("settings").click()

    def switch(self, label: str) -> None:
        self.open_settings()
        self.page.get_by_label(label).click()

    def back_up(self) -> Path:
        self.open_settings()
        with self.page.expect_download() as download:
            self.button("backup").click()
        return download.value.path()

    def restore(self, file: Path) -> None:
        self.open_settings()
        self.page.locator("input[type=file]").set_input_files(file)
        self.page.get_by_text("has been restored").first.wait_for()

    def spoil(self, name: str, **changes: object) -> str:
        """Edits a stored game's save, and gives the address at which the page will meet it."""
        self.visit("#/")
        entry = json.loads(stored(self.page)[PREFIX + name])
        entry["save"] = json.dumps(json.loads(entry["save"]) | changes)
        self.put(name, json.dumps(entry))
        return str(entry["address"])

    def put(self, name: str, text: str) -> None:
        self.page.evaluate("([key, text]) => { localStorage[key] = text }", [PREFIX + name, text])

    def set_things_aside(self) -> None:
        self.imported("deal", ninelives.generate("deal", 16, "easy", 1)["puzzle"]).play(1)
        damaged = self.spoil("game:imported:hex", at_ms=123_456)
        # A restore of the first of three games leaves the second without a slot.
        self.start("classic", "easy", "won").finish()
        self.start("classic", "medium", "backed up").play(8).move(rightly=False)
        backup = self.back_up()
        self.start("classic", "hard", "no slot").play(5)
        self.start("classic", "easy", "pushed back").play(3)
        self.restore(backup)
        self.visit(damaged)
        self.start("kids", "easy", "from the future").play(2)
        self.visit(self.spoil("game:kids", version=99))
        self.visit("#/")
        self.put("played:cutoff", '{"game":"kids","lev')
        self.button("stats").click()

    def play_ordinary_games(self) -> None:
        self.switch("Relaxed")
        self.start("kids", "easy", "relaxed", relaxed=True).wait(90_000).finish()
        self.start("hex", "medium", "left", relaxed=True).play(4)
        self.switch("Relaxed")
        self.start("hex", "hard", "lost").play(2).finish(rightly=False)
        self.start("kids", "hard", "九命 🐈").play(3)
        self.start("kids", "hard", "won").move(rightly=False).finish()
        self.start("colours", "easy", "won").press("hint").finish()
        self.start("colours", "easy", "coached").fill_notes().finish()
        self.start("colours", "extreme", "left").play(2).fill_notes().toggle_note(1)
        self.start("colours", "hard", "noted").play(3).move(rightly=False).press("undo")
        self.press("hint").toggle_note(3).move(rightly=False)

    def play_other_games(self) -> None:
        self.shared(ghost_code("classic", "easy", "one friend")).play(6)
        self.shared(ghost_code("classic", "medium", "another friend")).play(2)
        self.shared(ghost_code("kids", "hard", "raced")).finish()
        self.shared(ninelives.share_code(ninelives.new_game("free", 9, "easy", 5))).play(1)
        first, second = (ninelives.generate("deal", 9, "hard", it)["puzzle"] for it in (1, 2))
        self.imported("free", first).play(4)
        self.imported("free", second).play(2)
        self.imported("deal", first).play(3)
        self.imported("free", SMALL).finish()

    def play_dailies(self) -> None:
        """The 12th to the 14th make a streak. The 11th is won late, so it does not count."""
        self.daily("kids", "easy", 10).finish()
        self.daily("classic", "medium", 11).play(4)
        self.daily("kids", "easy", 12).finish()
        self.daily("colours", "medium", 12).play(3)
        self.daily("kids", "easy", 13).finish(rightly=False)
        self.daily("kids", "easy", 13).finish()
        self.daily("kids", "easy", 11, on=14).finish()
        self.daily("kids", "hard", 14).move(rightly=False).finish()
        self.daily("hex", "medium", 14).play(2)

    def leave_the_rest(self) -> None:
        self.switch("Keep Color Selected")
        self.visit("#/import")
        self.page.get_by_role("gridcell").first.click()
        self.page.keyboard.type("53..7")
        self.visit("#/kids")
        until(lambda: sum(":spare:1:kids" in key for key in stored(self.page)) == 2)


def _sound_game(key: str, text: str) -> Sample | None:
    try:
        entry = json.loads(text)
        view = ninelives.load_game(entry["save"]).view()
    except (ValueError, KeyError, TypeError):
        return None
    facts = {name: entry[name] for name in ("id", "address", "status", "moves", "ms")}
    return {"key": key, **facts, "cells": view["cells"]}


def record(page: Page, url: str) -> tuple[dict[str, str], bytes, Sample]:
    """The storage, its backup, and what the two hold."""
    history = _History(page, url)
    history.set_things_aside()
    history.play_ordinary_games()
    history.play_other_games()
    history.play_dailies()
    history.leave_the_rest()
    shown = {"now": NOW, "time_zone": TIME_ZONE, "statistics": statistics(history)}
    history.visit("#/daily")
    streak = int(page.locator("[data-streak]").get_attribute("data-streak") or 0)
    backup = history.back_up().read_bytes()
    storage = stored(page)
    games = {key: _sound_game(key, text) for key, text in storage.items()}
    unusable = [key for key in storage if key.startswith(f"{PREFIX}aside:") and not games[key]]
    sound = [game for game in games.values() if game]
    return storage, backup, shown | {"streak": streak, "games": sound, "unusable": unusable}
