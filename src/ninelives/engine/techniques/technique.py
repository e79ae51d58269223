"""The record of a technique, and the scales that one can count in."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import TypeAlias

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import HelpStage, Line
    from ninelives.engine.techniques.step import Step, Teller

    Finder: TypeAlias = Callable[[Grid], Iterator[Step | None]]


class Scale:
    """A use that only some techniques count for.

    None of them is rated above `hardest`, which spares importing the families above that.
    """

    def __init__(self, hardest: int = 999) -> None:
        self.hardest = hardest


# What `explain`, the Coach and the lessons teach.
TAUGHT = Scale()
# What a hint or a review may offer as a proof: eliminations that are short to tell.
PROOFS = Scale(60)
# What may prove a placement at once, besides singles.
PLACING = Scale(33)
# The lowest level of `grade` that may use a technique.
EASY = Scale(15)
MEDIUM = Scale(23)
# A killer's Easy takes in the two above, and its Medium adds this.
KILLER_MEDIUM = Scale(25)
HARD = Scale(40)
EXTREME = Scale(70)
# The tiers that Sudoku Explainer tries in turn. A technique that it lacks is in none of them,
# since a rating that used it would be too low for Explainer's scale.
PATTERN_TIER = Scale(62)
CHAIN_TIER = Scale(70)
NISHIO_TIER = Scale()
CASES_TIER = Scale()
DYNAMIC_TIER = Scale()
NESTED_TIER = Scale()
# What generator 1 adds to singles for a level. These are closed: a new member would change seeds.
V1_HARD = Scale()
V1_EXTREME = Scale()
# For Sudoku: what Expert adds to Hard, and what else must not solve an Expert; an Extreme.
V1_EXPERT = Scale(44)
V1_QUADS = Scale()
V1_SHORTCUTS = Scale()


def untold(step: Step, grid: Grid) -> list[Line]:
    """The teller of a form that only `grade` uses, whose steps hold no evidence."""
    return []


class Technique:
    """A technique at one rating, in tenths on Sudoku Explainer's scale. One that has a second form,
    with a rating or scales of its own, has a second record under the same id.

    `find` yields every instance that would change a grid, in a fixed order, and None for each pause
    in a long search. `tell` gives an instance's reasoning. `needs` says whether the technique is
    sound on a grid; without it, it is sound on every board. `given` is the help that a lesson's
    question must include for it to have few answers.
    """

    def __init__(
        self,
        name: str,
        rating: int,
        find: Finder,
        tell: Teller,
        scales: Sequence[Scale],
        needs: Callable[[Grid], bool] | None = None,
        given: Sequence[HelpStage] = (),
    ) -> None:
        for scale in scales:
            assert rating <= scale.hardest, (
                name + " is rated above the hardest of one of its scales"
            )
        self.id = name
        self.rating = rating
        self.scales = scales
        self.given = given
        self._find = find
        self._tell = tell
        self._needs = needs

    def search(self, grid: Grid) -> Iterator[Step | None]:
        """What `find` yields, as steps of this technique. Nothing where it is unsound."""
        if self._needs is None or self._needs(grid):
            for step in self._find(grid):
                if step is not None:
                    step.technique = self.id
                    step.teller = self._tell
                    step.rating += self.rating
                yield step

    def steps(self, grid: Grid) -> Iterator[Step]:
        """The same without the pauses."""
        return (step for step in self.search(grid) if step is not None)
