"""Imported puzzles get the same verdict on both interpreters, within the worker's memory."""

from tests.engine.test_solver import TROUBLEMAKERS

REFUSALS = {0: "error-import-none", 1: None, 2: "error-import-several"}


def refusal(both, puzzle):
    return both.ask("import", rules="free", puzzle=puzzle, generator=1).get("error", {}).get("id")


def test_troublemakers(both):
    for puzzle, count in {**TROUBLEMAKERS, "." * 256: 2}.items():
        assert refusal(both, puzzle) == REFUSALS[count]
    assert both.micropython.memory() < 64e6


def test_the_hardest_and_the_largest(both, shared_puzzles):
    for name in ("hard.txt", "hex.txt"):
        for puzzle in (shared_puzzles / name).read_text().split()[-4:]:
            assert refusal(both, puzzle) is None
    assert both.micropython.memory() < 64e6
