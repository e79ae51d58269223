"""Reading and diagnosing never run long without a pause. Work is counted in calls, not timed."""

import json
import sys

import pytest

from ninelives.engine import service
from tests.formats.samples import WRITERS, A

PROSE = "It was the best of times, it was the worst of times; “wisdom” #1 or not. "
TEXTS = {
    "prose": f"{PROSE}\n" * 200,
    "one line of prose": PROSE * 600,
    "grids without gaps": "".join(A[at : at + 9] + "\n" for at in range(0, 81, 9)) * 50,
    "one line of puzzles": f"{A} " * 200,
    "one line of JSON": json.dumps([0] * 3000),
    "one line of XML": "<opensudoku>" + "<a/>" * 2000,
    "records": WRITERS["json record"](A) * 200,
}
MOST_CALLS = 6000


def ask(method, **args):
    """The result, and the most calls that one slice made."""
    counts = []

    def count(frame, event, _):
        counts[-1] += event in ("call", "c_call")

    def slice_of(function, *arguments):
        counts.append(0)
        sys.setprofile(count)
        try:
            return json.loads(function(*arguments))
        finally:
            sys.setprofile(None)

    answer = slice_of(service.call, method, json.dumps(args))
    while "job" in answer:
        answer = slice_of(service.resume, answer["job"])
    return answer["result"], max(counts)


@pytest.mark.parametrize("name", TEXTS)
def test_reading_pauses_whatever_the_text(name):
    ask("read", lines=TEXTS["grids without gaps"].split())  # Imports and tables are made once.
    assert ask("read", lines=TEXTS[name].split("\n"))[1] < MOST_CALLS
