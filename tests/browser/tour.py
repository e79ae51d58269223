"""A walk through every screen and dialog in one page load, for checks that hold everywhere.

    for stop in tour(tab):
        ...

At a stop the caller may change the settings (`change_settings`) and the viewport, but not the game.
No selector here depends on the language. A new screen or dialog gets a stop of its own.
"""

import random

from playwright.sync_api import expect

import ninelives
from tests.browser.free_tab import FreeTab
from tests.browser.pasting import paste
from tests.browser.run_tab import RunTab
from tests.browser.stored import PREFIX, put, put_daily_win, put_runs, put_wins, restore
from tests.browser.tab import INTRO_MS, address, seed_opening_with
from tests.engine.ghosts import ghost_code
from tests.engine.run_ghosts import finished_run, next_move
from tests.release.recorded import DATA

# Long work goes on by messages: to the worker, or an empty one to the page itself.
_HOLD_ENGINE = """() => {
  const held = [];
  const releases = [Worker, MessagePort].map(({ prototype }) => {
    const post = prototype.postMessage;
    prototype.postMessage = function (...call) {
      const send = () => post.apply(this, call);
      if (call[0] === null || call[0]?.method) held.push(send);
      else send();
    };
    return () => { prototype.postMessage = post; };
  });
  window.releaseEngine = () => [...releases, ...held].forEach((step) => step());
}"""
# Settings still have to be stored, for the caller's sake.
_REFUSE_GAMES = """() => {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    if (key.includes(":game:")) throw new DOMException("Full", "QuotaExceededError");
    setItem.call(this, key, text);
  };
}"""


def change_settings(tab, **changes):
    """Changes these settings and keeps the rest, as another tab would."""
    tab.page.evaluate(
        """async ([key, changes]) => {
          const before = JSON.parse(localStorage[key] ?? "{}");
          localStorage[key] = JSON.stringify({ ...before, ...changes });
          dispatchEvent(new StorageEvent("storage", { key }));
        }""",
        [PREFIX + "settings", changes],
    )


def tour(tab):
    """Yields the name of each stop while the page shows it."""
    guide = FreeTab(tab.page, tab.url)
    for part in (
        _first_visit,
        _kids,
        _classic,
        _hex,
        _colours,
        _sudoku,
        _relaxed,
        _daily,
        _race,
        _run_race,
        _run_in_play,
        _learn,
        _path,
        _import,
        _class_set,
        _later_day,
        _variants,
        _prizes,
        _return_visit,
    ):
        yield from part(guide)


def _press(tab, selector):
    """Works wherever the caller's viewport has put the control."""
    tab.page.locator(selector).first.dispatch_event("click")


def _action(tab, action):
    _press(tab, f'[data-action="{action}"]')


def _shown(tab, selector, name):
    expect(tab.page.locator(selector).first).to_be_attached()
    yield name


def _dialog(tab, name):
    """Stops at the dialog that is opening, with everything in it unfolded, and closes it."""
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    tab.page.evaluate("document.querySelectorAll('details').forEach((fold) => fold.open = true)")
    yield name
    tab.page.keyboard.press("Escape")


def _drop(tab, cell):
    tab.wait(500)
    _press(tab, f'[data-cell="{cell}"]')
    tab.mirror(type="place", cell=cell)


def _fill(tab, cell, value):
    _press(tab, f'[data-cell="{cell}"]')
    _press(tab, f'[data-swatch="{value}"]')


def _cards(tab, game):
    _action(tab, "how-to-play")
    expect(tab.page.locator(".tutorial")).to_be_attached()
    for card in range(tab.page.locator(".card-dots > i").count()):
        yield f"how to play {game}, card {card + 1}"
        _action(tab, "next")
    change_settings(tab, **{"seen-deal": False, "seen-free": False, "seen-paper": False})


def _first_visit(tab):
    yield from _shown(tab.visit("#/games"), ".games-none", "my games, empty")
    yield from _shown(tab.visit("#/"), ".home", "home")
    for action in ("settings", "about"):
        _action(tab, action)
        yield from _dialog(tab, action)
    for game in ("kids", "classic", "hex", "colours"):
        yield from _shown(tab.visit(f"#/{game}"), f".picker.hue-{game}", f"{game} picker")
        if game in ("kids", "colours"):
            yield from _cards(tab, game)
    tab.page.fill("#seed", "x" * 201)
    _press(tab, "[data-level]")
    yield from _shown(tab, ".field-problem", "seed refused")
    yield from _shown(tab.visit(address(size=5)), "main.interlude", "bad address")


