"""If one of these fails, a player's save, code, seed or daily puzzle would change."""

import json
from typing import get_args, get_type_hints

import pytest

import ninelives
from ninelives.engine.rules.paper.protocol import PaperAction
from tests.release.recorded import assert_kept
from tests.samples.pinned import load
from tools.record_release.games import codes
from tools.record_samples.tables import TABLES

GAMES = load("games")
each_game = pytest.mark.parametrize("sample", GAMES.values(), ids=list(GAMES))


@each_game
def test_a_save_loads_to_the_same_view_and_saves_to_the_same_bytes(sample):
    game = ninelives.load_game(sample["save"])
    assert_kept(sample["view"], game.view())
    assert game.save() == sample["save"]
    assert codes(game) == sample["codes"]


@each_game
def test_a_code_opens_the_same_game_and_its_ghost_ends_alike(sample):
    game = ninelives.open_code(sample["codes"]["plain"])
    for at_ms, action in sample["actions"]:
        game.act(action, at_ms)
    assert game.save() == sample["save"]
    if sample["codes"]["ghost"] != sample["codes"]["plain"]:
        assert_kept(sample["replay of code"], ninelives.replay(sample["codes"]["ghost"]))


def test_the_saves_hold_every_kind_of_paper_move_with_every_field():
    saves = [json.loads(it["save"]) for it in GAMES.values()]
    entries = [entry for save in saves if save["rules"] == "paper" for entry in save["log"]]
    actions = [get_type_hints(action) for action in get_args(PaperAction)]
    assert {it[1] for it in entries} == {kind for it in actions for kind in get_args(it["type"])}
    fields = {name for it in entries if len(it) > 5 for name in it[5]}
    fields |= {
        name
        for it in entries
        for name, value in zip(("type", "cell", "value", "remove"), it[1:], strict=False)
        if value is not None
    }
    assert fields == {name for it in actions for name in it}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_or_generator_gives_what_it_gave(name):
    assert_kept(load(name), TABLES[name](), name)


def test_a_written_board_is_read_again():
    for line in load("written_boards").values():
        [found] = ninelives.read_puzzles(line)
        assert ninelives.write_puzzle(found) == line
