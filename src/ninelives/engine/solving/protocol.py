"""What the solver finds out about a puzzle, as plain data."""

from typing import Literal, TypeAlias, TypedDict

Verdict: TypeAlias = Literal["unique", "clash", "none", "several", "too-hard"]


class Diagnosis(TypedDict):
    """`cells` are, for `clash`, the clues that repeat among peers; for `none`, the clues to
    suspect; for `several`, the empty cells in which two solutions differ.
    """

    verdict: Verdict
    cells: list[int]
    solution: list[int] | None
