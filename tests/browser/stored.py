"""Looking into a tab's storage, and at what the player is told of it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

PREFIX = "ninelives:1:"
GAMES = {"kids": ("deal", 4), "classic": ("deal", 9), "hex": ("deal", 16), "colours": ("free", 9)}
_FILL = """for (let size = 1 << 22, key = 0; size >= 1; ) {
  try { localStorage.setItem(`f${key++}`, "x".repeat(size)); } catch { size >>= 1; }
}"""


def everything(tab):
    """All that is stored, but for claims and spare puzzles, by its name after the version."""
    found = tab.page.evaluate("({ ...localStorage })")
    names = {re.sub(r"^ninelives:\d+:", "", key): text for key, text in found.items()}
    return {name: text for name, text in names.items() if not name.startswith(("claim", "spare"))}


def put(tab, name, text, version=1):
    """As another tab would."""
    tab.page.evaluate(
        """([key, newValue]) => {
          localStorage[key] = newValue;
          dispatchEvent(new StorageEvent("storage", { key, newValue }));
        }""",
        [f"ninelives:{version}:{name}", text],
    )


def put_wins(tab, game, level, seconds, **more):
    """Records of wins with these times, in this order."""
    name = "-".join([game, level, *more])
    win = {"game": game, "level": level, "status": "won"} | more
    wins = [
        win | {"id": f"{name}-{number}", "ms": 1000 * time, "won": number}
        for number, time in enumerate(seconds)
    ]
    put(tab, f"records:{name}", json.dumps(wins), version=2)


def put_runs(tab, *scores, **more):
    """Records of finished runs with these scores."""
    record = {"game": "run", "level": "medium", "status": "lost", "ms": 2_000_000}
    run = {"seed": "1", "boards": 12, "attempt": 1, "ended": 1_700_000_000} | more
    pack = [record | {"id": f"run{score}", "run": run | {"score": score}} for score in scores]
    put(tab, "records:runs", json.dumps(pack), version=2)


def put_daily_win(tab, game, date):
    daily = {"date": date, "attempt": 1, "mistakes": 0, "hints": 0, "zone": 0}
    win = {"id": game + date, "game": game, "level": "easy", "status": "won", "ms": 65_000}
    put(tab, f"records:{game}{date}", json.dumps([win | {"daily": daily}]), version=2)


def fill_storage(tab):
    tab.page.evaluate(_FILL)


def free_storage(tab):
    tab.page.evaluate(
        "Object.keys(localStorage).forEach((it) => it[0] === 'f' && delete localStorage[it])"
    )


def kept(tab):
    """The stored copies of games by name, the latest first."""
    found = {
        name: json.loads(it) for name, it in everything(tab).items() if name.startswith("game:")
    }
    copies = [(name, entry) for name, entry in found.items() if "head" in entry]
    return dict(sorted(copies, key=lambda copy: -copy[1]["order"]))


def listed(tab):
    """The rows of My games, which opens."""
    tab.visit("#/games").page.locator(".my-games").wait_for()
    return tab.page.locator("[data-kept]")


def download_backup(tab):
    with tab.page.expect_download() as download:
        tab.button("backup").click()
    return download.value.path().read_text("utf-8")


def restore(tab, data):
    """`data` is text, bytes or a path. A path is much the quickest for a large file."""
    file = data
    if not isinstance(data, Path):
        buffer = data.encode() if isinstance(data, str) else data
        file = {"name": "backup.json", "mimeType": "application/json", "buffer": buffer}
    tab.page.locator("input[name=backup]").set_input_files(file)
    dialog = tab.page.locator(".restore")
    dialog.locator("[role=status], [role=alert]").wait_for()
    return dialog


def statistics(tab, game):
    """The figures of the drawer, by label."""
    tab.visit("#/").button("stats").click()
    facts = tab.page.locator(f'[data-stats="{game}"] .facts')
    labels, values = (facts.locator(part).all_text_contents() for part in ("dt", "dd"))
    tab.page.keyboard.press("Escape")
    return dict(zip(labels, values, strict=True))


def expect_notice(tab, words):
    expect(tab.page.locator(".notice")).to_contain_text(words)
