"""A tap late in a very long game, and the screens of a player with a very long past."""

import json
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from statistics import median

from playwright.sync_api import Page, StorageState

import ninelives
from benchmarks.startup import load_ms
from benchmarks.support.figures import Figure
from benchmarks.support.player import puzzle_of
from benchmarks.support.rig import Rig

ROUNDS = 11
TAPS = 40
RECORDS = 25_000
DAILY_DAYS = 1000
GAMES = 200
PRESETS = {"kids": ("deal", 4), "classic": ("deal", 9), "hex": ("deal", 16), "colours": ("free", 9)}
HOME_DRAWN = "finished = new Promise((go) => setTimeout(go)).then(() => probes.drawn('.home'))"


def restored(rig: Rig, saves: list[str], records: list[dict[str, object]]) -> StorageState:
    now = int(datetime.now(UTC).timestamp() * 1000)
    games = [
        {"id": f"game{number}", "played": now, "order": number, "save": save}
        for number, save in enumerate(saves)
    ]
    backup = {"format": "ninelives-backup", "version": 2, "settings": {"seen-backup": True}}
    data = json.dumps(backup | {"records": records, "games": games, "aside": []}).encode()
    with rig.tab() as page:
        page.goto(rig.url)
        page.locator("input[name=backup]").set_input_files(
            {"name": "backup.json", "mimeType": "application/json", "buffer": data}
        )
        page.locator(".restore [role=status]").wait_for(timeout=120_000)
        return page.context.storage_state()


def long_game(moves: int) -> str:
    game, puzzle = ninelives.new_game("free", seed="long"), puzzle_of("free", 9, "easy", "long")
    cell = puzzle.clues.index(0)
    for move in range(0, moves, 2):
        game.act({"type": "place", "cell": cell, "value": puzzle.solution[cell]}, move * 100)
        game.act({"type": "undo"}, move * 100 + 100)
    return game.save()


def tap_times(rig: Rig, stored: StorageState) -> list[float]:
    puzzle = puzzle_of("free", 9, "easy", "long")
    empty = [cell for cell, clue in enumerate(puzzle.clues) if not clue][:-1]
    with rig.tab(stored) as page:
        page.goto(rig.url + puzzle.address)
        page.locator('[data-status="playing"]').wait_for(timeout=120_000)
        page.wait_for_timeout(1500)
        times = []
        for cell in empty[:TAPS]:
            page.locator(f'[data-swatch="{puzzle.solution[cell]}"]').dispatch_event("click")
            page.wait_for_timeout(100)
            page.mouse.click(*page.evaluate("(cell) => probes.aim(cell, true)", cell))
            times.append(page.evaluate("probes.tapped"))
        return times


def long_past() -> tuple[list[str], list[dict[str, object]]]:
    presets, saves = list(PRESETS), []
    for number in range(GAMES):
        game = ninelives.new_game(*PRESETS[presets[number % 4]], seed=number)
        for cell in range(12):
            game.act({"type": "place", "cell": cell, "value": 1}, 3000 * cell)
        saves.append(game.save())
    records: list[dict[str, object]] = [
        {"id": f"{n:014}", "game": presets[n % 4], "level": "easy", "status": "won", "ms": 99_000}
        for n in range(RECORDS)
    ]
    for number, record in enumerate(records[: 4 * DAILY_DAYS]):
        date = (datetime.now(UTC) - timedelta(days=number // 4)).date().isoformat()
        record["daily"] = {"date": date, "attempt": 1, "mistakes": 0, "hints": 0, "zone": 0}
    return saves, records


def list_ms(page: Page) -> float:
    return float(page.evaluate("probes.go('#/games', '.my-games')"))


def calendar_key_ms(page: Page) -> float:
    page.evaluate("probes.go('#/daily', '.calendar')")
    return float(median(page.evaluate("probes.calendarKey()") for _ in range(TAPS)))


def from_home(rig: Rig, stored: StorageState, time: Callable[[Page], float]) -> float:
    with rig.tab(stored) as page:
        page.goto(rig.url)
        page.wait_for_timeout(1000)
        return time(page)


def compared(what: str, pairs: list[tuple[float, float]], limit: float) -> list[Figure]:
    base, heavy = map(median, zip(*pairs, strict=True))
    return [
        Figure(f"{what}: the baseline", base, "ms", decimals=1),
        Figure(f"{what} ÷ the baseline", heavy / base, "times", limit, decimals=2),
    ]


def measure(rig: Rig) -> list[Figure]:
    early, late = (restored(rig, [long_game(moves)], []) for moves in (200, 20_000))
    taps = [
        pair
        for _ in range(2)
        for pair in zip(tap_times(rig, early), tap_times(rig, late), strict=True)
    ]
    empty, full = restored(rig, [], []), restored(rig, *long_past())

    def rounds(time: Callable[[StorageState], float]) -> list[tuple[float, float]]:
        return [(time(empty), time(full)) for _ in range(ROUNDS)]

    past = f"with {RECORDS:,} records and {GAMES} games"
    return [
        *compared("A tap at move 20,000", taps, 1.5),
        *compared(
            f"Loading home {past}", rounds(lambda it: load_ms(rig, rig.url, HOME_DRAWN, it)), 2
        ),
        *compared(f"Opening My games {past}", rounds(lambda it: from_home(rig, it, list_ms)), 2),
        *compared(
            f"A key in the calendar {past}",
            rounds(lambda it: from_home(rig, it, calendar_key_ms)),
            2,
        ),
    ]
