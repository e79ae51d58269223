"""The page on paper, read back from Chromium's own PDF."""

import io

import pdfplumber
from playwright.sync_api import expect

from tests.browser.tab import INTRO_MS, PHONE, address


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
