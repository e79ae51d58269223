"""A browser, and a server for the built page and for any page that it is compared with."""

import os
import platform
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, Page, StorageState, sync_playwright

from tools.page import PAGE
from tools.programs import CHROMIUM_FLAGS, find_chromium


@dataclass(frozen=True)
class Rig:
    browser: Browser
    folder: Path
    """What is put here is served at `url`. The game is index.html."""
    url: str

    @contextmanager
    def tab(self, stored: StorageState | None = None) -> Iterator[Page]:
        """A tab with empty caches, no storage but `stored`, and probes.js in it."""
        with self.browser.new_context(
            viewport={"width": 1280, "height": 800}, storage_state=stored
        ) as context:
            context.add_init_script(path=Path(__file__).with_name("probes.js"))
            yield context.new_page()

    def describe(self) -> str:
        machine = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
        python = platform.python_version()
        return f"Headless Chromium {self.browser.version}, Python {python}, {machine}."


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


@contextmanager
def open_rig() -> Iterator[Rig]:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        shutil.copy(PAGE, folder)
        with (
            ThreadingHTTPServer(
                ("127.0.0.1", 0), partial(_QuietHandler, directory=folder)
            ) as server,
            playwright.chromium.launch(
                executable_path=find_chromium(), args=CHROMIUM_FLAGS
            ) as browser,
        ):
            threading.Thread(target=server.serve_forever, daemon=True).start()
            try:
                yield Rig(browser, Path(folder), f"http://127.0.0.1:{server.server_port}/")
            finally:
                server.shutdown()
