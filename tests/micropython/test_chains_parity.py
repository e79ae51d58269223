"""Both interpreters find and tell the same chains, through groups and sets too."""

import ninelives
from benchmarks.support.hodoku import cases_of

SCRIPT = """
import json
from ninelives.engine.board.board import classic_board
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER
from ninelives.engine.techniques.telling import tell

def show(technique, cells, candidates):
    grid = Grid(classic_board(9), cells, candidates)
    steps = LADDER.only(technique)[0].steps(grid)
    print(json.dumps([tell(step, grid) for _, step in zip(range(20), steps)]))
"""


def test_chains(shared_puzzles, printed_by_both):
    script = SCRIPT
    for technique in ("remote-pair", "aic", "grouped-aic", "als-aic"):
        grid = cases_of(technique, shared_puzzles)[0].grid()
        script += f"show({technique!r}, {grid.cells}, {grid.candidates})\n"
    assert all(printed_by_both(script))


def test_cases_among_cages(printed_by_both):
    row = ninelives.generate(seed=0, size=6, rules="paper", level="hard", variant="killer")
    script = f"""{SCRIPT}
from ninelives.engine.board.definitions import read_board
grid = Grid(read_board({ {"box": [3, 2], "cages": row["cages"]} }), [0] * 36, unique=True)
for _ in range(5):
    step = next(LADDER.only("nested-forcing-chain")[0].steps(grid))
    print(json.dumps(tell(step, grid)))
    grid.apply(step)
"""
    said = {line["id"] for told in printed_by_both(script) for line in told["lines"]}
    assert {"tell-cage", "tell-counted-sum"} <= said