def _kids(tab):
    tab.page.evaluate(_HOLD_ENGINE)
    tab.visit(address(size=4, seed="kitten")).await_status("loading")
    tab.page.clock.run_for(400)
    yield from _shown(tab, ".loading", "loading")
    tab.page.evaluate("releaseEngine()")
    tab.begin(size=4)
    _action(tab, "hint")
    yield from _shown(tab, ".flash.hint", "kids")
    while tab.view["status"] == "playing":
        _drop(tab, tab.right_cell())
    yield from _dialog(tab, "won")
    yield from _shown(tab, ".show-result", "finished board")


def _classic(tab):
    tab.open("deal", seed=seed_opening_with("spy"))
    yield "special cat"
    _action(tab, "cats")
    yield from _dialog(tab, "the cats")
    _drop(tab, tab.empty_cells()[0])
    yield from _shown(tab, ".flash.spy", "spy")
    tab.open("deal", seed=seed_opening_with("curse"))
    tab.wait(3000)
    tab.wait(21_000)
    _drop(tab, tab.wrong_cells()[0])
    yield from _shown(tab, ".timer.cursed.hurry", "classic in trouble")
    _action(tab, "pause")
    yield from _shown(tab, ".pause-cover", "paused")
    _action(tab, "resume")
    while tab.view["status"] == "playing":
        tab.wait(90_000)
    yield from _dialog(tab, "lost")
    yield from _shown(tab.visit("#/review/classic"), ".review .reasons", "review")


def _hex(tab):
    tab.open("deal", 16)
    yield "hex"
    tab.page.keyboard.press("?")
    yield from _dialog(tab, "key help")
    put(tab, "claim", tab.page.evaluate("localStorage['ninelives:2:claim']"), version=2)
    yield from _shown(tab, '[data-action="take-back"]', "other tab")


def _colours(tab):
    tab.open(level="hard")
    for stage in ("look", "technique", "reasons"):
        _action(tab, "coach")
        yield from _shown(tab, f'[data-coach="{stage}"]', f"coach: {stage}")
    _action(tab, "mark-key")
    yield from _shown(tab, ".mark-key", "coach: key")
    _action(tab, "close-coach")
    wrong, noted, *others = tab.empty_cells()
    clash = next(value for value in tab.view["cells"][wrong - wrong % 9 :] if value)
    _fill(tab, wrong, clash)
    tab.mirror(type="place", cell=wrong, value=clash)
    _action(tab, "notes")
    _fill(tab, noted, tab.solution[noted])
    _press(tab, f'[data-swatch="{tab.solution[noted] % 9 + 1}"]')
    yield from _shown(tab, ".notes > :nth-child(2)", "colours")
    change_settings(tab, symbols="digits")
    yield "colours in digits"
    change_settings(tab, symbols="own")
    _action(tab, "notes")
    tab.fill_rightly(others[:9])
    _fill(tab, others[9], tab.solution[others[9]])
    yield from _dialog(tab, "stuck")
    yield from _shown(tab, ".way-out", "stuck, playing on")
    tab.open()


def _sudoku(tab):
    tab.open("paper", 9, "hard")
    wrong, marked, *_ = tab.empty_cells()
    _fill(tab, wrong, next(value for value in tab.view["cells"][wrong - wrong % 9 :] if value))
    _action(tab, "check")
    yield from _shown(tab, '[data-action="rewind"]', "sudoku, checked")
    _action(tab, "options")
    yield from _dialog(tab, "sudoku's options")
    change_settings(tab, expert=True)
    _press(tab, f'[data-cell="{marked}"]')
    for key in ("i", "Shift+Digit1", "Control+Shift+Digit3", "t"):
        tab.page.keyboard.press(key)
    yield from _shown(tab, ".brushes", "sudoku with the expert's tools")
    change_settings(tab, expert=False)
    tab.open("paper", 16)
    _action(tab, "coach")
    yield from _shown(tab, '[data-coach="look"]', "sudoku, 16 by 16")
    change_settings(tab, candidates=False)
    tab.open("paper", 4)
    *first, last = tab.empty_cells()
    tab.fill_rightly(first)
    _fill(tab, last, tab.solution[last] % 4 + 1)
    yield from _shown(tab, ".cell.conflict", "sudoku, full but wrong")
    for action in ("check", "rewind", "coach", "hint"):
        _action(tab, action)
    yield from _dialog(tab, "sudoku, won with help")


