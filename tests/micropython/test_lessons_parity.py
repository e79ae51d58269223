"""Lessons and their verdicts are the same on both interpreters."""

import pytest

from ninelives.engine.help.lessons.positions import POSITIONS


@pytest.mark.parametrize("family", POSITIONS)
def test_a_lesson(both, family):
    for number in range(4):
        lesson = both.result("lesson", family=family, number=number)
    step = lesson["step"]
    cell = (step["place"] + step["remove"])[0][0]
    assert both.result("practise", family=family, number=3, cell=cell) == {"step": step}
    both.result("practise", family=family, number=3, cell=lesson["position"]["cells"].index(0))
