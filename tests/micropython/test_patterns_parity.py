"""The rarer patterns give the same steps on both interpreters."""

SCRIPT = """
import json
from ninelives.engine.board.board import classic_board
from ninelives.engine.core.work import finish
from ninelives.engine.techniques.family import families_named
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import Ladder, climb
from ninelives.engine.techniques.technique import EASY, HARD, MEDIUM, TAUGHT
from ninelives.engine.techniques.telling import tell

rare = families_named("rectangles", "unique-loops", "graves", "multi-colouring", "franken-fish")
for puzzle in PUZZLES:
    clues = [int(symbol) for symbol in puzzle.replace(".", "0")]
    grid = Grid(classic_board(9), clues, None, True, clues)
    finish(climb(grid, Ladder([EASY, MEDIUM, HARD])))
    for rung in Ladder([TAUGHT], rare):
        for step in rung.steps(grid):
            print(json.dumps(tell(step, grid)))
            break
"""
PUZZLES = [
    ".3.....8....791.....5...7....4.8.5....12.43..2..3.5..8..25.86...........5.3.1.8.9",
    "2...9...86..827..98.......3..12.36...6.....3.5...1...23.5.7.9.1..71.83...........",
    "9.......1...2.8...21.....36.647.928..9.....1..............4......25.19..54..9..72",
    ".4317..9.7....4....16....3..65..1...............7..26..2....81....4....3.8..9365.",
]


def test_rare_patterns_are_told_alike(printed_by_both):
    steps = printed_by_both(f"PUZZLES = {PUZZLES}" + SCRIPT)
    assert {step["technique"] for step in steps} >= {
        "bug-type-2",
        "bug-type-3",
        "finned-franken-fish",
        "franken-fish",
        "hidden-rectangle",
        "multi-colouring",
        "unique-loop",
        "unique-rectangle-6",
    }
