"""The decoders of other programs' variant puzzles."""

import random

import pytest

from ninelives.engine.board.definitions import read_board
from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.work import finish
from ninelives.engine.formats.variants.killers import decode_short_killer
from ninelives.engine.formats.variants.solo import decode_solo
from ninelives.engine.solving.solver import solve
from ninelives.messages import say
from tests.engine.boards import OUTSIDE, decoder_of, outside, rows_of, values_of
from tests.formats.variant_cases import DAMAGED, short

COLLECTIONS = [
    *OUTSIDE,
    *("solo-x", "solo-jigsaw", "solo-killer", "solo-mixed"),
    *("forum-killer-short", "forum-killer-long"),
]


@pytest.mark.parametrize("name", COLLECTIONS)
def test_every_stated_solution_fits_and_a_sample_has_no_other(shared_puzzles, name):
    for number, (definition, puzzle, line) in enumerate(outside(shared_puzzles, name)):
        board, clues, solution = read_board(definition), values_of(puzzle), values_of(line)
        assert board.is_solved(solution)
        assert all(clue in (0, value) for clue, value in zip(clues, solution, strict=True))
        if number == 0 or (name.startswith("solo") and number % 7 == 0):
            assert finish(solve(board, clues)) == [solution]


@pytest.mark.parametrize(("decode", "text", "words"), DAMAGED, ids=range(len(DAMAGED)))
def test_a_refusal_names_the_place_and_the_reason(decode, text, words):
    with pytest.raises(EngineError) as refusal:
        decode(text)
    assert words in say(refusal.value.message_id, **refusal.value.arguments)


def test_all_eight_arrows():
    definition, _ = decode_short_killer(short(".v,000000>j<000000'^`"))
    assert definition["cages"] == [{"cells": [0, 1, 2, 9, 10, 11, 18, 19, 20], "sum": 45}]


def test_solos_longest_run_passes_no_wall():
    definition, _ = decode_solo("6j:zj,zd" + "_" * 30)
    assert definition == {"regions": [cell // 6 for cell in range(36)]}


@pytest.mark.parametrize("name", ["andoku-jigsaw-x", "solo-mixed", *COLLECTIONS[-2:]])
def test_a_slip_gives_a_usable_board_or_a_refusal(shared_puzzles, name):
    dice, rows = random.Random(name), rows_of(shared_puzzles, name)
    for _ in range(150):
        text = dice.choice(rows)[0]
        at = dice.randrange(len(text))
        text = (
            text[:at] + dice.choice(["", *"019azjkx_,:|<^v. é²"]) + text[at + dice.randrange(2) :]
        )
        try:
            definition, clues = decoder_of(name)(text)
        except EngineError:
            continue
        board = read_board(definition)
        assert len(clues) == board.cell_count
        assert max(clues) <= board.size
