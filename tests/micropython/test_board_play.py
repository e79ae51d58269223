"""Boards given only as data are played, helped, saved and reviewed on both interpreters."""

import pytest

from tests.engine.boards import OWN
from tests.engine.coaching import Seat

pytestmark = pytest.mark.parametrize("name", ["6x6", "jigsaw"])


def seated(both, name, rules, more_clues=0):
    board, line, solution = OWN[name]
    line = solution[:more_clues] + line[more_clues:]
    puzzle = both.result("import", rules=rules, puzzle=line, board=board, generator=1)
    assert puzzle["solution"] == solution
    return Seat(both, puzzle)


def assert_reloads(seat, board):
    loaded = seat.ask("load", save=seat.save)
    assert (loaded["view"], loaded["save"]) == (seat.view, seat.now["save"])
    assert loaded["board"] == board


def test_deal_rules(both, name):
    seat = seated(both, name, "deal", more_clues=14)
    board, piece = seat.now["board"], seat.view["piece"]["value"]
    seat.act("place", cell=next(cell for cell in seat.holes() if seat.solution[cell] != piece))
    assert_reloads(seat, board)
    seat.finish()
    assert (seat.view["status"], seat.now["summary"]["lives"]) == ("won", 2)
    assert seat.view["full_units"] == list(range(len(board["units"])))
    [(_, fault)] = seat.faults()
    assert fault["belongs"][1] == piece == seat.solution[fault["belongs"][0]]


def test_free_rules(both, name):
    seat = seated(both, name, "free")
    board, cells = seat.now["board"], seat.view["cells"]
    assert board["units"][-1]["kind"] == {"6x6": "box", "jigsaw": "region"}[name]
    # Two cells that share only a box or a region.
    hole, clue = next(
        (hole, clue)
        for unit in board["units"][12:]
        for hole in unit["cells"]
        for clue in unit["cells"]
        if cells[clue] and not cells[hole] and hole // 6 != clue // 6 and hole % 6 != clue % 6
    )
    seat.act("fill_notes")
    assert cells[clue] not in seat.view["notes"][hole]
    seat.act("place", cell=hole, value=cells[clue])
    assert [hole, clue] in seat.view["clashes"]
    assert seat.coach() == {"mistake": hole}
    seat.act("undo")
    [hinted] = seat.act("hint")
    assert hinted["value"] == seat.solution[hinted["cell"]]
    seat.ask("why", game=seat.game, cell=hinted["cell"])
    while seat.view["status"] == "playing":
        step = seat.coach()["explanation"]["step"]
        assert all(seat.solution[cell] == value for cell, value in step["place"])
        seat.follow(step)
        assert_reloads(seat, board)
    [(_, fault)] = seat.faults()
    assert fault["explanation"]["step"]["lines"]
    assert seat.ask("review", save=seat.save)["board"] == board
    shared = seat.ask("shared_puzzle", code=seat.ask("share", game=seat.game, ghost=True))
    assert seat.ask("start", **shared)["board"] == board
