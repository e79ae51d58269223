"""A position to practise a technique on, and the verdict on a tap in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.board.facts import describe
from ninelives.engine.core.errors import whole_number
from ninelives.engine.help.explanations import explanation
from ninelives.engine.help.lessons import bank
from ninelives.engine.help.lessons.instances import Instances, forms_of
from ninelives.engine.techniques.family import families_named
from ninelives.engine.techniques.ladder import Ladder
from ninelives.engine.techniques.step import line
from ninelives.engine.techniques.technique import TAUGHT
from ninelives.engine.techniques.telling import tell, where_to_look

if TYPE_CHECKING:
    from collections.abc import Sequence

    from ninelives.engine.core.work import Work
    from ninelives.engine.help.lessons.protocol import Drill, TapVerdict
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import HelpStage
    from ninelives.engine.techniques.step import Step

# What a learner may have used by mistake, and is quick to search for.
_BASICS = Ladder([TAUGHT], families_named("singles", "locked-candidates", "subsets"))
_HARDEST_BASIC = 36
# The page has one position open, and may fetch the next ahead of time.
_REMEMBERED = 2
_recent: list[tuple[object, object, Exercise]] = []


def exercise(technique: object, number: object) -> Work[Exercise]:
    """The exercise with this number, with all that has been found in it if it is a recent one."""
    for name, index, known in _recent:
        if (name, index) == (technique, number) and type(number) is int:
            return known
    made = yield from exercise_in(bank.position(technique, number), str(technique))
    _recent[:] = [(technique, number, made)] + _recent[: _REMEMBERED - 1]
    return made


def exercise_in(grid: Grid, technique: str) -> Work[Exercise]:
    forms = yield from forms_of(technique, grid.board.variant)
    instances = Instances(forms, grid)
    step = yield from instances.first(lambda _: True)
    assert step is not None, "A kept position has lost its technique."
    return Exercise(grid, step, instances, forms[0].given)


class Exercise:
    """The question is about the first instance, but any other answers it too."""

    def __init__(
        self, grid: Grid, step: Step, instances: Instances, given: Sequence[HelpStage]
    ) -> None:
        self.grid = grid
        self._step = step
        self._instances = instances
        self._given = list(given)
        self._basics: dict[int, str] | None = None

    def describe(self) -> Drill:
        told = tell(self._step, self.grid)
        drill: Drill = {
            "position": explanation(self.grid, told)["position"],
            "step": told,
            "asks": "place" if self._step.place else "remove",
            "given": self._given,
        }
        if not self.grid.board.is_classic:
            drill["board"] = describe(self.grid.board)
        return drill

    def judge(self, tapped: object) -> Work[TapVerdict]:
        from ninelives.engine.help.lessons.misses import Critic, unmarked

        grid = self.grid
        cell = whole_number(tapped, 0, len(grid.cells) - 1, "error-cell")
        if grid.cells[cell]:
            return {"step": None, "miss": unmarked(line("miss-filled", cell=cell))}
        step = yield from self._instances.first(
            lambda it: cell in self._answers(it) and self._is_where_given(it)
        )
        if step is not None:
            return {"step": tell(step, grid), "miss": None}
        if (yield from self._instances.first(lambda it: cell in self._answers(it))):
            return {"step": None, "miss": unmarked(line("miss-elsewhere", cell=cell))}
        # A nested search stops at its best case, so its silence on a cell proves nothing.
        is_exhaustive = self._instances.is_complete and not self._step.asides
        miss = Critic(grid, self._step, cell, is_exhaustive).miss()
        if other := (yield from self._basic_moves()).get(cell):
            said = line("miss-other-technique", cell=cell, technique={"technique": other})
            miss["lines"].insert(0, said)
        return {"step": None, "miss": miss}

    def _answers(self, step: Step) -> list[int]:
        changes = step.place if self._step.place else list(step.place) + list(step.remove)
        return [cell for cell, _ in changes]

    def _is_where_given(self, step: Step) -> bool:
        if "look" not in self._given:
            return True
        return where_to_look(step, self.grid) == where_to_look(self._step, self.grid)

    def _basic_moves(self) -> Work[dict[int, str]]:
        """For each cell where another basic technique does what is asked, the easiest such."""
        if self._basics is None:
            moves: dict[int, str] = {}
            for technique in _BASICS:
                if technique.rating > _HARDEST_BASIC:
                    break
                if technique.id != self._step.technique:
                    for step in technique.steps(self.grid):
                        for cell in self._answers(step):
                            moves.setdefault(cell, technique.id)
                    yield 1.0
            self._basics = moves
        return self._basics
