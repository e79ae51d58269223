"""When the real page sounds, seen from outside through the Web Audio calls that it makes."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.free_tab import FreeTab
from tests.browser.run_tab import RunTab
from tests.browser.tab import UNSEEN_MS, seed_opening_with

LISTEN = """
window.contexts = [];
window.pitches = [];
window.starts = [];
window.richest = 0;
window.AudioContext = class extends AudioContext {
  constructor() { super(); contexts.push(this); }
  createPeriodicWave(cosines, sines) {
    richest = Math.max(richest, sines.length - 1);
    return super.createPeriodicWave(cosines, sines);
  }
};
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) {
  pitches.push(Math.round(69 + 12 * Math.log2(this.frequency.value / 440)));
  starts.push(at);
  start.call(this, at);
};
"""

# Listens after the page does, so the page has acted on the state by then.
AWAIT_STATE = """(wanted) => new Promise((resolve) => {
  const [context] = contexts;
  const finish = () => scheduler.postTask(() => resolve(context.state), { delay: 20 });
  const check = () => context.state === wanted && finish();
  context.addEventListener("statechange", check);
  scheduler.postTask(finish, { delay: 20000 });
  check();
})"""

# An effect starts once its move is painted.
TAKE_PITCHES = """() => new Promise((resolve) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => scheduler.postTask(() => resolve(pitches.splice(0)));
  const observer = new ResizeObserver(() => port2.postMessage(observer.disconnect()));
  observer.observe(document.documentElement);
})"""

NAMES = ["C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"]


@pytest.fixture
def tab(new_tab):
    return new_tab(sound=True)


def heard(tab):
    """The notes started since the last call, each once."""
    pitches = dict.fromkeys(tab.page.evaluate(TAKE_PITCHES))
    return " ".join(f"{NAMES[pitch % 12]}{pitch // 12 - 1}" for pitch in pitches)


def becomes(tab, state):
    tab.page.wait_for_function("contexts.length > 0")
    assert tab.page.evaluate(AWAIT_STATE, state) == state


def test_music_waits_for_a_tap_and_rests_when_hidden_paused_or_interrupted(tab):
    tab.page.add_init_script(LISTEN)
    tab.open(size=4).wait(2000)
    assert tab.page.evaluate("contexts.length") == 0
    tab.page.keyboard.press("ArrowRight")
    becomes(tab, "running")
    assert heard(tab).startswith("F2 A3 C4 F4 C5")
    assert tab.page.evaluate("richest") < 7

    tab.set_hidden(True)
    becomes(tab, "suspended")
    tab.page.clock.run_for(2000)
    assert not heard(tab)
    tab.set_hidden(False)
    tab.resume()
    becomes(tab, "running")
    assert heard(tab)

    tab.button("pause").click()
    tab.await_status("paused")
    tab.page.clock.run_for(6000)
    becomes(tab, "suspended")
    assert not heard(tab)
    tab.button("resume").click()
    becomes(tab, "running")
    assert heard(tab)

    tab.page.evaluate("contexts[0].suspend()")
    tab.page.keyboard.press("ArrowLeft")
    becomes(tab, "running")
    assert heard(tab)
    assert tab.page.evaluate("contexts.length") == 1


def test_events_have_their_effects_and_the_mutes_are_separate_and_remembered(tab):
    tab.page.add_init_script(LISTEN)
    tab.open(seed=seed_opening_with(None))
    tab.button("music").click()
    becomes(tab, "running")
    assert not heard(tab)
    tab.place(tab.wrong_cells()[0])
    assert heard(tab) == "Bb3 E3"
    timer = tab.page.locator(".timer b")
    for ms, shown, notes in [(79_000, "0:11", ""), (1000, "0:10", "D6"), (1000, "0:09", "A5")]:
        tab.wait(ms)
        expect(timer).to_have_text(shown)
        assert heard(tab) == notes
    tab.wait(9000)
    assert heard(tab).startswith("D5 A4 F4 D4 D3")
    tab.wait(UNSEEN_MS)
    tab.play_until(lambda view: "value" in view["piece"])
    heard(tab)
    tab.place(tab.right_cell())
    assert heard(tab).startswith("F5 C6")

    tab.button("effects").click()
    tab.play_piece()
    assert not heard(tab)
    tab.page.reload()
    for name in ("music", "effects"):
        expect(tab.button(name)).to_have_attribute("aria-pressed", "false")
    tab.button("settings").click()
    assert tab.page.evaluate("contexts.length") == 0
    tab.page.locator('input[name="effects"]').check()
    becomes(tab, "running")
    expect(tab.button("effects")).to_have_attribute("aria-pressed", "true")
    expect(tab.button("music")).to_have_attribute("aria-pressed", "false")


def beat_after_a_pause(tab):
    """The shortest step between two notes of the music, in seconds."""
    tab.button("pause").click()
    tab.await_status("paused")
    heard(tab)
    tab.page.evaluate("starts.length = 0")
    tab.resume()
    heard(tab)
    starts = sorted({round(start, 3) for start in tab.page.evaluate("starts")})
    return min(later - earlier for earlier, later in pairwise(starts))


def test_a_runs_pitch_rises_with_the_combo_and_its_music_quickens_as_lives_go(tab):
    tab.page.add_init_script(LISTEN)
    run = RunTab(tab.page, tab.url).open_run()
    run.button("music").click()
    becomes(run, "running")
    heard(run)
    for notes in ("D4 G4", "E4 A4", "F4 Bb4"):
        run.play_piece()
        assert heard(run).startswith(notes)

    run.button("music").click()
    calm = beat_after_a_pause(run)
    run.wait(8 * run.view["piece_ms"])
    assert run.view["lives"] == 1
    assert beat_after_a_pause(run) < 0.9 * calm


def test_a_context_whose_clock_froze_is_replaced_on_the_next_tap(tab):
    tab.page.add_init_script(LISTEN)
    tab.open(size=4).page.keyboard.press("ArrowRight")
    becomes(tab, "running")
    tab.page.evaluate("void Object.defineProperty(contexts[0], 'currentTime', { value: 9 })")
    tab.page.clock.run_for(2000)
    heard(tab)
    tab.click(tab.right_cell())
    becomes(tab, "closed")
    tab.page.evaluate("void contexts.shift()")
    becomes(tab, "running")
    assert "F2" in heard(tab)


def test_the_crt_theme_plays_in_the_chip_voice(tab):
    tab.page.add_init_script(LISTEN)
    free = FreeTab.around(tab).open()
    free.pick(1)
    becomes(free, "running")
    assert tab.page.evaluate("richest") > 7


def test_a_browser_without_web_audio_still_plays(tab):
    tab.page.add_init_script("delete window.AudioContext")
    tab.open(size=4).win()
    tab.await_status("won")
