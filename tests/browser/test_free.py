from playwright.sync_api import expect

from tests.browser.free_tab import FreeTab


def test_a_win_from_the_picker_and_play_again(tab):
    tab = FreeTab.around(tab).visit("#/colours")
    for level, facts in [
        ("easy", "one place left for a colour. Unlimited undos 3 hints"),
        ("extreme", "for a long think. 5 undos 3 hints"),
    ]:
        expect(tab.page.locator(f'[data-level="{level}"]')).to_contain_text(facts)
    tab.page.get_by_label("Seed").fill("kitten")
    tab.page.locator('[data-level="easy"]').click()
    tab.button("skip").click()
    tab.begin("free")

    tab.button("hint").click()
    tab.mirror(type="hint")
    tab.wait(65_000)
    tab.fill_rightly(cell for cell in tab.empty_cells() if tab.solution[cell] == 1)
    expect(tab.page.locator(".swatch.complete")).to_have_attribute("aria-label", "orange, complete")
    tab.fill_rightly(tab.empty_cells()[1:])
    tab.fill(tab.empty_cells()[0])

    assert tab.page.locator(".facts dd").all_inner_texts() == ["1:05", "Easy", "1"]
    expect(tab.page.get_by_role("button", name="Return")).to_be_visible()
    tab.page.get_by_role("button", name="Play Again").click()
    tab.await_status("intro")
    assert "level=easy" in tab.page.url
    assert "kitten" not in tab.page.url


def test_faults_are_marked_and_a_stuck_game_offers_ways_out(tab):
    tab = FreeTab.around(tab).open(level="hard")
    cell = tab.empty_cells()[0]
    clash = next(value for value in tab.view["cells"][cell - cell % 9 :] if value)
    tab.fill(cell, clash)
    assert tab.cells_with("wrong") == [cell]
    assert tab.cells_with("conflict") == tab.view["conflicts"] != []
    marks = [
        tab.cell(marked).locator(".fault path").get_attribute("d")
        for marked in (cell, tab.view["conflicts"][0])
    ]
    assert marks[0] != marks[1]
    assert tab.cell(cell).get_attribute("aria-label").endswith(", wrong")

    *within_reach, last = tab.empty_cells()[:10]
    tab.fill_rightly(within_reach)
    expect(tab.page.get_by_role("dialog")).to_have_count(0)
    tab.click(last)
    tab.pick(tab.solution[last])
    dialog = tab.page.get_by_role("dialog", name="Stuck!")
    for way_out in ("Same puzzle", "New puzzle"):
        expect(dialog.get_by_role("button", name=way_out)).to_be_visible()
    expect(tab.cell(cell)).to_be_visible()
    tab.button("play-on").click()
    tab.mirror(type="place", cell=last, value=tab.solution[last])
    tab.fill(tab.empty_cells()[0])
    expect(dialog).to_have_count(0)

    tab.button("pause").click()
    expect(tab.cell(cell)).to_be_hidden()
    tab.pick(1)
    tab.holds()
    tab.button("reset").click()
    tab.begin("free", level="hard")
