"""Nested forcing chains: each case is checked link by link, apart from the search."""

import pytest

import ninelives
from benchmarks.support import ratings
from ninelives.cli.steps import StepPrinter
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.families import nested
from ninelives.engine.techniques.ladder import LADDER, next_step
from ninelives.engine.techniques.telling import tell
from tests.engine.test_chains import follow, groups_of

ESCARGOT = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
# From the Sudoku Players' Forum's list of the hardest.
DEEP = ".2....7..4....9.3.6..723.4...85.........1....9....4.6..94....5.5.....6.3.....5..."


def rests_on(step, groups, known_false):
    """Check an argument, and that it has nothing to spare. Returns what it takes as false."""
    [assumed] = step.candidates["assumed"]
    assert list(step.remove) == [assumed]
    true, false, used, done = {assumed}, set(known_false), set(), 0
    for reached, case in step.asides:
        follow(step.links[done:reached], groups, true, false)
        used |= rests_on(case, groups, false)
        false.update(case.remove)
        done = reached
    follow(step.links[done:], groups, true, false)
    used |= {start for _, start, _ in step.links}
    spare = ((false - known_false) | (true - {assumed})) - used
    emptied = next(group for group in groups if group and spare <= group <= false)
    return (used | emptied) & known_false


def depth_of(told):
    return max([0] + [1 + depth_of(case) for case in told.get("cases", [])])


@pytest.mark.parametrize(
    ("puzzle", "is_deep"), [(ESCARGOT, False), (DEEP, True)], ids=["flat", "deep"]
)
def test_every_case_holds_and_has_no_link_to_spare(monkeypatch, puzzle, is_deep):
    if is_deep:
        # Hardly any puzzle needs cases within cases, so the shallow search is left out.
        monkeypatch.setattr(nested._Prover, "_shallow_case", lambda *_: iter(()))
    grid = ratings.grid_of(puzzle)
    step = finish(next_step(grid, LADDER.only("nested-forcing-chain")))
    assert rests_on(step, groups_of(grid), set()) == set()
    assert not ratings.count_unsound(puzzle, [(step.place, step.remove)])
    told = tell(step, grid)
    assert (depth_of(told) > 1) == is_deep
    summaries = [said for said in told["lines"] if "case" in said]
    assert [
        [(said["args"]["cell"]["cell"], said["args"]["value"]["value"])] for said in summaries
    ] == [told["cases"][said["case"]]["remove"] for said in summaries]


def test_ai_escargot_is_explained_to_its_end_with_its_cases_indented(capsys):
    row = ninelives.explain(ESCARGOT)
    assert (row["solved"], row["beyond"]) == (True, None)
    assert not ratings.count_unsound(ESCARGOT, [(it["place"], it["remove"]) for it in row["steps"]])
    step = next(step for step in row["steps"] if "cases" in step)
    StepPrinter("en", False).show(row | {"steps": [step]})
    out = capsys.readouterr().out
    for case in step["cases"]:
        [[cell, value]] = case["remove"]
        summary = f"Then {value} in r{cell // 9 + 1}c{cell % 9 + 1} leads to a dead end."
        assert step["text"][: case["after"]].endswith(summary)
        assert f"{summary}\n{' ' * 9}{case['text']}\n{' ' * 5}" in out


def test_its_rating_is_an_estimate():
    row = ninelives.grade(ESCARGOT)
    assert (row["hardest"], row["estimate"], row["level"]) == ("nested-forcing-chain", True, None)
    assert 9.5 <= row["rating"] < 12
