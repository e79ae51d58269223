"""Random paper games agree with the model after every move, on every kind of board."""

import pytest

from tests.engine.coaching import FISHY
from tests.engine.paper_play import BOARDS, hold_against_the_model
from tests.engine.test_protocol import Checked
from tests.micropython.conftest import CPython

EVENTS = {
    *("placed", "hinted", "marked", "ruled_out", "painted", "erased", "checked", "wrong", "won"),
    *("undone", "redone", "rewound", "returned", "checking_set", "candidates_set", "bookmarked"),
}


@pytest.mark.parametrize("board", [*BOARDS, FISHY])
def test_any_play_can_be_undone_redone_saved_won_and_reviewed(board):
    games = [hold_against_the_model(CPython(), board, seed, 150) for seed in range(4)]
    assert set().union(*games) >= EVENTS


def test_every_answer_has_its_type():
    games = [hold_against_the_model(Checked(), "cages", seed, 150) for seed in range(4)]
    assert set().union(*games) >= EVENTS | {"combination"}
