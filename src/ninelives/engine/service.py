"""The page's door to the engine: JSON text in, JSON text out.

Games in play live here, and `protocol.Methods` states every method. Each imports what it needs
when first called, which keeps start-up short.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, cast

from ninelives.engine.core.errors import EngineError, excerpt
from ninelives.engine.jobs import JOBS

if TYPE_CHECKING:
    from collections.abc import Callable

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.formats.saves import SaveWriter
    from ninelives.engine.game.protocol import GameEvent
    from ninelives.engine.help.live import LiveGame
    from ninelives.engine.help.protocol import Race, Reason
    from ninelives.engine.path.protocol import StagePuzzle, Stars
    from ninelives.engine.prizes.protocol import Prize, PrizeArgs
    from ninelives.engine.protocol import Acted, CodeFacts, Opened, Snapshot
    from ninelives.engine.techniques.protocol import Advice

_games: dict[int, LiveGame] = {}
_jobs: dict[int, Work[object]] = {}
_progress: dict[int, float] = {}
_last_handle = 0


def call(method: str, args_json: str) -> str:
    """Answer with a result, an error, or a job to `resume`."""
    try:
        args = json.loads(args_json)
        if not isinstance(args, dict) or (method not in _SHORT and method not in _LONG):
            raise EngineError("error-request", given=excerpt(method))
        if method in _SHORT:
            return json.dumps({"result": _SHORT[method](args)})
    except EngineError as error:
        return _refusal(error)
    job = _new_handle()
    _jobs[job] = _LONG[method](args)
    _progress[job] = 0.0
    return resume(job)


def resume(job: int) -> str:
    """Do a few more milliseconds of a job."""
    if job not in _jobs:
        return _refusal(EngineError("error-request", given=excerpt(job)))
    # The job goes back on the table only if it yields: however else it ends, it leaves nothing.
    work, shown = _jobs.pop(job), _progress.pop(job)
    try:
        # Work may start over, but a progress bar should not run backwards.
        _progress[job] = max(shown, next(work))
    except StopIteration as stop:
        return json.dumps({"result": stop.value})
    except EngineError as error:
        return _refusal(error)
    _jobs[job] = work
    return json.dumps({"job": job, "progress": _progress[job]})


def cancel(job: int) -> None:
    _jobs.pop(job, None)
    _progress.pop(job, None)


def _refusal(error: EngineError) -> str:
    return json.dumps({"error": {"id": error.message_id, "args": error.arguments}})


def _new_handle() -> int:
    global _last_handle
    _last_handle += 1
    return _last_handle


def _handle(args: dict[str, object]) -> int:
    handle = args.get("game")
    if type(handle) is not int or handle not in _games:
        raise EngineError("error-game-closed")
    return handle


def _snapshot(handle: int, events: list[GameEvent]) -> Snapshot:
    game, writer = _games[handle].game, _games[handle].writer
    return {
        "game": handle,
        "view": game.view(lent=True),
        "summary": game.rules.summary(),
        "events": events,
        "log": writer.take_log(),
        "end": writer.end(),
    }


def _open(writer: SaveWriter, events: list[GameEvent]) -> Opened:
    from ninelives.engine.board.facts import describe
    from ninelives.engine.help.live import LiveGame

    handle = _new_handle()
    _games[handle] = LiveGame(writer)
    opened = cast("Opened", _snapshot(handle, events))
    opened["head"] = writer.head
    opened["board"] = describe(writer.game.rules.board)
    if opened["view"]["imported"]:
        _name_board(opened, writer.game.rules.board)
    return opened


def _name_board(answer: Opened | CodeFacts, board: Board) -> None:
    from ninelives.engine.board.facts import facts_of, is_drawn

    if is_drawn(facts_of(board)):
        from ninelives.engine.formats.board_codes import write_board_code

        answer["board_code"] = write_board_code(board)


def _start(args: dict[str, object]) -> Opened:
    from ninelives.engine.formats.saves import SaveWriter
    from ninelives.engine.game.game import Game
    from ninelives.engine.game.puzzle import read_puzzle

    puzzle = args.get("puzzle")
    if not isinstance(puzzle, dict):
        raise EngineError("error-puzzle")
    options = {key: args[key] for key in ("relaxed", "budgets") if key in args}
    game = Game(read_puzzle(puzzle | options))
    game.check()
    return _open(SaveWriter(game), game.opening_events)


def _start_run(args: dict[str, object]) -> Opened:
    from ninelives.engine.formats.saves import SaveWriter
    from ninelives.engine.run.run import Run

    run = Run(args.get("seed"), args.get("relaxed", False))
    return _open(SaveWriter(run), run.opening_events)


def _prepare(args: dict[str, object]) -> None:
    from ninelives.engine.run.run import Run

    run = _games[_handle(args)].game
    if not isinstance(run, Run):
        raise EngineError("error-request", given="prepare")
    run.prepare(args.get("puzzle"))


def _act(args: dict[str, object]) -> Acted:
    handle = _handle(args)
    live = _games[handle]
    before = live.game.rules
    acted = cast("Acted", _snapshot(handle, live.act(args.get("action"), args.get("at_ms"))))
    if live.game.rules is not before:
        from ninelives.engine.board.facts import describe

        acted["board"] = describe(live.game.rules.board)
    return acted


def _close(args: dict[str, object]) -> None:
    handle = args.get("game")
    if type(handle) is int:
        _games.pop(handle, None)


def _share(args: dict[str, object]) -> str:
    from ninelives.engine.formats.codes import write_code

    return write_code(_games[_handle(args)].game, args.get("ghost") is True)


def _position(args: dict[str, object]) -> str:
    from ninelives.engine.formats.positions import write_position

    return write_position(_games[_handle(args)].game, args.get("form"))


def _read_code(args: dict[str, object]) -> CodeFacts:
    from ninelives.engine.formats.codes import Shared, read_code

    shared = read_code(args.get("text"))
    facts = cast("CodeFacts", (shared.recipe if isinstance(shared, Shared) else shared).describe())
    facts["code"] = shared.code
    facts["ghost"] = shared.log is not None
    if not isinstance(shared, Shared):
        facts["relaxed"], facts["imported"], facts["run"] = shared.relaxed, False, True
        return facts
    facts["relaxed"] = shared.recipe.spec.relaxed
    facts["imported"] = shared.recipe.imported
    if shared.recipe.imported:
        facts["puzzle"] = shared.recipe.line
        _name_board(facts, shared.recipe.board)
    return facts


def _stage_puzzle(args: dict[str, object]) -> StagePuzzle:
    from ninelives.engine.path.puzzles import stage_puzzle

    return stage_puzzle(args.get("stage"), args.get("number"))


def _stars(args: dict[str, object]) -> Stars:
    from ninelives.engine.path.stars import stars_of

    return stars_of(args.get("stage"), _games[_handle(args)].game)


def _load(args: dict[str, object]) -> Work[Opened]:
    from ninelives.engine.formats.loading import load

    return _open((yield from load(args.get("save"))), [])


def _coach(args: dict[str, object]) -> Work[Advice]:
    from ninelives.engine.help.advice import advise

    return (yield from advise(_games[_handle(args)]))


def _why(args: dict[str, object]) -> Work[Reason]:
    from ninelives.engine.help.advice import why_hinted

    return (yield from why_hinted(_games[_handle(args)], args.get("cell")))


def _race(args: dict[str, object]) -> Work[Race | None]:
    from ninelives.engine.help.ghosts import race

    return (yield from race(_games[_handle(args)].game, args.get("code")))


def _prizes(args: dict[str, object]) -> Work[list[Prize]]:
    from ninelives.engine.prizes.deeds import add_game
    from ninelives.engine.prizes.table import judge

    deeds = cast("PrizeArgs", args)
    if "game" in args:
        yield from add_game(deeds, _games[_handle(args)].game)
    return judge(deeds)


# Answered at once.
_SHORT: dict[str, Callable[[dict[str, object]], object]] = {
    "start": _start,
    "start_run": _start_run,
    "prepare": _prepare,
    "act": _act,
    "close": _close,
    "share": _share,
    "position": _position,
    "read_code": _read_code,
    "stage_puzzle": _stage_puzzle,
    "stars": _stars,
}
# Long work that has to run where its game lives.
_GAME_JOBS: dict[str, Callable[[dict[str, object]], Work[object]]] = {
    "load": _load,
    "coach": _coach,
    "why": _why,
    "race": _race,
    "prizes": _prizes,
}
_LONG = _GAME_JOBS | JOBS
