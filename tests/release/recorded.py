"""What the first release, commit feaf139, wrote. Never record it again to make a test pass.

These tests use only the public surface, so that they hold however the code is arranged.
"""

import json
from pathlib import Path

import pytest

from tools.record_release.samples import differences

DATA = Path(__file__).parents[1] / "data" / "release-1"


def load(name):
    return json.loads((DATA / f"{name}.json").read_text("utf-8"))


def each(name):
    """Runs a test with every `sample` of a file."""
    samples = load(name)
    return pytest.mark.parametrize("sample", samples.values(), ids=list(samples))


def assert_kept(recorded, today, where=""):
    """Every recorded key still has its recorded value."""
    __tracebackhide__ = True
    if found := list(differences(recorded, today, where)):
        pytest.fail("\n".join(found[:10]))
