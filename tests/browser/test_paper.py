"""Sudoku's play screen, as an everyday player meets it."""

import pytest
from playwright.sync_api import expect

from tests.browser.free_tab import FreeTab
from tests.browser.listener import Listener
from tests.browser.paper_tab import PaperTab
from tests.browser.tab import INTRO_MS, SIDEWAYS, address
from tests.browser.test_sound import LISTEN, heard


@pytest.fixture
def tab(new_tab):
    return PaperTab.around(new_tab())


def test_entries_are_overwritten_erased_undone_and_redone_across_a_reload(tab):
    tab.open()
    cell, wrong = tab.quiet_mistake()
    left = 9 - tab.view["cells"].count(wrong)
    tab.fill(cell, wrong)
    expect(tab.swatch(wrong)).to_have_attribute("data-left", str(left - 1))
    tab.pick(tab.solution[cell])
    tab.mirror(type="place", cell=cell, value=tab.solution[cell])
    expect(tab.swatch(wrong)).to_have_attribute("data-left", str(left))
    tab.button("erase").click()
    tab.mirror(type="erase", cell=cell)
    tab.button("undo").click()
    tab.mirror(type="undo")

    tab.page.reload()
    tab.agree()
    for action in ("undo", "redo", "redo"):
        tab.button(action).click()
        tab.mirror(type=action)
    tab.button("redo").click()
    tab.remarks("There is nothing to redo.")

    given = next(cell for cell, clue in enumerate(tab.view["clues"]) if clue)
    tab.click(given)
    tab.press(f"Digit{tab.solution[given] % 9 + 1}")
    tab.remarks("A given cannot be changed.")
    tab.agree()


def test_a_wrong_entry_looks_sounds_and_is_spoken_like_a_right_one(new_tab):
    def after_entering(is_right):
        tab = PaperTab.around(new_tab(sound=True), music=False)
        tab.page.add_init_script(LISTEN)
        cell, wrong = tab.open().quiet_mistake()
        value = tab.solution[cell] if is_right else wrong
        tab.click(cell)
        tab.page.wait_for_function("contexts[0]?.state === 'running'", polling=20)
        tab.fill(cell, value)
        tab.press("s")
        spoken = tab.page.locator("[aria-live]").text_content().replace(f": {value}.", ": X.")
        around = tab.page.locator(".bar, .progress, .message-line, .tools").all_text_contents()
        looks = tab.cell(cell).get_attribute("class"), tab.page.locator(".fault").count()
        return heard(tab), spoken, around, looks

    right = after_entering(True)
    assert right[0]
    assert ": X." in right[1]
    assert after_entering(False) == right


def test_checking_is_chosen_and_remembered_and_has_a_way_back(tab):
    tab.open()
    cell, wrong = tab.quiet_mistake()
    other = tab.empty_cells()[-1]
    clash = next(value for value in range(1, 10) if value not in tab.candidates()[other])
    tab.fill(cell, wrong)
    tab.fill(other, clash)
    tab.says(other, f"{clash}, clashes")
    assert tab.cells_with("wrong") == []

    tab.set_options("Nothing")
    tab.says(other, str(clash))
    tab.button("options").click()
    tab.button("check-selection").click()
    tab.says(other, f"{clash}, wrong")
    assert tab.cells_with("wrong") == [other]
    tab.button("check").click()
    tab.says(cell, f"{wrong}, wrong")
    tab.button("rewind").click()
    tab.mirror(type="rewind")
    assert tab.view["cells"] == tab.view["clues"]

    tab.set_options("Mistakes", "Clock")
    cell, wrong = tab.open(seed="next").quiet_mistake()
    tab.fill(cell, wrong)
    tab.says(cell, f"{wrong}, wrong")
    expect(tab.page.get_by_role("timer")).to_have_count(0)


def test_a_full_wrong_board_is_told_kindly_and_the_ending_names_the_help(tab):
    *first, last = tab.open(4).empty_cells()
    tab.fill_rightly(first[:6])
    tab.remarks("Check and Hint cost the best time.")
    tab.fill_rightly(first[6:])
    tab.fill(last, tab.solution[last] % 4 + 1)
    tab.remarks("So close!")
    tab.remarks("costs the best time")
    assert tab.cells_with("wrong") == []
    tab.press("q", "k", "h")
    tab.await_status("won")
    ending = tab.page.get_by_role("dialog")
    for words in ("With help, so no best time", "Check, Coach, Hints: 1"):
        expect(ending).to_contain_text(words)


