"""Sudoku's tools for an expert, and SudokuPad's keys."""

import pytest
from playwright.sync_api import expect

from tests.browser.paper_tab import PaperTab


@pytest.fixture
def tab(new_tab):
    opened = new_tab(permissions=["clipboard-read", "clipboard-write"])
    return PaperTab.around(opened, expert=True)


def test_many_cells_are_selected_and_written_as_one_step(tab):
    tab.open(level="hard")
    tab.page.mouse.move(*tab.centre(0))
    tab.page.mouse.down()
    tab.page.mouse.move(*tab.centre(20))
    tab.page.mouse.up()
    assert tab.selected() == [0, 10, 20]
    tab.cell(40).click(modifiers=["Shift"])
    tab.cell(10).click(modifiers=["Control"])
    tab.press("Shift+ArrowRight", "Control+ArrowDown")
    assert tab.selected() == [0, 10, 11, 20, 40]

    tab.press("Control+a", "Shift+Digit4")
    assert len(tab.selected()) == 81
    expect(tab.page.locator(".notes.corner")).to_have_count(len(tab.empty_cells()))
    tab.press("Control+z")
    expect(tab.page.locator(".notes")).to_have_count(0)

    tab.cell(tab.cells_holding(5)[0]).dblclick()
    assert tab.selected() == tab.cells_holding(5)
    tab.click(0)
    tab.button("several").click()
    tab.click(80)
    assert tab.selected() == [0, 80]


def test_marks_and_colours_by_modifier_by_mode_and_by_pad(tab):
    cell = tab.open().empty_cells()[0]
    tab.click(cell)
    tab.press("Shift+Digit1", "Control+Numpad2", "Control+Shift+Digit3")
    tab.says(cell, "empty, with notes 2, corner marks 1, coloured red")
    tab.press("x", "Digit5", "c", "Digit6", "v", "Digit7", "t", "Digit6")
    tab.says(cell, "empty, with notes 2, 6, corner marks 1, 5, candidate 6 green, coloured green")
    tab.press("x", "Delete", "v", "Delete")
    tab.says(cell, "empty, with notes 2, 6")

    tab.page.locator('[data-paint="8"]').click()
    tab.says(cell, "empty, with notes 2, 6, coloured yellow")
    pad = tab.page.locator("[data-pen]")
    for pen in ("place", "corner", "note", "paint"):
        tab.press("Space")
        expect(pad).to_have_attribute("data-pen", pen)

    # A French top row, and the numpad as Windows and Linux report it under Shift.
    tab.press("z")
    for key in (
        {"code": "Digit7", "key": "7", "shiftKey": True},
        {"code": "Numpad4", "key": "ArrowLeft", "modifierNumLock": True},
        {"code": "Numpad8", "key": "ArrowUp", "shiftKey": True},
    ):
        tab.cell(cell).dispatch_event("keydown", key)
    tab.says(cell, "empty, with notes 2, 6, corner marks 4, 7, 8, coloured yellow")
    tab.cell(cell).dispatch_event("keydown", {"code": "Digit2", "key": "é"})
    tab.mirror(type="place", cell=cell, value=2)


def test_filters_a_bookmark_and_copying(tab):
    cell = tab.open(level="hard").empty_cells()[0]
    candidates = tab.candidates()
    tab.set_options("Automatic candidates")
    expect(tab.page.locator(".notes")).to_have_count(len(tab.empty_cells()))
    tab.button("pairs").click()
    assert tab.cells_with("found") == [at for at, its in enumerate(candidates) if len(its) == 2]
    tab.cell(cell).focus()
    tab.press("g", "Digit3")
    holding = [at for at, its in enumerate(candidates) if 3 in its]
    assert tab.cells_with("found") == holding
    expect(tab.page.locator('.notes[data-preview="3"]')).to_have_count(len(holding))
    expect(tab.page.locator(".notes")).to_have_count(len(holding))
    tab.click(holding[0])
    assert tab.selected() == [holding[0]]
    tab.button("filter").click()
    tab.press("Escape", "Shift+M")
    tab.remarks("No bookmark is set.")

    tab.button("bookmark").click()
    tab.mirror(type="bookmark")
    tab.fill(cell)

    def copied(form):
        tab.button("options").click()
        tab.button(f"copy-{form}").click()
        tab.await_status("playing")
        tab.remarks("Position copied.")
        return tab.page.evaluate("navigator.clipboard.readText()")

    assert copied("line") == "".join(str(value or ".") for value in tab.view["cells"])
    marks = [word for word in copied("marks").split() if word.isdigit()]
    assert marks[tab.empty_cells()[-1]] == "".join(
        map(str, tab.candidates()[tab.empty_cells()[-1]])
    )
    tab.button("return").click()
    tab.mirror(type="return")
    assert tab.view["cells"] == tab.view["clues"]


def test_on_16_by_16_letters_are_symbols_and_a_digit_redraws_only_its_peers(tab):
    cell = tab.open(16, "hard").empty_cells()[0]
    value = tab.solution[cell]
    peers = [at for at, its in enumerate(tab.candidates()) if value in its]
    tab.click(cell)
    tab.press("Control+KeyC", "Shift+KeyA")
    tab.says(cell, "empty, with notes C, corner marks A")
    tab.press("Delete", "i")
    expect(tab.page.locator(".cell > .notes:empty")).to_have_count(len(tab.empty_cells()))

    tab.page.evaluate(
        """() => {
          window.touched = new Set();
          new MutationObserver((changes) => {
            for (const { target } of changes) touched.add(target.closest(".cell").dataset.cell);
          }).observe(
            document.querySelector("[role=grid]"),
            { subtree: true, attributes: true, childList: true },
          );
        }"""
    )
    tab.pick(value)
    tab.mirror(type="place", cell=cell, value=value)
    still = [at for at, its in enumerate(tab.candidates()) if value in its]
    touched = sorted(map(int, tab.page.evaluate("[...touched]")))
    assert touched == sorted({*peers, *tab.cells_holding(value)} - set(still))
    expect(tab.page.locator(".lit-notes")).to_have_text(f"{value - 1:X}" * len(still))

    tab.press("?")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Corner marksShift + 1–9 X")
