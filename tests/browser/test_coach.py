"""The Coach and explained hints, checked against the ladder on CPython."""

import json
import re

from playwright.sync_api import expect

import ninelives
from benchmarks.support import ratings
from ninelives.engine.board.board import classic_board
from ninelives.engine.board.definitions import read_board
from ninelives.engine.core.work import finish
from ninelives.engine.help.coach import coach_order
from ninelives.engine.help.explanations import explanation, grid_of
from ninelives.engine.help.lessons.drills import exercise
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, next_step
from ninelives.engine.techniques.telling import tell
from tests.browser.free_tab import FreeTab
from tests.browser.reading import assert_readable
from tests.browser.stored import statistics
from tests.browser.tab import INTRO_MS, SIDEWAYS, SMALLEST, address
from tests.engine.drawing import grouped_example, instances
from tests.engine.test_nested import ESCARGOT

COLOURS = ["orange", "sky blue", "red", "teal", "beige", "lilac", "green", "yellow", "purple"]

# No puzzle of ours is beyond the ladder, so the engine's answer is replaced.
_ANSWER_WITH = """(result) => {
  const { parse } = JSON;
  JSON.parse = (text) => {
    if (!text.startsWith('{"result": {"explanation"')) return parse(text);
    JSON.parse = parse;
    return { result };
  };
}"""
_TEACH = """(explanation) => {
  const { parse } = JSON;
  JSON.parse = (text) => {
    const answer = parse(text);
    if (answer?.result?.position) Object.assign(answer.result, explanation);
    return answer;
  };
}"""
_COLOUR = "(swatch) => getComputedStyle(swatch).getPropertyValue('--colour')"
_CELLS_UNDER = """(marks) => marks.map((mark) => {
  const { x, y, width, height } = mark.getBoundingClientRect();
  return Number(document.elementFromPoint(x + width / 2, y + height / 2).dataset.cell);
})"""


def grid_in(tab):
    return grid_of(classic_board(9), tab.view["cells"], [0] * 81)


def panel(tab, stage):
    found = tab.page.locator(f'[data-coach="{stage}"]')
    expect(found).to_be_attached()
    return found


def ask(tab, stage, taps=1):
    for _ in range(taps):
        tab.page.keyboard.press("k")
    return panel(tab, stage)


def drawn(tab, selector):
    return sorted(tab.page.locator(f".evidence {selector}").evaluate_all(_CELLS_UNDER))


def is_closed(tab):
    expect(tab.page.locator("[data-coach], .evidence")).to_have_count(0)


def test_three_taps_teach_a_step_and_the_game_then_sets_no_best_time(new_tab):
    tab = FreeTab.around(new_tab(SMALLEST)).open()
    heard = tab.page.get_by_role("log")
    grid = grid_in(tab)
    [(cell, value)] = finish(next_step(grid, coach_order(grid.board))).place
    row, column = cell // 9 + 1, cell % 9 + 1
    fixtures = [tab.page.locator(".board"), tab.swatch(1), tab.button("coach")]
    places = [fixture.bounding_box() for fixture in fixtures]

    tab.button("coach").click()
    expect(panel(tab, "look")).to_contain_text("A coached game sets no best time.")
    expect(heard).to_contain_text("sets no best time")
    expect(tab.page.locator("header.bar")).to_contain_text("Coached")
    assert (len(drawn(tab, ".unit")), drawn(tab, ".candidate")) == (1, [])
    expect(tab.page.locator(".technique")).to_have_count(0)
    expect(ask(tab, "technique").locator(".technique")).to_be_visible()
    assert drawn(tab, ".candidate") == []
    expect(ask(tab, "reasons")).to_contain_text(f"So {COLOURS[value - 1]} goes in r{row}c{column}.")
    expect(heard).to_contain_text(f"goes in row {row} column {column}.")
    assert drawn(tab, ".is-answer") == [cell]
    assert [fixture.bounding_box() for fixture in fixtures] == places
    expect(panel(tab, "reasons")).to_be_focused()
    swatch = tab.page.locator(".conclusion .value-name .colour")
    expect(swatch).to_have_css("--colour", tab.swatch(value).evaluate(_COLOUR))
    tab.page.locator(".conclusion .cell-name").hover()
    assert drawn(tab, ".pointed") == [cell]
    tab.button("mark-key").click()
    expect(tab.page.locator(".mark-key")).to_contain_text("Goes here")

    tab.choose(symbols="digits")
    expect(ask(tab, "reasons")).to_contain_text(f"So {value} goes in")
    tab.agree()
    expect(tab.left("hint")).to_have_text("3")
    tab.button("pause").click()
    expect(tab.page.locator(".evidence")).to_be_hidden()
    expect(tab.page.locator("[data-coach]")).to_have_count(0)
    tab.button("resume").click()
    tab.fill(cell)
    is_closed(tab)

    tab.page.reload()
    tab.agree()
    tab.fill_rightly(tab.empty_cells())
    expect(tab.page.locator(".best-mark")).to_have_text("Coached, so no best time")
    figures = statistics(tab, "colours")
    assert figures["Finished"] == "1"
    assert ":" not in figures["Best time"]


