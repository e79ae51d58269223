"""A board keeps all its rules through a row's keys, a board code and a share code."""

import json
import random

import pytest

from ninelives.engine.board.definitions import read_board
from ninelives.engine.board.facts import board_of, facts_of
from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.board_codes import read_board_code, write_board_code
from ninelives.engine.game.puzzle import Recipe
from tests.engine.boards import DIAGONALS, OWN, WINDOWS

REGIONS = OWN["jigsaw"][0]["regions"]
CAGES = [{"cells": [0, 1, 7], "sum": 9}, {"cells": [30, 35], "sum": 11}]
BOARDS = [
    ("classic", [], {"box": [3, 2]}),
    ("classic", ["board"], {"box": [2, 3]}),
    ("classic", ["board"], {"box": [2, 2], "marks": [[1, 4], []] * 8}),
    ("x", [], {"box": [3, 3], "extra_units": DIAGONALS}),
    ("x", ["board"], {"box": [3, 3], "extra_units": DIAGONALS[1:]}),
    ("x+windoku", [], {"box": [3, 3], "extra_units": DIAGONALS + WINDOWS}),
    ("windoku+killer", ["cages"], {"box": [3, 3], "extra_units": WINDOWS, "cages": CAGES}),
    ("jigsaw+killer", ["regions", "cages"], {"regions": REGIONS, "cages": CAGES}),
]


@pytest.mark.parametrize(("variant", "keys", "definition"), BOARDS)
def test_a_board_comes_back_whole(variant, keys, definition):
    board = read_board(definition)
    facts = json.loads(json.dumps(facts_of(board)))
    assert (facts["variant"], list(facts)[1:]) == (variant, keys)
    assert board_of(board.size, facts).definition == definition
    code = write_board_code(board)
    assert code.isalnum()
    assert read_board_code(code).definition == definition


def test_a_board_has_one_code_however_its_cages_are_listed():
    turned = [{"cells": cage["cells"][::-1], "sum": cage["sum"]} for cage in CAGES[::-1]]
    codes = {write_board_code(read_board({"box": [3, 2], "cages": it})) for it in (CAGES, turned)}
    assert codes == {"630293016a12c05"}


def test_a_damaged_board_code_is_refused_or_is_a_sound_board():
    dice, refused = random.Random(0), 0
    codes = [write_board_code(read_board(definition)) for _, _, definition in BOARDS]
    for _ in range(500):
        code = dice.choice(codes)
        at = dice.randrange(len(code))
        damaged = code[:at] + dice.choice(["", "0", "7", "a", "Z9", "é", "-"]) + code[at + 1 :]
        try:
            board = read_board_code(damaged)
        except EngineError as error:
            refused += error.message_id == "error-board-code"
        else:
            assert write_board_code(board) == damaged
    assert refused > 300


@pytest.mark.parametrize(
    ("size", "facts", "refusal"),
    [
        (9, {"variant": "thermo"}, "error-variant"),
        (9, {"variant": "x+x"}, "error-variant"),
        (9, {"variant": 7}, "error-variant"),
        (9, {"variant": "jigsaw"}, "error-variant-needs-regions"),
        (9, {"variant": "killer", "cages": []}, "error-variant-needs-cages"),
        (6, {"variant": "windoku"}, "error-windoku-size"),
        (4, {"board": {"box": [2, 2], "marks": [[5]] * 16}}, "error-board"),
        (9, {"regions": REGIONS}, "error-board"),
        (6, {"cages": [*CAGES, {"cells": [1, 2], "sum": 3}]}, "error-board"),
    ],
)
def test_a_board_that_cannot_be_is_refused(size, facts, refusal):
    with pytest.raises(EngineError, match=f"^{refusal}$"):
        board_of(size, facts)


@pytest.mark.parametrize("rules", ["deal", "free"])
def test_only_paper_rules_take_cages(rules):
    made = {"rules": rules, "size": 9, "level": "easy", "seed": "1", "variant": "killer"}
    brought = {"rules": rules, "imported": True, "puzzle": "." * 36, "cages": CAGES}
    for fields in (made, brought):
        with pytest.raises(EngineError, match="error-killer-rules"):
            Recipe(fields)
