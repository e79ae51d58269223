"""Chromium plays with every API that Safari 15.0 lacks deleted, in the page and in its worker."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import new_tab  # noqa: F401
from tests.browser.free_tab import FreeTab

WORKER_TAG = '<script id="engine-worker">'
# Tab waits by the scheduler's clock. The audit would report it if the page did too.
KEPT = ("scheduler", "Scheduler")

DELETE = """.forEach((path) => {
  const names = path.split("."), last = names.pop();
  try {
    let owner = names.reduce((owner, name) => owner[name], globalThis);
    // A worker inherits some of its globals.
    do delete owner[last]; while (names.length === 0 && (owner = Object.getPrototypeOf(owner)));
  } catch {}
});"""

SURVIVORS = """() => [
  globalThis.DecompressionStream, globalThis.structuredClone, [].at, [].findLast, Object.hasOwn,
  Uint8Array.fromBase64, navigator.locks, globalThis.BroadcastChannel, crypto.randomUUID,
  globalThis.document?.startViewTransition, globalThis.document?.body.inert,
].filter((feature) => feature !== undefined).map(String)"""


@pytest.fixture
def old_page(page_file, findings, tmp_path):
    deletion = json.dumps([p for p in findings["absent"] if not p.startswith(KEPT)]) + DELETE
    html = page_file.read_text("utf-8").replace(WORKER_TAG, WORKER_TAG + deletion, 1)
    file = tmp_path / "old.html"
    file.write_text(html.replace("<script", f"<script>{deletion}</script><script", 1), "utf-8")
    return file.as_uri()


def test_both_sets_of_rules_are_won_and_a_game_resumes(new_tab, old_page):  # noqa: F811
    tab = new_tab(url=old_page).open()
    assert tab.page.evaluate(SURVIVORS) == []
    worker = tab.page.workers[0] if tab.page.workers else tab.page.wait_for_event("worker")
    assert worker.evaluate(SURVIVORS) == []
    tab.play_piece()
    tab.button("settings").click()
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    tab.page.keyboard.press("Escape")
    tab.page.reload()
    tab.agree()
    tab.win()

    free = FreeTab.around(tab).open()
    first, *rest = free.empty_cells()
    free.fill(first)
    free.fill_rightly(rest)
    free.await_status("won")
