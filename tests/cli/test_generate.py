"""`ninelives generate`."""

import pytest

import ninelives
from tests.cli.commands import run
from tests.engine.reference import LEVELS, cells_of


@pytest.mark.parametrize(("size", "level"), LEVELS)
def test_it_prints_the_puzzle_of_the_game(capsys, size, level):
    options = ["--rules", "deal", "--size", size, "--level", level, "--seed", " Kitten"]
    status, out, err = run(capsys, "generate", *options)
    assert (status, err) == (0, "")
    assert (
        cells_of(out.strip()) == ninelives.new_game("deal", size, level, "kitten").view()["cells"]
    )


def test_each_row_of_a_batch_has_a_seed_of_its_own(capsys):
    def batch(seed):
        return run(capsys, "generate", "--seed", seed, "--count", 5, "--format", "json").rows

    rows = batch("0x10")
    assert rows[0]["seed"] == "16"
    assert set(rows[0]) >= {"rules", "size", "level", "seed", "puzzle", "solution"}
    assert rows == batch("16") == [ninelives.generate(seed=row["seed"]) for row in rows]
    assert len({row["puzzle"] for row in rows + batch("17")}) == 10


def test_grid(capsys):
    line = ninelives.generate(size=4, seed=1)["puzzle"]
    band = "{} {} | {} {}\n" * 2
    out = run(capsys, "generate", "--size", 4, "--seed", 1, "--format", "grid").out
    assert out == f"{band}----+----\n{band}\n".format(*line)


@pytest.mark.parametrize(
    ("option", "value", "words"),
    [
        ("--size", 5, "4, 6, 9, 16"),
        ("--level", "extreme", "easy, medium, hard"),
        ("--rules", "[red]\x1b[2J", r"[red]\x1b[2J"),
        ("--seed", "x" * 201, "200 characters"),
        ("--seed", "\udcff", "cannot be read"),
        ("--count", 0, "range"),
        ("--format", "pdf", "pdf"),
    ],
)
def test_a_bad_call_is_explained(capsys, option, value, words):
    status, out, err = run(capsys, "generate", option, value)
    assert (status, out) == (2, "")
    assert words in err


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "extreme"])
def test_it_prints_the_puzzle_of_colours(capsys, level):
    status, out, err = run(capsys, "generate", "--rules", "free", "--level", level, "--seed", 2)
    assert (status, err) == (0, "")
    assert cells_of(out.strip()) == ninelives.new_game("free", 9, level, 2).view()["cells"]