def test_an_elimination_is_struck_from_the_notes_and_the_coach_moves_on(new_tab):
    tab = FreeTab.around(new_tab(SIDEWAYS)).open(level="extreme")
    grid, singles = grid_in(tab), []
    while (step := finish(next_step(grid, coach_order(grid.board)))).place:
        singles += [cell for cell, _ in step.place]
        grid = grid_of(grid.board, grid.cells, [0] * 81)
        grid.apply(step)
    tab.fill_rightly(singles)
    cell, value = step.remove[0]
    notes = grid.candidates[cell].bit_count()

    ask(tab, "look")
    tab.button("fill-notes").click()
    tab.shows_notes(cell, notes)
    expect(tab.button("coach")).to_be_focused()
    ask(tab, "reasons", taps=3)
    assert drawn(tab, ".is-struck") == sorted(cell for cell, _ in step.remove)
    assert_readable(tab, SIDEWAYS)
    expect(tab.button("coach-more")).to_have_count(0)
    tab.button("coach-strike").click()
    panel(tab, "look")
    tab.shows_notes(cell, notes - sum(struck == cell for struck, _ in step.remove))

    grid.apply(step)
    following = finish(next_step(grid, coach_order(grid.board)))
    ask(tab, "reasons", taps=2)
    assert drawn(tab, ".is-struck") == sorted(cell for cell, _ in following.remove)
    assert drawn(tab, ".is-answer") == [cell for cell, _ in following.place]
    tab.click(cell)
    tab.page.keyboard.press("Escape")
    is_closed(tab)
    tab.holds(focused=cell)
    tab.page.keyboard.press(f"Shift+Digit{value}")
    expect(tab.page.locator(".remark")).to_contain_text("The Coach has ruled out")
    tab.agree()


def test_hints_say_why_and_the_coach_owns_up_to_mistakes_and_limits(new_tab):
    tab = FreeTab.around(new_tab()).open()
    for _ in range(2):
        tab.page.keyboard.press("h")
        hinted = tab.mirror(type="hint")[0]
        place = f"r{hinted['cell'] // 9 + 1}c{hinted['cell'] % 9 + 1}"
        expect(panel(tab, "why")).to_contain_text(f"{COLOURS[hinted['value'] - 1]} goes in {place}")
        assert drawn(tab, ".ring.answer") == [hinted["cell"]]
    expect(tab.page.locator("header.bar")).not_to_contain_text("Coached")
    wrong = tab.empty_cells()[0]
    tab.click(wrong)
    is_closed(tab)

    tab.fill(wrong, tab.solution[wrong] % 9 + 1)
    expect(ask(tab, "mistake")).to_contain_text(f"row {wrong // 9 + 1}, column {wrong % 9 + 1}")
    assert drawn(tab, ".ring") == [wrong]
    tab.button("undo").click()
    is_closed(tab)

    for limit, words in (("ladder", "No technique that I know"), ("budget", "as far as I may")):
        tab.page.evaluate(_ANSWER_WITH, {"beyond": limit})
        expect(ask(tab, f"beyond-{limit}")).to_contain_text(words)
        expect(tab.page.get_by_role("log")).to_contain_text(words)


def test_a_group_is_drawn_as_one_node(new_tab):
    tab, grid = new_tab(), grouped_example()
    told = tell(instances("grouped-aic", grid)[0], grid)
    tab.visit("#/learn").page.evaluate(_TEACH, explanation(grid, told))
    tab.visit("#/lesson/x-chain")
    expect(tab.page.locator(".reasons")).to_contain_text("must go in one of r1c4 and r1c5")
    expect(tab.page.locator(".evidence .group")).to_have_count(1)
    expect(tab.page.locator(".evidence .link")).to_have_count(3)
    expect(tab.page.locator(".evidence .is-on")).to_have_count(3)


