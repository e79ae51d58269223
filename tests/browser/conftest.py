import pytest
from playwright.sync_api import Locator, Page

from tests.browser.tab import DESKTOP, Tab
from tools import programs

UNPAINTED = """{
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("@media screen { html { opacity: 0 } }");
  document.adoptedStyleSheets = [sheet];
}"""


def _is_painted(request, monkeypatch):
    """Painting in software is slow, so a page is only laid out unless its test looks at colours."""
    if request.node.get_closest_marker("painted"):
        return True
    for kind in (Page, Locator):
        monkeypatch.setattr(kind, "screenshot", lambda *_, **__: pytest.fail("mark it `painted`"))
    return False


@pytest.fixture
def new_tab(browser, launch, base_url, request, monkeypatch):
    """Opens tabs whose clock stands still. A script error in any of them fails the test."""
    contexts, tabs = [], []
    is_painted = _is_painted(request, monkeypatch)

    def opener(
        viewport=DESKTOP,
        *,
        beside=None,
        url=base_url,
        motion=False,
        sound=False,
        installs=False,
        **options,
    ):
        """With `beside`, the tab shares that tab's storage and clock.

        Motion and sound are off unless asked for, because making them in software is slow.
        The headless shell knows nothing of installing, so `installs` asks for the whole browser.
        """
        if beside:
            context = beside.page.context
        else:
            options.setdefault("reduced_motion", "no-preference" if motion else "reduce")
            chromium = launch(programs.find_chromium()) if installs else browser
            context = chromium.new_context(viewport=viewport, **options)
            context.set_default_timeout(20_000)
            context.clock.install(time="2026-03-14T11:00:00Z")
            context.clock.pause_at("2026-03-14T12:00:00Z")
            if not sound:
                context.add_init_script("delete window.AudioContext")
            if not is_painted:
                context.add_init_script(UNPAINTED)
            contexts.append(context)
        tabs.append(Tab(context.new_page(), url))
        return tabs[-1]

    yield opener
    for context in contexts:
        context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def tab(new_tab):
    return new_tab()
