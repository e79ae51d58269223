"""A run in the page: its boards, gifts and score, and that it is kept like any game."""

from playwright.sync_api import expect

import ninelives
from tests.browser.run_tab import CHEER_MS, RunTab
from tests.browser.stored import download_backup, listed, put, restore, statistics
from tests.browser.tab import SMALLEST


def run_tab(tab):
    return RunTab(tab.page, tab.url)


def seed_offering(gift, relaxed=False):
    """A seed whose first offers hold this gift."""
    for seed in map(str, range(100)):
        run = ninelives.new_run(seed, relaxed=relaxed)
        solution = ninelives.solve("".join(map(str, run.view()["cells"])))["solution"]
        while not (view := run.view())["offers"]:
            wanted = (0, str(view["piece"]["value"]))
            cell = list(zip(view["cells"], solution, strict=True)).index(wanted)
            run.act({"type": "place", "cell": cell}, at_ms=0)
        if gift in view["offers"]:
            return seed
    raise AssertionError(f"No seed offers {gift}.")


def test_a_board_leads_by_a_gift_to_the_next_and_a_run_can_be_ended(new_tab):
    tab = run_tab(new_tab(SMALLEST)).open_run(seed_offering("pocket"))
    page, heard = tab.page, tab.page.locator("[aria-live]").first
    tab.play_piece()
    expect(page.locator(".gain")).to_have_text(f"+{tab.view['score']}")
    expect(page.locator(".tutor-offer")).to_be_visible()
    # Points hide no clue while the next piece's clock runs.
    tab.play_until(lambda view: len(view["tally"]) > 1)
    expect(page.locator(".gain-reasons")).to_be_attached()
    gain, reasons, cell = (
        page.locator(it).bounding_box() for it in (".gain", ".gain-reasons", '[data-cell="0"]')
    )
    assert gain["height"] < cell["height"] / 2
    assert reasons["y"] + reasons["height"] < cell["y"]
    tab.play_until(lambda view: view["offers"])
    expect(heard).to_contain_text("Board 1 cleared!")

    # Neither a stray tap nor an early key chooses, and no clock runs meanwhile.
    tab.click(tab.last_tap[0])
    page.keyboard.press("1")
    page.clock.run_for(CHEER_MS)
    expect(page.get_by_role("heading", name="Choose a gift")).to_be_focused()
    page.keyboard.press("Enter")
    page.clock.fast_forward(600_000)
    tab.shows("offers", " ".join(tab.view["offers"]))
    tab.shows("next-board", "classic 6")
    expect(page.locator(".elapsed")).to_have_text("0:00")

    page.keyboard.press("t")
    for row in tab.view["tally"]:
        expect(page.locator(f"[data-reason={row['reason']}]")).to_have_text(str(row["points"]))
    page.keyboard.press("Escape")

    expect(page.locator("[data-offer=pocket]")).to_contain_text("restarts the clock")
    page.locator("[data-offer=pocket]").dblclick()
    tab.follow_choice(tab.view["offers"].index("pocket"))
    tab.shows("stage", 2)
    expect(page.locator("[data-cell='0']")).to_be_focused()
    page.keyboard.press("k")
    tab.mirror(type="keep")
    tab.shows("pocket", tab.view["kept"])
    tab.button("keep").dblclick()
    tab.mirror(type="keep")
    tab.shows("pocket", tab.view["kept"])
    tab.wait(tab.view["piece_ms_left"])
    assert tab.view["lives"] == 8
    tab.shows("score", tab.view["score"])

    tab.button("pause").click()
    tab.button("retire").click()
    page.get_by_role("button", name="Cancel").click()
    tab.await_status("paused")
    tab.button("retire").click()
    tab.button("confirm-retire").click()
    tab.await_status("lost")
    expect(page.locator(".run-ending")).to_be_attached()
    tab.open_run("another")
    expect(page.locator(".tutor-offer")).to_have_count(0)


def test_a_relaxed_run_says_nothing_of_a_clock(tab):
    put(tab.visit("#/run"), "settings", '{"relaxed": true}')
    expect(tab.page.get_by_role("main")).to_contain_text("Right moves build a combo")
    run_tab(tab).open_run(seed_offering("pocket", relaxed=True), relaxed=True).clear_board()
    words = tab.page.locator("[data-offer=pocket] .gift-words")
    expect(words).to_have_text("Pocket Keep a piece to swap in later.")
    tab.page.keyboard.press("t")
    expect(tab.page.get_by_role("dialog")).to_contain_text("For a board with no wrong tap.")


def test_between_boards_a_run_outlasts_a_reload_a_second_tab_and_a_backup(new_tab):
    first = run_tab(new_tab()).open_run()
    first.clear_board()
    first.page.reload()
    first.shows("offers", " ".join(first.view["offers"]))

    second = run_tab(new_tab(beside=first)).visit("#/run/play").follow(first)
    expect(first.page.get_by_role("dialog")).to_contain_text("opened in another tab")
    second.choose(1)
    second.play_piece()
    first.button("take-back").click()
    first.follow(second)

    standing = f"Board 2 · Score {first.view['score']}"
    expect(listed(first)).to_contain_text(standing)
    backup = download_backup(first)
    first.page.go_back()
    first.resume()
    assert statistics(first, "classic") == {}

    second.page.close()
    first.page.evaluate("localStorage.clear()")
    first.page.reload()
    expect(listed(first)).to_have_count(0)
    restore(first, backup)
    first.page.keyboard.press("Escape")
    expect(listed(first)).to_contain_text(standing)
    first.button("open").click()
    first.agree()
    first.shows("score", first.view["score"])
