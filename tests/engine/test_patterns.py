"""The techniques between subsets and chains, each on a board drawn as text."""

import random

import pytest

from ninelives.engine.board.board import classic_board
from ninelives.engine.core.streams import Stream
from ninelives.engine.core.work import finish
from ninelives.engine.generation.v1.filling import fill_board
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER
from ninelives.engine.techniques.telling import tell
from tests.engine.drawing import drawn, instances

# The top rows of a board, for the value 1. It has no place at `-`. It has one at `.`, at `o` in the
# pattern, at the fin `f`, and at `x`, which the step strikes.
ONE_VALUE = [
    ("x-wing", 32, """
        -o- -o- ---
        .x. .x. ...
        .-. .-. ...
        -o- -o- ---
        .x. .-. ...
        .x. .-. ...
        .x. .-. ...
        .x. .-. ...
        .x. .-. ..."""),
    ("swordfish", 38, """
        o-- o-- ---
        --- o-- o--
        o-- --- o--
        x.. x.. x..
        x.. x.. x..
        x.. x.. x..
        x.. x.. x..
        x.. x.. x..
        x.. x.. x.."""),
    ("jellyfish", 52, """
        o-o --- ---
        --o -o- ---
        --- -o- o--
        o-- --- o--
        x.x .x. x..
        x.x .x. x..
        x.x .x. x..
        x.x .x. x..
        x.x .x. x.."""),
    ("finned-x-wing", 43, """
        o-- of- ---
        ... x.. ...
        ... x.. ...
        o-- o-- ---"""),
    ("finned-x-wing", 43, """
        o-- -ff ---
        ... x.. ...
        ... x.. ...
        o-- o-- ---"""),
    ("finned-swordfish", 55, """
        o-- --- of-
        ... ... x..
        ... ... x..
        o-- o-- ---
        ... ... ...
        ... ... ...
        --- o-- o--"""),
    ("finned-jellyfish", 58, """
        o-- --- of-
        ... ... x..
        ... ... x..
        o-o --- ---
        --o -o- ---
        ... ... ...
        --- -o- o--"""),
    ("skyscraper", 40, """
        o-- o-- ---
        ... .x. ...
        ... .x. ...
        o-- -o- ---
        ... x.. ...
        ... x.. ..."""),
    ("two-string-kite", 41, """
        -o- --- o--
        o.. ... ...
        -.. ... ...
        -.. ... ...
        o.. ... x..
        -.. ... ...
        -.. ... ...
        -.. ... ...
        -.. ... ..."""),
    ("turbot-fish", 42, """
        o-- ... ...
        --- ... ...
        --o ... x..
        ... ... ...
        o-- --- o--"""),
    ("turbot-fish", 43, """
        -oo --- o--
        o.. ... ...
        o.. ... ...
        -.. ... ...
        o.. ... x..
        -.. ... ...
        -.. ... ...
        -.. ... ...
        -.. ... ..."""),
    ("empty-rectangle", 43, """
        -o- ... ...
        ooo ... x..
        -o- ... ...
        ... ... ...
        -o- --- o--"""),
]  # fmt: skip


def one_value(picture):
    marks = "".join(picture.split())
    grid = drawn(" ".join("-1" if mark == "-" else "." for mark in marks))
    return grid, {mark: [at for at, it in enumerate(marks) if it == mark] for mark in "ofx"}


def said(step, grid):
    return [line["id"].removeprefix("tell-") for line in tell(step, grid)["lines"]]


@pytest.mark.parametrize("turned", [False, True])
@pytest.mark.parametrize(("technique", "rating", "picture"), ONE_VALUE)
def test_patterns_of_one_value(technique, rating, picture, turned):
    if turned:
        marks = "".join(picture.split()).ljust(81, ".")
        picture = "".join(marks[column::9] for column in range(9))
    grid, at = one_value(picture)
    [step] = [it for it in instances(technique, grid) if sorted(it.cells["pattern"]) == at["o"]]
    assert (step.technique, step.rating) == (technique, rating)
    assert step.remove == [(cell, 1) for cell in at["x"]]
    assert step.cells.get("fin", []) == at["f"]
    bases = tell(step, grid)["lines"][: len(step.units["base"])]
    named = [cell for line in bases for cell in line["args"]["cells"]["cells"]]
    assert sorted(named) == sorted(at["o"] + at["f"])


def test_colouring_traps_a_cell_that_sees_both_sides():
    grid, at = one_value("""
        o--o-----
        ...-.....
        ...-.....
        ...o--...
        ...---...
        x..--o...
        ...-.....
        ...-.....
        ...-.....""")
    [step] = instances("simple-colouring", grid)
    assert step.remove == [(cell, 1) for cell in at["x"]]
    assert step.candidates == {"on": [(0, 1), (30, 1)], "off": [(3, 1), (50, 1)]}
    assert said(step, grid) == ["opposites", "sides", "sees-both-sides", "remove"]


def test_colouring_wraps_a_side_that_sees_itself():
    grid, at = one_value("""
        x--o-----
        ...-.....
        ...-.....
        ...x--...
        ...---...
        x----o---
        ...-.....
        ...-.....
        ...-.....""")
    [step] = instances("simple-colouring", grid)
    assert step.remove == [(cell, 1) for cell in at["x"]]
    assert step.links[-1] == ("weak", (0, 1), (45, 1))
    assert said(step, grid) == ["opposites", "sides", "side-clash", "remove"]


