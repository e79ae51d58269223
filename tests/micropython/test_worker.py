"""How the worker shares its time and keeps its memory."""

import pytest

from tests.micropython.test_parity import order

HEX = order(16, "hard")


def finishing_order(micropython, *calls):
    micropython.post(*calls)
    return [micropython.answer()["ticket"] for _ in calls]


@pytest.fixture
def tick(micropython):
    puzzle = micropython.ask("generate", **order())["result"]
    game = micropython.ask("start", puzzle=puzzle, relaxed=False)["result"]["game"]
    return {"game": game, "action": {"type": "tick"}, "at_ms": 0}


def test_short_calls_overtake_long_work_in_order(micropython, tick):
    calls = [micropython.call("generate", HEX), *(micropython.call("act", tick) for _ in range(2))]
    long, first, second = (call["ticket"] for call in calls)
    assert finishing_order(micropython, *calls) == [first, second, long]


def test_long_work_takes_turns(micropython):
    long, brief = micropython.call("generate", HEX), micropython.call("generate", order())
    assert finishing_order(micropython, long, brief) == [brief["ticket"], long["ticket"]]


def test_background_work_gives_way(micropython):
    ahead = micropython.call("generate", HEX, background=True)
    wanted = micropython.call("generate", HEX)
    assert finishing_order(micropython, ahead, wanted) == [wanted["ticket"], ahead["ticket"]]


def test_aborted_work_is_dropped(micropython):
    dropped, kept = micropython.call("generate", HEX), micropython.call("generate", HEX)
    micropython.post(dropped, {"abort": dropped["ticket"]}, kept)
    assert micropython.answer()["ticket"] == kept["ticket"]


def test_long_work_reports_progress(micropython):
    micropython.post(micropython.call("generate", HEX))
    fractions = []
    while "progress" in (message := micropython.read()):
        fractions.append(message["progress"])
    assert "result" in message
    assert fractions and all(0 <= fraction <= 1 for fraction in fractions)


def test_garbage_is_collected(micropython, tick):
    before = micropython.memory()
    finishing_order(micropython, *(micropython.call("generate", HEX) for _ in range(2)))
    for _ in range(600):
        micropython.ask("act", **tick)
    assert micropython.memory() == before < 64e6
