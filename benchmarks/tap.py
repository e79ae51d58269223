"""From a click to its painted result, over a whole game of Hex Hard."""

from benchmarks.support.figures import Figure, p95
from benchmarks.support.player import deal_puzzle, open_game, win
from benchmarks.support.rig import Rig

TWO_FRAMES_MS = 33.3

# Chromium slows only a page's main thread, so the worker is made to wait out the difference.
SLOW_WORKER = """(rate) => {
  const [receive, send] = [self.onmessage, self.postMessage];
  let start;
  self.onmessage = (event) => { start = performance.now(); receive(event); };
  self.postMessage = (message) => {
    const end = start + rate * (performance.now() - start);
    while (performance.now() < end);
    send(message);
    start = performance.now();
  };
}"""


def tap_times(rig: Rig, slowdown: int) -> list[float]:
    puzzle = deal_puzzle(16, "hard", "tap")
    with rig.tab() as page:
        page.goto(rig.url)
        open_game(page, puzzle)
        if slowdown > 1:
            page.context.new_cdp_session(page).send(
                "Emulation.setCPUThrottlingRate", {"rate": slowdown}
            )
            page.workers[0].evaluate(SLOW_WORKER, slowdown)
        return list(win(page, puzzle, page.wait_for_timeout))


def measure(rig: Rig) -> list[Figure]:
    plain, slowed = tap_times(rig, 1), tap_times(rig, 4)
    return [
        Figure(
            f"Tap to paint on Hex, p95 of {len(plain)}", p95(plain), "ms", TWO_FRAMES_MS, decimals=1
        ),
        Figure(
            "Tap to paint on Hex, CPU slowed four times, p95", p95(slowed), "ms", 100, decimals=1
        ),
    ]
