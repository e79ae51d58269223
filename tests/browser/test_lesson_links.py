"""From a step in a review or the Coach to its lesson and back, and how its candidates are drawn."""

from playwright.sync_api import expect

from tests.browser.free_tab import FreeTab
from tests.browser.test_coach import ask, grid_in
from tests.browser.test_learning import press

_IN_THE_MIDDLE = """(marks) => marks.filter((mark) => {
  const { x, y, width, height } = mark.getBoundingClientRect();
  const [across, down] = [x + width / 2, y + height / 2];
  return [...document.querySelectorAll(".cell")].some((cell) => {
    const box = cell.getBoundingClientRect();
    const away = Math.hypot(box.x + box.width / 2 - across, box.y + box.height / 2 - down);
    return away < box.width / 5;
  });
}).length"""


def visit_lesson(tab):
    """By the keyboard, which the game must leave to the link. Ends where it began."""
    name = tab.button("lesson").inner_text()
    tab.button("lesson").press("Enter")
    expect(tab.page.locator(".lesson h1")).to_have_text(name)
    tab.page.locator("header .button").first.click()


def test_the_coachs_step_leads_to_its_lesson_and_back(new_tab):
    tab = FreeTab.around(new_tab()).open()
    tab.fill_rightly(tab.empty_cells()[:1])
    cells = tab.view["cells"]
    ask(tab, "reasons", taps=3)
    visit_lesson(tab)
    tab.resume()
    assert tab.view["cells"] == cells

    marks = tab.visit("#/lesson/skyscraper").page.locator(".evidence .candidate")
    expect(marks.nth(4)).to_be_attached()
    assert marks.evaluate_all(_IN_THE_MIDDLE) == 0


def test_a_review_leads_to_the_missed_lesson_and_back_to_the_same_move(new_tab):
    tab = new_tab().open(level="medium")
    page = tab.page
    candidates, value = grid_in(tab).candidates, tab.view["piece"]["value"]
    # A clash has no lesson, so the last of the three mistakes is a subtler one.
    clashes = [cell for cell in tab.wrong_cells() if not candidates[cell] >> value & 1]
    subtle = next(cell for cell in tab.wrong_cells() if cell not in clashes)
    for cell in [*clashes[:2], subtle]:
        tab.place(cell)
    press(tab, "review")
    expect(page.locator(".technique")).to_have_text("Clash")
    expect(tab.button("lesson")).to_have_count(0)
    page.get_by_role("slider").press("End")
    visit_lesson(tab)
    expect(page.get_by_role("slider")).to_have_value("3")
    tab.button("back").click()
    tab.await_status("lost")
