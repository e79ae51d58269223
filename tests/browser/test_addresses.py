import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.tab import address

VECTORS = json.loads((Path(__file__).parents[1] / "data" / "seed-vectors.json").read_text("utf-8"))


def test_home_leads_to_a_level_with_a_typed_seed_and_history_leads_back(tab):
    page = tab.visit().page
    page.get_by_role("link", name="Classic").click()
    medium = page.locator('[data-level="medium"]')
    expect(medium).to_contain_text("60 s a piece Some cats")
    page.get_by_label("Seed").fill("  KITTEN ")
    medium.click()
    tab.begin(level="medium")
    page.go_back()
    expect(medium).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="Nine Lives")).to_be_visible()
    page.go_forward()
    expect(medium).to_be_visible()


def test_a_game_without_a_seed_gets_one_that_can_be_copied(new_tab):
    tab = new_tab(permissions=["clipboard-read", "clipboard-write"]).visit(address())
    tab.begin(seed=tab.page.locator(".seed").inner_text())
    tab.button("copy-seed").click()
    expect(tab.page.locator(".remark")).to_have_text("Seed copied.")
    assert tab.page.evaluate("navigator.clipboard.readText()") == tab.view["seed"]
    assert tab.page.url.endswith(f"seed={tab.view['seed']}&v=1")


def test_the_page_reads_seeds_as_python_does(tab):
    # Half a surrogate pair cannot be written in an address.
    for vector in (v for v in VECTORS if v["normalised"] != "" and not has_surrogate(v["text"])):
        tab.visit("#/nowhere").visit(address(size=4, seed=vector["text"]))
        if vector["normalised"] is None:
            expect(tab.page.get_by_role("alert")).to_contain_text("at most 200 characters")
        else:
            tab.page.locator("[data-cell]").first.wait_for(state="attached")
            assert tab.page.locator(".seed").text_content() == vector["seed"]


def has_surrogate(text):
    return any(0xD800 <= ord(character) <= 0xDFFF for character in text)


@pytest.mark.parametrize("seed", ["🐈‍⬛", '<img src=x onerror="alert(1)">', str(2**64)])
def test_an_odd_seed_is_a_game_and_stays_text(tab, seed):
    tab.open(size=4, seed=seed)
    expect(tab.page.locator(".seed")).to_have_text(seed)


def test_a_huge_seed_is_refused_in_the_field(tab):
    tab.visit("#/kids").page.get_by_label("Seed").fill("x" * 10_000)
    tab.page.locator('[data-level="easy"]').click()
    expect(tab.page.get_by_role("alert")).to_contain_text("at most 200 characters")


def test_an_odd_address_names_its_fault(tab):
    for fragment, words in [
        ("#/nowhere", "no page called “nowhere”"),
        ("#/%E0%A4%A", "no page called"),
        ("#/play", "incomplete"),
        (address(size=7), "the size “7”"),
        (address(rules="<b>"), "the rules “<b>”"),
        (address(size=4, level="medium"), "no level called “medium”"),
        (address(level="constructor"), "no level called “constructor”"),
        (address(seed="a") + "&v=99", "generator “99”"),
        (address(seed="x" * 10_000), "at most 200 characters"),
    ]:
        expect(tab.visit(fragment).page.get_by_role("alert")).to_contain_text(words)


def test_the_page_says_so_when_the_engine_cannot_start(tab):
    tab.page.add_init_script("delete window.WebAssembly")
    expect(tab.visit(address()).page.get_by_role("alert")).to_contain_text("could not start")


def test_the_page_carries_its_credits_and_licences(tab):
    tab.visit().button("about").click()
    for words in ["Tedosu", "Pixeldoku", "micropython", "SIL OPEN FONT LICENSE"]:
        expect(tab.page.get_by_role("dialog")).to_contain_text(words, ignore_case=True)


def test_enter_in_the_seed_field_starts_the_level_that_was_played_last(tab):
    tab.open(size=4, level="hard").visit("#/kids").page.get_by_label("Seed").fill("other")
    tab.page.keyboard.press("Enter")
    tab.page.keyboard.press("Escape")
    tab.begin(size=4, level="hard", seed="other")
