"""What an order asks of a puzzle's reasoning, and how near a puzzle comes to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.core.masks import members
from ninelives.engine.techniques.grading import levels_of, rated_steps
from ninelives.engine.techniques.grid import Grid
from ninelives.engine.techniques.ladder import LADDER, Budget, Ladder, climb, next_step
from ninelives.engine.techniques.technique import (
    CASES_TIER,
    CHAIN_TIER,
    DYNAMIC_TIER,
    NISHIO_TIER,
    PATTERN_TIER,
)

if TYPE_CHECKING:
    from collections.abc import Iterable

    from ninelives.engine.board.board import Board
    from ninelives.engine.core.work import Work
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.techniques.technique import Technique

# The nearness of a puzzle that meets its goal. Any other's is lower, and None if it is too hard.
MET = 1_000_000
# Ratings are in tenths.
_NAKED_SINGLE = 23
_HARDEST_PLAIN = 90
# A pattern that has yet to show is looked for only as far as these steps lead: the rest are slow.
_QUICK, _HARDEST_PATTERN = 30, 50
_RATED = Ladder([PATTERN_TIER, CHAIN_TIER, NISHIO_TIER, CASES_TIER, DYNAMIC_TIER])
# What a tenth of rating, a step past singles and a chance to use the technique add to nearness.
_TENTH, _STEP, _CHANCE = 20, 1, 3000
_UNFINISHED = MET // 2
# At the same rating, these find the very same pattern under another name.
_GENERAL_FORMS = {"finned-x-wing": "turbot-fish", "empty-rectangle": "turbot-fish"}
# Each of these gains nothing that the other does not, so an estimate can skip it.
_SPECIAL_CASES = {
    "direct-pointing": "pointing",
    "direct-claiming": "claiming",
    "direct-hidden-pair": "hidden-pair",
    "direct-hidden-triple": "hidden-triple",
    "skyscraper": "turbot-fish",
    "two-string-kite": "turbot-fish",
}


def lacks_clues(nearness: int) -> bool:
    """Whether the puzzle needs what was asked for, but stalls after it."""
    return _UNFINISHED // 2 < nearness < _UNFINISHED


class Goal:
    """`is_past_singles` says that they cannot meet it, so that a climb may fill them in bulk."""

    is_past_singles = False

    def nearness(self, grid: Grid) -> Work[int | None]:
        """A quick estimate, which uses the grid up."""
        raise NotImplementedError

    def confirms(self, grid: Grid) -> Work[bool]:
        """Whether `grade` and `explain` agree that the goal is met. They may take other paths."""
        raise NotImplementedError

    def _step(self, grid: Grid, rungs: list[Technique]) -> Work[Step | None]:
        step = yield from next_step(grid, rungs)
        if step is not None:
            grid.apply(step)
            if self.is_past_singles:
                _fill_singles(grid)
        return step

    def _climb(self, grid: Grid, rungs: list[Technique], most: int = 999) -> Work[list[Step]]:
        """It stops after a step that is rated above `most`."""
        steps: list[Step] = []
        while grid.empty_count and not (steps and steps[-1].rating > most):
            step = yield from self._step(grid, rungs)
            if step is None:
                break
            steps.append(step)
        return steps


class Band(Goal):
    """A rating from `low` to `high`."""

    def __init__(self, board: Board, low: int, high: int) -> None:
        self._low, self._high = low, high
        self.is_past_singles = low > _NAKED_SINGLE
        self._rungs = _up_to(_RATED.on(board), high)

    def nearness(self, grid: Grid) -> Work[int | None]:
        steps = yield from self._climb(grid, self._rungs, self._high)
        if grid.empty_count and self._high > _HARDEST_PLAIN and _rating(steps) <= self._high:
            steps += yield from rated_steps(grid, Budget())
        if grid.empty_count or _rating(steps) > self._high:
            return None
        return MET if _rating(steps) >= self._low else _effort(steps)

    def confirms(self, grid: Grid) -> Work[bool]:
        steps = yield from rated_steps(grid, Budget())
        return not grid.empty_count and self._low <= _rating(steps) <= self._high


class Needs(Goal):
    """The ladder up to a technique's rating finishes with it, and not without it.

    If the puzzle `may_be_harder`, it is enough that the technique is the way on.
    """

    def __init__(self, board: Board, name: str, may_be_harder: bool) -> None:
        self._name, self._may_be_harder = name, may_be_harder
        rating = LADDER.on(board).only(name)[0].rating
        self._with = _up_to(LADDER.on(board), rating)
        self._own = [it for it in self._with if it.id == name]
        alike = (_GENERAL_FORMS.get(name), rating)
        self._without = [it for it in self._with if it.id != name and (it.id, it.rating) != alike]
        self.is_past_singles = rating > _NAKED_SINGLE
        others = [it.id for it in self._without]
        self._others = [it for it in self._without if _SPECIAL_CASES.get(it.id) not in others]
        self._quick = [it for it in self._others if it.rating <= _QUICK]
        if rating > _HARDEST_PATTERN:
            self._quick = self._others

    def nearness(self, grid: Grid) -> Work[int | None]:
        steps, best = [], 0
        while grid.empty_count:
            chance = yield from next_step(grid, self._own)
            step = yield from self._step(grid, self._others if chance or best else self._quick)
            if step is None and not chance:
                return None if best else 0
            if step is None:
                return MET if self._may_be_harder else (yield from self._finish(grid))
            steps.append(step)
            if chance:
                # The harder the step that does instead, the likelier that a trade takes it away.
                best = max(best, _CHANCE + step.rating * _TENTH)
        return best + _effort(steps)

    def _finish(self, grid: Grid) -> Work[int]:
        stalled = grid.empty_count
        yield from self._climb(grid, self._others + self._own)
        if grid.empty_count == stalled:
            return _CHANCE + _CHANCE // 2
        return _UNFINISHED - grid.empty_count if grid.empty_count else MET

    def confirms(self, grid: Grid) -> Work[bool]:
        other = grid.copy()
        yield from climb(other, self._without)
        if not other.empty_count:
            return False
        steps = yield from climb(grid, LADDER if self._may_be_harder else self._with)
        return not grid.empty_count and any(step.technique == self._name for step in steps)


class Level(Goal):
    """The level that `grade` names."""

    def __init__(self, board: Board, level: str, with_expert: bool) -> None:
        levels = levels_of(board, with_expert)
        place = [str(name) for name, _ in levels].index(level)
        self._below = list(levels[place - 1][1].on(board)) if place else []
        self._own = list(levels[place][1].on(board))
        self.is_past_singles = place > 1

    def nearness(self, grid: Grid) -> Work[int | None]:
        steps = yield from self._climb(grid, self._below)
        if not grid.empty_count:
            return _effort(steps)
        yield from self._climb(grid, self._own)
        return None if grid.empty_count else MET

    def confirms(self, grid: Grid) -> Work[bool]:
        return (yield from self.nearness(grid)) == MET


class Both(Goal):
    def __init__(self, band: Band, needs: Needs) -> None:
        self._band, self._needs = band, needs
        self.is_past_singles = band.is_past_singles and needs.is_past_singles

    def nearness(self, grid: Grid) -> Work[int | None]:
        nearness = yield from self._needs.nearness(grid.copy())
        if nearness != MET:
            return nearness
        rated = yield from self._band.nearness(grid)
        return rated if rated in (None, MET) else _UNFINISHED + (rated or 0)

    def confirms(self, grid: Grid) -> Work[bool]:
        if not (yield from self._band.confirms(grid.copy())):
            return False
        return (yield from self._needs.confirms(grid))


def goal_of(board: Board, band: tuple[int, int] | None, technique: str | None) -> Goal:
    """For a band, a technique or both. A band above the technique's rating asks for more steps."""
    if technique is None:
        assert band
        return Band(board, *band)
    if band is None:
        return Needs(board, technique, False)
    is_above = band[0] > LADDER.on(board).only(technique)[0].rating
    return Both(Band(board, *band), Needs(board, technique, is_above))


def _up_to(ladder: Iterable[Technique], rating: int) -> list[Technique]:
    rungs = []
    for technique in ladder:
        if technique.rating > rating:
            break
        rungs.append(technique)
    return rungs


def _rating(steps: list[Step]) -> int:
    return max([0] + [step.rating for step in steps])


def _effort(steps: list[Step]) -> int:
    hard = [step for step in steps if step.rating > _NAKED_SINGLE]
    return _rating(steps) * _TENTH + len(hard) * _STEP


def _fill_singles(grid: Grid) -> None:
    """The ladder's own singles would spell out evidence that nobody reads."""
    empty_before, units = 0, grid.board.units
    while grid.empty_count != empty_before:
        empty_before = grid.empty_count
        for cell, mask in enumerate(grid.candidates):
            if mask and not mask & (mask - 1):
                grid.place(cell, members(mask)[0])
        for value, places in enumerate(grid.places):
            for unit, seats in enumerate(places):
                if seats and not seats & (seats - 1):
                    grid.place(units[unit][members(seats)[0]], value)
