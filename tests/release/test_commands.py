import pytest

from tests.release.recorded import assert_kept, each, load
from tools.record_release import commands


@each("commands")
def test_a_command_prints_the_same_and_ends_the_same(sample):
    assert_kept(sample["outcome"], commands.outcome(sample["command"], sample["stdin"]))


@pytest.mark.parametrize(("name", "flags"), load("flags").items())
def test_a_command_keeps_its_flags(name, flags):
    assert set(flags) <= set(commands.flags(name))
