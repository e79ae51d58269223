"""Loading the page on a nearly finished Hex game, beside loading it on a new Classic one."""

from itertools import islice
from statistics import median

from benchmarks.startup import game_ms, load_ms, probe_for
from benchmarks.support.figures import Figure
from benchmarks.support.player import deal_puzzle, win
from benchmarks.support.rig import Rig

ROUNDS = 15
CELLS_LEFT = 3


def measure(rig: Rig) -> list[Figure]:
    puzzle = deal_puzzle(16, "hard", "resume")
    with rig.tab() as page:
        page.clock.install()
        page.goto(rig.url + puzzle.address)
        moves = win(page, puzzle, page.clock.fast_forward)
        list(islice(moves, puzzle.clues.count(0) - CELLS_LEFT))
        cells = page.evaluate("probes.state().cells")
        stored = page.context.storage_state()

    rounds = [
        (
            load_ms(rig, rig.url + puzzle.address, probe_for(cells), stored),
            game_ms(rig, f"resume-{number}"),
        )
        for number in range(ROUNDS + 1)
    ]
    resumed, new = map(median, zip(*rounds[1:], strict=True))
    return [
        Figure(f"Resume: Hex Hard with {CELLS_LEFT} cells left, median of {ROUNDS}", resumed, "ms"),
        Figure("Resume: that ÷ a new Classic game", resumed / new, "times", limit=1.5, decimals=2),
    ]
