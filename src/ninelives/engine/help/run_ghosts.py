"""A run's ghost is trusted only once it has been played again, which takes making its boards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError
from ninelives.engine.core.seeds import read_seed
from ninelives.engine.formats.codes import read_code
from ninelives.engine.formats.envelope import DAMAGED
from ninelives.engine.formats.run_codes import SharedRun
from ninelives.engine.run.run import Run
from ninelives.engine.run.stages import make

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.help.protocol import RunGhost, RunStep

_MOVES_A_SLICE = 10


def replay_run(shared: SharedRun) -> Work[tuple[Run, list[RunStep]]]:
    """The run as its code leaves it, and its score and lives whenever those changed."""
    run = Run(shared.seed, shared.relaxed)
    steps = [[0, 0, run.rules.lives]]
    if shared.log is None:
        return run, steps

    def play(action: object, at_ms: int) -> None:
        run.act(action, at_ms)
        standing = [run.rules.score.total, run.rules.lives]
        if steps[-1][1:] != standing:
            steps.append([at_ms] + standing)

    try:
        for number, (action, at_ms) in enumerate(shared.log, 1):
            # A life that time takes is lost then, and not at the next move.
            while run.latest_ms < (due := run.rules.standing()["deadline_ms"] or 0) < at_ms:
                play({"type": "tick"}, due)
            if action["type"] == "choose" and run.rules.offers:
                coming = yield from make(shared.seed, run.rules.stage.number + 1)
                run.restore(coming.describe())
            play(action, at_ms)
            if number % _MOVES_A_SLICE == 0:
                yield number / len(shared.log)
        # In a true ghost every move counted, and the run came to its end.
        if run.rules.status != "playing" and run.moves() == len(shared.log) - 1:
            return run, steps
    except EngineError:
        pass
    raise EngineError(DAMAGED)


def ghost_of(code: object, seed: object) -> Work[RunGhost | None]:
    """The ghost that a run of this seed races, or None if the code has none."""
    shared = read_code(code)
    if not isinstance(shared, SharedRun) or shared.number != read_seed(seed)[1]:
        raise EngineError(DAMAGED)
    if shared.log is None:
        return None
    run, steps = yield from replay_run(shared)
    points = run.rules.score
    return {
        "steps": steps,
        "score": points.total,
        "boards_cleared": points.boards,
        "elapsed_ms": run.rules.summary()["elapsed_ms"],
    }