def test_the_coach_draws_a_killers_cages_and_areas(new_tab):
    tab = new_tab(SMALLEST).visit(address("paper", 9, "medium", "kitten") + "&variant=killer")
    tab.await_status("intro")
    tab.page.clock.run_for(INTRO_MS)
    tab.await_status("playing")
    expect(ask(tab, "look")).to_contain_text("Look at the cage of")
    expect(tab.page.locator(".evidence .counted")).to_have_count(1)
    expect(ask(tab, "reasons", 2)).to_contain_text("With no repeat in the cage")
    assert drawn(tab, ".is-struck")

    reasons = tab.page.locator(".reasons")
    tab.visit("#/lesson/innies")
    expect(reasons).to_contain_text(re.compile(r"\d+(\s\+\s\d+)+\s=\s\d+"))
    cages = finish(exercise("innies", 0)).describe()["step"]["cages"]
    expect(tab.page.locator(".evidence .counted")).to_have_count(len(cages))

    tab.visit("#/lesson/cage-combinations")
    expect(reasons).to_contain_text(re.compile(r"\d\+\d"))

    tab.visit("#/lesson/leftovers")
    expect(reasons).to_contain_text(re.compile(r"region \d"))
    while not (named := re.findall(r"region (\d)", reasons.locator(".current").inner_text())):
        tab.button("next-link").click()
    numbers = tab.page.locator(".ruler.region")
    assert numbers.evaluate_all("(all) => all.map((it) => it.dataset.number)") == named


def test_a_nested_chain_among_cages_is_drawn_line_by_line(new_tab):
    row = ninelives.generate(seed=0, size=6, rules="paper", level="hard", variant="killer")
    grid = Grid(read_board({"box": [3, 2], "cages": row["cages"]}), [0] * 36, unique=True)
    told = tell(finish(next_step(grid, LADDER.only("nested-forcing-chain"))), grid)
    tab = new_tab(SMALLEST).visit(address("paper", 6, "hard", 0) + "&variant=killer")
    tab.await_status("intro")
    tab.page.clock.run_for(INTRO_MS)
    tab.await_status("playing")
    tab.page.evaluate(
        _ANSWER_WITH, json.loads(json.dumps({"explanation": explanation(grid, told)}))
    )
    reasons, part = ask(tab, "reasons", 3), tab.page.locator(".evidence").locator

    def turn_to(words):
        while words not in reasons.locator(".current").inner_text():
            tab.button("next-link").click()

    turn_to("That keeps 1 out of r1c1, r1c2 and r1c3")
    expect(part(".link")).to_have_count(3)
    turn_to("the total in r1c1, r1c2 and r1c3 is 14")
    expect(part(".unit")).to_have_count(1)
    expect(part(".ring.inside")).to_have_count(3)
    expect(part(".link")).to_have_count(0)
    assert sorted(drawn(tab, ".candidate")) == [0] * 5 + [1] * 5 + [2] * 5 + [3]
    turn_to("cannot make that")
    expect(part(".counted")).to_have_count(1)
    expect(part(".unit")).to_have_count(0)
    assert sorted(drawn(tab, ".candidate")) == [0] * 3 + [1] * 3 + [2] * 3 + [3]


def test_the_cases_of_a_nested_chain_fold_and_are_drawn_by_themselves(new_tab):
    grid = ratings.grid_of(ESCARGOT)
    told = tell(finish(next_step(grid, LADDER.only("nested-forcing-chain"))), grid)
    tab = new_tab(SMALLEST).visit(f"#/play?rules=paper&puzzle={ESCARGOT}")
    tab.await_status("intro")
    tab.page.clock.run_for(INTRO_MS)
    tab.await_status("playing")
    # The search would take seconds in the page.
    tab.page.evaluate(
        _ANSWER_WITH, json.loads(json.dumps({"explanation": explanation(grid, told)}))
    )
    rows = ask(tab, "reasons", 3).locator("li")
    folded, case = len(told["lines"]) - 1, told["cases"][0]
    expect(rows).to_have_count(folded)
    heard = tab.page.locator("[aria-live] p").last
    expect(heard).to_contain_text("reads it line by line. So rule out")
    assert len(heard.text_content().split()) < 60
    for _ in range([said.get("case") for said in told["lines"]].index(0)):
        tab.button("next-link").click()

    tab.page.locator('.current [data-action="toggle-case"]').click()
    expect(rows).to_have_count(folded + len(case["lines"]))
    expect(tab.page.locator(".reasons .current")).to_contain_text("Suppose")
    expect(tab.page.locator(".evidence .link")).to_have_count(len(case["links"]))
    assert drawn(tab, ".is-assumed") == [case["remove"][0][0]]

    tab.button("fold-case").click()
    expect(rows).to_have_count(folded)
    expect(tab.page.locator(".reasons .current")).to_contain_text("dead end")
    expect(tab.page.locator(".evidence .link")).to_have_count(len(told["links"]))
    expect(tab.button("next-link")).to_be_focused()