def _relaxed(tab):
    change_settings(tab, relaxed=True)
    yield from _shown(tab.visit("#/classic"), ".picker.hue-classic", "relaxed picker")
    tab.visit(address(level="medium", seed="kitten")).begin(level="medium", relaxed=True)
    yield "relaxed game"
    change_settings(tab, relaxed=False)


def _daily(tab):
    yield from _shown(tab.visit("#/daily"), ".calendar", "daily")
    tab.visit(address(size=4) + "&daily=2026-03-09").begin(size=4, seed="daily-2026-03-09")
    while tab.view["status"] == "playing":
        _drop(tab, tab.right_cell())
    yield from _dialog(tab, "daily won")
    yield from _shown(tab.visit("#/daily?date=2026-03-09"), ".day-wins .won", "daily with a win")
    tab.visit("#/games")
    _press(tab, '[data-kept="won"] [data-action="remove"]')
    tab.visit("#/daily?date=2026-03-09")
    _press(tab, '[data-daily="kids"]')
    expect(tab.page.locator(".win-record")).to_be_attached()
    yield from _dialog(tab, "record of a removed daily")


def _race(tab):
    change_settings(tab, **{"seen-backup": True})
    tab.visit("#/")
    _action(tab, "enter-code")
    _action(tab, "open-code")
    expect(tab.page.locator(".field-problem")).to_be_attached()
    yield from _dialog(tab, "enter a code")
    tab.visit(f"#/shared/{ghost_code(rules='free', seed='kitten')}").begin("free")
    yield from _shown(tab, ".race", "colours race")
    tab.visit(f"#/shared/{ghost_code(seed='kitten')}").begin()
    yield from _shown(tab, ".race", "classic race")
    tab.wait(1_000_000)
    yield from _shown(tab, ".comparison", "race comparison")
    _press(tab, '.ending [data-action="share"]')
    expect(tab.page.locator(".qr")).to_be_attached()
    yield from _dialog(tab, "share")


def _run_race(tab):
    put_runs(tab, 128_450, 980, daily="2026-03-14", attempt=2)
    yield from _shown(tab.visit("#/run"), ".best-runs table", "run lobby")
    tab.visit(f"#/shared/{ninelives.share_code(finished_run(7, boards=0))}").await_status("intro")
    tab.page.clock.run_for(INTRO_MS)
    tab.await_status("playing")
    _press(tab, f'[data-cell="{next_move(ninelives.new_run(7), random.Random(0))["cell"]}"]')
    tab.page.clock.fast_forward(3_000_000)
    yield from _shown(tab, ".run-ending .comparison", "run ending")


def _run_in_play(guide):
    tab = RunTab(guide.page, guide.url).open_run()
    while not tab.view["offers"]:
        _drop(tab, tab.right_cell())
    tab.await_offers()
    yield "a run between boards"
    _action(tab, "tally")
    yield from _dialog(tab, "a run's points")


def _learn(tab):
    yield from _shown(tab.visit("#/learn"), ".lesson-card", "lessons")
    yield from _shown(tab.visit("#/lesson/skyscraper"), ".lesson .reasons", "lesson")
    _action(tab, "practise")
    expect(tab.page.locator("button.cell.filled").first).to_be_attached()
    _press(tab, "button.cell.filled")
    yield from _shown(tab, ".study-verdict", "practice")
    for _ in range(5):
        expect(tab.page.locator(".lesson-reminder").first).to_be_attached()
        for action in ("help", "help", "help", "next-position"):
            _action(tab, action)
    yield from _shown(tab, ".round-score", "end of a round")
    yield from _shown(tab.visit("#/learn/single-value"), ".practised", "family of lessons")


def _path(tab):
    put(tab, "earned:path/last-in-row/stars:2", "1", version=2)
    yield from _shown(tab.visit("#/path"), ".trail", "path")
    tab.visit("#/path/last-in-column")
    _action(tab, "play-stage")
    tab.await_status("intro")
    tab.page.clock.run_for(INTRO_MS)
    for _ in range(tab.page.locator("[data-cell].empty").count()):
        tab.page.clock.run_for(500)
        _action(tab, "hint")
    yield from _dialog(tab, "end of a stage")


