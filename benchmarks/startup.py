"""From opening a Classic address to a drawn board, beside bare pages that only boot MicroPython."""

import base64
import json
import shutil
from statistics import median

from playwright.sync_api import StorageState

from benchmarks.support.figures import Figure
from benchmarks.support.player import deal_puzzle
from benchmarks.support.rig import Rig
from tools.page import MODULES

ROUNDS = 15
MICROPYTHON = MODULES / "@micropython" / "micropython-webassembly-pyscript"

BARE_WORKER = """import(%s).then((loader) => loader.loadMicroPython({ url: %s }))
  .then((python) => postMessage(python.runPython("1")));"""
BARE_PAGE = """<!doctype html><link rel="icon" href="data:,"><script>
const worker = new Worker(URL.createObjectURL(new Blob([%s], { type: "text/javascript" })));
window.finished = new Promise((resolve, reject) => {
  worker.onmessage = () => resolve(performance.now());
  worker.onerror = reject;
});
</script>"""


def bare_page(rig: Rig) -> str:
    """One file, as the game is, with MicroPython's own loader and binary as they are published."""
    loader, wasm = (
        json.dumps(
            f"data:{kind};base64,{base64.b64encode((MICROPYTHON / name).read_bytes()).decode()}"
        )
        for name, kind in (
            ("micropython.mjs", "text/javascript"),
            ("micropython.wasm", "application/wasm"),
        )
    )
    (rig.folder / "bare.html").write_text(BARE_PAGE % json.dumps(BARE_WORKER % (loader, wasm)))
    return f"{rig.url}bare.html"


def bare_site(rig: Rig) -> str:
    """The same with the loader and the binary as files of their own."""
    names = ("micropython.mjs", "micropython.wasm")
    for name in names:
        shutil.copy(MICROPYTHON / name, rig.folder)
    worker = BARE_WORKER % tuple(json.dumps(rig.url + name) for name in names)
    (rig.folder / "bare-site.html").write_text(BARE_PAGE % json.dumps(worker))
    return f"{rig.url}bare-site.html"


def load_ms(rig: Rig, url: str, probe: str = "", stored: StorageState | None = None) -> float:
    with rig.tab(stored) as page:
        page.add_init_script(probe)
        page.wait_for_timeout(300)  # the new tab's own start-up would compete for the processor
        page.goto(url, wait_until="domcontentloaded")
        return float(page.evaluate("finished"))


def probe_for(cells: list[int]) -> str:
    # Init scripts run in no promised order, so this one waits for probes.js.
    return f"finished = new Promise((go) => setTimeout(go)).then(() => probes.boardDrawn({cells}))"


def game_ms(rig: Rig, seed: str) -> float:
    puzzle = deal_puzzle(9, "medium", seed)
    return load_ms(rig, rig.url + puzzle.address, probe_for(puzzle.clues))


def measure(rig: Rig) -> list[Figure]:
    one_file, site = bare_page(rig), bare_site(rig)
    rounds = [
        (game_ms(rig, f"start-{number}"), load_ms(rig, one_file), load_ms(rig, site))
        for number in range(ROUNDS + 1)
    ]
    game, bare, bare_files = map(median, zip(*rounds[1:], strict=True))
    return [
        Figure(f"Start-up: Classic address to drawn board, median of {ROUNDS}", game, "ms"),
        Figure("Start-up: bare MicroPython in one file", bare, "ms"),
        Figure("Start-up: bare MicroPython in three files", bare_files, "ms"),
        Figure("Start-up: game ÷ bare in one file", game / bare, "times", limit=1.5, decimals=2),
        Figure("Start-up: game ÷ bare in three files", game / bare_files, "times", decimals=2),
    ]
