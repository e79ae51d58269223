"""Almost locked sets and aligned exclusion give the same steps on both interpreters."""

from tests.engine.coaching import Seat

PUZZLE = "000000000051837400004912500047200090508000207200070006700000004030020010005060300"


def test_the_coach_links_sets_alike(both):
    seat = Seat(both, both.result("import", rules="paper", puzzle=PUZZLE, generator=1))
    wanted = {"death-blossom", "als-xy-wing"}
    while wanted and seat.holes():
        step = seat.coach()["explanation"]["step"]
        wanted.discard(step["technique"])
        seat.follow(step)
    assert not wanted
    assert both.micropython.memory() < 64e6
