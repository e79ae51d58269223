"""A lesson's positions, and the verdict on a tap in one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.board import classic_board
from ninelives.engine.board.facts import describe
from ninelives.engine.board.lines import read_line
from ninelives.engine.core.errors import EngineError, excerpt, whole_number
from ninelives.engine.formats.board_codes import read_board_code
from ninelives.engine.help.explanations import explanation
from ninelives.engine.help.lessons.positions import POSITIONS
from ninelives.engine.techniques.family import families_named
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import Ladder, next_step
from ninelives.engine.techniques.technique import TAUGHT
from ninelives.engine.techniques.telling import tell

if TYPE_CHECKING:
    from ninelives.engine.core.work import Work
    from ninelives.engine.help.lessons.protocol import Lesson, Practised
    from ninelives.engine.techniques.protocol import Told
    from ninelives.engine.techniques.step import Step


class Exercise:
    """One position of a family. Number 0 is the worked example."""

    def __init__(self, family: object, number: object) -> None:
        if not isinstance(family, str) or family not in POSITIONS:
            raise EngineError("error-request", given=excerpt(family))
        rows = POSITIONS[family]
        self._count = len(rows)
        row = rows[whole_number(number, 0, len(rows) - 1, "error-request")]
        technique, _, line, struck, *code = [str(field) for field in row]
        self._family = Ladder([TAUGHT], families_named(family))
        self._own = self._family.only(technique)
        self._given = list(self._own[0].given)
        size, cells = read_line(line)
        board = read_board_code(code[0]) if code else classic_board(size)
        self.grid = Grid(board, cells, unique=True)
        for candidate in struck.split():
            cell, value = candidate.split(":")
            self.grid.remove(int(cell), int(value))

    def describe(self) -> Work[Lesson]:
        """The position, the instance that it was chosen for, and how many the family has."""
        told = yield from self._intended()
        position = explanation(self.grid, told)["position"]
        lesson: Lesson = {
            "position": position,
            "step": told,
            "count": self._count,
            "given": self._given,
        }
        if not self.grid.board.is_classic:
            lesson["board"] = describe(self.grid.board)
        return lesson

    def judge(self, cell: object) -> Work[Practised]:
        """Any instance that answers the question and changes the cell, or None."""
        grid = self.grid
        cell = whole_number(cell, 0, len(grid.cells) - 1, "error-cell")
        if grid.cells[cell]:
            return {"step": None}
        look = (yield from self._intended())["look"] if "look" in self._given else None
        # The position's own technique goes first, so that the answer agrees with the help.
        techniques = self._own[:]
        if "technique" not in self._given:
            techniques += [it for it in self._family if it not in self._own]
        for technique in techniques:
            for step in technique.search(grid):
                if step is not None and cell in changed_cells(step):
                    told = tell(step, grid)
                    if look in (None, told["look"]):
                        return {"step": told}
                yield 0.0
        return {"step": None}

    def _intended(self) -> Work[Told]:
        step = yield from next_step(self.grid, self._own)
        assert step is not None
        return tell(step, self.grid)


def changed_cells(step: Step) -> set[int]:
    return {cell for cell, _ in list(step.place) + list(step.remove)}
