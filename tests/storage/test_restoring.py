"""Backups: restoring only adds, and no file, however damaged, costs what is already here."""

import copy
import json
import os
import random

import pytest

import ninelives
from tests.release.recorded import DATA
from tests.storage.device import RefusedError, source

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "500"))
KIDS = source("deal", 4)
NOTHING = {"added": 0, "advanced": 0, "records": 0, "leftOut": 0, "damaged": 0}


def counts(report):
    return {name: report[name] for name in NOTHING if report[name]}


def test_a_backup_adds_its_game_to_those_played_since(device):
    tab = device.begin()
    tab.open(KIDS, "fresh")
    tab.place(1)
    early = tab.backUp()
    tab.place(2)
    late = tab.backUp()

    tab = device.begin()
    for seed in "bc":
        tab.open(KIDS | {"seed": seed}, "fresh")
        tab.place(2)
    assert counts(tab.restore(early)) == {"added": 1, "records": 1}
    assert counts(tab.restore(late)) == {"advanced": 1}
    before = device.storage()
    assert counts(tab.restore(early)) == counts(tab.restore(late)) == {}
    assert device.storage() == before
    assert (sorted(tab.moves()), len(tab.records())) == ([2, 2, 3], 3)


def test_erasing_a_note_does_not_make_the_backup_another_game(device):
    tab = device.begin()
    tab.open(source(), "fresh")
    tab.note(1)
    backup = tab.backUp()
    tab.note(1)
    tab.place(2)
    assert counts(tab.restore(backup)) == {}
    assert tab.moves() == [4]


def test_a_game_played_on_in_two_places_keeps_both_ways_and_counts_once(device):
    tab = device.begin()
    tab.open(source(), "fresh")
    tab.place(1)
    both = device.storage()
    tab.note(1, value=2)
    backup = tab.backUp()

    tab = device.begin(both)
    tab.open(source(), "address")
    tab.place(2)
    assert counts(tab.restore(backup)) == {"added": 1}
    assert (sorted(tab.moves()), len(tab.records())) == ([2, 3], 1)


def test_with_little_room_finished_games_are_left_out_and_with_less_nothing_changes(device):
    tab = device.begin()
    for seed in "abc":
        tab.open(KIDS | {"seed": seed}, "fresh")
        tab.place(16)
    tab.open(source(), "fresh")
    tab.note(120)
    backup = tab.backUp()

    outcomes = []
    for room in range(0, 9000, 250):
        tab = device.begin()
        device.leaveRoom(room)
        try:
            report = tab.restore(backup)
        except RefusedError as refusal:
            assert (refusal.args, device.storage()) == (("backup-no-room",), {})
            continue
        assert (report["records"], report["added"] + report["leftOut"]) == (4, 4)
        outcomes.append(" ".join(game["source"]["seed"] for game in tab.games()))
    assert list(dict.fromkeys(outcomes)) == ["kitten", "kitten c", "kitten c b", "kitten c b a"]


DEEP = "<deeply nested>"
ODDITIES = [
    *(None, True, 0, -1, 1.5, 2**53 - 1, 1e308, "", "easy", "won", "\ud83d", "\0", "x" * 5000),
    *("#/", "#/shared/NL1x", "2026-02-30", "2026-03-14", "__proto__", "a:b", "<b>", DEEP),
    *([], ["easy"], [[0]], {}, {"toString": 1}, {"__proto__": {"length": 1}}),
]
NAMES = ["game:", "game:constructor", "previous:kids", "played:", "aside:", "settings", "save"]


def with_saves(data, convert):
    if isinstance(data, dict):
        return {k: convert(v) if k == "save" else with_saves(v, convert) for k, v in data.items()}
    return [with_saves(item, convert) for item in data] if isinstance(data, list) else data


def text_of(data):
    return json.dumps(data).replace(f'"{DEEP}"', "[" * 20_000 + "]" * 20_000)


def damaged(text, chance):
    """The file with one part replaced, dropped, renamed or repeated, inside its saves too."""
    if chance.random() < 0.1:
        start = chance.randrange(len(text))
        return (
            text[:start] + chance.choice(["", "7", '"']) + text[start + chance.choice([1, 900]) :]
        )
    data = holder = with_saves(json.loads(text), json.loads)
    while True:
        keys = list(holder) if isinstance(holder, dict) else range(len(holder))
        key = chance.choices(keys, [len(str(holder[it])) ** 0.5 + 1 for it in keys])[0]
        if not (isinstance(holder[key], dict | list) and holder[key] and chance.random() < 0.85):
            break
        holder = holder[key]
    if chance.random() < 0.75:
        holder[key] = chance.choice(ODDITIES)
    elif chance.random() < 0.5:
        del holder[key]
    elif isinstance(holder, dict):
        holder[chance.choice(NAMES)] = copy.deepcopy(holder[key])
    else:
        holder.append(holder[key])
    return text_of(with_saves(data, lambda it: text_of(it) if isinstance(it, dict) else it))


def small_backup_of_version_1():
    backup = json.loads((DATA / "backup.json").read_text("utf-8"))
    wanted = ("settings", "game:kids", "game:shared:kids", "game:imported:kids", "played:03")
    entries = backup["entries"].items()
    kept = {name: it for name, it in entries if name.startswith(wanted) or name.endswith(":kids")}
    return json.dumps(backup | {"entries": kept})


@pytest.mark.parametrize("version", [1, 2])
def test_a_damaged_backup_is_refused_by_name_or_adds_only_games_that_open(device, version):
    tab = device.begin()
    sound = small_backup_of_version_1()
    if version == 2:
        tab.restore(sound)
        sound = tab.backUp()
    tab = device.begin()
    tab.open(KIDS, "fresh")
    tab.place(2)
    storage, [mine], settings = device.storage(), tab.games(), tab.settings()

    chance, answers = random.Random(version), set()
    for _ in range(ROUNDS):
        text = damaged(sound, chance)
        tab = device.begin(storage)
        try:
            tab.restore(text)
        except RefusedError as refusal:
            answers.add(refusal.args[0])
            assert device.storage() == storage
            continue
        answers.add("restored")
        assert counts(tab.restore(text)) == {}
        tab = device.tab("later")
        assert mine in tab.games()
        assert tab.settings()["relaxed"] == settings["relaxed"]
        assert tab.streak() in range(4)
        for game in tab.games():
            assert ninelives.load_game(game["save"]).view()["moves"] == game["card"]["moves"]
        assert tab.notices() == [], "something was stored that cannot be read"
    assert answers >= {"restored", "backup-damaged", "backup-not-one"}
    assert answers <= {"restored", "backup-damaged", "backup-not-one", "backup-newer"}


def test_damaged_entries_are_set_aside_untouched(device):
    tab = device.begin()
    tab.restore(small_backup_of_version_1())
    storage, chance = device.storage(), random.Random(3)
    for _ in range(ROUNDS // 3):
        name = chance.choice(
            [name for name in storage if ":aside:" not in name and "claim" not in name]
        )
        text = damaged(storage[name], chance)
        tab = device.begin(storage | {name: text})
        for game in tab.games():
            if game["key"] in name:
                tab.open(game["source"], {"key": game["key"]})
        tab.streak(), tab.settings(), tab.backUp()
        if "save-damaged" in tab.notices() or "record-damaged" in tab.notices():
            assert text in device.storage().values()
        assert len(tab.games()) >= sum(":game:" in it and ":aside:" not in it for it in storage) - 1
