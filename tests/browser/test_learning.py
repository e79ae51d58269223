"""The review of a finished game, and the lessons."""

import re

from playwright.sync_api import expect

from ninelives.engine.core.work import finish
from ninelives.engine.help.lessons.drills import exercise
from tests.browser.free_tab import FreeTab
from tests.browser.reading import assert_readable
from tests.browser.tab import DESKTOP, DOUBLE_TAP_MS, INTRO_MS, SMALLEST, UNSEEN_MS

CATS = ["Chu-Chu", "Ymil", "Loki", "Daya"]
# Long work posts an empty message for each of its turns, so it stands still while those are held.
_HOLD_TURNS = """() => {
  const post = MessagePort.prototype.postMessage;
  const held = [];
  MessagePort.prototype.postMessage = function (message) {
    if (message === null) held.push(this);
    else post.call(this, message);
  };
  window.finishWork = async () => {
    while (held.length > 0) {
      post.call(held.pop(), null);
      for (let look = 0; look < 20 && held.length === 0; look++)
        await scheduler.postTask(() => {}, { delay: 5 });
    }
  };
}"""


def press(tab, action):
    """Without waiting for a dialog's entrance."""
    tab.button(action).dispatch_event("click")


def cells_with(tab, state):
    return tab.page.locator(".reasoning-board .cell").evaluate_all(
        "(cells, state) => cells.flatMap((cell, at) => cell.classList.contains(state) ? [at] : [])",
        state,
    )


def overlapping_candidates(tab):
    return tab.page.locator(".evidence .candidate").evaluate_all(
        """(marks) => marks.flatMap((one, at) => marks.slice(0, at).filter((other) => {
            const [a, b] = [one, other].map((mark) => getComputedStyle(mark));
            const [x, y] = ["left", "top"].map((side) => parseFloat(a[side]) - parseFloat(b[side]));
            return Math.hypot(x, y) < (parseFloat(a.width) + parseFloat(b.width)) / 2 - 0.5;
        })).length"""
    )


def test_a_lost_game_is_reviewed_from_its_first_fault(new_tab):
    tab = new_tab(SMALLEST).open(size=4, level="hard")
    tab.wait(9000)
    tab.play_piece()
    value, wrong = tab.view["piece"]["value"], tab.wrong_cells()[:3]
    homes = [cell for cell in tab.empty_cells() if tab.solution[cell] == value]
    for cell in wrong:
        tab.place(cell)
    press(tab, "review")
    page = tab.page
    slider, text = page.get_by_role("slider"), page.locator(".study-text")
    expect(slider).to_have_value("2")
    page.reload()
    assert page.url.endswith("#/review/kids")
    expect(text).to_contain_text("The place for")
    assert any(f"was row {it // 4 + 1}, column {it % 4 + 1}." in text.inner_text() for it in homes)
    assert cells_with(tab, "wrong") == wrong[:1]
    expect(page.get_by_role("log")).to_contain_text("The place for")
    expect(text).to_contain_text(f"That cell takes {CATS[tab.solution[wrong[0]] - 1]}.")
    expect(page.locator(".timeline-mark.fault")).to_have_count(3)
    expect(page.locator("[data-status], [data-cell], [data-lives]")).to_have_count(0)
    assert page.locator("main").evaluate("(main) => main.scrollHeight <= main.clientHeight")

    for move in "342":
        tab.button("next-fault").click()
        expect(slider).to_have_value(move)
        expect(text.locator(".conclusion .cat")).to_be_visible()
        assert not re.search(r"r\dc\d|single|Clash|Full house", text.text_content())
        assert_readable(tab, SMALLEST)
    tab.button("next-think").click()
    expect(text).to_contain_text("A long think: 0:09.")
    assert len(cells_with(tab, "filled")) == 7
    slider.press("Home")
    expect(text).to_have_text("The board at the start.")
    assert len(cells_with(tab, "filled")) == 6
    tab.button("next").click()
    assert slider.get_attribute("aria-valuetext").startswith("Move 1 of 4, at 0:09. Right:")
    tab.button("back").click()
    tab.await_status("lost")

    tab.open(size=4)
    tab.win()
    press(tab, "review")
    expect(text).to_contain_text("Not a single mistake!")

    tab.open(size=16)
    for _ in range(12):
        if tab.view["status"] == "playing":
            tab.wait(120_000)
    press(tab, "review")
    expect(text).to_contain_text("Time ran out for")
    expect(page.get_by_role("cell")).to_have_count(256)


