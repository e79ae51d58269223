"""The run's lobby, its ending and its ghost."""

import pytest
from playwright.sync_api import expect

import ninelives
from tests.browser.run_tab import RunTab
from tests.browser.stored import put_runs, statistics
from tests.browser.tab import SMALLEST
from tests.browser.test_sharing import expect_lane
from tests.engine.ghosts import forged
from tests.engine.run_ghosts import finished_run

FOR_EVER = 3_000_000
_HOLD_GHOST = """{
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (call) {
    if (call.method !== "run_ghost" || window.releaseGhost) post.call(this, call);
    else window.releaseGhost = () => post.call(this, call);
  };
}"""


@pytest.fixture
def tab(new_tab):
    opened = new_tab(SMALLEST, permissions=["clipboard-read", "clipboard-write"])
    return RunTab(opened.page, opened.url)


def begin(tab, seed):
    tab.twin = ninelives.new_run(seed)
    return tab._start(tab._last_solution())


def test_the_daily_run_outlasts_midnight_and_a_new_run_and_ends_in_the_table(tab):
    page, seed = tab.page, "daily-2026-03-14"
    put_runs(tab.visit("#/run"), 1000)
    tab.button("daily").click()
    begin(tab, seed).play_piece()
    page.go_back()
    page.fill("#seed", "x" * 201)
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("too long")
    page.fill("#seed", "Kitten")
    page.keyboard.press("Enter")
    tab.await_status("intro")
    expect(page.get_by_text("Nothing repeats in a row")).to_be_visible()
    assert "seed=kitten" in page.url
    page.go_back()
    expect(tab.button("daily")).to_contain_text("Continue")
    page.clock.fast_forward("13:00:00")
    expect(tab.button("daily")).to_contain_text("The same boards")
    page.get_by_role("button", name="Continue · Daily · Mar 14").click()
    tab.agree()

    tab.wait(FOR_EVER)
    score, ending = tab.view["score"], page.get_by_role("dialog")
    expect(page.locator(".final-score > b")).to_have_text(str(score))
    expect(ending).to_contain_text(f"{1000 - score} short of your best")
    expect(ending).to_contain_text("Next would have been: 6×6")
    assert sum(map(int, page.locator(".run-ending dd").all_inner_texts())) == score
    tab.button("copy-result").click()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert f"Daily run · March 14, 2026\n🏆 {score} points · 0 boards in " in copied
    tab.button("picker").click()
    row = page.locator(".best-runs tbody tr").nth(1)
    expect(row).to_contain_text(f"{score}Mar 15 · Daily")

    row.get_by_role("button").click()
    begin(tab, seed).play_piece()
    tab.wait(FOR_EVER)
    expect(ending).to_contain_text("Daily · Attempt 2")
    # The shield is an animation, which the test's clock does not stop.
    covered = """() => {
      const shield = document.querySelector(".run-ending");
      for (const part of shield.getAnimations({ subtree: true })) part.finish();
      shield.style.display = "none", shield.offsetTop, shield.style.display = "";
      for (const part of shield.getAnimations({ subtree: true })) part.currentTime = 900;
      const { x, y } = shield.querySelector(".wide").getBoundingClientRect();
      return document.elementFromPoint(x + 40, y + 20) === shield;
    }"""
    assert page.evaluate(covered)
    tab.button("new").click()
    tab.await_status("intro")
    assert "daily" not in page.url
    figures = statistics(tab, "run")
    assert (figures["Best score"], figures["Most boards"]) == ("1,000", "12")


def test_a_ghost_joins_a_run_that_has_begun_and_is_compared_at_the_end(tab):
    page, rival = tab.page, finished_run(7, boards=1)
    code, score = ninelives.share_code(rival), rival.view()["score"]
    page.add_init_script(_HOLD_GHOST)
    tab.visit("#/").button("enter-code").click()
    page.fill("textarea", f"Race me: {code}")
    page.keyboard.press("Enter")
    begin(tab, 7).play_piece()
    expect(page.locator(".race-goal")).to_contain_text("on its way")
    board = page.locator(".board").bounding_box()
    page.evaluate("releaseGhost()")
    expect(page.locator(".race-goal")).to_contain_text(f"Score to beat: {score:,}")
    expect_lane(tab, "ghost", 0, 9)
    expect_lane(tab, "you", tab.view["score"])
    assert page.locator(".board").bounding_box() == board

    tab.wait(FOR_EVER)
    expect(page.locator(".comparison")).to_contain_text("The ghost wins")
    expect(page.locator(".comparison")).to_contain_text(f"Ghost{score:,}1")
    page.locator('.ending [data-action="share"]').click()
    expect(page.locator(".share .field")).to_have_value(ninelives.share_code(tab.twin))

    tab.visit("#/shared/" + forged(code, lambda numbers: [*numbers[:-1], 0]))
    begin(tab, 7).play_piece()
    expect(page.locator(".race-goal")).to_contain_text("do not add up")
