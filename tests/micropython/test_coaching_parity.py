"""CPython and MicroPython coach and review alike."""

import ninelives
from tests.engine.coaching import Seat, fishy


def test_a_coached_game_and_its_review(both):
    seat = Seat(both, fishy())
    seat.act("fill_notes")
    while len(seat.holes()) > 20:
        step = seat.coach()["explanation"]["step"]
        if not step["place"]:
            cell, value = step["remove"][0]
            seat.act("place", cell=cell, value=value)
            assert seat.coach() == {"mistake": cell}
            seat.act("undo")
        seat.follow(step)
    [[_, value]] = seat.coach()["explanation"]["step"]["place"]
    hinted = seat.act("hint", value=value)[0]["cell"]
    assert seat.ask("why", game=seat.game, cell=hinted)["explanation"]
    seat.finish()
    faults = seat.faults()
    assert faults
    assert all(fault["explanation"] for _, fault in faults)
    assert seat.ask("load", save=seat.save)["view"] == seat.view


def test_the_review_of_a_lost_deal_game(both):
    seat = Seat(both, ninelives.generate("deal", 9, "hard", "kitten"))
    value = seat.view["piece"]["value"]
    seat.place(next(cell for cell in seat.holes() if seat.solution[cell] != value))
    seat.act("tick", 10**7)
    assert [bool(fault["belongs"]) for _, fault in seat.faults()[:2]] == [True, True]
