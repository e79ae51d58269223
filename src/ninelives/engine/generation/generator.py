"""The generators, by version. A released version's puzzles and random streams never change."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.errors import EngineError, excerpt
from ninelives.engine.core.seeds import fnv1a
from ninelives.engine.core.streams import Stream
from ninelives.engine.core.work import creeping, reporting

if TYPE_CHECKING:
    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.generation.difficulty import Difficulty, Made

_BOARD_BUDGET = 2000
# A board's chance is the same each time, so the bar closes a share of its gap for each.
_GAP_LEFT = 0.7
# About the length of a symmetric puzzle that is slow enough to show the bar.
_SLICES_TO_HALF = 2500
# In the page a pause costs more than a small board's slice of work.
_CELLS_PER_PAUSE = 400
# The same two for a variant, whose slowest are the hard killers.
_VARIANT_SLICES_TO_HALF = 600
_VARIANT_SLICES_JOINED = 3


class Version1:
    def stream(self, seed: int, purpose: str, rules: str, size: int, level: str) -> Stream:
        """Random numbers for one purpose, unrelated to those of any other purpose or level."""
        return Stream(Stream(seed).draw() ^ fnv1a(f"{purpose}/{rules}/{size}/{level}"))

    def generate(
        self, board: Board, variant: str, difficulty: Difficulty, stream: Stream
    ) -> Work[Made]:
        """A jigsaw or a killer takes only the size from `board`, and comes with its own."""
        if variant != "classic":
            from ninelives.engine.generation.variants.making import generate

            made = generate(board, variant, difficulty, stream)
            return (yield from creeping(_VARIANT_SLICES_TO_HALF, _VARIANT_SLICES_JOINED, made))
        clues, solution = yield from self._classic(board, difficulty, stream)
        return board, clues, solution

    def _classic(
        self, board: Board, difficulty: Difficulty, stream: Stream
    ) -> Work[tuple[list[int], list[int]]]:
        """Fill and dig boards until one reaches the difficulty. Returns clues and solution."""
        from ninelives.engine.generation.v1.filling import fill_board

        if difficulty.clues is None or not board.is_usual():
            raise EngineError("error-no-puzzle")
        if difficulty.symmetric:
            from ninelives.engine.generation.symmetric.levels import generate

            made = generate(board, stream, difficulty.level, difficulty.clues)
            joined = max(1, _CELLS_PER_PAUSE // board.cell_count)
            return (yield from creeping(_SLICES_TO_HALF, joined, made))
        for attempt in range(_BOARD_BUDGET):
            solution = yield from fill_board(board, stream)
            if solution is None:
                continue
            if difficulty.graded:
                from ninelives.engine.generation.v1.levels import dig_for_level

                dig = dig_for_level(board, solution, stream, difficulty.level, difficulty.clues)
                clues = yield from reporting(1 - _GAP_LEFT ** (attempt + 1), dig)
            else:
                from ninelives.engine.generation.v1.digging import dig_for_singles

                order = stream.shuffled(range(board.cell_count))
                clues = yield from dig_for_singles(board, solution, order, difficulty.clues)
            if clues is not None:
                return clues, solution
        raise EngineError("error-no-puzzle")


_VERSIONS = {1: Version1()}
NEWEST_GENERATOR = max(_VERSIONS)


def generator_of(version: object) -> Version1:
    if type(version) is not int or version not in _VERSIONS:
        raise EngineError("error-generator", given=excerpt(version))
    return _VERSIONS[version]