def test_digit_first_and_long_presses(tab):
    cell, value = tab.open().quiet_mistake()
    tab.pick(value)
    assert tab.cells_with("alike") == tab.cells_holding(value)
    tab.click(cell)
    tab.mirror(type="place", cell=cell, value=value)
    tab.click(cell)
    tab.mirror(type="erase", cell=cell)
    tab.hold(tab.cell(cell))
    tab.says(cell, f"empty, with notes {value}")
    expect(tab.page.locator(".lit-notes text")).to_have_text(str(value))

    tab.press("Escape")
    tab.click(cell)
    assert len(tab.cells_with("tinted")) == 21
    expect(tab.page.locator(".swatch.noted")).to_have_text(str(value))
    tab.hold(tab.swatch(value))
    tab.says(cell, "empty")

    # A double tap does its work once.
    tab.press("n")
    tab.swatch(value).dblclick()
    tab.press("n", f"Digit{value}")
    tab.says(cell, str(value))
    tab.button("erase").dblclick()
    tab.press("Shift+Digit1")
    tab.says(cell, f"empty, with notes {value}, corner marks 1")

    tab.set_options("Digit first")
    tab.pick(value)
    tab.holds(selected=value)
    tab.button("erase").click()
    tab.remarks("Tap what you want to erase.")
    tab.agree()


def test_the_coach_fills_in_candidates_and_finds_a_note_that_rules_out_the_answer(tab):
    cell, _ = tab.open().quiet_mistake()
    values = tab.candidates()[cell]
    tab.button("coach").click()
    tab.button("fill-notes").click()
    tab.says(cell, f"empty, with notes {', '.join(map(str, values))}")
    tab.click(cell)
    tab.press(f"Control+Digit{tab.solution[cell]}", "k")
    expect(tab.page.locator('[data-coach="mistake"]')).to_contain_text("notes rule out the answer")
    assert tab.selected() == [cell]

    tab.press("u")
    expect(tab.page.locator("[data-coach]")).to_have_count(0)
    for stage in ("look", "technique", "reasons"):
        tab.press("k")
        expect(tab.page.locator(f'[data-coach="{stage}"]')).to_be_visible()
    [advised] = tab.selected()
    tab.pick(tab.solution[advised])
    tab.mirror(type="place", cell=advised, value=tab.solution[advised])
    tab.press("h")
    expect(tab.page.locator('[data-coach="why"]')).to_be_visible()


def test_a_game_is_won_by_keys_and_announcements_alone(tab):
    player = Listener(tab)
    player.page.goto(tab.url + address("paper", 9, seed="kitten"))
    tab.await_status("intro")
    player.cursor = 0
    assert player.hear_after(INTRO_MS) == "Pick a cell or a digit."
    player.read_board("123456789")

    slip = player.empty_cells()[0]
    wrong = int(player.solution[slip]) % 9 + 1
    place = player.place_of(slip).capitalize()
    assert player.play(slip, f"Digit{wrong}").startswith(f"{place}: {wrong}")
    assert player.hear("q").endswith(f"is wrong. {place}.")
    assert player.hear("Delete") == f"{place}: empty."
    assert player.hear("Control+Digit3") == f"{place}: empty, with notes 3."
    assert player.hear("Control+z") == f"Undo. {place}: empty."
    assert player.hear("Shift+X").startswith("Box from row 1")

    for cell in player.empty_cells():
        said = player.play(cell, f"Digit{player.solution[cell]}")
        assert said.startswith(f"{player.place_of(cell).capitalize()}: {player.solution[cell]}.")
        player.board[cell] = player.solution[cell]
    assert "You won" in said


def test_the_pad_and_tools_are_in_reach_of_a_thumb_at_every_size(new_tab):
    tab = PaperTab.around(new_tab(has_touch=True))
    for size in (4, 6, 9, 12, 16):
        cell = tab.open(size).empty_cells()[0]
        for screen in ({"width": 320, "height": 568}, {"width": 390, "height": 720}, SIDEWAYS):
            tab.page.set_viewport_size(screen)
            boxes = tab.page.locator("[data-swatch], .tools button").evaluate_all(
                "(keys) => keys.map((key) => key.getBoundingClientRect().toJSON())"
            )
            assert len(boxes) == size + 8 + (size > 9)
            for box in boxes:
                assert min(box["width"], box["height"]) >= 30
                assert box["right"] <= screen["width"]
                assert box["bottom"] <= screen["height"]
                assert box["top"] > screen["height"] / 2 or box["left"] > screen["width"] * 0.45
        tab.cell(cell).tap()
        tab.swatch(size).tap()
        tab.mirror(type="place", cell=cell, value=size)


def test_colours_lights_the_colour_in_hand_among_the_notes(tab):
    first = FreeTab.open(tab).empty_cells()[0]
    value = tab.candidates()[first][0]
    tab.click(first)
    tab.press(f"Shift+Digit{value}", "Escape")
    tab.shows_notes(first, 1)
    expect(tab.page.locator(".notes > .lit")).to_have_count(0)
    tab.pick(value)
    expect(tab.cell(first).locator(".notes > .lit")).to_have_count(1)
