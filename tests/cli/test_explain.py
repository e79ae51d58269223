"""`ninelives explain`, and `explain` in the library."""

import os
import subprocess
import sys

import pytest

import ninelives
from ninelives.engine.techniques import ladder
from ninelives.messages import LANGUAGES
from tests.cli.commands import run
from tests.engine.coaching import FISHY
from tests.engine.reference import cells_of
from tests.test_locales import CODES

SMALL = "1..4.41.2..3.32."
CHAINED = "...5..1.7.2...7.......4..639..2..6...3.8.6.4...7..5..939..5.......9...7.5.2..8..."


def test_the_steps_of_the_json_solve_the_puzzle(capsys):
    outcome = run(capsys, "explain", FISHY.replace(".", "0"), "--format", "json")
    [row] = outcome.rows
    assert (outcome.status, row["puzzle"], row["solved"]) == (0, FISHY, True)
    assert row == ninelives.explain(FISHY)
    cells, solution = cells_of(FISHY), cells_of(ninelives.solve(FISHY)["solution"])
    for step in row["steps"]:
        assert step["technique"]
        assert step["text"].endswith(".")
        assert all(solution[cell] != value for cell, value in step["remove"])
        for cell, value in step["place"]:
            cells[cell] = value
    assert cells == solution


def test_a_pipe_gets_plain_text(capsys):
    status, out, err = run(capsys, "explain", SMALL)
    assert (status, err, out.isascii(), "\x1b" in out) == (0, "", True, False)
    assert out.startswith("    1 2   3 4\n  +-----+-----+\n1 | 1 . | . 4 |\n")
    assert "\n  2. Full house: One cell is empty in box 1" in out
    assert out.endswith("4 | 4 3 | 2 1 |\n  +-----+-----+\n\nSolved in 8 steps.\n\n")


def test_a_terminal_sees_what_a_step_strikes(capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    out = run(capsys, "explain", FISHY, "--boards").out
    assert "╭" in out
    assert "\x1b[1;9;31m9\x1b[0m" in out


def test_each_language_has_its_own_words():
    assert sorted(LANGUAGES) == sorted(CODES)
    texts = {code: ninelives.explain(SMALL, code)["steps"][0]["text"] for code in LANGUAGES}
    assert len(set(texts.values())) == len(texts)
    for given, code in [("no", "nb"), ("de-AT", "de"), ("ZH_cn.UTF-8", "zh")]:
        assert ninelives.explain(SMALL, given)["steps"][0]["text"] == texts[code]


@pytest.mark.parametrize("code", ["xx", "", "german", "../en", "\x1b[2J"])
def test_an_unknown_language_is_refused_with_the_choices(capsys, code):
    status, out, err = run(capsys, "explain", SMALL, "--lang", code)
    assert (status, out, "\x1b" in err) == (2, "", False)
    assert "en, de, pl" in err


@pytest.mark.parametrize(
    ("puzzle", "words"), [("11" + "." * 14, "no solution"), ("." * 81, "several solutions")]
)
def test_an_improper_puzzle_gets_its_verdict_and_no_steps(capsys, puzzle, words):
    status, out, _ = run(capsys, "explain", puzzle)
    assert (status, out.strip().splitlines()[-1]) == (1, words)
    row = ninelives.explain(puzzle)
    assert (row["solved"], row["steps"]) == (False, [])


def test_it_says_when_it_stops_short(capsys, monkeypatch):
    budget, next_step = ladder.Budget, ladder.next_step
    monkeypatch.setattr(ladder, "Budget", lambda _: budget(0))
    status, out, _ = run(capsys, "explain", CHAINED)
    assert (status, "reached its limit" in out) == (3, True)
    singles = ladder.LADDER.only("hidden-single")
    monkeypatch.setattr(ladder, "next_step", lambda grid, budget: next_step(grid, singles, budget))
    status, out, _ = run(capsys, "explain", CHAINED)
    assert (status, "will not guess" in out) == (0, True)


def test_a_console_that_cannot_hold_the_language_gets_english():
    done = subprocess.run(
        [sys.executable, "-m", "ninelives", "explain", SMALL, "--lang", "ru"],
        env=os.environ | {"PYTHONIOENCODING": "cp1252", "FORCE_COLOR": "1"},
        capture_output=True,
        check=True,
    )
    assert b"cp1252" in done.stderr
    assert b"Solved in 8 steps." in done.stdout
    assert b"\\u" not in done.stdout
