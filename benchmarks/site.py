"""The exported site over a slow line, beside the site of the first release."""

import gzip
import mimetypes
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

from benchmarks.startup import load_ms, probe_for
from benchmarks.storage import HOME_DRAWN
from benchmarks.support.figures import Figure
from benchmarks.support.player import deal_puzzle
from benchmarks.support.rig import Rig
from ninelives.cli.built_page import read_site
from tools.layout import CACHE, ROOT

RELEASE = "feaf139"
ROUNDS = 5
BYTES_A_SECOND = 1_600_000 / 8
LATENCY_SECONDS = 0.15
PACKET = 1400
LIMITS = {"first visit to home": 0.4, "a link to its board": 0.8, "a reload to the board": 0.6}


def released_site() -> dict[str, bytes]:
    """Built from this repository's history, once."""
    folder = Path(CACHE, f"site-{RELEASE}")
    if not (folder / "sw.js").exists():
        with tempfile.TemporaryDirectory() as checkout:
            subprocess.run(["git", "clone", "--quiet", ROOT, checkout], check=True)
            subprocess.run(["git", "checkout", "--quiet", RELEASE], cwd=checkout, check=True)
            export = [sys.executable, "run.py", "export", str(folder)]
            subprocess.run(export, cwd=checkout, check=True, stdout=subprocess.DEVNULL)
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@contextmanager
def slowly_served(files: dict[str, bytes]) -> Iterator[str]:
    """The server is the slow line, since a browser's own throttle passes over its workers."""
    packed = {name: gzip.compress(content, 6) for name, content in files.items()}
    line, free_at = threading.Lock(), [0.0]

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = self.path[1:] or "index.html"
            time.sleep(LATENCY_SECONDS)
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
            self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(packed[name])))
            self.send_header("Cache-Control", "max-age=600")
            self.end_headers()
            with suppress(ConnectionError):
                for start in range(0, len(packed[name]), PACKET):
                    with line:
                        # A sleep that overran is made up for, and an idle line is not.
                        due = max(free_at[0], time.monotonic() - 0.02) + PACKET / BYTES_A_SECOND
                        free_at[0] = due
                    time.sleep(max(0, due - time.monotonic()))
                    self.wfile.write(packed[name][start : start + PACKET])

        def log_message(self, format: str, *args: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def times(rig: Rig, url: str, seed: str) -> tuple[float, float, float]:
    home = load_ms(rig, url, HOME_DRAWN)
    puzzle = deal_puzzle(9, "medium", seed)
    with rig.tab() as page:
        page.add_init_script(probe_for(puzzle.clues))
        page.wait_for_timeout(300)
        page.goto(url + puzzle.address, wait_until="commit")
        page.wait_for_function("window.finished")
        link = page.evaluate("finished")
        page.wait_for_function("navigator.serviceWorker.controller")
        reloads = []
        for _ in range(3):
            page.wait_for_timeout(500)
            page.reload()
            reloads.append(page.evaluate("finished"))
    return home, link, median(reloads)


def measure(rig: Rig) -> list[Figure]:
    with slowly_served(read_site()) as ours, slowly_served(released_site()) as theirs:
        rounds = [[times(rig, url, f"site-{n}") for url in (ours, theirs)] for n in range(ROUNDS)]
    figures = []
    for index, (what, limit) in enumerate(LIMITS.items()):
        now, then = (median(pair[side][index] for pair in rounds) for side in (0, 1))
        figures += [
            Figure(f"The release's site, {what}", then, "ms"),
            Figure(f"The site ÷ the release's, {what}", now / then, "times", limit, 2),
        ]
    return figures
