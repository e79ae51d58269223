"""Generated puzzles, checked by an independent SAT solver."""

import hashlib
from collections import Counter

import pytest

import ninelives
from ninelives.engine.board.board import Board
from tests.engine.reference import KIDS_6, LEVELS, Player, cells_of, sat_solutions


@pytest.mark.parametrize(("size", "level"), LEVELS | KIDS_6)
def test_exact_clues_and_one_solution(size, level):
    for seed in range(10 if size == 16 else 50):
        made = ninelives.generate("deal", size, level, seed)
        assert size * size - made["puzzle"].count(".") == (LEVELS | KIDS_6)[size, level]
        assert sat_solutions(made["puzzle"]) == [cells_of(made["solution"])]


def test_the_sat_check_can_fail():
    assert len(sat_solutions("1" + "." * 15)) == 2
    assert sat_solutions("11" + "." * 14) == []


def test_easy_does_not_give_away_hard():
    levels = ("easy", "medium", "hard")
    assert len({ninelives.generate(level=level, seed=7)["solution"] for level in levels}) == 3


def test_every_small_board_turns_up():
    boards = Counter(ninelives.generate(size=4, seed=seed)["solution"] for seed in range(4000))
    assert len(boards) == 288


def test_boxes_need_not_be_square():
    assert Board({"box": [3, 2]}).units[12:15] == [
        [0, 1, 2, 6, 7, 8],
        [3, 4, 5, 9, 10, 11],
        [12, 13, 14, 18, 19, 20],
    ]


@pytest.mark.parametrize(
    ("arguments", "sentence"),
    [
        ({"rules": "chess"}, "no rules called “chess”"),
        ({"size": 12}, "size “12”.*4, 6, 9, 16"),
        ({"size": 9.0}, "size “9.0”"),
        ({"size": 4, "level": "medium"}, "no level called “medium”.*easy, hard"),
        ({"level": ["easy"]}, "no level called"),
        ({"level": "\x1b[2J"}, r"“\\x1b\[2J”"),
        ({"relaxed": "yes"}, "true or false"),
    ],
)
def test_unknown_games_are_named(arguments, sentence):
    with pytest.raises(ValueError, match=sentence):
        ninelives.new_game(**arguments)


def test_generator_1_keeps_its_puzzles_and_pieces():
    """If this fails, shared seeds would change: make the change a new generator version."""
    assert ninelives.generate(level="hard", seed="kitten")["puzzle"] == (
        "7...6.1.8..9..4.3..5.8.2..7.1..2.5.......7846.67.3...28..5.13...4....6..1..98...4"
    )
    digest = hashlib.sha256()
    for size, level in LEVELS:
        player = Player(size, level, "kitten")
        while player.view["status"] == "playing":
            hint = [event["cells"] for event in player.act({"type": "hint"})]
            digest.update(repr((player.view["cells"], player.view["piece"], hint)).encode())
            player.play_piece()
    assert digest.hexdigest()[:16] == "9b0989894cdcd3ed"