@pytest.mark.parametrize(
    ("technique", "picture", "placed", "ruled_out"),
    [
        (
            "direct-pointing",
            """.  .  -1 | .  .  .  | . . .
               -1 -1 -1 | -1 .  -1 | . . .
               -1 -1 -1 | -1 -1 -1 | . . .""",
            (13, 1),
            [3, 4, 5],
        ),
        (
            "direct-claiming",
            """.  .  -1 | -1 -1 -1 | -1 -1 -1
               .  .  .  | -1 .  -1 | -1 -1 -1""",
            (13, 1),
            [9, 10, 11],
        ),
        ("direct-hidden-pair", ". -123 -123 | . -123 -123 | -12 -123 -123", (6, 3), [0, 3]),
        (
            "direct-hidden-triple",
            "-3 -1234 -1234 | -1 -1234 -1234 | -2 -123 -1234",
            (7, 4),
            [0, 3, 6],
        ),
    ],
)
def test_direct_forms_place_a_single_and_strike_nothing(technique, picture, placed, ruled_out):
    grid = drawn(picture)
    step = instances(technique, grid)[0]
    assert (step.technique, step.place, list(step.remove)) == (technique, [placed], [])
    assert step.candidates["off"] == [(cell, placed[1]) for cell in ruled_out]
    assert said(step, grid)[2:] == ["remove", "one-place", "place"]


# The removed candidates are written as value, row, column.
@pytest.mark.parametrize(
    ("technique", "picture", "removed", "last_reason"),
    [
        (
            "xy-wing",
            """(12) .    . | (13) . . | . . .
               .    (23) . | .    . . | . . .""",
            "312 313 324 325 326",
            "at-least-one",
        ),
        (
            "xyz-wing",
            """(123) .    . | (13) . . | . . .
               .     (23) . | .    . . | . . .""",
            "312 313",
            "at-least-one",
        ),
        (
            "w-wing",
            """(12) .  .  | .    .  .  | .  .  .
               .    .  .  | (12) .  .  | .  .  .
               .    .  .  | .    .  .  | .  .  .
               .    -1 -1 | .    -1 -1 | -1 -1 -1""",
            "214 215 216 221 222 223",
            "at-least-one",
        ),
        (
            "unique-rectangle-1",
            """(12) . . | (12)  . . | . . .
               (12) . . | (123) . . | . . .""",
            "124 224",
            "one-way-out",
        ),
        (
            "unique-rectangle-2",
            """(12)  .  .  | (12)  .  .  | . .  .
               (123) -3 -3 | (123) -3 -3 | . -3 -3""",
            "327",
            "at-least-one",
        ),
        (
            "unique-rectangle-3",
            """(12)  .   .   | (12)  .   .   | .    .   .
               (123) -34 -34 | (124) -34 -34 | (34) -34 .""",
            "329 429",
            "way-out-subset",
        ),
        (
            "unique-rectangle-4",
            """(12) .  .  | (12) .  .  | .  .  .
               .    -1 -1 | .    -1 -1 | -1 -1 -1""",
            "221 224",
            "way-out-locked",
        ),
    ],
)
def test_wings_and_rectangles(technique, picture, removed, last_reason):
    grid = drawn(picture)
    assert bool(instances(technique, grid)) == technique.endswith("wing")
    grid.unique = True
    [step] = instances(technique, grid)
    found = sorted(f"{value}{cell // 9 + 1}{cell % 9 + 1}" for cell, value in step.remove)
    assert (step.technique, found) == (technique, removed.split())
    assert said(step, grid)[-2:] == [last_reason, "remove"]


def test_a_rectangle_in_four_boxes_proves_nothing():
    grid = drawn("(12) . . (12) " + ". " * 23 + "(12) . . (123)")
    grid.unique = True
    assert instances("unique-rectangle-1", grid) == []


def test_a_w_wing_is_no_end_of_its_own_link():
    grid = drawn("(12) -1 -1 | . -1 -1 | -1 -1 -1   . . . | (12)")
    assert instances("w-wing", grid) == []


def test_bug_plus_one():
    grid = drawn("""
        4 2 5    | (38) (68) (36)  | 7    9    1
        3 1 9    | 2    7    4     | 6    5    8
        6 8 7    | 9    1    5     | 4    2    3
        1 7 (38) | 5    9    2     | (38) 4    6
        2 5 4    | 6    3    8     | 1    7    9
        9 6 (38) | 1    4    7     | 5    (38) 2
        8 4 1    | 7    (26) (369) | (29) (36) 5
        5 3 6    | 4    (28) (19)  | (29) (18) 7
        7 9 2    | (38) 5    (16)  | (38) (16) 4""")
    assert instances("bug-plus-one", grid) == []
    grid.unique = True
    [step] = instances("bug-plus-one", grid)
    assert step.remove == [(59, 3), (59, 9)]
    assert said(step, grid) == ["bug", "bug-end", "remove"]


@pytest.mark.parametrize(("size", "boards"), [(4, 60), (9, 25), (16, 3)])
def test_patterns_are_sound_on_any_candidates_that_hold_a_solution(size, boards):
    """Random candidates bring shapes that real puzzles seldom do, degenerate ones too."""
    board, chance = classic_board(size), random.Random(size)
    rungs = [rung for rung in LADDER if rung.rating < 60]
    met = set()
    for seed in range(boards):
        solution = finish(fill_board(board, Stream(seed)))
        masks = [
            1 << value
            | sum(1 << it for it in chance.sample(range(1, size + 1), chance.choice([1, 1, 2, 3])))
            for value in solution
        ]
        grid = Grid(board, [0] * len(solution), masks)
        for step in (step for rung in rungs for step in rung.steps(grid)):
            assert step.place or step.remove
            assert all(solution[cell] == value for cell, value in step.place)
            assert all(solution[cell] != value for cell, value in step.remove)
            assert all(masks[cell] >> value & 1 for cell, value in step.remove)
            met.add(step.technique)
    assert met >= {"direct-pointing", "x-wing", "finned-x-wing", "skyscraper", "xy-wing", "w-wing"}