def test_colours_is_reviewed_only_once_it_cannot_be_won(new_tab):
    tab = FreeTab.around(new_tab())
    expect(tab.visit("#/review/colours").page.get_by_role("alert")).to_contain_text("no finished")
    tab.open(level="hard")
    wrong, *others = tab.empty_cells()
    tab.fill(wrong, tab.solution[wrong] % 9 + 1)
    expect(tab.visit("#/review/colours").page.get_by_role("alert")).to_contain_text("no finished")
    tab.page.go_back()
    tab.resume()
    tab.fill_rightly(others[:9])
    tab.click(others[9])
    tab.pick(tab.solution[others[9]])
    press(tab, "play-on")
    tab.page.keyboard.press("k")
    expect(tab.page.locator(".coach-panel")).to_contain_text("your undos cannot reach it")
    tab.button("close-coach").click()
    tab.button("way-out").click()
    press(tab, "review")
    expect(tab.page.locator(".reasons")).to_be_visible()
    assert_readable(tab, DESKTOP)
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "crt")
    tab.page.get_by_role("slider").press("End")
    expect(tab.page.locator(".study-text")).to_contain_text("Right:")
    assert cells_with(tab, "wrong") == [wrong]
    assert cells_with(tab, "latest") == [others[9]]


def answers(technique, number):
    """The position's cells, one that is right, and an empty one that is wrong."""
    drill = finish(exercise(technique, number))
    step, cells = drill.describe()["step"], drill.grid.cells
    empty = (cell for cell, value in enumerate(cells) if not value)
    wrong = next(cell for cell in empty if finish(drill.judge(cell))["miss"])
    return cells, (step["place"] or step["remove"])[0][0], wrong


def test_a_lesson_of_every_family_is_told(new_tab):
    tab = new_tab(SMALLEST).visit("#/")
    page = tab.page
    page.get_by_role("link", name="Learn").click()
    cards = page.locator(".lesson-card")
    expect(page.locator(".next-lesson")).to_have_text("Next lesson Full house")
    for family in cards.evaluate_all("(cards) => cards.map((card) => card.hash)"):
        tab.visit(family).page.locator(".technique-row").first.dispatch_event("click")
        expect(page.locator(".reasons li").first).to_be_attached()
        assert overlapping_candidates(tab) == 0, family
        assert_readable(tab, SMALLEST)
    for address in ("learn/cats", "lesson/cats", "lesson/cats/puzzle"):
        expect(tab.visit(f"#/{address}").page.get_by_role("alert")).to_contain_text(address)


def test_a_round_is_played_scored_and_remembered(new_tab):
    tab = new_tab(SMALLEST).visit("#/learn/wings")
    page = tab.page
    text, heard = page.locator(".study-text"), page.get_by_role("log")
    cells = page.locator("button.cell")

    def arrive(number):
        position, right, wrong = answers("xy-wing", number)
        expect(page.locator(".pips")).to_have_accessible_name(
            f"Position {(number - 1) % 5 + 1} of 5"
        )
        expect(text).to_contain_text("Tap a cell")
        assert cells_with(tab, "filled") == [cell for cell, value in enumerate(position) if value]
        return right, wrong

    page.get_by_role("link", name="XY-Wing", exact=True).click()
    press(tab, "practise")
    right, wrong = arrive(1)
    press(tab, "next-position")
    cells.nth(wrong).click()
    expect(text.locator(".study-verdict.bad")).to_contain_text(re.compile(r"r\dc\d"))
    assert cells_with(tab, "wrong") == [wrong]
    # A reload forgives no slip.
    page.reload()
    arrive(1)
    cells.nth(wrong).press("Control+Home")
    for key in ["ArrowDown"] * (right // 9) + ["ArrowRight"] * (right % 9) + ["Enter"]:
        page.keyboard.press(key)
    expect(heard).to_contain_text("Well done!")
    page.keyboard.press("Enter")

    right, _ = arrive(2)
    expect(page.locator("button.cell:focus")).to_have_count(1)
    cells.nth(right).dblclick()
    expect(page.locator(".pip.clean")).to_have_count(1)
    tab.button("next-position").dblclick()
    arrive(3)
    tab.button("help").dblclick()
    expect(text).to_contain_text("Look")
    press(tab, "help")
    expect(page.locator(".evidence .ring")).to_have_count(3)
    expect(text).to_contain_text(re.compile("Look.*The reasoning uses"))
    press(tab, "help")
    expect(text.locator(".reasons")).to_be_attached()

    tab.visit("#/learn").page.get_by_role("link", name="Continue XY-Wing").click()
    for number in (4, 5):
        cells.nth(arrive(number)[0]).click()
        expect(text).to_contain_text("Well done!")
        press(tab, "next-position")
    score = page.get_by_role("heading", name="Right first time: 3 of 5")
    expect(score).to_be_focused()
    page.reload()
    expect(score).to_be_visible()
    press(tab, "another-round")
    arrive(6)
    press(tab, "example")
    press(tab, "practise")
    arrive(6)
    press(tab, "back")
    page.get_by_role("link", name=re.compile("^Wings Practised: 1 of")).click()
    expect(page.get_by_role("link", name="XY-Wing Right first time: 3 of 5")).to_be_visible()


def test_a_whole_puzzle_is_kept_under_its_technique(tab):
    page = tab.visit("#/lesson/leftovers").page
    tab.button("whole-puzzle").click()
    expect(page).to_have_url(re.compile(r"rules=paper.*puzzle=.*lesson=leftovers"))
    expect(page.get_by_role("heading", level=1)).to_have_text("Law of leftovers")
    first = page.url
    page.clock.run_for(INTRO_MS)
    tab.await_status("playing")
    page.keyboard.press("h")
    page.get_by_role("button", name="Back", exact=True).click()
    page.clock.run_for(DOUBLE_TAP_MS)
    press(tab, "whole-puzzle")
    expect(page).to_have_url(re.compile("puzzle="))
    assert page.url != first
    expect(tab.visit("#/games").page.locator("main")).to_contain_text("Law of leftovers")


def test_cancel_ends_the_search_for_a_whole_puzzle(tab):
    page = tab.visit("#/lesson/xy-wing").page
    expect(page.locator(".reasons")).to_be_attached()
    page.evaluate(_HOLD_TURNS)
    press(tab, "whole-puzzle")
    tab.await_status("loading")
    page.clock.run_for(UNSEEN_MS)
    expect(page.locator(".whole-puzzle").get_by_role("progressbar")).to_be_attached()
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator(".reasons")).to_be_attached()
    assert page.evaluate("finishWork().then(() => location.hash)") == "#/lesson/xy-wing"


