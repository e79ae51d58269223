"""Win a Classic and a Colours game in Firefox and WebKit, served and from a file."""

import argparse
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tools import page
from tools.browsers import drivers
from tools.browsers.drivers import LOOPBACK, Browser, BrowserError
from tools.browsers.player import Player

BROWSERS = {"firefox": drivers.firefox, "webkit": drivers.webkit}
GAMES = {"deal": "Classic", "free": "Colours"}
# Neither browser makes its window as narrow as a phone.
WINDOWS = {"served": (1280, 900), "file": (500, 900)}
SETTLE_S = 1


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def served() -> Iterator[str]:
    handler = partial(QuietHandler, directory=str(page.PAGE.parent))
    with ThreadingHTTPServer((LOOPBACK, 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


def play(name: str, browser: Browser, source: str, url: str, folder: Path | None) -> None:
    def photograph(moment: str) -> None:
        if folder:
            time.sleep(SETTLE_S)
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{name}-{source}-{moment}.png").write_bytes(browser.screenshot())

    browser.resize(*WINDOWS[source])
    player = Player(browser, url, photograph)
    try:
        player.open()
        photograph("home")
        for rules, game in GAMES.items():
            cells = player.win(rules)
            print(f"{name} {browser.version}, {source}: won {game}, {cells} cells", flush=True)
    except BrowserError:
        photograph("failure")
        raise


def main() -> int:
    parser = argparse.ArgumentParser(prog="run.py browsers", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="BROWSER", help="firefox, webkit; default both")
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER", help="save pictures there")
    options = parser.parse_args()
    if unknown := [name for name in options.names if name not in BROWSERS]:
        parser.error(f"{unknown[0]!r} is not one of: {', '.join(BROWSERS)}")
    if sys.platform == "win32":
        parser.error("this needs Linux or macOS")
    page.build(sys.executable)
    status = 0
    for name in options.names or BROWSERS:
        try:
            with BROWSERS[name]() as browser, served() as url:
                play(name, browser, "served", url, options.screenshots)
                play(name, browser, "file", page.PAGE.as_uri(), options.screenshots)
        except (BrowserError, OSError) as error:
            print(f"{name}: {error}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
