"""From a release to its painted result on 16×16, beside a bare grid that answers at once."""

import json
from itertools import count
from statistics import median

from benchmarks.support.figures import Figure, p95
from benchmarks.support.player import (
    PRESS_MS,
    deal_puzzle,
    open_game,
    press,
    puzzle_of,
    run_board,
    win,
)
from benchmarks.support.rig import Rig

TAPS = 60
FIRST_TAPS = 7
# So that one tap's frames are done before the next is timed.
PAUSE_MS = 150
READING_MS = 1000

BARE_GRID = """<!doctype html><link rel="icon" href="data:,"><style>
body { display: grid; grid-template: repeat(16, 44px) / repeat(16, 44px); gap: 1px }
div { display: grid; place-items: center; background: #eef }
</style><body>%s<script>
onclick = ({ target }) => { target.textContent = target.dataset.value = 1; };
</script>"""


def bare_times(rig: Rig) -> list[float]:
    cells = "".join(f'<div data-cell="{cell}" data-value="0"></div>' for cell in range(256))
    (rig.folder / "grid.html").write_text(BARE_GRID % cells)
    with rig.tab() as page:
        page.goto(f"{rig.url}grid.html")
        times = []
        for cell in range(TAPS):
            page.wait_for_timeout(PAUSE_MS)
            press(page, 4 * cell, True, PRESS_MS)
            times.append(page.evaluate("probes.tapped"))
        return times


def game_times(rig: Rig, taps: int, theme: str = "pastel", by_key: bool = False) -> list[float]:
    puzzle = deal_puzzle(16, "hard", "tap")
    with rig.tab() as page:
        settings = json.dumps(json.dumps({"theme": theme}))
        page.add_init_script(f"localStorage['ninelives:1:settings'] = {settings}")
        page.goto(rig.url)
        open_game(page, puzzle)
        times = []
        for ms in win(page, puzzle, page.wait_for_timeout, PRESS_MS, by_key):
            times.append(ms)
            if len(times) == taps:
                break
            page.wait_for_timeout(PAUSE_MS)
        return times


def paper_times(rig: Rig, notes: bool) -> list[float]:
    """Digits or notes from the pad, with every candidate showing."""
    puzzle = puzzle_of("paper", 16, "hard", "tap")
    with rig.tab() as page:
        settings = json.dumps(json.dumps({"candidates": True}))
        page.add_init_script(f"localStorage['ninelives:1:settings'] = {settings}")
        page.goto(rig.url)
        open_game(page, puzzle)
        page.wait_for_selector('[data-status="playing"]')
        if notes:
            page.click('[data-action="notes"]')
        times = []
        for cell in [cell for cell, clue in enumerate(puzzle.clues) if not clue][::2][:TAPS]:
            page.click(f'[data-cell="{cell}"]')
            page.wait_for_timeout(PAUSE_MS)
            x, y = page.evaluate("(aim) => probes.aimAtPad(...aim)", [cell, puzzle.solution[cell]])
            page.mouse.click(x, y, delay=PRESS_MS)
            times.append(page.evaluate("probes.tapped"))
        return times


def run_times(rig: Rig) -> list[float]:
    """The taps on a run's boards of 9×9. It takes each first offer."""
    with rig.tab() as page:
        page.goto(rig.url)
        open_game(page, run_board("tap", 1))
        times: list[float] = []
        for stage in count(1):
            puzzle = run_board("tap", stage)
            page.evaluate("(clues) => probes.boardDrawn(clues)", puzzle.clues)
            for ms in win(page, puzzle, page.wait_for_timeout, PRESS_MS):
                times += [ms] * (len(puzzle.clues) == 81)
                page.wait_for_timeout(PAUSE_MS)
            if len(times) >= TAPS:
                break
            page.wait_for_selector("[data-offer]")
            page.wait_for_timeout(READING_MS)
            page.keyboard.press("1")
        return times


def measure(rig: Rig) -> list[Figure]:
    bare = bare_times(rig)
    runs = {
        "Tap": game_times(rig, TAPS),
        "Tap in the CRT theme": game_times(rig, TAPS, "crt"),
        "Key": game_times(rig, TAPS, by_key=True),
        "First tap": [game_times(rig, 1)[0] for _ in range(FIRST_TAPS)],
        "Digit in Sudoku": paper_times(rig, notes=False),
        "Note in Sudoku": paper_times(rig, notes=True),
        "Tap in a run": run_times(rig),
    }
    bare += bare_times(rig)
    figures = [
        Figure("Bare grid, median", median(bare), "ms", decimals=1),
        Figure("Bare grid, p95", p95(bare), "ms", decimals=1),
    ]
    for name, times in runs.items():
        figures += [
            Figure(f"{name} ÷ bare grid, median", median(times) / median(bare), "times", 3, 2),
            Figure(f"{name} ÷ bare grid, p95", p95(times) / p95(bare), "times", 4.5, 2),
        ]
    return figures
