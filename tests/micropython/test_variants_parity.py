"""Both interpreters decode variant puzzles alike, and solve them in the same number of slices."""

from tests.engine.boards import decoder_of, rows_of, values_of
from tests.formats.variant_cases import DAMAGED

SCRIPT = """
import json
from ninelives.engine.board.definitions import read_board
from ninelives.engine.core.errors import EngineError
from ninelives.engine.formats.variants.andoku import decode_andoku
from ninelives.engine.formats.variants.killers import decode_long_killer, decode_short_killer
from ninelives.engine.formats.variants.solo import decode_solo
from ninelives.engine.solving.solver import solve

def outcome(decode, text):
    try:
        definition, clues = decode(text)
    except EngineError as error:
        return [error.message_id, error.arguments]
    work, slices = solve(read_board(definition), clues), 0
    try:
        while True:
            next(work)
            slices += 1
    except StopIteration as stop:
        return [definition, clues, slices, stop.value]
"""
SAMPLE = {
    "forum-killer-short": 0,
    "forum-killer-long": 0,
    "solo-killer": -1,
    "solo-mixed": 0,
    "andoku-jigsaw-windoku": 0,
}


def test_decoding_and_solving(shared_puzzles, printed_by_both):
    rows = {name: rows_of(shared_puzzles, name)[number] for name, number in SAMPLE.items()}
    cases = [(decoder_of(name), text) for name, (text, _) in rows.items()] + DAMAGED
    script = SCRIPT + "".join(
        f"print(json.dumps(outcome({decode.__name__}, {text!r})))\n" for decode, text, *_ in cases
    )
    expected = printed_by_both(script)
    assert [it[-1] for it in expected[: len(rows)]] == [[values_of(it)] for _, it in rows.values()]
