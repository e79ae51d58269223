"""Stages, their disguises and their stars are the same on both interpreters."""

from tests.engine.path_play import STAGES, sit, stars


def test_puzzles_from_all_along_the_path(both):
    for number, stage in enumerate([*list(STAGES)[::6], "windoku", "jigsaw"], 2**40):
        both.result("stage_puzzle", stage=stage, number=number)


def test_stars(both):
    for stage, hints, earned in (("last-in-row", 0, 3), ("six-last", 1, 2), ("cage-last", 1, 2)):
        seat = sit(both, stage, 1)
        for _ in range(hints):
            seat.act("hint")
        seat.finish()
        assert stars(seat, stage)["stars"] == earned
