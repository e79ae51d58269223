"""Play by keyboard and screen reader. Nothing here reads a data attribute or asks the engine."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.listener import CATS, Listener
from tests.browser.tab import DOUBLE_TAP_MS, PHONE, UNSEEN_MS, seed_opening_with


@pytest.fixture
def player(new_tab):
    return Listener(new_tab(PHONE, reduced_motion="reduce"))


def has_won(player):
    assert player.empty_cells() == []
    expect(player.page.get_by_role("dialog", name="Purr-fect!")).to_be_focused()


def test_kids_is_read_out_and_won(player):
    page = player.page
    said = player.start("Kids")
    assert page.title() == "Kids, Easy – Nine Lives"
    assert player.focus().startswith("Row 1, column 1: ")
    player.read_board(CATS)
    piece = re.search(r"Where does (\S+) go\?", said)[1]

    for keys, place in [
        (["End"], "1, column 4"),
        (["PageDown", "ArrowDown"], "4, column 4"),
        (["Home"], "4, column 1"),
        (["PageUp", "Control+End", "ArrowUp"], "3, column 4"),
    ]:
        player.press(*keys)
        assert player.focus().startswith(f"Row {place}: ")
    for key, name, cells in [
        ("r", "Row 3", [8, 9, 10, 11]),
        ("l", "Column 4", [3, 7, 11, 15]),
        ("x", "Box from row 3, column 3", [10, 11, 14, 15]),
    ]:
        held = [player.board[cell] or "empty" for cell in cells]
        missing = ", ".join(cat for cat in CATS if cat not in held)
        wanted = f"{name}: {', '.join(held)}." + (missing and f" Missing: {missing}.")
        assert player.hear(key) == wanted
    stands = [player.place_of(cell) for cell, name in enumerate(player.board) if name == piece]
    assert re.findall(r"row \d, column \d", player.hear("w").lower()) == stands
    assert player.hear("s").startswith(f"Your piece: {piece}. 3 lives. 5 cells to fill.")
    homes = [cell for cell in player.empty_cells() if player.solution[cell] == piece]
    assert player.hear("h") in [f"Hint: {piece} in {player.place_of(cell)}." for cell in homes]

    # The board is one tab stop, and remembers its cell.
    player.press("Tab")
    assert not player.focus().startswith("Row")
    player.press("Shift+Tab")
    assert player.focus().startswith("Row 3, column 4")

    # A pause hides the board from the ear too, and the focus is never left on nothing.
    assert player.hear("p") == "Paused."
    assert player.focus() == "Resume"
    expect(page.get_by_role("gridcell")).to_have_count(0)
    assert player.hear("r", "Enter").startswith(f"Where does {piece} go?")
    assert player.focus().startswith("Row 3, column 4")

    player.cursor = 11
    given = next(cell for cell, name in enumerate(player.board) if name)
    assert player.play(given) == f"This cell already holds {player.board[given]}."
    assert player.focus().endswith(", given")
    wrong = next(cell for cell in player.empty_cells() if cell not in homes)
    assert player.play(wrong) == "Not there. 2 lives left."
    page.clock.fast_forward(DOUBLE_TAP_MS)
    player.win_deal(said)
    has_won(player)

    player.choose("Levels")
    expect(page.get_by_role("heading", name="Kids")).to_be_focused()
    assert page.title() == "Kids – Nine Lives"
    expect(page.get_by_role("log")).to_be_empty()


def test_classic_warns_twice_a_piece_and_is_won(player):
    player.start("Classic", seed=seed_opening_with("spy"))
    player.read_board("123456789")
    assert player.hear_after(60_000) == "30 seconds left for this piece."
    player.page.clock.run_for(3000)
    assert player.hear_after(17_000) == "10 seconds left for this piece."
    player.page.clock.run_for(3000)
    said = player.hear_after(7000)
    assert said.startswith("Time is up. 2 lives left. ")
    player.page.clock.fast_forward(UNSEEN_MS)
    player.win_deal(said)
    has_won(player)


def test_hex_is_won(player):
    said = player.start("Hex", seed=seed_opening_with("spy", 16))
    assert "the Spy!" in said
    player.read_board("0123456789ABCDEF")
    player.win_deal(said)
    has_won(player)


def test_colours_is_won_with_the_keys_that_the_help_screen_names(player):
    page = player.page
    player.start("Colours", "Easy")
    player.press("?")
    help_screen = page.get_by_role("dialog", name="Keyboard")
    expect(help_screen).to_be_focused()
    legend = help_screen.get_by_role("listitem").all_text_contents()
    keys = {name: f"Digit{digit}" for digit, name in (item.split(" ", 1) for item in legend)}
    player.hear("Escape")
    assert player.focus().startswith("Row 1, column 1: ")
    player.read_board(keys)

    cell = player.empty_cells()[0]
    place = player.place_of(cell)
    rival = next(other for other in range(cell % 9, 81, 9) if player.board[other])
    right, wrong = player.solution[cell], player.board[rival]
    assert player.play(cell, f"Shift+{keys[right]}") == f"Noted {right} in {place}."
    assert player.focus().endswith(f"empty, with notes {right}")
    said = player.hear(keys[wrong])
    assert said.startswith(f"Oops, {wrong} does not go there.")
    assert f"It clashes with {player.place_of(rival)}." in said
    assert player.focus().endswith(f"{wrong}, wrong")
    assert f"{wrong} (wrong)" in player.hear("r")
    assert f"1 cell is wrong. {place.capitalize()}. Unlimited undos. 3 hints" in player.hear("s")
    assert player.play(rival, keys[right]) == f"Selected: {right}."
    assert player.focus().endswith("clashes with a wrong cell")
    assert player.hear("Escape") == "Nothing is selected."
    assert player.hear("u") == f"Took back {wrong} from {place}."

    for cell in player.empty_cells():
        _, said = player.fill([cell], keys[player.solution[cell]])
        assert said.startswith(f"Right: {player.solution[cell]} in {player.place_of(cell)}.")
    assert "You won" in said
    has_won(player)


def test_being_stuck_is_announced(player):
    player.start("Colours", "Extreme")
    swatches = player.page.get_by_role("group", name="Palette").aria_snapshot()
    player.read_board(re.findall(r'button "([^"]+)"', swatches))
    for cell in player.empty_cells()[:6]:
        wrong = player.symbols.index(player.solution[cell]) or 9
        _, said = player.fill([cell], f"Digit{wrong}")
    assert said.count("can no longer be won") == 1
    expect(player.page.get_by_role("dialog", name="Stuck!")).to_be_focused()
    player.choose("Play on")
    assert player.focus().startswith(player.place_of(cell).capitalize())


def test_dialogs_trap_and_return_the_focus(player):
    page = player.page
    gear = page.get_by_role("button", name="Settings")
    # As in Safari, this click brings no focus with it.
    gear.dispatch_event("click")
    expect(page.get_by_role("dialog", name="Settings")).to_be_focused()
    page.get_by_role("radio", name="Pastel").check()
    for key in ("Tab", "Shift+Tab"):
        player.tab_to("Close", key)
        lap = []
        while "Close" not in lap:
            player.press(key)
            lap.append(player.focus())
            assert page.evaluate("document.activeElement.closest('[role=dialog]') !== null")
        assert "Pastel" in lap
        assert "CRT" not in lap

    player.choose("Keyboard")
    help_screen = page.get_by_role("dialog", name="Keyboard")
    expect(help_screen).to_be_focused()
    expect(help_screen).to_contain_text("Previous empty cellShift + J")
    caps = [cap.strip() for cap in help_screen.locator("kbd").all_inner_texts()]
    assert [cap for cap in caps if cap in set("ABCDEF")] == ["C"], "Sudoku's, where C is no symbol"
    player.press("Escape")
    assert player.focus() == "Keyboard"
    player.press("Escape")
    expect(gear).to_be_focused()

    player.press("Enter")
    expect(page.get_by_role("dialog", name="Settings")).to_be_focused()
    page.evaluate("document.querySelector('[aria-label=Settings]').disabled = true")
    player.press("Escape")
    expect(page.get_by_role("heading", level=1)).to_be_focused()


def test_relaxed_games_have_no_timer_and_best_times_of_their_own(player):
    page = player.page

    def switch_relaxed():
        page.get_by_role("button", name="Settings").press("Enter")
        page.get_by_role("checkbox", name="Relaxed").press("Space")
        player.press("Escape")

    switch_relaxed()
    said = player.start("Classic", seed=seed_opening_with("curse"))
    assert "Daya" not in said
    expect(page.get_by_role("main").get_by_title("Relaxed", exact=True)).to_be_visible()
    player.read_board("123456789")
    page.clock.fast_forward(600_000)
    expect(page.get_by_role("timer")).to_have_text("10:00")
    # The game stays as it began.
    switch_relaxed()
    said = player.hear()
    player.win_deal(said)
    expect(page.get_by_role("dialog")).to_contain_text("New relaxed best time!")

    player.choose("Levels")
    easy = page.get_by_role("button", name=re.compile("^Easy"))
    expect(easy).to_contain_text("90 s a piece")
    assert "best" not in easy.inner_text().lower()
    player.choose("Home")
    player.choose("Statistics")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile(r"Best time–.*Relaxed best10:"))
    player.press("Escape")
    switch_relaxed()
    player.choose_game("Classic")
    expect(easy).to_contain_text(re.compile(r"Relaxed best: 10:.*No timer"))
