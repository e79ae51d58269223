"""Variants through the library, the commands and the booklets."""

import json

import pdfplumber
import pytest

import ninelives
from ninelives.booklet.shapes import outlines
from ninelives.cli import workers
from ninelives.givens import read_given
from tests.cli.commands import run
from tests.cli.test_print import boards, frames

SIZES = {"classic": 6, "x": 9, "windoku": 9, "jigsaw": 6, "killer": 6}
KEYS = ("puzzle", "variant", "regions", "cages")
MADE = {name: ninelives.generate("paper", size, "easy", 1, name) for name, size in SIZES.items()}


def stated(row):
    return [row.get(key) for key in KEYS]


@pytest.mark.parametrize("form", ["line", "grid", "json", "solo", "fpuzzles"])
@pytest.mark.parametrize("variant", SIZES)
def test_every_command_reads_back_what_generate_writes(capsys, tmp_path, variant, form):
    game = ("--rules", "paper", "--size", SIZES[variant], "--variant", variant)
    made = run(capsys, "generate", *game, "--seed", 1, "--format", form)
    if (variant, form) == ("windoku", "solo"):
        assert (made.status, made.out) == (2, "")
        assert "Solo format cannot hold" in made.err
        return
    file = tmp_path / "puzzles.txt"
    file.write_text(made.out * 2)
    for command in ("solve", "grade", "explain", "convert"):
        outcome = run(capsys, command, file, "--format", "json")
        assert (outcome.status, outcome.err) == (0, "")
        assert list(map(stated, outcome.rows)) == [stated(MADE[variant])] * 2
    assert run(capsys, "solve", made.out.strip()).out.strip() == MADE[variant]["solution"]
    assert run(capsys, "convert", json.dumps(MADE[variant]), "--format", form).status == 0
    if form != "grid":
        assert ninelives.solve(made.out)["solution"] == MADE[variant]["solution"]


@pytest.mark.parametrize("variant", SIZES)
def test_the_library_takes_a_row_or_its_parts(variant):
    row = MADE[variant]
    parts = {key: row.get(key) for key in KEYS}
    [read] = ninelives.read_puzzles(ninelives.write_puzzle(row))
    for function in (ninelives.solve, ninelives.grade, ninelives.explain):
        assert function(row) == function(**parts) == function(read)
        assert function(row)["solutions"] == 1
    game = ninelives.new_game("paper", **parts)
    assert stated(game.view())[1:] == stated(row)[1:]
    assert ninelives.replay(ninelives.share_code(game))["variant"] == variant


def test_the_option_gives_plain_lines_their_rule(capsys):
    row = MADE["x"]
    assert run(capsys, "solve", row["puzzle"]).status == 1
    assert run(capsys, "solve", row["puzzle"], "--variant", "x").out.strip() == row["solution"]
    assert "our own estimate" in run(capsys, "grade", row["puzzle"], "--variant", "diagonal").out
    assert "estimate" not in run(capsys, "grade", MADE["classic"]["puzzle"]).out
    assert ninelives.solve(row, variant="windoku+x")["variant"] == "x+windoku"
    assert ninelives.solve(row, variant="classic")["solution"] == row["solution"]


@pytest.mark.parametrize(
    ("puzzle", "more", "message_id"),
    [
        (MADE["jigsaw"], {"variant": "x"}, "error-variant-differs"),
        (MADE["killer"], {"cages": MADE["killer"]["cages"][1:]}, "error-variant-twice"),
        (MADE["killer"]["puzzle"], {"variant": "killer"}, "error-variant-needs-cages"),
        (MADE["x"]["puzzle"], {"variant": "thermo"}, "error-variant"),
        (MADE["x"]["puzzle"], {"variant": ["x"]}, "error-variant"),
        (MADE["x"]["puzzle"], {"regions": [0] * 81}, "error-region-cells"),
        (MADE["x"]["puzzle"], {"cages": [{"cells": [0, 1], "sum": 18}]}, "error-cage-sum"),
        (MADE["killer"] | {"cages": MADE["killer"]["cages"] * 2}, {}, "error-cage-overlap"),
        ({"cages": []}, {}, "error-puzzle"),
    ],
)
def test_a_board_that_cannot_be_meant_is_refused(puzzle, more, message_id):
    with pytest.raises(ninelives.NineLivesError) as refusal:
        ninelives.solve(puzzle, **more)
    assert refusal.value.message_id == message_id


