"""A variant's puzzle: boards are tried until one reaches the difficulty."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import Board
from ninelives.engine.core.errors import EngineError
from ninelives.engine.generation.variants.filling import fill_any

if TYPE_CHECKING:
    from ninelives.engine.core.streams import Stream
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.difficulty import Difficulty, Made

_BOARD_BUDGET = 2000
_TRIES_PER_BOARD = 30


def generate(board: Board, variant: str, difficulty: Difficulty, stream: Stream) -> Work[Made]:
    level, most = difficulty.level, difficulty.clues
    if most is None or level not in ("easy", "medium", "hard"):
        raise EngineError("error-no-puzzle")
    for _ in range(_BOARD_BUDGET):
        if variant == "killer":
            from ninelives.engine.generation.variants.killer import try_killer

            made = yield from try_killer(board, level, most, stream)
        else:
            made = yield from _try_units(board, variant, difficulty, most, stream)
        if made:
            return made
    raise EngineError("error-no-puzzle")


def _try_units(
    usual: Board, variant: str, difficulty: Difficulty, most: int, stream: Stream
) -> Work[Made | None]:
    board = usual
    if variant == "jigsaw":
        from ninelives.engine.generation.variants.regions import draw_regions

        board = Board({"regions": (yield from draw_regions(usual, stream))})
    solution = yield from fill_any(board, stream)
    if solution is None or (board is not usual and usual.is_solved(solution)):
        return None
    corners = _witness(board, solution, stream)
    if corners is None:
        return None
    if difficulty.graded:
        clues = yield from _give(board, solution, corners, difficulty.level, most, stream)
    else:
        clues = yield from _dig(board, solution, corners, most, stream)
    return None if clues is None else (board, clues, solution)


def _give(
    board: Board, solution: list[int], corners: list[int], level: str, most: int, stream: Stream
) -> Work[list[int] | None]:
    from ninelives.engine.generation.variants.giving import Giver

    giver, last = Giver(board, solution), board.cell_count - 1
    pairs = [
        [cell] if 2 * cell == last else [cell, last - cell]
        for cell in range(last // 2 + 1)
        if cell not in corners and last - cell not in corners
    ]
    for _ in range(_TRIES_PER_BOARD):
        order = [pairs[index] for index in stream.shuffled(range(len(pairs)))]
        given = yield from giver.give(order, level, most)
        if given:
            clues = [0] * len(solution)
            for cell in given:
                clues[cell] = solution[cell]
            return clues
    return None


def _dig(
    board: Board, solution: list[int], corners: list[int], count: int, stream: Stream
) -> Work[list[int] | None]:
    from ninelives.engine.generation.v1.digging import dig_for_singles

    others = [cell for cell in stream.shuffled(range(board.cell_count)) if cell not in corners]
    clues = yield from dig_for_singles(board, solution, corners + others, count)
    return None if clues is None or any(clues[cell] for cell in corners) else clues


def _witness(board: Board, solution: list[int], stream: Stream) -> list[int] | None:
    """A rectangle's corners, whose two values could swap but for the variant's rule.

    So long as none of them is a clue, the puzzle needs that rule.
    """
    size = board.size
    for top in stream.shuffled(range(0, board.cell_count, size)):
        row = solution[top : top + size]
        for bottom in range(top + size, board.cell_count, size):
            for left in range(size):
                right = row.index(solution[bottom + left])
                if right > left and solution[bottom + right] == row[left]:
                    corners = [top + left, top + right, bottom + left, bottom + right]
                    units = [unit for cell in corners for unit in board.units_of[cell]]
                    broken = [board.kinds[unit] for unit in units if units.count(unit) == 1]
                    if broken and "box" not in broken:
                        return corners
    return None
