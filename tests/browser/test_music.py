"""The score and the synthesiser, rendered offline."""

import json
import math
import subprocess
import sys
from itertools import combinations, pairwise
from pathlib import Path

import pytest

from tools.page import WEB, Node

F_MAJOR = {5, 7, 9, 10, 0, 2, 4}
each_voice = pytest.mark.parametrize("voice", ["soft", "chip"])

BUILD = """
const { build } = await import("vite");
const lib = { entry: process.argv[1], name: "studio", formats: ["iife"] };
const [built] = await build({ configFile: false, logLevel: "error", build: { lib, write: false } });
process.stdout.write(built.output[0].code);
"""


@pytest.fixture(scope="module")
def studio(browser):
    node = Node(sys.executable)
    node.install_packages()
    entry = Path(__file__).with_name("studio.js")
    command = [node.program, "--input-type=module", "-e", BUILD, entry]
    code = subprocess.check_output(command, cwd=WEB, env=node.env, encoding="utf-8")
    page = browser.new_page()
    page.add_script_tag(content=code)
    yield page
    page.close()


@pytest.fixture(scope="module")
def facts(studio):
    return json.loads(studio.evaluate("JSON.stringify(studio.facts)"))


def measure(studio, what, **options):
    script = f"async (options) => JSON.stringify(await studio.{what}(options))"
    return json.loads(studio.evaluate(script, {"rate": 8000} | options))


def test_the_piece_is_long_and_no_eight_bars_come_twice(facts):
    bars = facts["bars"]
    assert len(bars) * facts["barSeconds"] > 240
    played = [[(note["instrument"], note["pitch"], note["at"]) for note in bar] for bar in bars]
    assert len({str(played[at : at + 8]) for at in range(0, len(bars), 8)}) == len(bars) / 8


def test_music_and_effects_keep_to_one_key(facts):
    for notes in [
        *facts["bars"],
        *facts["tenseBars"],
        *facts["combos"],
        *facts["effects"].values(),
    ]:
        assert {note["pitch"] % 12 for note in notes} <= F_MAJOR


def test_no_semitone_or_minor_ninth_is_held(facts):
    for number, bar in enumerate(facts["bars"]):
        for pair in combinations(bar, 2):
            end = min(note["at"] + note["seconds"] for note in pair)
            together = end - max(note["at"] for note in pair)
            if abs(pair[0]["pitch"] - pair[1]["pitch"]) % 12 == 1:
                assert together <= facts["barSeconds"] / 6, (number, pair)


def test_chord_voices_move_by_a_third_at_most_also_across_the_seam(facts):
    chords = [
        [note["pitch"] for note in bar if note["instrument"] == "pad"] for bar in facts["bars"]
    ]
    for chord, following in pairwise([*chords, chords[0]]):
        assert len(chord) == 3
        assert all(abs(a - b) <= 4 for a, b in zip(chord, following, strict=True))


@each_voice
def test_the_whole_piece_is_audible_and_calm_and_leaves_room_for_any_effect(studio, facts, voice):
    seconds = math.ceil(len(facts["bars"]) * facts["barSeconds"]) + 5
    music = measure(studio, "levels", voice=voice, seconds=seconds, rate=4000)
    assert 0.005 < min(music["rms"]) < max(music["rms"]) < 0.1
    cues = [[2 * turn, ["right", name]] for turn, name in enumerate(facts["effects"])]
    effects = measure(studio, "levels", voice=voice, music=False, seconds=2 * len(cues), cues=cues)
    assert music["peak"] < effects["peak"]
    assert music["peak"] + effects["peak"] < facts["knee"]


@each_voice
def test_a_heap_of_effects_on_the_music_does_not_clip(studio, facts, voice):
    cues = [[1, [name]] for name in facts["effects"]] * 3
    assert facts["knee"] < measure(studio, "levels", voice=voice, seconds=3, cues=cues)["peak"] < 1


@each_voice
def test_nothing_clicks_at_the_seam_or_at_a_mute(studio, facts, voice):
    last = len(facts["bars"]) - 1
    cues = [[3.5, {"music": False}], [4, {"music": True}]]
    sharp = measure(studio, "clicks", voice=voice, bar=last, seconds=5, rate=48000, cues=cues)
    assert sharp["found"] < sharp["faintClick"] / 2


@each_voice
def test_every_effect_is_audible_and_unlike_the_others(studio, facts, voice):
    shapes = {}
    for name in facts["effects"]:
        cues = [[0, [name]]]
        heard = measure(studio, "fingerprint", voice=voice, music=False, seconds=1, cues=cues)
        assert heard["peak"] > 0.05, name
        length = math.hypot(*heard["strengths"])
        shapes[name] = [strength / length for strength in heard["strengths"]]
    for one, other in combinations(shapes, 2):
        likeness = sum(a * b for a, b in zip(shapes[one], shapes[other], strict=True))
        assert likeness < 0.75, (one, other)


def test_each_mute_silences_its_own_sound_and_no_other(studio):
    def levels(**options):
        return measure(studio, "levels", voice="soft", seconds=4, **options)

    win = [[0, ["won"]]]
    assert levels(music=False, effects=False, cues=win)["peak"] == 0
    assert levels(music=False)["peak"] == 0
    assert levels(music=False, cues=win)["peak"] > 0.05
    assert levels(effects=False, cues=win)["rms"] == pytest.approx(levels()["rms"], rel=1e-4)
    cut = levels(cues=[*win, [1, {"music": False, "effects": False}]])["rms"]
    assert cut[3] < 1e-6 < 0.01 < cut[0]


@each_voice
def test_each_placement_of_a_combo_rings_higher_until_the_top(studio, facts, voice):
    combos = range(1, facts["topCombo"] + 1)
    cues = [[turn / 2, [f"combo-{combo}"]] for turn, combo in enumerate([*combos, 999])]
    heard = measure(studio, "fingerprint", voice=voice, music=False, seconds=9, cues=cues)
    semitones = 49
    frames = [heard["strengths"][(5 * turn + 1) * semitones :][:semitones] for turn in range(17)]
    *climb, beyond = [frame.index(max(frame)) for frame in frames]
    assert all(low < high for low, high in pairwise(climb))
    assert beyond == climb[-1]


def test_tension_quickens_the_music_from_a_bar_line_and_lets_it_go_again(studio, facts):
    cues = [[0.5, {"tension": 1}], [3, {"tension": 0}]]
    starts = measure(studio, "onsets", voice="chip", seconds=9, rate=4000, cues=cues)
    bass = sorted(note["time"] for note in starts if note["hertz"] < 150)
    gaps = [later - earlier for earlier, later in pairwise(bass)]
    calm, eighth = facts["barSeconds"], 30 / 168
    assert gaps[:14] == pytest.approx([calm, *[eighth] * 12, calm])


@each_voice
def test_the_tightest_music_leaves_room_for_a_combo_and_obeys_its_mute(studio, facts, voice):
    cues = [[turn / 4, [f"combo-{turn}"]] for turn in range(1, 20)] + [[5, ["cleared"]]]
    options = {"voice": voice, "tension": 1, "bar": 64, "seconds": 7}
    assert 0.1 < measure(studio, "levels", **options, cues=cues)["peak"] < facts["knee"]
    assert measure(studio, "levels", **options, music=False)["peak"] == 0
