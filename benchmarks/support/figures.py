"""Measured figures, and the table that shows them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    limit: float | None = None
    decimals: int = 0
    least: float | None = None

    @property
    def missed(self) -> bool:
        if self.least is not None and self.value < self.least:
            return True
        return self.limit is not None and self.value > self.limit

    def row(self) -> str:
        limit = "" if self.limit is None else f"{self.limit:g} {self.unit}"
        if self.least is not None and self.limit is not None:
            limit = f"{self.least:g} to {limit}"
        elif self.least is not None:
            limit = f"at least {self.least:g} {self.unit}"
        verdict = " (missed)" if self.missed else ""
        return f"| {self.what} | {self.value:.{self.decimals}f} {self.unit} | {limit}{verdict} |"


def p95(samples: Iterable[float]) -> float:
    """The 95th percentile, by nearest rank."""
    ordered = sorted(samples)
    return ordered[math.ceil(0.95 * len(ordered)) - 1]


def table(figures: Iterable[Figure]) -> str:
    return "\n".join(
        ["| Figure | Measured | Limit |", "|---|--:|--:|", *(each.row() for each in figures)]
    )
