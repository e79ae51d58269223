"""A run's save, its replay and its ghost give one score on both interpreters."""

import json

import pytest

import ninelives
from tests.engine.run_ghosts import finished_run


@pytest.mark.parametrize(("seed", "boards", "relaxed"), [("猫", 5, False), (2**64 - 1, 2, True)])
def test_a_save_a_replay_and_a_ghost_give_the_same_score(both, seed, boards, relaxed):
    run = finished_run(seed, boards, relaxed)
    loaded = both.result("load", save=json.loads(run.save()))
    code = both.result("share", game=loaded["game"], ghost=True)
    facts = both.result("read_code", text=code)
    assert (facts["run"], facts["seed"], facts["relaxed"]) == (True, str(seed), relaxed)
    ghost = both.result("run_ghost", code=code, seed=facts["seed"])
    assert ghost["boards_cleared"] == boards
    tellers = (loaded["view"], ninelives.replay(run.save()), ninelives.replay(code), ghost)
    view = run.view()
    assert {(it["score"], it["elapsed_ms"]) for it in tellers} == {
        (view["score"], view["elapsed_ms"])
    }
