"""The screens around a game: their words, their use of the window, and their back arrows."""

from playwright.sync_api import expect

from tests.browser.stored import fill_storage, listed
from tests.browser.tab import SMALLEST, address
from tests.browser.tour import change_settings

_CHOPPED_WORDS = """(root) => {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const chopped = [];
  while (walker.nextNode()) {
    const text = walker.currentNode;
    if (text.parentElement.closest(".spoken-only")) continue;
    for (const { 0: word, index } of text.data.matchAll(/[\\p{L}\\d:]+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) chopped.push(word);
    }
  }
  return chopped;
}"""


def boxes(tab, selector):
    expect(tab.page.locator(selector).first).to_be_visible()
    return [found.bounding_box() for found in tab.page.locator(selector).all()]


def test_a_level_s_card_says_how_it_feels_and_pictures_its_clues(tab):
    page = tab.visit("#/classic").page
    for level, clues, words in [
        ("easy", 57, "Mostly filled in. Places are quick to spot. 90 s a piece Lots of cats"),
        ("medium", 45, "About half is empty, so look twice. 60 s a piece Some cats"),
        ("hard", 32, "Wide open. You have to hunt for places. 45 s a piece Few cats"),
    ]:
        card = page.locator(f'[data-level="{level}"]')
        expect(card).to_contain_text(words)
        picture = card.get_by_role("img", name=f"{clues} clues")
        drawn = [picture.locator(it).get_attribute("d").count("M") for it in (".clue", ".empty")]
        assert drawn == [clues, 81 - clues]


def test_the_cats_can_be_looked_up_in_the_pickers_of_the_games_that_have_them(tab):
    for game, count in [("kids", 0), ("colours", 0), ("classic", 1), ("hex", 1)]:
        expect(tab.visit(f"#/{game}").page.locator(f".picker.hue-{game}")).to_be_visible()
        expect(tab.button("cats")).to_have_count(count)
    tab.button("cats").click()
    expect(tab.page.get_by_role("dialog").locator("dt")).to_have_count(4)


def test_a_desktop_s_width_is_used(tab):
    for width, height in [(1280, 800), (1920, 1080)]:
        tab.page.set_viewport_size({"width": width, "height": height})
        for fragment, parts in [
            ("#/", ".game-card"),
            ("#/colours", ".level-card"),
            ("#/daily", ".calendar, .daily-day"),
        ]:
            first, *_, last = found = boxes(tab.visit(fragment), parts)
            assert len({round(box["y"]) for box in found}) == 1, fragment
            assert last["x"] + last["width"] - first["x"] > 0.75 * width, fragment
            assert first["height"] > 0.33 * height, fragment


def test_back_arrows_retrace_the_way_from_my_games(tab):
    page = tab.page
    tab.open(size=4).win()
    row = listed(tab)
    to_list = page.get_by_role("button", name="Back to My games")
    row.locator('[data-action="review"]').click()
    to_list.click()
    row.locator('[data-action="open"]').click()
    page.get_by_role("dialog").locator('[data-action="review"]').click()
    expect(page.locator(".review")).to_be_visible()
    entries = page.evaluate("history.length")
    page.get_by_role("button", name="Back to the game").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    to_list.click()
    expect(row).to_have_count(1)
    assert page.evaluate("history.length") == entries

    tab.visit("#/").visit("#/review/kids").button("back").click()
    tab.await_status("won")
    page.go_back()
    expect(page.locator(".home")).to_be_visible()


def test_a_won_daily_keeps_its_result_when_its_game_is_removed(tab):
    tab.visit(address(size=4) + "&daily=2026-03-09").begin(size=4, seed="daily-2026-03-09")
    tab.win()
    listed(tab).locator('[data-action="remove"]').click()
    tab.visit("#/daily?date=2026-03-09").page.locator('[data-daily="kids"]').click()
    expect(tab.page.locator(".win-record")).to_contain_text("Kids Daily · March 9, 2026")
    tab.button("again").click()
    tab.button("skip").click()
    tab.begin(size=4, seed="daily-2026-03-09")


def test_statistics_chops_no_word_on_the_smallest_phone_after_a_relaxed_win(tab):
    tab.visit().page.set_viewport_size(SMALLEST)
    change_settings(tab, relaxed=True)
    tab.visit(address(size=4, seed="kitten")).begin(size=4, relaxed=True)
    tab.win()
    tab.visit("#/").button("stats").click()
    stats = tab.page.locator('[data-stats="kids"]')
    stats.locator("summary").click()
    expect(stats.locator("thead th")).to_have_count(5)
    for theme in ("pastel", "crt"):
        for language in ("en", "de", "pl", "es", "ru", "tr", "fr", "nb"):
            change_settings(tab, theme=theme, language=language)
            expect(tab.page.locator("html")).to_have_attribute("lang", language)
            tab.page.evaluate("document.fonts.ready")
            assert stats.evaluate(_CHOPPED_WORDS) == [], (theme, language)
            assert stats.evaluate("(stats) => stats.scrollWidth <= stats.clientWidth"), (
                theme,
                language,
            )


def test_a_dismissed_notice_hands_the_keyboard_s_focus_to_the_screen(tab):
    tab.open(size=4)
    fill_storage(tab)
    tab.play_piece()
    tab.button("dismiss").press("Enter")
    expect(tab.page.locator(".notice")).to_have_count(0)
    expect(tab.page.locator("main:focus-within")).to_have_count(1)