def test_a_killers_question_stays_drawn_under_a_verdict_and_is_said_once(tab):
    page = tab.visit("#/lesson/cage-combinations").page
    press(tab, "practise")
    text = page.locator(".study-text")
    expect(text).to_contain_text("Look at the cage")
    page.locator("button.cell").first.click()
    expect(text).to_contain_text("not from where the question points")
    expect(page.locator(".evidence .counted")).to_have_count(1)

    tab.visit("#/lesson/innies")
    press(tab, "practise")
    expect(text).to_contain_text("Look in")
    page.locator("button.cell").nth(answers("innies", 1)[2]).click()
    expect(text.locator(".bad")).to_contain_text("Look in")
    assert text.inner_text().count("Look in") == 1


def test_a_chain_is_lit_link_by_link(new_tab):
    page = new_tab(SMALLEST).visit("#/lesson/xy-chain").page
    current, lit = page.locator(".reasons .current"), page.locator(".evidence .link:not(.waiting)")
    while "That keeps" not in current.inner_text():
        page.locator('[data-action="next-link"]').click()
    expect(lit).to_have_class(["link weak"])
    expect(page.locator(".evidence .lit")).to_have_count(1)
    page.locator('[data-action="previous-link"]').click()
    expect(lit).to_have_class(["link strong"])
    expect(page.get_by_role("log")).to_contain_text("its last candidate")


def test_a_sudoku_is_reviewed_with_what_was_erased_overwritten_checked_and_hinted(tab):
    page = tab.open("paper", 4).page
    first, second, third, *rest = tab.empty_cells()

    def press(cell, key):
        page.clock.fast_forward(1000)
        tab.click(cell)
        page.keyboard.press(str(key))

    slip, other_slip = (tab.solution[cell] % 4 + 1 for cell in (first, second))
    for move in [
        (first, slip),
        (first, "q"),
        (second, other_slip),
        (second, "Delete"),
        (third, "h"),
    ]:
        press(*move)
    for cell in (first, second, *rest):
        press(cell, tab.solution[cell])
    page.clock.run_for(2000)
    tab.button("review").click()
    text = page.locator(".study-text")
    for words in [
        "It stayed for 0:05, until move 6.",
        f"A check found mistakes: r{first // 4 + 1}c{first % 4 + 1}.",
        "It stayed for 0:01, until move 4.",
        f"Erased {other_slip} from",
        f"Hint: {tab.solution[third]} in",
    ]:
        expect(text).to_contain_text(words)
        tab.button("next").click()
    expect(text).to_contain_text(f"It took the place of {slip}.")
    expect(page.locator(".review .cell.wrong")).to_have_count(0)
    expect(page.locator(".review .cell.given")).to_have_count(16 - len(tab.empty_cells()))
    expect(page.locator(".timeline-mark.fault")).to_have_count(2)
    expect(page.locator(".timeline-mark.help")).to_have_count(2)
