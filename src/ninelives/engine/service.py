"""The page's door to the engine: JSON text in, JSON text out.

Methods import what they need when first called, which keeps start-up short.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, excerpt

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ninelives.engine.core.work import Work
    from ninelives.engine.game.game import Game

_games: dict[int, Game] = {}
_jobs: dict[int, Work[object]] = {}
_progress: dict[int, float] = {}
_last_handle = 0


def call(method: str, args_json: str) -> str:
    """Answer with a result, an error, or a job to `resume`."""
    try:
        args = json.loads(args_json)
        if not isinstance(args, dict) or (method not in _METHODS and method not in _LONG_METHODS):
            raise EngineError("error-request", given=excerpt(method))
        if method in _METHODS:
            return json.dumps({"result": _METHODS[method](args)})
    except EngineError as error:
        return _refusal(error)
    job = _new_handle()
    _jobs[job] = _LONG_METHODS[method](args)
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


def _snapshot(handle: int, events: list[dict[str, Any]]) -> object:
    game = _games[handle]
    return {"game": handle, "view": game.view(), "events": events, "save": game.save()}


def _open(game: Game, events: list[dict[str, Any]]) -> object:
    handle = _new_handle()
    _games[handle] = game
    return _snapshot(handle, events)


def _generate(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.game.puzzle import Recipe
    from ninelives.engine.generation.generator import generate

    puzzle = yield from generate(Recipe(args))
    return puzzle.describe()


def _import(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.game.importing import imported_puzzle

    work = imported_puzzle(args.get("rules"), args.get("puzzle"), args.get("generator"))
    return (yield from work).describe()


def _read(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.formats.reading.listing import list_puzzles

    return (yield from list_puzzles(args.get("lines")))


def _check(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.game.importing import check

    return (yield from check(args.get("puzzle"), args.get("blame") is True))


def _start(args: dict[str, Any]) -> object:
    from ninelives.engine.game.game import Game
    from ninelives.engine.game.puzzle import read_puzzle

    game = Game(read_puzzle(args.get("puzzle")), args.get("relaxed", False))
    return _open(game, game.opening_events)


def _load(args: dict[str, Any]) -> object:
    from ninelives.engine.game.game import load

    return _open(load(args.get("save")), [])


def _handle(args: dict[str, Any]) -> int:
    handle = args.get("game")
    if type(handle) is not int or handle not in _games:
        raise EngineError("error-game-closed")
    return handle


def _act(args: dict[str, Any]) -> object:
    handle = _handle(args)
    return _snapshot(handle, _games[handle].act(args.get("action"), args.get("at_ms")))


def _close(args: dict[str, Any]) -> None:
    handle = args.get("game")
    if type(handle) is int:
        _games.pop(handle, None)


def _coach(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.help.coach import advise

    return (yield from advise(_games[_handle(args)]))


def _warm_up(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.help.warming import warm_up

    yield from warm_up()
    return None


def _why(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.help.proofs import why_hinted

    return (yield from why_hinted(_games[_handle(args)], args.get("cell")))


def _review(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.help.review import review_of

    return (yield from review_of(args.get("save"))).describe()


def _review_fault(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.help.review import review_of

    review = yield from review_of(args.get("save"))
    return (yield from review.fault(args.get("moment")))


def _grade(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.board.board import classic_board
    from ninelives.engine.board.lines import read_line
    from ninelives.engine.techniques.grading import grade

    line = args.get("puzzle")
    if not isinstance(line, str):
        raise EngineError("error-puzzle")
    size, cells = read_line(line)
    return (yield from grade(classic_board(size), cells))


def _lesson(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.help.lessons.practice import Exercise

    return (yield from Exercise(args.get("family"), args.get("number")).describe())


def _practise(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.help.lessons.practice import Exercise

    return (yield from Exercise(args.get("family"), args.get("number")).judge(args.get("cell")))


def _share(args: dict[str, Any]) -> object:
    from ninelives.engine.formats.codes import write_code

    return write_code(_games[_handle(args)], args.get("ghost") is True)


def _read_code(args: dict[str, Any]) -> object:
    from ninelives.engine.formats.codes import Shared

    shared = Shared(args.get("text"))
    return shared.recipe.describe() | {"code": shared.code, "imported": shared.recipe.imported}


def _shared_puzzle(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.help.ghosts import open_code

    shared, puzzle, _ = yield from open_code(args.get("code"))
    return {"puzzle": puzzle.describe(), "relaxed": shared.relaxed}


def _race(args: dict[str, Any]) -> Work[object]:
    from ninelives.engine.help.ghosts import race

    return (yield from race(_games[_handle(args)], args.get("code")))


_METHODS: dict[str, Callable[[dict[str, Any]], object]] = {
    "start": _start,
    "load": _load,
    "act": _act,
    "close": _close,
    "share": _share,
    "read_code": _read_code,
}
_LONG_METHODS: dict[str, Callable[[dict[str, Any]], Work[object]]] = {
    "generate": _generate,
    "import": _import,
    "read": _read,
    "check": _check,
    "grade": _grade,
    "coach": _coach,
    "warm_up": _warm_up,
    "why": _why,
    "review": _review,
    "review_fault": _review_fault,
    "lesson": _lesson,
    "practise": _practise,
    "shared_puzzle": _shared_puzzle,
    "race": _race,
}
