"""Bringing a puzzle to the page, and playing it."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

import ninelives
from tests.browser.free_tab import FreeTab
from tests.browser.pasting import drop, paste
from tests.browser.stored import everything, kept, put
from tests.engine.troublemakers import AMBIGUOUS, HOPELESS, PROPER
from tests.formats.binary_files import LOOKALIKES, OTHERS, PICTURES, holding
from tests.formats.samples import SETTLING, A, B, coach_code

SMALL = "1..4.41.2..3.32."


def says(tab, words):
    expect(tab.page.locator(".study-text")).to_contain_text(words)


def drafted(tab):
    return json.loads(everything(tab)["draft"])["puzzles"][0]


def play_button(tab, rules):
    if rules != "paper":
        tab.button("other-rules").click()
    return tab.page.locator(f'[data-import="{rules}"]')


def test_typed_clues_are_corrected_in_place_kept_and_played(tab):
    tab = FreeTab.around(tab)
    page = tab.visit("#/").page
    page.get_by_role("link", name="Your puzzle").click()
    page.get_by_label("Board size").select_option("4")
    page.get_by_role("gridcell").first.click()
    page.keyboard.type("1.01 41.2..3.32")
    says(tab, "These clues clash: r1c1, r1c4, r2c3.")
    expect(page.locator('[aria-invalid="true"]')).to_have_count(3)
    expect(page.get_by_role("log")).to_contain_text("row 1 column 4")
    expect(play_button(tab, "paper")).to_be_disabled()
    expect(tab.button("other-rules")).to_be_disabled()
    expect(page.locator("[data-cell], [data-value], [data-swatch], [data-status]")).to_have_count(0)
    page.get_by_role("gridcell").nth(3).click()
    page.get_by_role("button", name="4", exact=True).click()
    page.get_by_role("button", name="Clear").click()
    page.keyboard.press("Control+Z")
    page.reload()
    says(tab, "Rating 1.")
    assert drafted(tab) == SMALL

    play_button(tab, "free").click()
    tab.begin_imported("free", SMALL)
    assert page.url.endswith(f"#/play?rules=free&size=4&level=medium&puzzle={SMALL}&v=1")
    expect(page.locator(".seed")).to_have_count(0)
    first, *rest = tab.empty_cells()
    tab.fill(first)
    page.get_by_role("button", name="Back to your puzzle").click()
    expect(tab.button("continue")).to_have_text("Continue · Mistakes shown · 4×4 · 0:00")
    tab.button("continue").click()
    tab.agree()
    tab.visit("#/").button("continue").click()
    tab.agree()
    page.reload()
    tab.agree()
    tab.fill_rightly(rest)
    expect(page.get_by_role("dialog")).to_contain_text("4×4")
    expect(page.locator(".best-mark")).to_have_count(0)
    assert ["record" in copy for copy in kept(tab).values()] == [False]
    tab.button("review").click()
    expect(page.locator(".review .board.cats")).to_be_visible()


def test_verdicts_files_and_collections(tab):
    page = tab.visit("#/import").page
    for puzzle in AMBIGUOUS:
        paste(tab, HOPELESS)
        says(tab, "no solution")
        paste(tab, puzzle)
        says(tab, "several solutions")
        expect(page.locator(".editor .open").first).to_be_visible()
    drop(tab, HOPELESS)
    says(tab, "Check these cells")
    drop(tab, "." * 2_000_001)
    says(tab, "The limit is 2 MB")
    paste(tab, " ")
    says(tab, "holds no puzzle")
    assert drafted(tab) == HOPELESS.replace("0", ".")

    lines = [AMBIGUOUS[0]] * 300 + [PROPER[:-1] + "§", PROPER]
    data = "\r\n".join(lines).encode("utf-16")
    file = {"name": "many.txt", "mimeType": "text/plain", "buffer": data}
    page.locator("main input[type=file]").set_input_files(file)
    dialog = page.get_by_role("dialog", name="Puzzles: 301")
    expect(dialog.get_by_role("listitem")).to_have_count(12)
    dialog.get_by_role("button", name="Unreadable: 1").click()
    expect(dialog.get_by_role("listitem")).to_contain_text("Line 301:")
    dialog.get_by_role("button", name="Unreadable: 1").click()
    dialog.get_by_role("slider").press("End")
    dialog.get_by_role("button", name="Line 302").click()
    says(tab, "Hard · Rating 2.6, hardest step: Pointing.")
    expect(play_button(tab, "deal")).to_be_disabled()
    expect(page.get_by_role("dialog")).to_contain_text("Singles alone")
    page.keyboard.press("Escape")

    drop(tab, f"{SMALL}\n" * 100_000)
    page.get_by_role("button", name="Cancel").click()
    play_button(tab, "free").click()
    tab.begin_imported("free", PROPER)
    expect(page.locator(".board.digits")).to_be_visible()


def test_addresses_hold_the_clues_and_spare_other_games(tab):
    tab.open().play_piece()
    [ordinary] = kept(tab).values()
    line = ninelives.generate(seed="other")["puzzle"]
    tab.visit(f"#/play?rules=deal&puzzle={line.replace('.', '0')}").begin_imported("deal", line)
    tab.play_piece()
    tab.visit(f"#/play?rules=deal&puzzle={PROPER}")
    expect(tab.page.get_by_role("alert")).to_contain_text("Singles alone")
    tab.visit("#/play?puzzle=<b>1</b>........")
    expect(tab.page.get_by_role("alert")).to_contain_text("“<”")
    tab.visit(f"#/play?rules=deal&puzzle={line}").agree()
    assert ordinary in kept(tab).values()

    large = ninelives.generate(size=16, seed="kitten")["puzzle"]
    tab.visit(f"#/play?rules=free&puzzle={large.lower()}").begin_imported("free", large)
    for value, key in ((1, "Digit0"), (16, "KeyF")):
        cell = next(cell for cell in tab.empty_cells() if tab.solution[cell] == value)
        tab.click(cell)
        tab.page.keyboard.press(f"Shift+{key}")
        expect(tab.cell(cell).locator(".notes[data-preview]")).to_have_count(1)
        tab.page.keyboard.press(key)
        tab.mirror(type="place", cell=cell, value=value)

    put(tab, "draft", (Path(__file__).parents[1] / "data/formats/draft.json").read_text())
    tab.visit("#/import")
    says(tab, "one solution")


def test_photos_and_other_binary_files_are_refused_whatever_their_size(tab):
    page = tab.visit("#/import").page

    def open_file(content):
        file = {"name": "puzzle.txt", "mimeType": "text/plain", "buffer": content}
        page.locator("main input[type=file]").set_input_files(file)

    refusals = [(it, "Photos and other") for it in (*PICTURES, PICTURES[0] + bytes(2_000_000))]
    for content, words in refusals + [(it, "not a text file") for it in OTHERS]:
        paste(tab, " ")
        says(tab, "holds no puzzle")
        open_file(content)
        says(tab, words)
    for title in LOOKALIKES:
        page.get_by_role("button", name="Clear").dispatch_event("click")
        says(tab, "Type the clues")
        open_file(f"{title}\n\n{PROPER}".encode())
        says(tab, "one solution")
    page.get_by_role("button", name="Clear").dispatch_event("click")
    says(tab, "Type the clues")
    open_file(holding(PROPER)[2])
    says(tab, "one solution")


def test_links_and_codes_are_read_and_what_would_be_misread_is_refused(tab):
    tab.visit("#/import")
    for text, puzzle in (
        (f"Try https://example.org/#/play?rules=free&puzzle={A}.", A),
        (coach_code(givenDigits=B.replace(".", "0")), B),
    ):
        paste(tab, text)
        expect(tab.page.get_by_role("gridcell")).to_have_text([it.strip(".") for it in puzzle])
    paste(tab, json.dumps({"puzzle": A, "variant": "thermo"}))
    expect(tab.page.get_by_text("thermo").first).to_be_visible()


def test_a_puzzle_that_needs_its_marks_is_played_with_them(tab):
    tab.visit("#/import")
    paste(tab, SETTLING)
    says(tab, "one solution")
    says(tab, "Its pencil marks are part of the puzzle")
    expect(tab.page.get_by_role("gridcell", name="notes").first).to_be_visible()
    tab.page.get_by_role("button", name="Remove the marks").click()
    says(tab, "several solutions")
    tab.page.get_by_role("button", name="Undo").click()
    says(tab, "one solution")
    expect(tab.button("other-rules")).to_be_disabled()
    tab.page.locator("[data-import=paper]").click()
    [found] = ninelives.read_puzzles(SETTLING)
    cell = found["puzzle"].index(".")
    notes = ninelives.new_game("paper", puzzle=found).view()["notes"][cell]
    for _ in range(2):
        name = re.compile("notes " + ".*".join(map(str, notes)) + "$")
        expect(tab.cell(cell)).to_have_attribute("aria-label", name)
        tab.page.reload()


def test_a_paste_stops_the_old_puzzles_check_and_cancel_stops_the_paste(tab):
    page = tab.page
    page.add_init_script("""{
      const post = Worker.prototype.postMessage;
      window.sent = [];
      // Held back, a check lasts for as long as the test needs.
      Worker.prototype.postMessage = function (message) {
        sent.push(message);
        if (!message?.args?.blame) post.call(this, message);
      };
    }""")
    tab.visit("#/import")
    paste(tab, HOPELESS)
    says(tab, "no solution")
    drop(tab, f"{SMALL}\n" * 100_000)
    page.get_by_role("button", name="Cancel").click()
    says(tab, "no solution")
    sent = page.evaluate("sent")
    blame = next(it for it in sent if it.get("args", {}).get("blame"))
    pieces = [it for it in sent if SMALL in it.get("args", {}).get("text", "")]
    assert sent.index({"abort": blame["ticket"]}) < sent.index(pieces[0])
    assert {"abort": pieces[-1]["ticket"]} in sent
    assert all(piece["args"]["more"] for piece in pieces)


def test_the_pad_leaves_cells_empty_and_typing_after_a_choice_of_size_gives_clues(tab):
    page = tab.visit("#/import").page
    size = page.get_by_label("Board size")
    size.focus()
    page.keyboard.press("ArrowDown")
    expect(size).to_have_value("12")
    page.keyboard.type("4c")
    page.get_by_role("button", name="Empty cell").click()
    page.get_by_role("button", name="7", exact=True).click()
    assert drafted(tab) == "4C.7".ljust(144, ".")


def test_oblong_boards_open_as_ordinary_sudoku_unless_other_rules_are_chosen(tab):
    page = tab.page
    for size in (12, 6):
        made = ninelives.generate(rules="paper", size=size, seed="kitten")
        paste(tab.visit("#/import"), made["puzzle"])
        says(tab, "Rating")
        expect(page.get_by_label("Board size")).to_have_value(str(size))
        play_button(tab, "paper").click()
        tab.await_status("intro")
        assert f"rules=paper&size={size}" in page.url
        givens = page.locator(".cell.given").all_text_contents()
        assert "".join(givens) == made["puzzle"].replace(".", "")
    tab.visit("#/import")
    deal = play_button(tab, "deal")
    expect(deal).to_have_accessible_description(re.compile("each piece that you are dealt"))
    deal.click()
    tab.begin_imported("deal", made["puzzle"])
    assert len(set(page.locator(".cell .cat").evaluate_all("all => all.map(it => it.src)"))) == 6
