"""What the engine really answers has the types that the protocol states."""

import json
import types
import typing

import pytest

import ninelives
from ninelives.engine import catalogue, jobs, protocol, service
from ninelives.engine.game.protocol import Catalogue
from tests.engine.coaching import FISHY, Seat, fishy
from tests.micropython.conftest import CPython
from tests.release.recorded import each
from tools import typescript_types

METHODS = typing.get_type_hints(protocol.Methods)


def fits(data, kind):
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if typing.is_typeddict(kind):
        fields = typing.get_type_hints(kind)
        has_keys = isinstance(data, dict) and kind.__required_keys__ <= set(data) <= set(fields)
        return has_keys and all(fits(data[key], fields[key]) for key in data)
    if origin in (typing.Union, types.UnionType):
        return any(fits(data, part) for part in parts)
    if origin is typing.Literal:
        return data in parts
    if origin is list:
        return isinstance(data, list) and all(fits(item, parts[0]) for item in data)
    if origin is tuple:
        return isinstance(data, list) and len(data) == len(parts) and all(map(fits, data, parts))
    if origin is dict:
        return all(fits(key, parts[0]) and fits(item, parts[1]) for key, item in data.items())
    return kind is object or type(data) is kind or (kind is float and type(data) is int)


class Checked(CPython):
    def __init__(self):
        super().__init__()
        self.asked = set()

    def answer(self, method, args):
        answer = super().answer(method, args)
        assert fits(answer["result"], typing.get_args(METHODS[method])[1]), (method, answer)
        self.asked.add(method)
        return answer


def test_the_service_has_just_the_stated_methods():
    assert set(service._SHORT) == set(protocol.ShortMethods.__annotations__)
    assert set(service._GAME_JOBS) == set(protocol.GameJobs.__annotations__)
    assert set(jobs.JOBS) == set(protocol.Jobs.__annotations__)


def test_every_method_answers_with_its_type():
    engine = Checked()
    free = Seat(engine, fishy())
    free.follow(free.to_first_pattern())
    free.ask("why", game=free.game, cell=free.act("hint")[0]["cell"])
    free.act("place", cell=free.holes()[0], value=free.solution[free.holes()[0]] % 9 + 1)
    free.coach()
    free.act("undo")
    deal = Seat(engine, free.ask("generate", rules="deal", size=9, level="hard", seed="kitten"))
    deal.act("tick", 46_000)
    paper = Seat(engine, free.ask("generate", rules="paper", size=6, level="easy", seed="kitten"))
    first, second = paper.holes()[:2]
    for kind in ("note", "corner", "place"):
        paper.act(kind, cells=[first, second], value=1)
    for kind in ("check", "undo", "redo", "rewind", "bookmark", "hint", "return"):
        paper.act(kind)
    paper.ask("position", game=paper.game, form="marks")
    for seat in (free, deal):
        seat.finish()
        assert seat.faults()
        code = seat.ask("share", game=seat.game, ghost=True)
        seat.ask("read_code", text=code)
        seat.ask("load", save=seat.save)
    deal.ask("race", game=deal.game, code=code)
    deal.ask("prizes", game=deal.game, wins=[], runs=[], days=0, earned={}, families=[])
    deal.ask("shared_puzzle", code=code)
    deal.ask("close", game=deal.game)
    for method in ("import", "check", "grade"):
        free.ask(method, rules="free", puzzle=FISHY)
    free.ask("sketch", size=4, variant="killer", regions=[], cages=[{"cells": [0], "sum": 9}])
    free.ask("write", form="solo", puzzle=FISHY)
    free.ask("read", text=f"{FISHY}\n{FISHY[1:]}")
    cell = free.ask("drill", technique="x-wing", number=0)["step"]["remove"][0][0]
    for tapped in (cell, *range(9)):
        free.ask("judge", technique="x-wing", number=0, cell=tapped)
    free.ask("drill_puzzle", technique="pointing", number=0)
    stage = free.ask("stage_puzzle", stage="last-in-row", number=1)
    first_cats = Seat(engine, free.ask("import", rules="paper", **stage))
    free.ask("stars", stage="last-in-row", game=first_cats.game)
    run = free.ask("start_run", seed="kitten", relaxed=False)["game"]
    free.ask("prepare", game=run, puzzle=free.ask("run_board", seed="kitten", stage=2))
    free.ask("act", game=run, action={"type": "retire"}, at_ms=5)
    free.ask("run_ghost", code=free.ask("share", game=run, ghost=True), seed="kitten")
    free.ask("warm_up")
    assert engine.asked == set(METHODS)


@each("games")
def test_every_event_and_view_has_its_type(sample):
    game = ninelives.new_game(**sample["start"])
    for at_ms, action, *_ in sample["steps"]:
        assert fits(game.act(action, at_ms), list[ninelives.GameEvent])
    assert fits(game.view(), ninelives.View)


def test_the_library_and_the_catalogue_have_their_types():
    assert fits(json.loads(json.dumps(catalogue.describe())), Catalogue)
    assert fits(ninelives.generate(), ninelives.Puzzle)
    assert fits(ninelives.solve(FISHY), ninelives.Solved)
    assert fits(ninelives.grade(FISHY), ninelives.Graded)
    assert fits(ninelives.explain(FISHY), ninelives.Explained)
    assert fits(ninelives.replay(ninelives.new_game().save()), ninelives.Replayed)


def test_the_check_fails_until_stale_typescript_is_written_again(monkeypatch, tmp_path):
    stale = tmp_path / "types.ts"
    stale.write_text(typescript_types.TARGET.read_text("utf-8").replace("lives:", "life:"), "utf-8")
    monkeypatch.setattr(typescript_types, "TARGET", stale)
    with pytest.raises(SystemExit, match="differs"):
        typescript_types.main(["--check"])
    typescript_types.main([])
    typescript_types.main(["--check"])
