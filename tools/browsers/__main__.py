"""Win a Classic and a Colours game in Firefox and WebKit, served and from a file. Then try
double taps and the Coach on a small screen."""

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
from tools.browsers import drivers, phone
from tools.browsers.drivers import LOOPBACK, Browser, BrowserError
from tools.browsers.player import Player

BROWSERS = {"firefox": drivers.firefox, "webkit": drivers.webkit}
GAMES = {"deal": "Classic", "free": "Colours"}
WINDOWS = {"served": (1280, 900), "file": (500, 900), "phone": (500, 900)}
SETTLE_S = 1


class QuietHandler(SimpleHTTPRequestHandler):
    def do_GET(self) -> None:
        if self.path != f"/{phone.BLANK_PATH}":
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write(b"<!doctype html><body>")

    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def served() -> Iterator[str]:
    handler = partial(QuietHandler, directory=str(page.PAGE.parent / "site"))
    with ThreadingHTTPServer((LOOPBACK, 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://{LOOPBACK}:{server.server_port}/"
        finally:
            server.shutdown()


def win_games(player: Player) -> Iterator[str]:
    player.open()
    player.photograph("home")
    for rules, game in GAMES.items():
        yield f"won {game}, {player.win(rules)} cells"


def try_as_on_a_phone(player: Player) -> Iterator[str]:
    phone.double_taps(player)
    yield "no life lost to a double tap"
    yield f"read the Coach's {phone.read_the_coach(player)} links"


def play(name: str, browser: Browser, source: str, url: str, folder: Path | None) -> None:
    def photograph(moment: str) -> None:
        if folder:
            time.sleep(SETTLE_S)
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{name}-{source}-{moment}.png").write_bytes(browser.screenshot())

    browser.resize(*WINDOWS[source])
    player = (phone.PhonePlayer if source == "phone" else Player)(browser, url, photograph)
    try:
        for done in (try_as_on_a_phone if source == "phone" else win_games)(player):
            print(f"{name} {browser.version}, {source}: {done}", flush=True)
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
                play(name, browser, "phone", url, options.screenshots)
                play(name, browser, "file", page.PAGE.as_uri(), options.screenshots)
        except (BrowserError, OSError) as error:
            print(f"{name}: {error}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
