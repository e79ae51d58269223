"""The instances of a technique in one position, found no sooner than they are needed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ninelives.engine.techniques.family import FAMILIES
from ninelives.engine.techniques.technique import TAUGHT

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence

    from ninelives.engine.core.work import Work
    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.step import Step
    from ninelives.engine.techniques.technique import Technique

# How far a search goes on past its first instance, in pauses and instances.
FURTHER_STEPS = 1500


class Instances:
    """One search, which goes on from where the last question left it.

    Its limit counts from the start, so no answer depends on the order of the questions.
    """

    def __init__(self, forms: Sequence[Technique], grid: Grid) -> None:
        self._search = _in_turn(forms, grid)
        self._found: list[Step] = []
        self._left = FURTHER_STEPS
        self.is_complete = False

    def first(self, suits: Callable[[Step], bool]) -> Work[Step | None]:
        # By index, since another question may add instances while this one pauses.
        tried = 0
        while True:
            while tried < len(self._found):
                if suits(self._found[tried]):
                    return self._found[tried]
                tried += 1
            if self.is_complete or not self._left:
                return None
            if self._advance():
                yield 1 - self._left / FURTHER_STEPS

    def _advance(self) -> bool:
        """Whether it is time to pause."""
        try:
            step = next(self._search)
        except StopIteration:
            self.is_complete = True
            return False
        if step is not None:
            self._found.append(step)
        self._left -= bool(self._found)
        return step is None or not self._left % 8


def forms_of(technique: str, variant: str) -> Work[list[Technique]]:
    """A technique's taught records. No family that is harder than its own is imported."""
    for family in sorted(FAMILIES, key=lambda it: it.easiest):
        if family.suits(variant):
            forms = [it for it in family.techniques() if it.id == technique and TAUGHT in it.scales]
            if forms:
                return sorted(forms, key=lambda it: it.rating)
            yield 0.0
    return []


def _in_turn(forms: Sequence[Technique], grid: Grid) -> Iterator[Step | None]:
    for form in forms:
        yield from form.search(grid)