def _import(tab):
    yield from _shown(tab.visit("#/import"), ".editor", "import")
    _press(tab, '[data-import="paste"]')
    yield from _dialog(tab, "paste")
    large = ninelives.generate(size=16, seed="kitten")["puzzle"]
    paste(tab, "\n".join([large, large[:-1] + "§"] + [large] * 20))
    yield from _dialog(tab, "collection")
    paste(tab, "11" + "." * 79)
    yield from _shown(tab, ".editor .wrong", "import with a clash")
    _action(tab, "board-rules")
    for part in ("killer", "jigsaw"):
        tab.page.locator(f'[name="{part}"]').dispatch_event("click")
    yield from _dialog(tab, "rules of a draft")
    _press(tab, ".editor .cell")
    yield from _shown(tab, ".editor .washed", "painting regions")
    paste(tab, "2x2x:1o")
    _action(tab, "export")
    yield from _dialog(tab, "copy or print")
    paste(tab, large)
    yield from _shown(tab, ".rating", "import of 16 by 16")
    _action(tab, "other-rules")
    yield from _shown(tab, ".ways", "other rules")
    _press(tab, '[data-import="free"]')
    yield from _shown(tab.begin_imported("free", large), ".palette.hex", "imported game")


def _class_set(tab):
    tab.visit("#/sheets?rules=deal&size=4&level=easy&seed=kitten&count=1&each=2")
    yield from _shown(tab, ".set-status.whole", "class set")


def _later_day(tab):
    """On a day that has a daily Sudoku, for a player with games of several sizes."""
    before = tab.page.evaluate("Date.now()")
    tab.page.clock.set_system_time("2026-12-28T12:00:00Z")
    for date in ("2026-12-26", "2026-12-27", "2026-12-28"):
        put_daily_win(tab, "classic", date)
    for level in ("easy", "expert"):
        put_wins(tab, "sudoku", level, [700, 640, 660, 520, 540], help=[])
    tab.visit(address("paper", 9) + "&daily=2026-12-28").await_status("intro")
    tab.open("paper", 12)
    yield from _shown(tab.visit("#/"), ".today .won", "home with a game and a streak")
    yield from _shown(tab.visit("#/sudoku"), ".level-cards.many", "sudoku picker")
    yield from _cards(tab, "sudoku")
    yield from _shown(tab.visit("#/kids?size=6"), '[data-level="medium"]', "kids picker, 6 by 6")
    yield from _shown(tab.visit("#/daily"), '[data-daily="diagonal"]', "daily with a variant")
    tab.page.clock.set_system_time(before / 1000)


def _variants(tab):
    yield from _shown(tab.visit("#/variants"), ".variant-cards", "variants")
    yield from _shown(tab.visit("#/jigsaw?rules=deal"), ".picker-guide", "jigsaw picker, dealt")
    yield from _shown(tab.visit("#/killer"), ".picker.hue-killer", "killer picker")
    change_settings(tab, **{"seen-killer": False, "seen-paper": True})
    _press(tab, "[data-level]")
    yield from _shown(tab, ".tutorial.single", "killer's rule, as a card")
    tab.visit(address("paper", 6, seed="kitten") + "&variant=killer")
    yield from _shown(tab, ".rule-tip", "killer's rule, beside the board")
    change_settings(tab, tints=True, **{"seen-x": True, "seen-jigsaw": True})
    tab.visit(address("paper", 9, seed="kitten") + "&variant=killer").await_status("intro")
    tab.page.clock.run_for(INTRO_MS)
    tab.await_status("playing")
    _press(tab, ".cell.empty")
    _press(tab, '[data-combination][aria-disabled="false"]')
    yield from _shown(tab, '[data-combination][aria-pressed="true"]', "killer, with combinations")
    change_settings(tab, tints=False)


def _prizes(tab):
    put_wins(tab, "sudoku", "extreme", [900])
    yield from _shown(tab.visit("#/prizes"), ".prizes .prize-news", "prizes")


def _return_visit(tab):
    tab.open(seed="replaced").fill_rightly(tab.empty_cells()[:1])
    tab.open(seed="latest")
    yield from _shown(tab.visit("#/colours"), '[data-action="bring-back"]', "picker with saves")
    change_settings(tab, **{"seen-backup": False})
    yield from _shown(tab.visit("#/"), ".notice", "home with saves and a notice")
    _action(tab, "dismiss")
    _action(tab, "stats")
    yield from _dialog(tab, "statistics")
    restore(tab, (DATA / "backup.json").read_bytes())
    yield "a long report of a restore"
    _action(tab, "games")
    _action(tab, "remove")
    yield from _shown(tab, ".removed", "a long list of games")
    tab.page.evaluate(_REFUSE_GAMES)
    _action(tab, "undo")
    _action(tab, "dismiss")
    yield from _shown(tab, ".unsaved-mark", "the notice of unsaved progress")
