"""A line is a message id and its arguments, which the host puts into words."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any, TypeAlias

    from ninelives.engine.techniques.step import Candidate

    Line: TypeAlias = dict[str, Any]

_ONE = ("cell", "value", "unit", "in_unit")
_MANY = ("cells", "values", "units")


def line(message_id: str, **arguments: Any) -> Line:
    """An argument is a number, or names its kind: `wing={"cell": 40}`.

    One that is called after its kind needs no wrapping: `cell=40`, `values=[1, 2]`, `in_unit=3`.
    """
    args = {}
    for name, given in arguments.items():
        if isinstance(given, dict) or name not in _ONE + _MANY:
            args[name] = given
        else:
            args[name] = {name: list(given) if name in _MANY else given}
    return {"id": message_id, "args": args}


def ruled_out(candidates: Sequence[Candidate]) -> list[Line]:
    """Say that just these candidates go, grouped by value or by cell, whichever is shorter."""
    groups = _grouped(candidates)
    by_value = _grouped([(value, cell) for cell, value in candidates])
    if len(by_value) <= len(groups):
        groups = [(cells, values) for values, cells in by_value]
    return [
        line("tell-remove-also" if index else "tell-remove", values=values, cells=cells)
        for index, (cells, values) in enumerate(groups)
    ]


def _grouped(pairs: Sequence[tuple[int, int]]) -> list[tuple[list[int], list[int]]]:
    """As (firsts, seconds), the firsts that are paired with the very same seconds."""
    firsts_of: dict[tuple[int, ...], list[int]] = {}
    for first in sorted({pair[0] for pair in pairs}):
        seconds = tuple(sorted({pair[1] for pair in pairs if pair[0] == first}))
        firsts_of.setdefault(seconds, []).append(first)
    return sorted([(firsts, list(seconds)) for seconds, firsts in firsts_of.items()])
