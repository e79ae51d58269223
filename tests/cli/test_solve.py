"""`ninelives solve`."""

import subprocess
import sys

import pytest

import ninelives
from tests.cli.commands import run

PUZZLE, SOLUTION = "1.3.3..2.1434.2.", "1234341221434321"
CLASH, EMPTY = "11" + "." * 14, "." * 81
ROW = {"puzzle": PUZZLE, "solutions": 1, "solution": SOLUTION, "variant": "classic"}


@pytest.fixture
def solve_file(capsys, tmp_path):
    def solve(content, *options):
        path = tmp_path / "puzzles.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return run(capsys, "solve", path, "--format", "json", *options)

    return solve


@pytest.mark.parametrize(
    ("line", "status", "out", "err"),
    [
        (PUZZLE, 0, SOLUTION, ""),
        (PUZZLE.replace(".", "0"), 0, SOLUTION, ""),
        (CLASH, 1, "no solution", "These clues clash: r1c1, r1c2.\n"),
        (
            "12....3.......4.",
            1,
            "no solution",
            "No clues clash, but there is no solution. Check r1c1, r1c2, r2c3.\n",
        ),
        (
            ".2.4.4.221434321",
            1,
            "several solutions",
            "There are several solutions. Two of them differ in r1c1, r1c3, r2c1, r2c3.\n",
        ),
    ],
)
def test_verdicts(capsys, line, status, out, err):
    assert run(capsys, "solve", line) == (status, out + "\n", err)


@pytest.mark.parametrize("command", ["solve", "grade", "explain"])
def test_a_fault_is_named_with_its_line_or_in_the_row(capsys, command):
    text = f"{PUZZLE}\n{CLASH}"
    assert run(capsys, command, text).err == "Line 2: These clues clash: r1c1, r1c2.\n"
    good, bad = run(capsys, command, text, "--format", "json").rows
    assert ("fault" in good, bad["fault"], bad["cells"]) == (False, "clash", [0, 1])


def test_a_hex_line_is_longer_than_a_file_name_may_be(capsys):
    made = ninelives.generate(size=16, level="hard", seed=1)
    assert run(capsys, "solve", made["puzzle"].lower()) == (0, made["solution"] + "\n", "")


def test_grid(capsys):
    out = run(capsys, "solve", PUZZLE, "--format", "grid").out
    assert out == "1 2 | 3 4\n3 4 | 1 2\n----+----\n2 1 | 4 3\n4 3 | 2 1\n\n"


def test_too_hard(solve_file):
    outcome = solve_file(f"{CLASH}\n{EMPTY}\n", "--step-limit", 3)
    assert (outcome.status, [row["solutions"] for row in outcome.rows]) == (3, [0, None])


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_a_file_reads_the_same_however_it_was_saved(solve_file, mark, encoding, end):
    text = mark + end.join(["# Rätsel", f" {PUZZLE}\t1.2", "", f"{PUZZLE}# again"])
    outcome = solve_file(text.encode(encoding))
    assert (outcome.status, outcome.rows, outcome.err) == (0, [ROW, ROW], "")


def test_bad_lines_are_named_and_do_not_stop_the_rest(solve_file):
    outcome = solve_file(
        f"{PUZZLE}\n123\n\n\x1b{PUZZLE[1:]}\n".encode() + b"\xff\n" + CLASH.encode()
    )
    assert (outcome.status, [row["solutions"] for row in outcome.rows]) == (2, [1, 0])
    assert outcome.err.splitlines() == [
        "Line 2: A puzzle line has 16, 36, 81, 144 or 256 characters, but this one has 3.",
        r"Line 4: Character 1, “\x1b”, does not belong in a 4×4 puzzle.",
        "Line 5: A puzzle line has 16, 36, 81, 144 or 256 characters, but this one has 1.",
    ]


def test_a_line_may_hold_two_puzzles_or_one_in_groups(solve_file):
    _, out, _ = solve_file("1..4.41.2..3.32. 11..............\n1..4 .41. 2..3 .32.\n")
    assert [line.count('"solutions": 1') for line in out.splitlines()] == [1, 0, 1]


def test_input_without_puzzles(solve_file):
    assert solve_file("\n# nothing\n") == (2, "", "The input holds no puzzle.\n")


def test_an_endless_line_is_refused(solve_file):
    outcome = solve_file(f"{PUZZLE}\n" + "1" * 10**7)
    assert (outcome.status, outcome.rows) == (2, [ROW])
    assert "Line 2: This line is longer than the limit of 1,000,000" in outcome.err


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("missing.txt", "Cannot read “missing.txt”"),
        ("20240101.txt", "Cannot read"),
        (".", "Cannot read “.”"),
        (EMPTY[1:], "this one has 80"),
        (EMPTY[1:] + "x", "Character 81"),
        (PUZZLE[:7] + "x" + PUZZLE[8:], "Character 8"),
        ("", "no puzzle"),
    ],
)
def test_a_bad_argument_is_explained(capsys, source, words):
    status, out, err = run(capsys, "solve", source)
    assert (status, out) == (2, "")
    assert words in err


def test_standard_input_is_answered_line_by_line():
    command = [sys.executable, "-m", "ninelives", "solve", "-"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as process:
        for line, answer in ((PUZZLE, SOLUTION), (CLASH, "no solution")):
            print(line, file=process.stdin, flush=True)
            assert process.stdout.readline() == answer + "\n"
    assert process.returncode == 1
