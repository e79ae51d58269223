"""A technique is one record, and the ladders are made of the records."""

import subprocess
import sys
import textwrap

import pytest

from ninelives.engine.techniques.family import FAMILIES
from ninelives.engine.techniques.ladder import LADDER, Ladder
from ninelives.engine.techniques.technique import HARD, TAUGHT, Technique
from tests.engine.coaching import FISHY
from tools.layout import ROOT

# All that is written to add a technique: a finder, a teller and a record in a family's module. This
# one finds what the naked triple does, just before it.
ADDITION = """
    from ninelives.engine.techniques.families import subsets
    from ninelives.engine.techniques.step import BASE, line
    from ninelives.engine.techniques.technique import HARD, PATTERN_TIER, TAUGHT, Technique

    def find(grid):
        return subsets.subsets(grid, False, 3)

    def tell(step, grid):
        return [line("tell-naked-subset", in_unit=step.units[BASE][0])]

    subsets.TECHNIQUES += (Technique("trio", 35, find, tell, (TAUGHT, HARD, PATTERN_TIER)),)
"""


def printed_by(*parts):
    """In a process of its own, since ladders keep what they have imported."""
    program = "".join(map(textwrap.dedent, parts))
    return subprocess.check_output([sys.executable, "-c", program], text=True, cwd=ROOT).split()


def test_a_technique_is_added_in_one_place():
    uses = f"""
        import ninelives
        from tests.engine.coaching import Seat, fishy
        from tests.micropython.conftest import CPython

        graded = ninelives.grade("{FISHY}")
        seat = Seat(CPython(), fishy())
        while (step := seat.coach()["explanation"]["step"])["rating"] < 3.5:
            seat.follow(step)
        print(graded["hardest"], graded["rating"], step["technique"], step["lines"][0]["id"])
    """
    assert printed_by(uses) == ["naked-triple", "3.6", "naked-triple", "tell-only-candidates"]
    assert printed_by(ADDITION, uses) == ["trio", "3.5", "trio", "tell-naked-subset"]


@pytest.mark.parametrize("family", FAMILIES, ids=lambda family: family.id)
def test_a_family_is_imported_in_time_for_its_easiest_technique(family):
    assert family.easiest == min(technique.rating for technique in family.techniques())


def test_the_ladder_has_all_that_is_taught_easiest_first():
    taught = [it for family in FAMILIES for it in family.techniques() if TAUGHT in it.scales]
    assert list(LADDER) == sorted(taught, key=lambda technique: technique.rating)


def test_climbs_that_take_turns_see_the_same_ladder():
    ladder = Ladder([TAUGHT])
    assert list(zip(ladder, ladder, strict=True)) == [(it, it) for it in LADDER]


def test_a_scale_refuses_a_technique_that_it_would_never_reach():
    with pytest.raises(AssertionError, match="too-hard"):
        Technique("too-hard", HARD.hardest + 1, None, None, [HARD])


@pytest.mark.parametrize(
    ("call", "families"),
    [
        ("explain('12343412214343..')", "singles"),
        ("generate('free', 9, 'hard', 1)", "locked subsets"),
        ("grade(ninelives.generate('free', 9, 'medium', 1)['puzzle'])", "locked singles subsets"),
    ],
)
def test_upper_families_wait_until_they_are_needed(call, families):
    loaded = printed_by(f"import sys, ninelives; ninelives.{call}; print(*sorted(sys.modules))")
    assert [name.split(".")[-1] for name in loaded if ".families." in name] == families.split()
