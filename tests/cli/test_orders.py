"""Puzzles made to order, and graded data sets. tests/samples pins their seeds."""

import csv
import re
import sys
import threading

import pytest

import ninelives
from ninelives.cli import generate, workers
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, climb
from ninelives.givens import read_given
from tests.cli.commands import run


@pytest.mark.parametrize(
    ("rating", "low", "high"), [("4", 4, 4.9), ((2.6, 3), 2.6, 3), (1.5, 1.5, 1.5), ("7+", 7, 12)]
)
def test_a_rating_is_in_its_band(rating, low, high):
    row = ninelives.generate(seed=1, rating=rating)
    assert row["order"]["rating"] == [low, high]
    assert low <= ninelives.grade(row)["rating"] == row["rating"] <= high
    assert ninelives.solve(row)["solution"] == row["solution"]


def test_a_technique_is_needed_and_is_enough():
    row = ninelives.generate(seed=1, technique="XY Wing")
    steps = ninelives.explain(row)["steps"]
    assert "xy-wing" in [step["technique"] for step in steps]
    assert max(step["rating"] for step in steps) == 4.2
    grid = Grid(*read_given(row), unique=True)
    finish(climb(grid, [it for it in LADDER if it.rating <= 42 and it.id != "xy-wing"]))
    assert grid.empty_count


def test_a_band_above_a_technique_asks_for_both():
    row = ninelives.generate(seed=1, technique="pointing", rating="4-5")
    assert 4 <= ninelives.grade(row)["rating"] <= 5
    assert "pointing" in [step["technique"] for step in ninelives.explain(row)["steps"]]


@pytest.mark.parametrize(
    ("spelling", "moved"),
    [
        ("Half turn", lambda rows: [row[::-1] for row in rows[::-1]]),
        ("rotate90", lambda rows: list(zip(*rows[::-1], strict=True))),
        ("mirror", lambda rows: [row[::-1] for row in rows]),
        ("flip", lambda rows: rows[::-1]),
        ("diagonal", lambda rows: list(zip(*rows, strict=True))),
    ],
)
def test_a_level_comes_in_a_symmetry(spelling, moved):
    row = ninelives.generate(seed=1, level="medium", symmetry=spelling)
    rows = [tuple(it != "." for it in line) for line in re.findall(".{9}", row["puzzle"])]
    assert moved(rows) == rows
    assert ninelives.grade(row)["level"] == "medium"


def test_a_jigsaw_keeps_its_regions():
    row = ninelives.generate(size=6, seed=1, variant="jigsaw", symmetry="mirror")
    assert row["regions"]
    assert ninelives.solve(row)["solution"] == row["solution"]


def test_all_cores_give_the_same_puzzles(capsys, monkeypatch):
    monkeypatch.setattr(workers, "SOLO_SECONDS", 0)
    monkeypatch.setattr(workers, "usable_cores", lambda: 2)
    rows = run(capsys, "generate", "--rating", "2-5", "--count", 3, "--format", "json").rows
    assert len({row["puzzle"] for row in rows}) == 3
    assert rows == [ninelives.generate(seed=row["seed"], rating="2-5") for row in rows]


def test_an_order_that_is_not_met_names_the_nearest_puzzle(capsys):
    status, out, err = run(capsys, "generate", "--size", 4, "--rating", 8, "--step-limit", 500)
    assert (status, out) == (3, "")
    assert f"rated {ninelives.grade(err.split()[-1])['rating']} " in err


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ("--rating 6-5", "no band"),
        ("--rating hard", "no band"),
        ("--technique z-wing", "x-wing"),
        ("--symmetry spiral", "quarter-turn"),
        ("--rating 3 --level easy", "Leave the level out"),
        ("--rating 3 --rules deal", "deal"),
        ("--rating 3 --variant killer", "killer"),
        ("--symmetry none --daily 2026-01-01", "--symmetry"),
        ("--graded", "--format"),
    ],
)
def test_a_bad_order_is_refused(capsys, options, words):
    status, out, err = run(capsys, "generate", *options.split())
    assert (status, out) == (2, "")
    assert words in err


@pytest.mark.parametrize("options", [{"rating": "2-5"}, {"variant": "jigsaw", "size": 6}])
def test_a_data_set_is_graded_safe_in_a_spreadsheet_and_read_back(capsys, options):
    flags = [f"--{name}={it}" for name, it in options.items()]
    call = ("generate", *flags, "--seed", "=1+1", "--count", 2, "--format")
    table, lines = run(capsys, *call, "csv"), run(capsys, *call, "json", "--graded")
    for cells, row in zip(csv.DictReader(table.out.splitlines()), lines.rows, strict=True):
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells.values())
        assert cells["seed"].startswith("0x")
        assert ninelives.generate(seed=cells["seed"], **options)["puzzle"] == row["puzzle"]
        assert float(cells["rating"]) == row["rating"] == ninelives.grade(row)["rating"]
        assert int(cells["estimate"]) == ("estimate" in row) == ("variant" in options)
        assert cells["techniques"].split() == row["techniques"]
        assert {*row["techniques"]} == {it["technique"] for it in ninelives.explain(row)["steps"]}
    for text in (table.out, lines.out):
        solved = ninelives.solve(list(ninelives.read_puzzles(text)))
        assert [it["solution"] for it in solved] == [row["solution"] for row in lines.rows]


def test_a_terminal_is_told_of_a_slow_order(capsys, monkeypatch):
    told, real = threading.Event(), ninelives.api.generate

    def slow(**order):
        assert told.wait(10)
        return real(**order)

    monkeypatch.setattr(ninelives.api, "generate", slow)
    monkeypatch.setattr(generate, "SILENT_SECONDS", 0)
    monkeypatch.setattr(generate, "complain", lambda it: "Still searching" in it and told.set())
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, out, _ = run(capsys, "generate", "--size", 4, "--rating", 1)
    assert (status, len(out.strip())) == (0, 16)
