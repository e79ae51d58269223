"""Commands import only what they run, and the short cuts change no result."""

import subprocess
import sys

import pytest

import ninelives
from ninelives.cli import workers
from tests.cli.commands import run

PUZZLE = "1..4.41.2..3.32."


def imported_by(*args):
    report = "import atexit, sys; atexit.register(lambda: print(*sys.modules))"
    command = [sys.executable, "-c", f"{report}; import ninelives.cli.main as m; m.main()", *args]
    return set(subprocess.check_output(command, text=True).split())


def test_solving_imports_no_game_and_no_library():
    modules = imported_by("solve", PUZZLE, "--format", "json")
    assert "ninelives.engine.solving.solver" in modules
    unused = {
        "typer",
        "rich",
        "fluent",
        "ninelives.engine.game.game",
        "ninelives.engine.game.puzzle",
        "ninelives.protocol",
    }
    assert not modules & unused


def test_every_public_name_is_there():
    assert all(getattr(ninelives, name) for name in ninelives.__all__)
    assert set(ninelives.__all__) <= set(dir(ninelives))
    assert not hasattr(ninelives, "sudoku")


@pytest.mark.parametrize("puzzle", [PUZZLE, "1" + "." * 15, "1.."])
@pytest.mark.parametrize("name", ["line", "grid", "json"])
def test_a_plain_solve_answers_as_typer_does(capsys, puzzle, name):
    by_typer = run(capsys, "solve", puzzle, f"--format={name}")
    assert run(capsys, "solve", puzzle, "--format", name) == by_typer
    assert run(capsys, "solve", "--format", name, puzzle) == by_typer


def test_workers_generate_the_same_puzzles(capsys, monkeypatch):
    args = ("generate", "--seed", "kitten", "--count", 30, "--format", "json")
    monkeypatch.setattr(workers, "usable_cores", lambda: 1)
    alone = run(capsys, *args)
    monkeypatch.setattr(workers, "usable_cores", lambda: 2)
    monkeypatch.setattr(workers, "SOLO_SECONDS", 0)
    assert run(capsys, *args) == alone
    assert len(alone.rows) == 30
