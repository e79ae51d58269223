"""Every address that the release offered keeps its meaning."""

from tests.release.recorded import assert_kept, load
from tools.record_release.addresses import fill_storage, opened
from tools.record_release.player import new_page


def visit_all(browser, url, recorded, storage):
    errors = []
    with new_page(browser) as page:
        page.on("pageerror", lambda error: errors.append(str(error)))
        fill_storage(page, url, storage)
        assert_kept(recorded, {address: opened(page, url + address) for address in recorded})
    assert errors == []


def test_an_address_opens_the_same_puzzle_or_screen(browser, base_url):
    visit_all(browser, base_url, load("addresses"), {})


def test_an_address_continues_or_reviews_a_game_that_the_release_stored(browser, base_url):
    visit_all(browser, base_url, load("storage-addresses"), load("storage"))