def test_a_jigsaw_may_have_an_unusual_size(capsys):
    rows = [cell // 5 for cell in range(25)]
    assert ninelives.solve("." * 25, regions=rows)["solutions"] == 2
    solo_id = ninelives.write_puzzle("." * 25, "solo", regions=rows)
    grid = run(capsys, "convert", solo_id, "--format", "grid").out
    assert run(capsys, "convert", grid, "--format", "json").rows[0]["regions"] == rows


def test_a_contradicted_puzzle_is_reported_and_the_rest_are_solved(capsys):
    text = f"{ninelives.write_puzzle(MADE['windoku'])}\n{MADE['x']['puzzle']}"
    outcome = run(capsys, "solve", text, "--variant", "x")
    assert (outcome.status, outcome.out.strip()) == (2, MADE["x"]["solution"])
    assert outcome.err.startswith("Line 1: This puzzle says that it is “windoku”")


def test_a_killer_is_paper_unless_told_otherwise_and_has_a_daily(capsys):
    args = ("generate", "--variant", "killer", "--daily", "2026-12-28", "--format", "json")
    assert run(capsys, *args).rows == [
        ninelives.generate("paper", 9, "easy", "daily-2026-12-28", "killer")
    ]
    assert run(capsys, *args, "--rules", "deal").status == 2
    assert ninelives.generate(size=6, seed=1, variant="killer") == MADE["killer"]
    assert ninelives.new_game(size=6, variant="killer").view()["rules"] == "paper"
    assert ninelives.new_game(puzzle=MADE["killer"]).view()["rules"] == "paper"
    assert type(ninelives.generate(size=4)["rules"]) is str
    with pytest.raises(ninelives.NineLivesError, match="only under the rules"):
        ninelives.new_game("deal", variant="killer")


def test_a_classic_grid_does_not_fall_under_the_heading_above(capsys):
    rows = [MADE[name] for name in ("x", "classic", "classic", "killer", "classic")]
    grids = run(capsys, "convert", "\n".join(map(json.dumps, rows)), "--format", "grid").out
    back = run(capsys, "convert", grids, "--format", "json").rows
    assert list(map(stated, back)) == list(map(stated, rows))


def test_a_large_killer_is_explained_in_the_numbers_that_it_adds(capsys):
    full = "".join(f"{(row * 4 + row // 4 + at) % 16:X}" for row in range(16) for at in range(16))
    text = json.dumps({"puzzle": "." + full[1:], "cages": [{"cells": [0, 1], "sum": 3}]})
    out = run(capsys, "explain", text).out
    assert "1 goes in r1c1" in out
    assert out.count(" 16 ") >= 32
    assert " F " not in out


def test_workers_keep_the_boards(capsys, monkeypatch):
    monkeypatch.setattr(workers, "usable_cores", lambda: 2)
    monkeypatch.setattr(workers, "SOLO_SECONDS", 0)
    outcome = run(capsys, "solve", "\n".join(map(json.dumps, MADE.values())))
    assert outcome.out.split() == [row["solution"] for row in MADE.values()]


def test_explain_outlines_cages_with_their_sums(capsys):
    cages = [{"cells": [0, 1, 4], "sum": 6}, {"cells": [5, 6], "sum": 5}]
    text = json.dumps({"puzzle": "1..4.41.2..3.32.", "cages": cages})
    assert run(capsys, "explain", text).out.splitlines()[2:7] == [
        "  +6------+-------+",
        "1 | 1   . | .   4 |",
        "  |   +5--+---+   |",
        "2 | . | 4 : 1 | . |",
        "  +---+-------+...|",
    ]


def test_an_outline_goes_round_a_hole_and_parts_cells_that_only_touch():
    outer, hole = outlines(4, [0, 1, 2, 4, 6, 8, 9, 10], 0.25)
    assert outer == [(0.25, 0.25), (2.75, 0.25), (2.75, 2.75), (0.25, 2.75)]
    assert sorted(hole) == [(0.75, 0.75), (0.75, 2.25), (2.25, 0.75), (2.25, 2.25)]
    assert [len(loop) for loop in outlines(4, [0, 5], 0.25)] == [4, 4]


@pytest.mark.parametrize("variant", ["x", "windoku", "jigsaw", "killer"])
def test_a_booklet_shows_the_board_and_states_the_rule(capsys, tmp_path, variant):
    row, size, target = MADE[variant], SIZES[variant], tmp_path / "booklet.pdf"
    assert run(capsys, "print", ninelives.write_puzzle(row), "-o", target).status == 0
    with pdfplumber.open(target) as pdf:
        page = pdf.pages[0]
        sums = {cage["cells"][0]: str(cage["sum"]) for cage in row.get("cages", [])}
        written = [sums.get(cell, "") + clue.strip(".") for cell, clue in enumerate(row["puzzle"])]
        assert list(boards(page, size)) == [[text or "." for text in written]]
        assert len(page.rects) == {"x": 17, "windoku": 36}.get(variant, 0)
        assert ninelives.messages.say(f"rule-{variant}") in page.extract_text()
        heaviest = max(line["linewidth"] for line in page.lines if line["top"] > 100)
        walls = sum(it["width"] + it["height"] for it in page.lines if it["linewidth"] == heaviest)
        regions = [units[2] for units in read_given(row)[0].units_of]
        edges = sum(regions[cell] != regions[cell - size] for cell in range(size, size * size))
        edges += sum(regions[at] != regions[at - 1] for at in range(size * size) if at % size)
        assert round(walls * size / frames(page)[0]["width"]) == edges
