"""The service's long work that needs no game in play, so that any interpreter can do it.

Each imports what it needs when first called, which keeps start-up short.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable

    from ninelives.engine.board.protocol import Sketched
    from ninelives.engine.core.work import Work
    from ninelives.engine.formats.reading.protocol import Found
    from ninelives.engine.game.protocol import Checked, Puzzle
    from ninelives.engine.help.lessons.protocol import Drill, DrillPuzzle, TapVerdict
    from ninelives.engine.help.protocol import Fault, Review, RunGhost
    from ninelives.engine.protocol import StartArgs
    from ninelives.engine.techniques.protocol import Grade


def _unpacked(args: dict[str, object]) -> dict[str, object]:
    """With a `board` in place of a `board_code`."""
    if args.get("board_code") is None:
        return args
    from ninelives.engine.formats.board_codes import read_board_code

    return args | {"board": read_board_code(args["board_code"]).definition}


def _generate(args: dict[str, object]) -> Work[Puzzle]:
    from ninelives.engine.game.puzzle import Recipe, generated_puzzle

    return (yield from generated_puzzle(Recipe(args))).describe()


def _run_board(args: dict[str, object]) -> Work[Puzzle]:
    from ninelives.engine.core.errors import whole_number
    from ninelives.engine.core.seeds import read_seed
    from ninelives.engine.game.log import MOVE_LIMIT
    from ninelives.engine.run.stages import make

    number = whole_number(args.get("stage"), 1, MOVE_LIMIT, "error-request")
    return (yield from make(read_seed(args.get("seed"))[0], number)).describe()


def _run_ghost(args: dict[str, object]) -> Work[RunGhost | None]:
    from ninelives.engine.help.run_ghosts import ghost_of

    return (yield from ghost_of(args.get("code"), args.get("seed")))


def _import(args: dict[str, object]) -> Work[Puzzle]:
    from ninelives.engine.game.importing import imported_puzzle
    from ninelives.engine.game.puzzle import Recipe

    return (yield from imported_puzzle(Recipe(_unpacked(args) | {"imported": True}))).describe()


def _shared_puzzle(args: dict[str, object]) -> Work[StartArgs]:
    from ninelives.engine.help.ghosts import open_code

    puzzle, _ = yield from open_code(args.get("code"))
    return {"puzzle": puzzle.describe(), "relaxed": puzzle.recipe.spec.relaxed}


def _read(args: dict[str, object]) -> Work[list[Found]]:
    from ninelives.engine.formats.reading.listing import list_puzzles

    return (yield from list_puzzles(args))


def _sketch(args: dict[str, object]) -> Work[Sketched]:
    from ninelives.engine.formats.sketches import read_sketch

    yield 0.0
    return read_sketch(args)


def _write(args: dict[str, object]) -> Work[str]:
    from ninelives.engine.formats.variants.writing import write_puzzle
    from ninelives.engine.game.puzzle import read_clues

    yield 0.0
    return write_puzzle(args.get("form"), *read_clues(_unpacked(args)))


def _check(args: dict[str, object]) -> Work[Checked]:
    from ninelives.engine.game.importing import check
    from ninelives.engine.game.puzzle import read_clues

    board, clues = read_clues(_unpacked(args))
    return (yield from check(board, clues, args.get("blame") is True))


def _grade(args: dict[str, object]) -> Work[Grade]:
    from ninelives.engine.game.puzzle import read_clues
    from ninelives.engine.techniques.grading import grade

    # An imported puzzle opens as a Sudoku, so it gets one of Sudoku's levels.
    return (yield from grade(*read_clues(_unpacked(args)), with_expert=True))


def _review(args: dict[str, object]) -> Work[Review]:
    from ninelives.engine.help.review import review_of

    return (yield from review_of(args.get("save"))).describe()


def _review_fault(args: dict[str, object]) -> Work[Fault]:
    from ninelives.engine.help.review import review_of

    review = yield from review_of(args.get("save"))
    return (yield from review.fault(args.get("moment")))


def _drill(args: dict[str, object]) -> Work[Drill]:
    from ninelives.engine.help.lessons.drills import exercise

    return (yield from exercise(args.get("technique"), args.get("number"))).describe()


def _judge(args: dict[str, object]) -> Work[TapVerdict]:
    from ninelives.engine.help.lessons.drills import exercise

    opened = yield from exercise(args.get("technique"), args.get("number"))
    return (yield from opened.judge(args.get("cell")))


def _drill_puzzle(args: dict[str, object]) -> Work[DrillPuzzle | None]:
    from ninelives.engine.help.lessons.puzzles import puzzle_needing

    return (yield from puzzle_needing(args.get("technique"), args.get("number")))


def _warm_up(args: dict[str, object]) -> Work[None]:
    from ninelives.engine.help.warming import warm_up

    yield from warm_up()


JOBS: dict[str, Callable[[dict[str, object]], Work[object]]] = {
    "generate": _generate,
    "run_board": _run_board,
    "run_ghost": _run_ghost,
    "import": _import,
    "shared_puzzle": _shared_puzzle,
    "read": _read,
    "sketch": _sketch,
    "write": _write,
    "check": _check,
    "grade": _grade,
    "review": _review,
    "review_fault": _review_fault,
    "drill": _drill,
    "judge": _judge,
    "drill_puzzle": _drill_puzzle,
    "warm_up": _warm_up,
}
