"""The engine's memory over 50 games, each played to a win in one tab."""

import itertools
import json
from typing import Any

from playwright.sync_api import Page

from benchmarks.support.figures import Figure
from benchmarks.support.player import deal_puzzle, open_game, win
from benchmarks.support.rig import Rig
from ninelives.engine.catalogue import describe

GAMES = 50
# The JavaScript heap holds compiled code, which comes and goes.
NOISE_MB = 0.5


def script_heap(page: Page) -> int:
    """The bytes that the worker's JavaScript holds after a collection."""
    session = page.context.new_cdp_session(page)
    targets = session.send("Target.getTargets")["targetInfos"]
    worker = next(target["targetId"] for target in targets if target["type"] == "worker")
    attached = session.send("Target.attachToTarget", {"targetId": worker})
    replies: dict[int, Any] = {}

    def note(event: dict[str, str]) -> None:
        reply = json.loads(event["message"])
        replies[reply.get("id")] = reply

    session.on("Target.receivedMessageFromTarget", note)
    for number, method in enumerate(("HeapProfiler.collectGarbage", "Runtime.getHeapUsage")):
        message = json.dumps({"id": number, "method": method})
        session.send("Target.sendMessageToTarget", {**attached, "message": message})
        while number not in replies:
            page.wait_for_timeout(10)
    session.detach()
    usage = replies[1]["result"]
    return int(usage["usedSize"] + usage.get("backingStorageSize", 0))


def engine_mb(page: Page) -> float:
    """Both interpreters' WebAssembly memory, and the worker's script heap."""
    threads = (page, page.workers[0])
    wasm = sum(int(thread.evaluate("engineMemory.buffer.byteLength")) for thread in threads)
    return (wasm + script_heap(page)) / 1e6


def measure(rig: Rig) -> list[Figure]:
    catalogue: Any = describe()
    games = [game for game in catalogue["games"] if game["rules"] == "deal"]
    levels = [(game["size"], level["level"]) for game in games for level in game["levels"]]
    samples = []
    with rig.tab() as page:
        page.set_viewport_size({"width": 390, "height": 600})  # less to draw makes the run shorter
        page.clock.install()
        page.goto(rig.url)
        for number, (size, level) in zip(range(GAMES), itertools.cycle(levels)):
            puzzle = deal_puzzle(size, level, f"memory-{number}")
            open_game(page, puzzle)
            for _ in win(page, puzzle, page.clock.fast_forward):
                pass
            samples.append(engine_mb(page))
    growth = samples[-1] - samples[len(levels) - 1]
    return [
        Figure(
            f"Engine's memory: most after any of {GAMES} games", max(samples), "MB", 64, decimals=1
        ),
        Figure(
            f"Engine's memory: growth from game {len(levels)} on",
            growth,
            "MB",
            NOISE_MB,
            decimals=2,
        ),
    ]
