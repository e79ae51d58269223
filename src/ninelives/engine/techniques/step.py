"""One deduction, with all that it takes to draw it and to tell it."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

    Candidate: TypeAlias = tuple[int, int]  # cell, value

# Roles of units.
BASE = "base"  # where the pattern is found
COVER = "cover"  # where it takes candidates away
# Roles of cells and candidates.
PATTERN = "pattern"
BLOCKER = "blocker"  # a filled cell whose value rules something out
PIVOT = "pivot"  # the cell on which the argument turns
FIN = "fin"  # what keeps a pattern from being pure
ON = "on"  # true under the assumption, or the first colour
OFF = "off"  # false under it, or the second colour
ASSUMED = "assumed"
# Roles of links.
STRONG = "strong"  # not both false
WEAK = "weak"  # not both true


class Step:
    """What to `place` and `remove`, and why.

    `values` are those that the pattern is about. The rest of the evidence goes by role, so a new
    technique can bring roles of its own, such as a fin or a pivot. `links` lead from one candidate
    to another, in the order of the argument, each as (role, from, to).
    """

    def __init__(
        self,
        technique: str,
        values: Sequence[int],
        *,
        place: Sequence[Candidate] = (),
        remove: Sequence[Candidate] = (),
        units: dict[str, list[int]] | None = None,
        cells: dict[str, list[int]] | None = None,
        candidates: dict[str, list[Candidate]] | None = None,
        links: Sequence[tuple[str, Candidate, Candidate]] = (),
    ) -> None:
        self.technique = technique
        self.values = values
        self.place = place
        self.remove = remove
        self.units = units or {}
        self.cells = cells or {}
        self.candidates = candidates or {}
        self.links = links
        # In tenths on Sudoku Explainer's scale. The rung adds its own rating to this.
        self.rating = 0

    def describe(self) -> dict[str, object]:
        return {
            "technique": self.technique,
            "rating": self.rating / 10,
            "values": list(self.values),
            "place": _pairs(self.place),
            "remove": _pairs(self.remove),
            "units": self.units,
            "cells": self.cells,
            "candidates": {role: _pairs(found) for role, found in self.candidates.items()},
            "links": [[role, list(start), list(end)] for role, start, end in self.links],
        }


def _pairs(candidates: Sequence[Candidate]) -> list[list[int]]:
    return [list(candidate) for candidate in candidates]
