"""Every command at 6×6 and 12×12."""

import pdfplumber
import pytest

from tests.cli.commands import run

GAMES = [("paper", 6, "expert"), ("paper", 12, "hard"), ("deal", 6, "easy")]


def making(rules, size, level):
    return ("--rules", rules, "--size", size, "--level", level, "--seed", 1, "--count", 2)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("form", ["line", "grid", "json"])
def test_what_generate_writes_is_read_back(capsys, tmp_path, game, form):
    made = run(capsys, "generate", *making(*game), "--format", "json").rows
    file = tmp_path / "made.txt"
    file.write_text(run(capsys, "generate", *making(*game), "--format", form)[1])

    def column(key, *call):
        return [row[key] for row in run(capsys, *call, file, "--format", "json").rows]

    assert column("solution", "solve") == [row["solution"] for row in made]
    assert column("level", "grade", "--rules", "paper") == [game[2]] * 2
    assert column("solved", "explain") == [True] * 2
    assert run(capsys, "print", file, "-o", tmp_path / "made.pdf")[0] == 0


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (GAMES[0], ["Sudoku", "Expert", "1 to 6"]),
        (GAMES[1], ["1 to 9 and A to C"]),
        (GAMES[2], ["Kids", "each cat", "Sunny"]),
    ],
)
def test_a_booklet_has_the_games_own_symbols(capsys, tmp_path, game, words):
    assert run(capsys, "print", *making(*game), "-o", tmp_path / "made.pdf")[0] == 0
    with pdfplumber.open(tmp_path / "made.pdf") as pdf:
        text = pdf.pages[0].extract_text()
    assert [word for word in words if word not in text] == []
