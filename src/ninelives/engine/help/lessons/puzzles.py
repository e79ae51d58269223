"""A whole puzzle that needs a technique: a new one if a short search finds it, else a kept one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import classic_board
from ninelives.engine.board.lines import write_line
from ninelives.engine.core.seeds import fnv1a
from ninelives.engine.core.streams import Stream
from ninelives.engine.help.lessons import bank

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.difficulty import Made
    from ninelives.engine.help.lessons.protocol import DrillPuzzle

STEP_LIMIT = 2000
# For these, a search that short ends well more often than not.
QUICK = (
    "hidden-single",
    "direct-hidden-pair",
    "direct-hidden-triple",
    "pointing",
    "claiming",
    "skyscraper",
    "xy-wing",
)


def puzzle_needing(technique: object, number: object) -> Work[DrillPuzzle | None]:
    kept = bank.puzzle(technique, number)
    if kept is None:
        return None
    if technique in QUICK:
        name = str(technique)
        stream = Stream(fnv1a(name + " fresh " + str(number)))
        if fresh := (yield from _made(classic_board(9), name, stream)):
            return {"puzzle": write_line(9, fresh), "fresh": True}
    board, clues = kept
    found: DrillPuzzle = {"puzzle": write_line(board.size, clues), "fresh": False}
    if not board.is_classic:
        from ninelives.engine.formats.board_codes import write_board_code

        found["board_code"] = write_board_code(board)
    return found


def _made(board: Board, technique: str, stream: Stream) -> Work[list[int] | None]:
    from ninelives.engine.generation.orders.goals import goal_of
    from ninelives.engine.generation.orders.search import Search
    from ninelives.engine.generation.v1.filling import fill_board
    from ninelives.engine.solving.solver import solve

    def solved_board() -> Work[Made]:
        solution = None
        while solution is None:
            solution = yield from fill_board(board, stream)
        return board, solution, solution

    search = Search(solved_board, lambda it: goal_of(it, None, technique), solve, 0)
    is_met = yield from search.run("half-turn", stream, STEP_LIMIT)
    return search.nearest()[1] if is_met else None
