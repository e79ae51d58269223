"""Both interpreters play, save and load the same runs, and keep a run's invariants."""

import json
import random

from tests.engine.running import SAMPLE, Runner, sample_run


def test_a_seed_keeps_its_boards_offers_pieces_and_score(both):
    sample = json.loads(SAMPLE.read_text("utf-8"))
    assert sample_run(both) == sample
    assert both.result("load", save=json.loads(sample["save"]))["summary"] == sample["summary"]


def test_any_actions_keep_the_invariants(both):
    for seed in range(4):
        runner = Runner(both, str(seed), relaxed=seed == 3)
        puzzle = runner.ask("run_board", seed=str(seed), stage=2)
        runner.ask("prepare", game=runner.now["game"], puzzle=puzzle)
        runner.wander(random.Random(seed), 3)
        runner.act("retire")
        runner.reload()
