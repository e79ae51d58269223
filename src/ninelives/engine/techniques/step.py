"""One deduction, with all that it takes to draw it and to tell it."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Final, TypeAlias

    from ninelives.engine.techniques.grid import Grid
    from ninelives.engine.techniques.protocol import (
        CandidateRole,
        CellRole,
        CellValue,
        Line,
        Link,
        Told,
        UnitRole,
    )

    # From a step and the grid before it to the reasoning, short of what follows from it.
    Teller: TypeAlias = Callable[["Step", Grid], list[Line]]

# Roles of units.
BASE: Final = "base"  # where the pattern is found
COVER: Final = "cover"  # where it takes candidates away
# Roles of cells and candidates.
PATTERN: Final = "pattern"
BLOCKER: Final = "blocker"  # a filled cell whose value rules something out
PIVOT: Final = "pivot"  # the cell on which the argument turns
PARTNER: Final = "partner"  # a set of cells that is linked to the pattern's
FIN: Final = "fin"  # what keeps a pattern from being pure
INSIDE: Final = "inside"  # left over within an area
OUTSIDE: Final = "outside"  # sticking out of it
ON: Final = "on"  # true under the assumption, or the first colour
OFF: Final = "off"  # false under it, or the second colour
ASSUMED: Final = "assumed"
# Roles of links.
STRONG: Final = "strong"  # not both false
WEAK: Final = "weak"  # not both true

_ONE = ("cell", "value", "unit", "in_unit")
_MANY = ("cells", "values", "units")


class Step:
    """What to `place` and `remove`, and why.

    `values` are those that the pattern is about. The rest of the evidence goes by role, so a new
    technique can bring roles of its own, such as a fin or a pivot. `links` lead from one candidate
    to another, in the order of the argument, each as (role, from, to).
    """

    # A finder leaves these to its technique's record.
    technique: str
    teller: Teller
    # In a chain through almost locked sets: the cells of the set behind a link, by its number.
    link_sets: dict[int, list[int]]
    # What comes between the links, each with the number of links before it: an argument within
    # this one, or the lines of a sum.
    asides: Sequence[tuple[int, Step | list[Line]]] = ()

    def __init__(
        self,
        values: Sequence[int],
        *,
        place: Sequence[CellValue] = (),
        remove: Sequence[CellValue] = (),
        units: dict[UnitRole, list[int]] | None = None,
        cells: dict[CellRole, list[int]] | None = None,
        candidates: dict[CandidateRole, list[CellValue]] | None = None,
        links: Sequence[Link] = (),
        cages: Sequence[int] = (),
    ) -> None:
        self.values = values
        self.place = place
        self.remove = remove
        self.units = units or {}
        self.cells = cells or {}
        self.candidates = candidates or {}
        self.links = links
        self.cages = cages
        # Places of one value that count as one node. A link names a group by its first.
        self.groups: list[list[CellValue]] = []
        # In tenths on Sudoku Explainer's scale. The technique adds its own rating to this.
        self.rating = 0

    def cases(self) -> list[Step]:
        return [aside for _, aside in self.asides if isinstance(aside, Step)]

    def describe(self, look: Line, lines: list[Line]) -> Told:
        told: Told = {
            "technique": self.technique,
            "rating": self.rating / 10,
            "values": list(self.values),
            "place": list(self.place),
            "remove": list(self.remove),
            "units": self.units,
            "cells": self.cells,
            "candidates": self.candidates,
            "links": list(self.links),
            "look": look,
            "lines": lines,
        }
        if self.groups:
            told["groups"] = self.groups
        if self.cages:
            told["cages"] = list(self.cages)
        return told


def line(message_id: str, **arguments: object) -> Line:
    """A sentence for the host to word. An argument is a number, arithmetic, or names its kind:
    `wing={"cell": 40}`. One that is called after its kind needs no wrapping: `values=[1, 2]`.
    """
    args = {}
    for name, given in arguments.items():
        if name in _MANY:
            given = {name: list(cast("Sequence[int]", given))}
        args[name] = {name: given} if name in _ONE else given
    return cast("Line", {"id": message_id, "args": args})
