"""Both interpreters make a run's boards alike, and deal alike on them."""

SCRIPT = """
import json
from ninelives.engine.core.seeds import fnv1a
from ninelives.engine.core.work import finish
from ninelives.engine.run.stages import make, stage
from ninelives.engine.solving.singles import RightCells

for number in (1, 2, 3, 4, 5, 10, 13, 16):
    puzzle = finish(make("whiskers", number))
    right = RightCells.of(puzzle.recipe.board, puzzle.solution, puzzle.clues)
    stream = puzzle.recipe.stream("pieces")
    values = [stage(number).draw_value(right, stream) for _ in range(9)]
    print(json.dumps("%06x" % (fnv1a(str([puzzle.clues, puzzle.solution, values])) >> 40)))
"""
PINNED = ["502f80", "5ac01e", "ab524e", "baef86", "11fa79", "a77a44", "f890df", "5d4fb6"]


def test_a_seed_keeps_its_boards_and_pieces(printed_by_both):
    assert printed_by_both(SCRIPT) == PINNED
