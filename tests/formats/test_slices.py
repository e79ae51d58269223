"""Reading and diagnosing never run long without a pause. Work is counted in calls, not timed."""

import json
import sys

import pytest

from ninelives.engine import service
from tests.engine.troublemakers import HOPELESS
from tests.formats.samples import CASES, WRITERS, A

PROSE = "It was the best of times, it was the worst of times; “wisdom” #1 or not. "
TEXTS = {
    "prose": f"{PROSE}\n" * 200,
    "one line of prose": PROSE * 600,
    "blank lines": "\n" * 9000,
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
    ask("read", text=TEXTS["grids without gaps"])  # Imports and tables are made once.
    assert ask("read", text=TEXTS[name])[1] < MOST_CALLS


def test_a_text_reads_the_same_in_pieces_after_one_was_given_up():
    for text, _ in CASES.values():
        if len(text) < 1000:
            ask("read", text='Symbols: A-P\n{"puzzle": [', more=True)
            found = []
            for at in range(0, len(text), 37):
                more = at + 37 < len(text)
                found += ask("read", text=text[at : at + 37], continues=at > 0, more=more)[0]
            assert found == ask("read", text=text)[0]


def test_no_answer_is_long_and_together_they_hold_everything():
    answers = [ask("read", text=json.dumps([A] * 600))[0]]
    while answers[-1]:
        answers.append(ask("read", text="", continues=True)[0])
    assert [len(answer) for answer in answers] == [256, 256, 88, 0]


def test_blaming_pauses_even_when_every_trial_ends_at_once():
    ask("check", puzzle=HOPELESS)
    assert ask("check", puzzle=HOPELESS, blame=True)[1] < MOST_CALLS
