"""No text is clipped and nothing overflows, on any screen, in any language."""

import os
from functools import partial
from pathlib import Path

import pytest

from tests.browser.tab import DESKTOP, PHONE, SIDEWAYS, SMALLEST
from tests.browser.tour import tour
from tests.test_locales import CODES

TABLET = {"width": 1024, "height": 768}


def in_turn(choices, number):
    """Every combination takes minutes, so it is run only with NINELIVES_FIT=all."""
    return choices if os.environ.get("NINELIVES_FIT") == "all" else [choices[number % len(choices)]]


def misfits(tab, viewport, languages=CODES, themes=("own",), may_scroll=False, stays_set=False):
    tab.page.set_viewport_size(viewport)
    options = {
        "languages": languages,
        "themes": themes,
        "mayScroll": may_scroll,
        "staysSet": stays_set,
    }
    size = "{width}x{height}".format(**viewport)
    return [f"{size} {fault}" for fault in tab.page.evaluate("misfits", options)]


@pytest.fixture
def tab(new_tab):
    tab = new_tab(has_touch=True)
    tab.page.add_init_script(path=Path(__file__).with_name("fit.js"))
    return tab


def test_every_screen_fits_in_nine_languages_and_with_doubled_text(tab):
    tab.visit("#/games")
    faults = []
    for number, stop in enumerate(tour(tab)):
        # A notice takes room from the screen below it, until it is dismissed.
        check = partial(misfits, tab, may_scroll="notice" in stop, stays_set=True)
        found = check(SMALLEST)
        found += check(SMALLEST, in_turn(CODES, number), ("pastel", "crt"))
        for offset, viewport in enumerate((PHONE, SIDEWAYS, DESKTOP), 1):
            found += check(viewport, in_turn(CODES, number + offset))
        if number % 4 == 0:
            found += check(TABLET, ["de"])

        tab.page.evaluate("document.documentElement.style.fontSize = '200%'")
        for viewport in in_turn([PHONE, DESKTOP], number):
            found += [f"200% {it}" for it in misfits(tab, viewport, ["en"], may_scroll=True)]
        tab.page.evaluate("document.documentElement.style.fontSize = ''")
        faults += [f"{stop}: {fault}" for fault in found]
    assert not faults, "\n".join(faults)


def test_the_check_sees_text_that_does_not_fit(tab):
    tab.visit("#/").page.add_style_tag(content=".game-card > b { letter-spacing: 3em }")
    assert any('"Classic" leaves' in fault for fault in misfits(tab, SMALLEST, ["en"]))
