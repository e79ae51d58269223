"""From a variant's seed to its drawn board in a running page, and any freeze meanwhile."""

import json

from benchmarks.generation import FREEZE_MS
from benchmarks.support.figures import Figure, p95
from benchmarks.support.player import deal_puzzle, open_game, puzzle_of
from benchmarks.support.rig import Rig
from ninelives.engine.game.presets import PRESETS, Preset

SEEDS = 20
LIMIT_MS = 3000


def measure(rig: Rig) -> list[Figure]:
    """Free rules have the puzzles of paper, and a deal's take longest at Hard."""
    figures: list[Figure] = []
    for preset in PRESETS:
        if preset.variant != "classic" and preset.rules != "free":
            figures += _measure(rig, preset)
    return figures


def _measure(rig: Rig, preset: Preset) -> list[Figure]:
    figures, frames = [], []
    with rig.tab() as page:
        # A first dealt game would wait behind its rule.
        settings = json.dumps(json.dumps({f"seen-{preset.variant}": True}))
        page.add_init_script(f"localStorage['ninelives:1:settings'] = {settings}")
        page.goto(rig.url)
        for level, _, _ in preset.levels[2 if preset.rules == "deal" else 0 :]:
            spans = []
            for number in range(SEEDS):
                puzzle = puzzle_of(preset.rules, preset.size, level, str(number), preset.variant)
                if not any(puzzle.clues):
                    # A board is known by its clues, so another must stand between two with none.
                    open_game(page, deal_puzzle(4, "easy", f"{level}-{number}"))
                times = open_game(page, puzzle)
                spans.append(times["ms"])
                frames.append(times["longestFrame"])
            what = f"{preset.id} {level}: address to drawn board, p95 of {SEEDS} seeds"
            figures.append(Figure(what, p95(spans), "ms", LIMIT_MS))
    return [*figures, Figure(f"{preset.id}: longest frame, p95", p95(frames), "ms", FREEZE_MS)]
