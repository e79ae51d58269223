"""From a seeded puzzle to a short one that meets a need."""

from __future__ import annotations

from itertools import count
from typing import TYPE_CHECKING

from ninelives.engine.board.board import classic_board
from ninelives.engine.core.work import finish
from ninelives.engine.generation.v1.filling import fill_board
from ninelives.engine.help.lessons import bank
from ninelives.engine.help.lessons.kept import KEPT, ROWS
from ninelives.engine.help.lessons.symmetry import Symmetry
from ninelives.engine.solving.solver import solve
from tools.lesson_bank.sources import generated
from tools.path_bank.needs import SLOW, can_go_on, stalled

if TYPE_CHECKING:
    from collections.abc import Iterator

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.streams import Stream
    from tools.path_bank.needs import Need

# Where it can be helped, no more moves than this come before the new idea.
EARLY_MOVES = 2


class Draft:
    def __init__(self, board: Board, clues: list[int], need: Need, stream: Stream) -> None:
        self.board, self.clues = board, clues[:]
        self._need, self._stream = need, stream
        self._solution = (finish(solve(board, clues)) or [])[0]

    def shape(self) -> bool:
        """Whether it meets the need afterwards."""
        if not self._yields():
            self._ease()
        if not self._yields():
            return False
        if not self._is_ready() and self._need.enough[-1] not in SLOW:
            self._dig()
        if not self._withstands(self._need.too_few):
            return False
        self._give_back()
        return True

    def cost(self) -> tuple[int, int]:
        """How far it is from its length, and how many moves can be made before the new idea."""
        need, blanks = self._need, self.clues.count(0)
        return abs(blanks - need.blanks), blanks - self._core()

    def _core(self) -> int:
        """How many blanks are left when the new idea is first needed."""
        need = self._need
        return stalled(self.board, self.clues, need.too_few[0], need.is_plain).empty_count

    def _yields(self) -> bool:
        return not stalled(self.board, self.clues, self._need.enough).empty_count

    def _withstands(self, too_few: list[tuple[str, ...]]) -> bool:
        is_plain = self._need.is_plain
        return all(stalled(self.board, self.clues, it, is_plain).empty_count for it in too_few)

    def _is_ready(self) -> bool:
        return self._core() >= self._need.blanks and self._withstands(self._need.too_few)

    def _dig(self) -> None:
        for cell in self._stream.shuffled(at for at, clue in enumerate(self.clues) if clue):
            self.clues[cell] = 0
            if len(finish(solve(self.board, self.clues)) or []) != 1 or not self._yields():
                self.clues[cell] = self._solution[cell]
            elif self._is_ready():
                return

    def _ease(self) -> None:
        """Give clues where even the new idea stalls, but none that leaves it without a use."""
        need = self._need
        self.clues = stalled(self.board, self.clues, need.too_few[0]).cells
        if not self._has_use():
            return
        ahead = stalled(self.board, self.clues, need.enough).cells
        for cell in self._stream.shuffled(range(len(ahead))):
            if not ahead[cell]:
                self.clues[cell] = self._solution[cell]
                if self._has_use():
                    ahead = stalled(self.board, self.clues, need.enough).cells
                else:
                    self.clues[cell] = 0

    def _has_use(self) -> bool:
        grid = stalled(self.board, self.clues, self._need.too_few[0])
        return can_go_on(grid, self._need.enough[-1])

    def _give_back(self) -> None:
        """The cells that need nothing new go first, so that the new idea comes early."""
        need = self._need
        ahead = stalled(self.board, self.clues, need.too_few[0], need.is_plain).cells
        least = max(1, min(ahead.count(0), need.blanks - EARLY_MOVES))
        blanks = self._stream.shuffled(at for at, clue in enumerate(self.clues) if not clue)
        for cell in sorted(blanks, key=lambda at: not ahead[at]):
            if self.clues.count(0) <= need.blanks:
                return
            self.clues[cell] = self._solution[cell]
            # A clue can also spoil an argument from uniqueness.
            if not (
                self._core() >= least and self._withstands(need.too_few[1:]) and self._yields()
            ):
                self.clues[cell] = 0


def starts(size: int, variant: str, idea: str, stream: Stream) -> Iterator[tuple[Board, list[int]]]:
    """New boards. For a technique, its lesson's rows come first."""
    own = KEPT[idea][0] + KEPT[idea][1] if idea else ()
    for number in count():
        if own and number < 2 * len(own):
            grid = bank.read_row(ROWS[own[number % len(own)]])
        elif own or variant != "classic":
            grid = generated(variant, number)
        else:
            if solution := finish(fill_board(classic_board(size), stream)):
                yield classic_board(size), solution
            continue
        symmetry = Symmetry(grid.board, stream)
        yield symmetry.board, symmetry.cells(grid.clues or [])
