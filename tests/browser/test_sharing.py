"""Sharing a game, and racing its ghost."""

import io
import json

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

import ninelives
from tests.browser.free_tab import FreeTab
from tests.browser.stored import everything, kept, put
from tests.browser.tab import SMALLEST, address
from tests.browser.tour import change_settings
from tests.engine.ghosts import finish, ghost_code

SITE = "https://game.test/cats/"
_OVERFLOW = """(selector) => {
  const { scrollHeight, clientHeight, scrollWidth, clientWidth } = document.querySelector(selector);
  return [scrollHeight - clientHeight, scrollWidth - clientWidth];
}"""


def expect_lane(tab, who, filled, lives=None):
    lane = tab.page.locator(f'[data-racer="{who}"]')
    expect(lane.get_by_role("progressbar")).to_have_attribute("aria-valuenow", str(filled))
    expect(lane.locator(".lane-lives")).to_have_text([] if lives is None else [str(lives)])


def expect_shared(tab, text):
    expect(tab.page.locator(".share .field")).to_have_value(text)
    picture = Image.open(
        io.BytesIO(tab.page.screenshot(clip=tab.page.locator(".qr").bounding_box()))
    )
    assert [found.text for found in zxingcpp.read_barcodes(picture)] == [text]


@pytest.mark.painted
def test_a_pasted_ghost_is_raced_to_a_comparison(new_tab):
    code = ghost_code(size=4, seed="kitten", relaxed=True, slips=1)
    tab = new_tab(SMALLEST).open(size=4, seed="mine")
    tab.play_piece()
    tab.visit("#/").button("enter-code").click()
    [mine] = kept(tab).values()
    tab.page.fill("textarea", code[:-3])
    tab.button("open-code").click()
    expect(tab.page.locator(".field-problem")).to_contain_text("cut off")
    tab.page.fill("textarea", f"Race me:\n> {code[:20]}\n> {code[20:]}\nBye")
    tab.page.keyboard.press("Enter")
    tab.begin(size=4, relaxed=True)
    expect(tab.page.locator(".race-goal")).to_have_text("A race! Time to beat: 0:07")
    expect(tab.page.get_by_role("log")).to_contain_text("Time to beat")
    tab.wait(1233)
    expect_lane(tab, "ghost", 0, 3)
    tab.wait(1)
    expect_lane(tab, "ghost", 0, 2)
    assert tab.page.evaluate(_OVERFLOW, ".play-screen") == [0, 0]

    tab.button("share").click()
    tab.await_status("paused")
    expect_shared(tab, ninelives.share_code(tab.twin))
    tab.page.clock.fast_forward(60_000)
    tab.page.keyboard.press("Escape")
    tab.wait(1300)
    tab.play_piece()
    tab.page.reload()
    tab.agree()
    expect_lane(tab, "ghost", 1, 2)
    expect_lane(tab, "you", 1, 3)

    before = everything(tab)
    tab.visit(f"#/shared/{code[:-1]}")
    expect(tab.page.locator("main [role=alert]")).to_contain_text("cut off")
    assert everything(tab) == before
    tab.visit("#/").button("enter-code").click()
    tab.page.get_by_role("dialog").locator('[data-action="continue"]').click()
    tab.agree()
    tab.win()
    expect(tab.page.locator(".comparison p")).to_have_text("You beat the ghost!")
    expect(tab.page.locator(".comparison tbody tr")).to_have_text(["You0:025/53", "Ghost0:075/52"])
    assert tab.page.evaluate(_OVERFLOW, ".ending .dialog-body") == [0, 0]
    assert mine in kept(tab).values()


def test_a_solved_puzzle_is_not_cheered_if_its_race_was_lost(new_tab):
    tab = new_tab().visit(f"#/shared/{ghost_code(size=4, seed='kitten', relaxed=True)}")
    tab.begin(size=4, relaxed=True).wait(60_000)
    tab.win()
    expect(tab.page.get_by_role("dialog", name="Second place")).to_contain_text("The ghost wins")
    expect(tab.page.locator(".confetti")).to_have_count(0)


@pytest.mark.painted
def test_a_published_page_shares_links(new_tab, page_file):
    tab = new_tab(SMALLEST, url=SITE, permissions=["clipboard-read", "clipboard-write"])
    tab.page.route("**/*", lambda route: route.fulfill(path=page_file))
    tab.page.add_init_script("navigator.share = async (data) => { window.sent = data; }")
    tab = FreeTab(tab.page, SITE)
    code = ghost_code(rules="free", seed="kitten")
    tab.visit(f"#/shared/{code}").begin("free")
    tab.wait(5000)
    expect_lane(tab, "ghost", 4)
    assert tab.page.evaluate(_OVERFLOW, ".play-screen") == [0, 0]

    tab.page.set_viewport_size({"width": 390, "height": 844})
    change_settings(tab, theme="crt")
    tab.visit(f"#/shared/{ghost_code(level='hard', seed='kitten')}").begin(level="hard")
    tab.wait(1_000_000)
    expect(tab.page.locator(".comparison p")).to_have_text("The ghost wins this time.")
    tab.page.locator('.ending [data-action="share"]').click()
    link = f"{SITE}#/shared/{ninelives.share_code(tab.twin)}"
    expect_shared(tab, link)
    tab.button("copy-link").click()
    expect(tab.button("copy-link")).to_have_text("Copied")
    tab.button("share-sheet").click()
    assert (
        tab.page.evaluate("async () => [await navigator.clipboard.readText(), sent.url]")
        == [link] * 2
    )
    tab.page.uncheck("[name=ghost]")
    expect_shared(tab, f"{SITE}#/shared/{ninelives.share_code(tab.twin, ghost=False)}")


@pytest.mark.painted
def test_a_long_ghost_scans_and_a_longer_one_says_so(new_tab):
    tab = new_tab({"width": 390, "height": 844}, device_scale_factor=2).visit("#/")
    change_settings(tab, theme="crt")
    for size, level, pace in ((9, "hard", 10_000), (16, "hard", 2**33)):
        game = finish(ninelives.new_game(size=size, level=level, seed=1, relaxed=True), pace)
        show_finished(tab, game)
        tab.page.locator('.ending [data-action="share"]').click()
        if size == 9:
            expect_shared(tab, ninelives.share_code(game))
    expect(tab.page.locator(".share")).to_contain_text("Too long for a QR code")


def show_finished(tab, game):
    view = game.view()
    where = address(size=view["size"], level=view["level"], seed=view["seed"])
    put(tab, "game:any", json.dumps({"id": where, "address": where, "save": game.save()}))
    tab.page.goto("about:blank")
    tab.visit(where)
    expect(tab.page.locator("[data-cell]")).to_have_count(view["size"] ** 2)
