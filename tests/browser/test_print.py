"""The page on paper, read back from Chromium's own PDF."""

import io

import pdfplumber
import pytest
from playwright.sync_api import expect

from tests.browser.pasting import paste
from tests.browser.tab import INTRO_MS, PHONE, address
from tests.engine.troublemakers import PROPER


def sheet_of(tab, **options):
    [sheet] = pdfplumber.open(io.BytesIO(tab.page.pdf(**options))).pages
    return sheet


def test_printing_pauses_and_gives_the_board_alone(new_tab):
    tab = new_tab(PHONE).open(level="hard", seed="<b>kitten</b>")
    clues = "".join(str(value) for value in tab.view["cells"] if value)
    for options in ({"format": "A4"}, {"format": "Letter", "landscape": True}):
        sheet = sheet_of(tab, **options)
        assert "".join(sheet.extract_text().split()) == f"ClassicHard{clues}Seed<b>kitten</b>"
        assert not sheet.images
        tab.await_status("paused")
    tab.page.evaluate("() => { window.print = () => { document.body.dataset.printed = 'yes' } }")
    tab.button("print").click()
    expect(tab.page.locator("body")).to_have_attribute("data-printed", "yes")


def test_a_dark_theme_prints_patterned_colours_on_white_even_under_a_dialog(tab):
    tab.visit(address("free", 9, "easy", "kitten")).await_status("intro")
    tab.page.clock.run_for(INTRO_MS)
    tile = tab.page.locator(".cell > .colour").first
    expect(tile).to_have_css("background-image", "none")
    tab.button("settings").click()
    expect(tab.page.get_by_role("dialog")).to_be_visible()
    sheet = sheet_of(tab, print_background=True)
    assert "".join(sheet.extract_text().split()) == "ColoursEasy123456789Seedkitten"
    picture = sheet.to_image(resolution=40).original.convert("L")
    shades = picture.histogram()
    assert shades[255] > 0.65 * sum(shades)
    tab.page.emulate_media(media="print")
    expect(tile).to_be_visible()
    expect(tile).not_to_have_css("background-image", "none")


def lines_across(sheet):
    """The width in pixels of each line that is met just below the board's top edge."""
    picture = sheet.to_image(resolution=192).original.convert("L").point(lambda it: it < 200)
    board = max((it for it in sheet.rects if it["height"] > 200), key=lambda it: it["height"])
    y = round((board["top"] + 6) * 192 / 72)
    row = picture.crop((0, y, picture.width, y + 1)).tobytes()
    return [len(run) for run in row.split(b"\0") if run]


@pytest.mark.parametrize("screen", ["game", "import"])
def test_every_line_of_the_grid_is_on_the_sheet(tab, screen):
    if screen == "game":
        tab.open()
    else:
        paste(tab.visit("#/import"), PROPER)
        expect(tab.page.locator(".rating")).to_contain_text("Rating")
        text = "".join(sheet_of(tab).extract_text().split())
        assert text.startswith("Yourpuzzle")
        assert text.endswith(PROPER.replace("0", ""))
    for paper in ("A4", "A5"):
        widths = lines_across(sheet_of(tab, format=paper))
        assert [width > 4 for width in widths] == [True, False, False] * 3 + [True], paper


@pytest.mark.parametrize(("size", "box_width"), [(6, 3), (12, 4)])
def test_a_sudoku_with_oblong_boxes_prints_its_walls_and_symbols(new_tab, size, box_width):
    tab = new_tab(PHONE, color_scheme="dark").open("paper", size)
    clues = "".join(f"{value:X}" for value in tab.view["cells"] if value)
    sheet = sheet_of(tab, format="A4")
    assert "".join(sheet.extract_text().split()) == f"SudokuEasy{clues}Seedkitten"
    walls = [width > 4 for width in lines_across(sheet)]
    assert walls == [line % box_width == 0 for line in range(size + 1)]
