"""Drawing cages and regions on the import screen, and playing the result."""

import re

from playwright.sync_api import expect

from tests.browser.pasting import paste
from tests.browser.tab import INTRO_MS
from tests.browser.tour import change_settings
from tests.engine.boards import OWN, SMALL_CAGES, rows_of
from tests.engine.troublemakers import PROPER


def says(tab, words):
    expect(tab.page.locator(".study-text")).to_contain_text(words)


def begin(tab, size, part):
    page = tab.visit("#/import").page
    change_settings(tab, **{f"seen-{part}": True})
    page.get_by_label("Board size").select_option(str(size))
    tab.button("board-rules").click()
    page.locator(f'[name="{part}"]').check()
    page.get_by_role("button", name="Next", exact=True).click()
    return page


def cell(page, number):
    return page.locator(".editor .cell").nth(number)


def drag(page, cells):
    for index, number in enumerate(cells):
        box = cell(page, number).bounding_box()
        page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        if index == 0:
            page.mouse.down()
    page.mouse.up()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def pad(page, *names):
    for name in names:
        page.locator(".pad").get_by_role("button", name=name, exact=True).click()


def test_a_killer_is_drawn_corrected_kept_and_played(tab):
    page = begin(tab, 4, "killer")
    drag(page, [0, 4])
    pad(page, "9")
    says(tab, "The cage at row 1, column 1 cannot add up to 9")
    expect(page.locator('[aria-invalid="true"]')).to_have_count(2)
    expect(page.locator(".editor .cage-lights .broken")).to_have_text("9")
    pad(page, "4")
    for number in (1, 5, 2, 5):
        cell(page, number).click()
    page.reload()
    says(tab, "Total 4 of 40 Cells left: 12")
    pad(page, "5")
    cell(page, 3).click()
    cell(page, 15).click()
    pad(page, "5")
    says(tab, "The cage at row 1, column 4 is in separate pieces")
    page.keyboard.press("Delete")
    drag(page, [3, 7, 6, 2])
    pad(page, "7")
    expect(cell(page, 2)).to_have_accessible_name("Row 1, column 3: empty, cage of 2 with sum 5")

    cell(page, 6).focus()
    press(page, "Enter", "4", "Enter", "Shift+ArrowRight", "Shift+ArrowDown", "ArrowLeft", " ", "1")
    expect(page.locator('[aria-invalid="true"]')).to_have_count(0)
    press(page, "0")
    expect(page.get_by_role("log")).to_contain_text("cage of 4 with sum 10")
    press(page, "Delete")
    says(tab, "Cells left: 8")
    press(page, "Control+Z")
    for cells, total in SMALL_CAGES[5:-1]:
        drag(page, cells)
        pad(page, str(total))
    cell(page, 15).click()
    pad(page, "3")
    says(tab, "The cages add up to 42, but a whole board makes 40")
    pad(page, "Erase", "1")
    says(tab, "one solution")
    expect(tab.button("other-rules")).to_be_hidden()

    page.locator('[data-import="paper"]').click()
    tab.await_status("intro")
    assert "variant=killer&board=" in page.url
    page.go_back()
    says(tab, "one solution")
    paste(tab, PROPER)
    expect(page.get_by_role("radio")).to_have_count(0)
    page.get_by_label("Board size").select_option("4")
    says(tab, "one solution")
    paste(tab, "1..4.41.2..3.32.")
    expect(page.get_by_role("radio")).to_have_count(0)
    page.get_by_role("button", name="Undo").click()
    expect(tab.button("continue")).to_contain_text("Killer · 4×4")
    page.locator('[data-import="paper"]').click()
    solve(tab, "1234341221434321")


def solve(tab, solution):
    expect(tab.page.locator("[data-status]")).to_be_attached()
    tab.page.clock.run_for(INTRO_MS)
    tab.await_status("playing")
    for number, digit in enumerate(solution):
        target = tab.page.locator(f'[data-cell="{number}"]')
        if target.get_attribute("data-value") in ("", "0"):
            target.dispatch_event("click")
            target.focus()
            tab.page.keyboard.press(digit)
    tab.await_status("won")


def test_a_jigsaw_is_painted_and_played(tab):
    definition, puzzle, solution = OWN["jigsaw"]
    page = begin(tab, 6, "jigsaw")
    drag(page, [3, 0, 6, 7, 8])
    says(tab, "The region at row 1, column 1 has the wrong number of cells: 7 instead of 6")
    cell(page, 8).click()
    expect(page.get_by_role("button", name="Region 2, cells: 1 of 6")).to_be_visible()
    drag(page, [8, 14, 15, 12, 18])
    drag(page, [4, 5, 11, 9])
    page.get_by_role("button", name="Undo").click()
    says(tab, "Cells with no region: 24")

    cell(page, 0).focus()
    page.keyboard.type("".join(str(region + 1) for region in definition["regions"]))
    says(tab, "The regions are complete")
    page.get_by_role("radio", name="Clues").check()
    cell(page, 0).click()
    page.keyboard.type(puzzle)
    says(tab, "one solution")

    tab.button("board-rules").click()
    page.locator('[name="jigsaw"]').uncheck()
    says(tab, "several solutions")
    page.locator('[name="jigsaw"]').check()
    page.keyboard.press("Escape")
    expect(tab.button("other-rules")).to_be_enabled()
    page.locator('[data-import="paper"]').click()
    solve(tab, solution)


def test_what_is_pasted_brings_its_board(tab, shared_puzzles):
    page = tab.visit("#/import").page
    expect(page.locator(".editor")).to_be_visible()
    killer, jigsaw = (
        rows_of(shared_puzzles, name)[0][0] for name in ("solo-killer", "andoku-jigsaw")
    )
    paste(tab, f"{killer}\n{jigsaw}")
    entries = page.locator(".collection li")
    expect(entries).to_have_text(["Line 1 9×9, Killer", "Line 2 9×9, Jigsaw"])
    entries.last.click()
    says(tab, "our own estimate")
    expect(page.locator(".editor.irregular")).to_be_visible()
    tab.button("export").click()
    expect(page.get_by_role("textbox", name="Solo id")).to_have_value(re.compile("^9j:"))
    field = page.get_by_role("textbox", name="f-puzzles link")
    expect(field).to_have_value(re.compile("f-puzzles"))
    link, walls = field.input_value(), page.locator(".editor .walls").inner_html()
    page.keyboard.press("Escape")
    paste(tab, PROPER)
    expect(page.locator(".editor.irregular")).to_have_count(0)
    paste(tab, link)
    says(tab, "our own estimate")
    assert page.locator(".editor .walls").inner_html() == walls
