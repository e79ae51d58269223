"""Looking into a tab's storage, and at what the player is told of it."""

import json

from playwright.sync_api import expect

PREFIX = "ninelives:1:"
GAMES = {"kids": ("deal", 4), "classic": ("deal", 9), "hex": ("deal", 16), "colours": ("free", 9)}


def everything(tab):
    """All that is stored, but for tab tokens and spare puzzles."""
    found = tab.page.evaluate("({ ...localStorage })")
    names = {key.removeprefix(PREFIX): text for key, text in found.items()}
    return {name: text for name, text in names.items() if not name.startswith(("owner", "spare"))}


def put(tab, name, text):
    tab.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [PREFIX + name, text])


def saved(tab, slot):
    return json.loads(everything(tab)[f"game:{slot}"])


def statistics(tab, game):
    """The figures of the drawer, by label."""
    tab.visit("#/").button("stats").click()
    facts = tab.page.locator(f'[data-stats="{game}"] .facts')
    labels, values = (facts.locator(part).all_text_contents() for part in ("dt", "dd"))
    tab.page.keyboard.press("Escape")
    return dict(zip(labels, values, strict=True))


def expect_notice(tab, words):
    expect(tab.page.locator(".notice")).to_contain_text(words)
