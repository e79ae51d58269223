"""A run's code: what it keeps, how long it is, and what is refused."""

import pytest

import ninelives
from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.work import finish
from ninelives.engine.help.run_ghosts import ghost_of
from tests.cli.commands import run as command
from tests.engine.ghosts import forged, ghost_code
from tests.engine.run_ghosts import finished_run
from tests.engine.test_sharing import SEEDS, refusal

RUN = finished_run(7)
CODE = ninelives.share_code(RUN)


@pytest.mark.parametrize("seed", SEEDS, ids=range(len(SEEDS)))
def test_a_code_opens_the_same_run_whatever_the_seed(seed):
    run = ninelives.new_run(seed, relaxed=True)
    opened = ninelives.open_code("#/shared/" + ninelives.share_code(run))
    assert opened.view() | {"seed": ""} == run.view() | {"seed": ""}


def test_a_ghost_loses_each_life_at_its_own_time_and_tells_no_move(capsys):
    ghost, view = finish(ghost_of(CODE, "7")), RUN.view()
    assert set(ghost) == {"steps", "score", "boards_cleared", "elapsed_ms"}
    assert ghost["steps"][-1] == [view["elapsed_ms"], view["score"], 0]
    times, _, lives = zip(*ghost["steps"][-4:], strict=True)
    assert (lives, len(set(times))) == ((3, 2, 1, 0), 4)
    assert finish(ghost_of(ninelives.share_code(RUN, ghost=False), "7")) is None
    assert (
        f"on board 3 with {view['score']} points (a run, seed 7)"
        in command(capsys, "replay", CODE).out
    )


def test_forty_minutes_fit_a_link():
    run = finished_run(boards=16, relaxed=True, pace=4000)
    view, code = run.view(), ninelives.share_code(run)
    assert view["elapsed_ms"] - 1_000_000 > 40 * 60_000
    assert len(code) < 4.2 * view["moves"] < 4000


def test_what_is_not_a_whole_true_run_is_refused():
    changes = [
        lambda numbers: numbers[:2],
        lambda numbers: [*numbers[:-1], 0],  # It has not ended.
        lambda numbers: [*numbers[:4], 81, *numbers[4:]],  # Nothing is on offer yet.
        lambda numbers: [*numbers[:3], 8, *numbers[4:]],  # Another seed.
        lambda numbers: [*numbers[:2], 0, *numbers[3:]],  # Moves without a ghost.
        lambda numbers: [*numbers[:2], 4, 0],  # An empty seed.
        lambda numbers: [*numbers[:-1], 2**64],
    ]
    assert {refusal(forged(CODE, change)) for change in changes} == {"damaged"}
    assert refusal(CODE[:-9]) == refusal(CODE[:30] + CODE[31:]) == "damaged"
    assert refusal(forged(CODE, lambda numbers: [numbers[0], 2, *numbers[2:]])) == "newer"
    for code, seed in ((CODE, "8"), (ghost_code(size=4, seed=7), "7")):
        with pytest.raises(EngineError, match="error-share-damaged"):
            finish(ghost_of(code, seed))
