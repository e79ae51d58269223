"""The lessons' positions come from their seeds, and a tap is judged by what was asked."""

import pytest

from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.work import finish
from ninelives.engine.help.lessons.positions import POSITIONS
from ninelives.engine.help.lessons.practice import Exercise
from ninelives.engine.techniques.family import FAMILIES, families_named
from tools import lessons


def test_every_family_has_a_lesson():
    assert list(POSITIONS) == [family.id for family in FAMILIES if family.id == family.lesson]
    assert {family.lesson for family in FAMILIES} == set(POSITIONS)


@pytest.mark.parametrize("family", POSITIONS)
def test_positions_come_from_their_seeds_and_their_steps_are_sound(family):
    assert [row[0] for row in POSITIONS[family]] == lessons.WANTED[family].split()
    for number, row in enumerate(POSITIONS[family]):
        technique, seed = row[:2]
        puzzle = lessons.puzzle_of(seed, family)
        rows = (lessons.row_of(it.technique, seed, grid) for grid, it in lessons.instances(puzzle))
        assert row in rows

        step = finish(Exercise(family, number).describe())["step"]
        assert step["technique"] == technique
        assert all(puzzle.solution[cell] == value for cell, value in step["place"])
        assert all(puzzle.solution[cell] != value for cell, value in step["remove"])


@pytest.mark.parametrize("family", ["singles", "locked-candidates", "fish", "wings", "uniqueness"])
def test_just_the_cells_that_the_family_changes_count(family):
    exercise = Exercise(family, 1)
    steps = [
        step
        for rung in families_named(family)[0].techniques()
        for step in rung.steps(exercise.grid)
    ]
    changed = {cell for step in steps for cell, _ in [*step.place, *step.remove]}
    assert 0 < len(changed) < exercise.grid.empty_count
    for cell in range(81):
        told = finish(exercise.judge(cell))["step"]
        assert (told is not None) == (cell in changed)
        assert told is None or cell in dict(told["place"] + told["remove"])


@pytest.mark.parametrize("family", POSITIONS)
def test_a_blind_tap_seldom_passes_and_the_shown_answer_always_does(family):
    for number in range(1, len(POSITIONS[family])):
        exercise = Exercise(family, number)
        asked = finish(exercise.describe())
        shown = asked["step"]
        right = {cell: told for cell in range(81) if (told := finish(exercise.judge(cell))["step"])}
        assert {cell for cell, _ in shown["place"] + shown["remove"]} <= set(right)
        assert len(right) <= exercise.grid.empty_count / 4
        assert all(told[key] == shown[key] for told in right.values() for key in asked["given"])


@pytest.mark.parametrize(
    ("family", "number", "cell"),
    [("cats", 0, 0), ([], 0, 0), ("fish", 4, 0), ("fish", None, 0), ("fish", 1, 81)],
)
def test_a_bad_request_is_refused(family, number, cell):
    with pytest.raises(EngineError):
        finish(Exercise(family, number).judge(cell))
