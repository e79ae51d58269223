"""Prizes are told of once, where no clock runs, and outlast tabs and restores."""

from playwright.sync_api import expect

from tests.browser.stored import download_backup, everything, kept, put_wins, restore
from tests.browser.tab import address


def held(tab):
    return sorted(name.split("/")[1] for name in everything(tab) if name.startswith("earned:prize"))


def look(tab):
    """Opens the prizes. Progress shows once the engine has judged."""
    tab.visit("#/prizes")
    expect(tab.page.locator('[data-prize="all-sizes"] .prize-progress')).to_be_visible()
    return tab.page.locator(".prize-news")


def test_prizes_are_told_once_and_kept(new_tab):
    tab = new_tab().open(size=4)
    other = new_tab(beside=tab).visit("#/")
    tab.play_until(lambda view: view["cells"].count(0) == 1)
    assert held(tab) == []
    tab.win()
    news = tab.page.get_by_role("dialog").locator(".prize-news")
    expect(news).to_contain_text("New prize First paw print For your wardrobe: Bow tie")
    expect(tab.page.get_by_role("log")).to_contain_text("New prize. First paw print.")
    expect(tab.page.get_by_role("dialog")).to_be_focused()
    expect(look(other)).to_have_count(0)

    # A second go at a puzzle is marked so in its record.
    tab.visit("#/").visit(address(size=4, seed="kitten"))
    tab.button("again").click()
    tab.await_status("intro")
    assert [it["record"].get("retried") for it in kept(tab).values()] == [True, None]

    put_wins(other, "killer", "easy", [600])
    put_wins(other, "sudoku", "expert", [600])
    put_wins(other, "sudoku", "extreme", [600], coached=True)
    put_wins(other, "hex", "hard", [600], retried=True)
    other.visit("#/").button("settings").click()
    backup = download_backup(other)

    # The backup holds one prize, and the records that prove two more.
    fresh = new_tab()
    for told in (["New prizes: 2"], []):
        fresh.visit("#/").button("settings").click()
        restore(fresh, backup)
        fresh.page.keyboard.press("Escape")
        expect(look(fresh).locator("small")).to_have_text(told)
        assert held(fresh) == ["first-win", "killer", "unaided"]
        expect(fresh.page.locator(".prize.won")).to_have_count(3)
