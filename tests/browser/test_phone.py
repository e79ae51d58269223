"""What a phone does to a page, done by Chromium itself wherever it can."""

import sys

import pytest
from playwright.sync_api import expect

import ninelives
from ninelives.cli.export import export
from tests.browser.bare_chromium import bare_chromium
from tests.browser.hosting import hosted
from tests.browser.tab import PHONE, address, seed_opening_with
from tools import programs

_GAME = """[
  document.querySelector("[data-lives]").dataset.lives,
  ...[...document.querySelectorAll("[data-cell]")].map((cell) => cell.dataset.value),
]"""

# Chromium has no share sheet on Linux. Like a real one, this opens only during a tap.
_SHARE_SHEET = """navigator.share = (data) => new Promise((_, reject) => {
  if (navigator.userActivation.isActive && window.event?.isTrusted) window.sheet = { data, reject };
})"""
_CLOSE_SHEET = """async (name) => {
  sheet.reject(new DOMException("", name));
  await new Promise((done) => scheduler.postTask(done));
  return navigator.clipboard.readText();
}"""


def status(wanted):
    return f"document.querySelector('[data-status={wanted}]')"


@pytest.fixture
def chromium(browser, tmp_path_factory):
    if sys.platform != "linux":
        pytest.skip("only on Linux does an installed app stay inside a temporary folder")
    program = programs.find_chromium() or browser.browser_type.executable_path
    with bare_chromium(program, tmp_path_factory.mktemp("profile")) as running:
        yield running


def test_a_game_outlives_a_tab_that_is_hidden_frozen_and_discarded(chromium, base_url):
    seed = seed_opening_with(None)
    view = ninelives.new_game(seed=seed).view()
    solution = ninelives.generate(rules="deal", size=9, level="easy", seed=seed)["solution"]
    value = str(view["piece"]["value"])
    cell = next(at for at, held in enumerate(view["cells"]) if not held and solution[at] == value)
    chromium.send("Target.createTarget", url=base_url + address(seed=seed))
    tab = chromium.attach(base_url)
    chromium.wait_for(tab, status("playing"))
    place = f"document.querySelector('[data-cell=\"{cell}\"]')"
    chromium.value(tab, f"{place}.click()")
    chromium.wait_for(tab, f"{place}.dataset.value === '{value}'")
    game = chromium.value(tab, _GAME)

    chromium.open("about:blank")
    chromium.wait_for(tab, f"document.hidden && {status('paused')}")
    chromium.value(tab, "document.onfreeze = () => { window.wasFrozen = true }")
    for state in ("frozen", "active"):
        chromium.send("Page.setWebLifecycleState", tab, state=state)
    chromium.wait_for(tab, f"window.wasFrozen && {status('paused')}")

    chromium.discard(tab, base_url)
    tab = chromium.return_to(base_url)
    chromium.wait_for(tab, f"document.wasDiscarded && {status('paused')}")
    chromium.value(tab, "document.querySelector('[data-action=resume]').click()")
    chromium.wait_for(tab, status("playing"))
    assert chromium.value(tab, _GAME) == game


def test_the_site_installs_and_opens_offline_in_a_window_of_its_own(chromium, page_file, tmp_path):
    export(str(tmp_path))
    with hosted(tmp_path) as host:
        tab = chromium.open(host.url)
        chromium.wait_for(tab, "navigator.serviceWorker?.controller")
        assert chromium.send("Page.getInstallabilityErrors", tab)["installabilityErrors"] == []
        assert chromium.send("Page.getAppManifest", tab)["errors"] == []
        chromium.send("PWA.install", tab, manifestId=host.url)
        chromium.send("PWA.changeAppUserSettings", manifestId=host.url, displayMode="standalone")
        host.down = True
        chromium.send("Page.navigate", tab, url="about:blank")
        chromium.wait_for(tab, "location.href === 'about:blank'")
        chromium.send("PWA.launch", manifestId=host.url)
        app = chromium.attach(host.url)
        chromium.wait_for(app, "document.querySelector('a[href$=kids]')")
        assert chromium.value(app, "matchMedia('(display-mode: standalone)').matches")
        chromium.value(app, f"location.hash = '{address(size=4)}'")
        chromium.wait_for(app, status("playing"))


def test_a_dismissed_share_sheet_does_nothing_and_a_refused_one_copies(new_tab):
    tab = new_tab(PHONE, has_touch=True, permissions=["clipboard-read", "clipboard-write"])
    tab.page.add_init_script(_SHARE_SHEET)
    tab.open(size=4).win()
    tab.page.clock.run_for(5000)
    tab.page.evaluate("navigator.clipboard.writeText('a shopping list')")
    tab.page.get_by_role("dialog").locator('[data-action="share"]').press("Enter")
    tab.button("share-sheet").tap()
    assert tab.page.evaluate(_CLOSE_SHEET, "AbortError") == "a shopping list"
    expect(tab.button("copy-link")).not_to_have_text("Copied")
    tab.button("share-sheet").tap()
    tab.page.evaluate(_CLOSE_SHEET, "NotAllowedError")
    expect(tab.button("copy-link")).to_have_text("Copied")
    assert ninelives.share_code(tab.twin) in tab.page.evaluate("navigator.clipboard.readText()")
