"""The companion and its outfit: earned, chosen, shown and kept."""

from urllib.parse import unquote

from playwright.sync_api import expect

from tests.browser.stored import download_backup, put, restore
from tests.browser.tour import change_settings
from tools.page import WEB

ART = WEB.parent / "src" / "ninelives" / "art"


def shapes(name):
    lines = (ART / f"{name}.svg").read_text("utf-8").splitlines()
    return [line for line in lines if line.startswith(("<path", "<circle"))]


def drawing(image):
    return unquote(image.get_attribute("src"))


def shows(image, name):
    return all(shape in drawing(image) for shape in shapes(name))


def win_prizes(tab, *prizes):
    for prize in prizes:
        put(tab, f"earned:prize/{prize}/won:1", "1", version=2)


def test_what_is_earned_is_chosen_by_keyboard_and_goes_along_in_a_backup(tab, new_tab):
    page = tab.visit("#/prizes").page
    missing = page.locator(".wardrobe .missing")
    expect(missing).to_have_count(11)
    expect(missing.first).to_contain_text("Not earned yet.")
    win_prizes(tab, "path-chapter", "path-end")
    expect(missing).to_have_count(9)
    for name, arrow in (("Surprise", "ArrowUp"), ("None", "ArrowDown")):
        page.get_by_role("radio", name=name).press(arrow)
    expect(page.get_by_role("radio", name="Mochi")).to_be_checked()
    expect(page.get_by_role("radio", name="Crown")).to_be_checked()

    tab.visit("#/").button("settings").click()
    other = new_tab().visit("#/")
    report = restore(other, download_backup(tab))
    expect(report).to_contain_text("CompanionMochiOutfitCrown")
    for home in (tab, other):
        logo = home.page.locator(".masthead .logo")
        expect(logo).to_be_visible()
        assert shows(logo, "cats/lucky") and shows(logo, "outfits/crown")


def test_a_choice_counts_once_earned_and_never_dresses_the_board(tab):
    tab.open(size=4).button("pause").click()
    logo = tab.page.locator(".pause-cover .logo")
    change_settings(tab, companion="joker", outfit="crown")
    assert shows(logo, "cats/joker") and not shows(logo, "outfits/crown")
    win_prizes(tab, "path-end")
    expect(logo).to_be_visible()
    assert shows(logo, "outfits/crown") and 'path class="hat"' not in drawing(logo)
    change_settings(tab, companion="robot")
    assert not any(shape in drawing(logo) for shape in shapes("cats/robot"))
    tab.resume()
    cats = tab.page.locator("[data-cell] .cat").all()
    assert any(shows(cat, "cats/joker") for cat in cats)
    assert not any(shows(cat, "outfits/crown") for cat in cats)
