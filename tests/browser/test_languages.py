import pytest
from playwright.sync_api import expect

from tests.browser.tab import seed_opening_with


@pytest.mark.parametrize(("locale", "code"), [("de-AT", "de"), ("nn-NO", "nb"), ("ja-JP", "en")])
def test_the_language_starts_as_the_browsers_or_else_english(new_tab, locale, code):
    page = new_tab(locale=locale).visit().page
    expect(page.locator("html")).to_have_attribute("lang", code)
    expect(page.locator('[data-lang][aria-pressed="true"]')).to_have_attribute("data-lang", code)


def test_the_whole_game_switches_mid_game_with_its_plurals_and_is_remembered(tab):
    tab.open(seed=seed_opening_with(None))
    hearts = tab.page.locator("[data-lives]")
    tab.button("settings").click()
    tab.page.get_by_role("button", name="Русский").click()
    tab.page.keyboard.press("Escape")
    expect(hearts).to_have_attribute("aria-label", "3 жизни")
    assert "Row" not in tab.cell(0).get_attribute("aria-label")
    for cell in tab.wrong_cells()[:2]:
        tab.place(cell)
    tab.page.reload()
    expect(hearts).to_have_attribute("aria-label", "1 жизнь")

    tab.visit("#/classic").visit("#/").page.locator('[data-lang="pl"]').click()
    expect(tab.visit("#/classic").page.locator('[data-level="medium"]')).to_contain_text("60 s na")
