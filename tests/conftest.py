"""Fixtures for every part of the suite."""

import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.setup.serving import served
from tools import page, programs
from tools.layout import ROOT

# The same examples on every run, and no failure from a loaded machine.
settings.register_profile(
    "steady",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("steady")


LONGEST = ("test_fit.py", "test_axe.py")


def pytest_collection_modifyitems(items):
    """A long test that starts last would leave the other cores idle."""
    items.sort(key=lambda item: item.path.name not in LONGEST)


@pytest.fixture(scope="session")
def page_file(tmp_path_factory):
    """The built single file: a copy, which no rebuild can change under a test."""
    page.build(sys.executable)
    copy = tmp_path_factory.mktemp("page") / "index.html"
    copy.write_bytes(page.PAGE.read_bytes())
    return copy


@pytest.fixture(scope="session")
def base_url(page_file):
    """The address of the real server, ending in a slash."""
    with served([sys.executable, "-m", "ninelives", "--no-browser"]) as server:
        yield server.url


@pytest.fixture(scope="session")
def launch():
    """Starts a Chromium program, once."""
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, ExitStack() as running:

        @cache
        def launcher(program):
            chromium = playwright.chromium.launch(
                executable_path=program, args=programs.CHROMIUM_FLAGS
            )
            return running.enter_context(chromium)

        yield launcher


@pytest.fixture(scope="session")
def browser(launch):
    return launch(programs.find_quickest_chromium())


@pytest.fixture(scope="session")
def shared_puzzles():
    folder = Path(ROOT).parent / "shared" / "puzzles"
    if not folder.is_dir():
        pytest.skip("no outside puzzle collections in ../shared/puzzles")
    return folder
