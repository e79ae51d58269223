"""A finished run counts once and for good, whichever tab or backup it comes from."""

import json
import os
from functools import cache
from pathlib import Path

import ninelives
from ninelives.engine.core.work import finish
from ninelives.engine.run.stages import make
from tests.engine.run_ghosts import finished_run
from tests.storage.device import source

SAMPLE = Path(__file__).parents[1] / "data" / "formats" / "run-1.json"


def run_of(seed):
    return source("deal", 9, seed, level="medium", run=True)


@cache
def first_solution(seed):
    return finish(make(seed, 1)).solution


def place(tab, count):
    for _ in range(count):
        view = tab.game["view"]
        holes = zip(view["cells"], first_solution(view["seed"]), strict=True)
        tab.act({"type": "place", "cell": list(holes).index((0, view["piece"]["value"]))})


def play(tab, seed, pieces, intent="fresh"):
    tab.open(run_of(seed), intent)
    place(tab, pieces)
    tab.act({"type": "retire"})
    return tab.game["view"]["score"]


def table(tab):
    return [(it["run"]["seed"], it["run"]["score"], it["run"]["attempt"]) for it in tab.runs()]


def test_best_runs_survive_two_tabs_two_restores_and_the_loss_of_their_games(device):
    first, second = device.begin(), device.tab("second")
    low, high = play(first, "a", 1), play(second, "b", 5)
    device.deliver("first")
    again = play(first, "b", 3)
    play(first, "never scored", 0)
    best = [("b", high, 1), ("b", again, 2), ("a", low, 1)]
    assert table(device.tab("third")) == best
    backup = first.backUp()

    tab = device.begin()
    best.insert(0, ("c", play(tab, "c", 6), 1))
    tab.restore(backup)
    before = device.storage()
    assert tab.restore(backup)["records"] == 0
    assert (table(tab), device.storage()) == (best, before)

    tab.open(source(), "fresh")
    device.leaveRoom(0)
    while tab.state()["trouble"] is None:
        tab.note(50)
    later = device.tab("later")
    assert not any(game["source"].get("run") for game in later.games())
    assert table(later) == best


def test_a_run_that_is_brought_back_from_before_its_end_keeps_its_first_result(device):
    tab = device.begin()
    tab.open(run_of("a"), "fresh")
    place(tab, 1)
    unfinished = tab.backUp()
    score = play(tab, "a", 1, "address")
    tab.remove(tab.games()[0]["key"])
    tab.restore(unfinished)
    device.wait(5000)
    assert play(tab, "a", 4, "address") > score
    assert table(tab) == table(device.tab("later")) == [("a", score, 1)]


def record_sample(device):
    run, tab = finished_run("kitten", boards=8), device.begin()
    code = ninelives.share_code(run)
    tab.open(run_of("kitten") | {"code": code}, "fresh")
    place(tab, 6)
    tab.act({"type": "retire"})
    backup = json.loads(tab.backUp())
    backup["games"].append({"id": "long", "played": 1, "order": 1, "save": run.save()})
    sample = {"code": code, "replayed": ninelives.replay(code), "runs": tab.runs()}
    sample |= {"storage": device.storage(), "backup": backup}
    SAMPLE.write_text(json.dumps(sample, indent=1) + "\n")


def test_a_pinned_code_record_and_backup_still_open(device):
    """Before a release, `NINELIVES_RECORD=run python3 run.py test -k pinned_code` records anew."""
    if os.environ.get("NINELIVES_RECORD") == "run":
        record_sample(device)
    sample = json.loads(SAMPLE.read_text())
    assert ninelives.replay(sample["code"]) == sample["replayed"]
    assert device.begin(sample["storage"]).runs() == sample["runs"] != []

    tab = device.begin()
    assert tab.restore(json.dumps(sample["backup"]))["damaged"] == 0
    assert tab.runs() == sample["runs"]
    raced, long = tab.games()
    assert raced["source"]["code"] == sample["code"]
    assert long["card"]["run"]["score"] == sample["replayed"]["score"]
