"""Multi-colouring and Franken fish."""

import random
from itertools import islice

import pytest

from ninelives.engine.board.board import classic_board
from ninelives.engine.board.definitions import read_board
from ninelives.engine.core.work import finish
from ninelives.engine.solving.solver import solve
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER
from tests.engine.drawing import instances
from tests.engine.test_any_board import WINDOWS
from tests.engine.test_patterns import one_value, said
from tests.engine.test_telling import assert_well_told, english  # noqa: F401

# Drawn as in test_patterns.py.
PICTURES = [
    ("multi-colouring", "sees-both-sides", """
        o-- o-- ---
        ... .x. ...
        ... .x. ...
        o-- -o- ---
        ... x.. ...
        ... x.. ..."""),
    ("multi-colouring", "side-meets-both", """
        x-- --- --o
        ... ... ..-
        ... ... ..-
        o-- --- o--
        ... ... ..-
        ... ... ..x
        ... ... ..-
        ... ... ..-
        ... ... ..-"""),
    ("franken-fish", "fish", """
        o-- oo- ---
        x.. xx. ...
        x.. xx. ...
        o-- oo- ---
        x.. xx. ...
        x.. xx. ...
        x.. oo- ...
        x.. oo- ...
        x.. oo- ..."""),
    ("finned-franken-fish", "fin", """
        of- oo- ---
        x.. ... ...
        x.. ... ...
        o-- oo- ---
        ... ... ...
        ... ... ...
        ... oo- ...
        ... oo- ...
        ... oo- ..."""),
]  # fmt: skip


@pytest.mark.parametrize(("technique", "last_reason", "picture"), PICTURES)
def test_a_pattern_strikes_just_what_is_drawn(technique, last_reason, picture):
    grid, at = one_value(picture)
    found = [
        (step.cells.get("fin", []), said(step, grid)[-2])
        for step in instances(technique, grid)
        if step.remove == [(cell, 1) for cell in at["x"]]
    ]
    assert (at["f"], last_reason) in found


@pytest.mark.parametrize(
    ("board", "techniques"),
    [
        (classic_board(9), ["multi-colouring", "franken-fish", "finned-franken-fish"]),
        (classic_board(6), ["multi-colouring", "franken-fish", "finned-franken-fish"]),
        (read_board({"box": [3, 3], "extra_units": WINDOWS}), ["multi-colouring"]),
    ],
)
def test_they_are_sound_on_any_candidates_that_hold_a_solution(board, techniques, english):  # noqa: F811
    chance, met = random.Random(1), set()
    solution = finish(solve(board, [0] * board.cell_count))[0]
    for _ in range(3):
        masks = [
            1 << value | sum(1 << it for it in chance.sample(range(1, board.size + 1), 2))
            for value in solution
        ]
        grid = Grid(board, [0] * len(solution), masks)
        for technique in techniques:
            rung = LADDER.only(technique)[0]
            steps = list(filter(None, islice(rung.search(grid), 150)))
            assert all(solution[cell] != value for step in steps for cell, value in step.remove)
            for step in steps[:20]:
                assert_well_told(step, grid, english)
                met.add(technique)
    assert met == set(techniques)
