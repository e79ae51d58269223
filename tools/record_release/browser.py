"""Records the page's part of a release."""

import re
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools import programs
from tools.record_release import addresses, storage
from tools.record_release.player import new_page
from tools.record_release.samples import write


@contextmanager
def served() -> Iterator[str]:
    command = [sys.executable, "-P", "-m", "ninelives", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            yield re.findall(r"http://\S+", server.stdout.readline())[0]
        finally:
            server.terminate()


def record(output: Path) -> None:
    with served() as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(
            executable_path=programs.find_chromium(), args=programs.CHROMIUM_FLAGS
        )
        with new_page(browser) as page:
            entries, backup, contents = storage.record(page, url)
        write(output / "storage.json", entries)
        write(output / "storage-games.json", contents)
        (output / "backup.json").write_bytes(backup)
        for name, kept, visits in [
            ("addresses", {}, addresses.for_a_newcomer()),
            ("storage-addresses", entries, addresses.for_the_owner(contents["games"])),
        ]:
            with new_page(browser) as page:
                addresses.fill_storage(page, url, kept)
                found = {it: addresses.opened(page, url + it) for it in visits}
            write(output / f"{name}.json", found)
